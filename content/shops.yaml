# What print-on-demand shops take, in millimetres. The figures are second-hand, and no order has
# been placed with them. The settings' `shops:` corrects or adds to these: see docs/shops.md.
# `sizes` lists the usual cards, and is not checked against the catalogues. A shop may well sell more.
shops:
  gamecrafter:
    title: The Game Crafter
    files: png
    dpi: 300
    bleed: 3.175
    safe: 3.175
    sizes:
      poker: {width: 63.5, height: 88.9}
      bridge: {width: 57.15, height: 88.9}
      tarot: {width: 69.85, height: 120.65}
      mini: {width: 44.45, height: 63.5}
  makeplayingcards:
    title: MakePlayingCards
    files: png
    dpi: 300
    # 36 pixels at 300 dpi.
    bleed: 3.048
    safe: 3.048
    sizes:
      poker: {width: 63.5, height: 88.9}
      bridge: {width: 57.15, height: 88.9}
      tarot: {width: 69.85, height: 120.65}
      mini: {width: 44.45, height: 63.5}
  drivethrucards:
    title: DriveThruCards
    files: pdf
    dpi: 300
    bleed: 3.175
    safe: 3.175
    most_ink: 240
    sizes:
      poker: {width: 63.5, height: 88.9}
      bridge: {width: 57.15, height: 88.9}
      tarot: {width: 69.85, height: 120.65}
