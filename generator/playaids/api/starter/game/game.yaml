# yaml-language-server: $schema=game.schema.json
format: 1
name: barrow                # barrow-kit is the whole night, and barrow-deck just the cards.
title: Barrow Crawl
quickstart: how-to-play.md  # Markdown, in which {saves.bonus} quotes a rules value.
adventure: first-night.md   # It joins the kit, with a card for each monster.
portraits: yes              # A face on each card.
bring: [A candle]           # On the kit's cover, after the dice.

rules:                      # Plain values. House rules can change them.
  saves: {bonus: 1}

formulas:
  mod(score): (score - 10) // 2
  save(score): d20 <= score + saves.bonus

character:                  # Rolled in order. A later field may use an earlier one.
  name: {table: names}
  strength: 3d6
  wits: 3d6
  health: max(1, d6 + mod(strength))
  keepsake: {table: keepsakes}

tables:                     # A file in any table format, or a list.
  names: names.txt
  keepsakes: [A bent key, A jar of fireflies, Half a map, A tin whistle, A dry sock, A wolf's tooth]

reference:                  # Printed with exact odds. {key} quotes a rules value.
  - title: Saves
    text: To avoid harm, roll a d20. You are safe on your score plus {saves.bonus}, or less.
    odds: save(score)
    for: {score: 3-18}

examples:                   # Checked before anything prints. `dice` are the faces rolled.
  - {name: A save on the nose, formula: save(12), dice: [13], expect: true}
  - {name: A near miss, formula: save(12), dice: [14], expect: false}
  - {name: A weak arm, formula: mod(7), expect: -2}
