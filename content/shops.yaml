# What print-on-demand shops take, in millimetres. The figures are second-hand, and no order has
# been placed with them. The settings' `shops:` corrects or adds to these: see docs/shops.md.
shops:
  gamecrafter: {title: The Game Crafter, files: png, dpi: 300, bleed: 3.175, safe: 3.175}
  # 36 pixels at 300 dpi.
  makeplayingcards: {title: MakePlayingCards, files: png, dpi: 300, bleed: 3.048, safe: 3.048}
  drivethrucards: {title: DriveThruCards, files: pdf, dpi: 300, bleed: 3.175, safe: 3.175, most_ink: 240}
