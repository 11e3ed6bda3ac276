// Our plain card, in Typst. With the input `fit`, each text shrinks as ours does. Without, all are 7 pt.
#let deck = json(bytes(sys.inputs.deck))
#set page(paper: "us-letter", margin: (x: 12.7mm, y: 6.3mm))
#set text(font: "Source Sans Pro", size: 7pt)
#set par(leading: 0.51em, spacing: 1.1em)
#set block(spacing: 0mm)

#let stats(all) = block(
  width: 100%, inset: (bottom: 1.5mm), stroke: (bottom: 0.4pt),
  text(8pt, all.map(((label, value)) => [*#label* #value]).join(linebreak())),
)
#let run(stars, words) = if stars == "**" { strong(words) } else if stars == "*" { emph(words) } else { words }
#let prose(c) = for runs in c.text { par(for each in runs { run(..each) }) }
#let fitted(body) = layout(room => {
  let fits(size) = measure(text(size, body), width: room.width).height <= room.height
  text((10pt, 9.5pt, 9pt, 8.5pt, 8pt, 7.5pt, 7pt).find(size => size == 7pt or fits(size)), body)
})

#let card(c) = rect(width: 63.5mm, height: 88.9mm, inset: 3.2mm, stroke: 0.25pt, rect(
  width: 100%, height: 100%, inset: 2.4mm, radius: 2.4mm, stroke: 0.7pt,
  grid(
    columns: 1fr, rows: (auto, auto, auto, 1fr, auto), row-gutter: 1.7mm,
    grid(
      columns: (1fr, auto), align: horizon, inset: (bottom: 1.5mm), stroke: (bottom: 1.4pt),
      text(12.5pt, strong(c.name)),
      align(center, stack(spacing: 1mm, [Level], text(18pt, strong(c.level)))),
    ),
    text(9.5pt, emph(c.school)),
    if c.stats != () { stats(c.stats) },
    if "fit" in sys.inputs { fitted(prose(c)) } else { prose(c) },
    [#text(6pt)[Spells] #h(1fr) #text(8pt, strong(c.mark))],
  ),
))

#for sheet in deck.cards.chunks(9) {
  grid(columns: 3, ..sheet.map(card))
  pagebreak(weak: true)
}
