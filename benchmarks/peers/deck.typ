// Our card's text and boxes, in Typst.
#let deck = json(bytes(sys.inputs.deck))
#set page(paper: "us-letter", margin: (x: 12.7mm, y: 6.3mm))
#set text(font: "Source Serif Pro", size: 8pt)
#set par(leading: 1.2mm, spacing: 1.5mm)
#set block(spacing: 1.5mm)

#let stat(name, number) = rect(width: 100%, height: 14mm, stroke: 0.5pt, inset: 1.2mm)[
  *#upper(name)* \ #text(25pt, weight: "bold", str(number))
]
#let point(number, start) = circle(
  radius: 2.3mm, inset: 0mm, stroke: 0.5pt, fill: if start { black },
  align(center + horizon, text(fill: if start { white } else { black }, str(number))),
)
#let armor = grid(columns: (1fr,) * 5, ..deck.armor.map(((piece, value)) => [
  #piece \ #box(square(size: 3.6mm, stroke: 0.7pt)) *#value*
]))

#let card(p) = rect(width: 63.5mm, height: 88.9mm, inset: 2.3mm, stroke: 0.25pt, rect(
  width: 100%, height: 100%, inset: 1.5mm, stroke: 1.1pt, align(center)[
    #text(14pt, font: "Grenze Gotisch", weight: "bold", p.name)

    #text(8.5pt)[*#p.occupation* \ #p.look \ _#p.trait;_]
    #grid(columns: (1fr,) * 3, gutter: 1.2mm, ..("handy", "tricky", "lucky").map(s => stat(s, p.at(s))))
    _#deck.roll;_
    #grid(columns: deck.luck.len(), gutter: 0.4mm, ..deck.luck.map(n => point(n, n == p.lucky)))
    #text(9pt)[*#p.gear.name*] #h(1fr) #text(13pt)[*#p.gear.damage*] damage
    #v(2mm)
    _Other hand_ #box(width: 1fr, line(length: 100%, stroke: 0.4pt))
    #armor
    #align(left, deck.hit.join(" "))
    #text(6pt)[Card #p.card · seed #p.seed \ #deck.credit]
  ],
))

#for sheet in deck.peasants.chunks(9) {
  grid(columns: 3, ..sheet.map(card))
  pagebreak(weak: true)
}
