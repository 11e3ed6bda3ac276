// Our card, in Typst. The project's root is the folder of our icons.
#let deck = json(bytes(sys.inputs.deck))
#set page(paper: "us-letter", margin: (x: 12.7mm, y: 6.3mm))
#set text(font: "Source Serif Pro", size: 8pt)
#set par(leading: 1.3mm, spacing: 0mm)
#set block(spacing: 0mm)

#let icon(name, height) = image("/" + name + ".svg", height: height)
#let blank = line(length: 100%, stroke: 0.4pt)

#let stat(name, picture, number) = grid(
  columns: (1fr, auto), rows: 10.6mm, align: (left + horizon, horizon), stroke: (bottom: 0.4pt),
  stack(spacing: 1mm, icon(picture, 4mm), text(11pt, strong(name))),
  text(29pt, strong(str(number))),
)
#let stats(both) = stack(
  ..both.map(each => stat(..each)), v(1mm), align(left, emph(deck.roll.join(" "))),
)
#let portrait(layers) = box(width: 24mm, height: 28.8mm, {
  for name in layers { place(icon(name, 28.8mm)) }
})
#let gear(name, picture, damage) = grid(
  columns: (auto, 1fr, auto), rows: 6.6mm, align: left + horizon, stroke: (y: 0.4pt),
  if picture != "" { pad(right: 1.2mm, icon(picture, 5.4mm)) },
  text(9pt, strong(name)),
  [#text(13pt, strong(damage)) damage],
)
#let other-hand = grid(
  columns: (auto, 1fr, auto, 6mm), gutter: 1mm, align: bottom, [_Other hand_], blank, [_Armor_], blank,
)
#let luck(start) = stack(
  spacing: 0.6mm,
  grid(
    columns: (auto, auto, 1fr), gutter: 0.9mm, align: right + horizon,
    icon("clover", 4mm), text(11pt)[*Luck*], [_Start at the bold ring._],
  ),
  grid(columns: (1fr,) * deck.luck.len(), gutter: 0.45mm, ..deck.luck.map(point => rect(
    width: 100%, height: 5.8mm, radius: 1.9mm, inset: 0mm,
    stroke: if point == start { 1.7pt } else { 0.4pt },
    align(horizon, if point == start { text(11pt)[*#point*] } else [#point]),
  ))),
)

#let card(p) = rect(width: 63.5mm, height: 88.9mm, inset: 3.5mm, stroke: 0.25pt, rect(
  width: 100%, height: 100%, inset: (x: 1.3mm, y: 0.9mm), radius: 1.6mm, stroke: 1.1pt,
  grid(
    columns: 1fr, rows: (8mm, 28.8mm, 1fr, 6.6mm, 6.4mm, 11.6mm, 5mm), align: center + horizon,
    text(13pt, font: "Grenze Gotisch", weight: "bold", p.name),
    grid(columns: (auto, 1fr), gutter: 2mm, portrait(p.face), stats(p.stats)),
    text(8.5pt)[*#p.occupation* \ #p.look \ _#p.trait;_],
    gear(p.gear, p.gear_icon, p.damage),
    other-hand,
    luck(p.luck),
    text(6pt, par(leading: 0.9mm)[#p.label \ #deck.credit]),
  ),
))

#for sheet in deck.peasants.chunks(9) {
  grid(columns: 3, ..sheet.map(card))
  pagebreak(weak: true)
}
