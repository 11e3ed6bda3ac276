name: English
code_page: windows-1252
# Accented letters that sort as letters of their own, after the one before them: Spanish has [nñ].
own_letters: []
# The fixed words of the pages. A game's `words` replace them, and keep what is in curly brackets.
words:
  yes: "yes"
  no: "no"
  d: d
  decimal_point: "."
  name: Name
  notes: Notes
  house_rule: house rule
  continued: continued
  secret: Secret
  # The margins of a sheet to be cut
  measure: Measure first. Short? Print at actual size.
  inches: in
  cut: Cut on the thin lines
  trim: Trim to the crop marks
  fold: fold on the dashes
  print_half: Print at actual size.
  print_and_cut_half: Print at actual size, and cut along the dashed line.
  # Footers and bookmarks
  unofficial: unofficial
  play_aid: play aid
  table_number: Table {number}
  whole_sheets: Whole sheets
  # The deck
  deck: pre-generated characters
  deck_back: A character, ready to play
  card: Card
  seed: seed
  # The sheet
  sheet: character sheet
  played_by: Played by
  portrait: Your portrait
  current: Now
  maximum: Max
  slots: Inventory
  roll: Roll {dice}
  roll_again: Roll again on any other number.
  from_table: From the {table} table
  such_as: such as “{entry}”
  goes_with: Goes with {fields}
  different: "{count} different ones"
  only_if: Only if {condition}
  yes_if: Yes if {condition}
  otherwise: otherwise
  highest: highest {count} of {dice}
  lowest: lowest {count} of {dice}
  means: means
  if: if
  and: and
  or: or
  not: not
  # The sheet's explanation of dice. A game's dice_help replaces all of it.
  dice_help: ""
  help_die: A {die} is a die with {sides} sides.
  help_dice: A {die} is a die with {sides} sides, and {dice} is {count} of them.
  help_sum: A {die} is a die with {sides} sides, and {dice} is {count} of them added up.
  help_kept: Add up the dice that you keep.
  help_percent: A {die} gives a number from 1 to {sides}.
  help_two_digits: For a {dice}, roll a {die} each for the tens and units.
  help_three_digits: For a {dice}, roll a {die} each for the hundreds, tens and units.
  help_division: Round down when you divide.
  help_max_min: Of the numbers in its brackets, max is the highest and min is the lowest.
  help_pool: A number in brackets before a die says how many to roll.
  help_highest: Highest and lowest mean one die of that roll.
  help_count: Count is how many dice of that roll show such a number.
  # The reference cards
  reference: reference cards
  reference_back: Rules and odds
  reference_margin: a set of cards for each player
  chance: Your chance
  average: The average
  by: by {name}
  by_both: by {down} (down) and {across} (across)
  each_result: Chance of each result
  on_average: average {number}
  to: to
  # The quick-start
  quickstart: quick-start
  how_to_play: How to play
  # The kit's cover
  kit: the night’s kit
  tagline: Everything for one night’s play
  players: "{count} players"
  one_player: One player
  group: Table {number} of {count}
  lean: lean kit
  returning: returning kit
  inside: What is inside
  what_to_do: What to do
  pages: PDF pages
  about_quickstart: It teaches the game
  about_blank_sheets: Players who roll their own write here
  about_filled_sheets: These hold the characters who came back
  about_deck: Here are {count}, ready to play
  about_reference: Players keep these beside them
  about_other: It is also in this kit
  hand_out: Hand one to each player
  hand_out_and_keep: Hand one to each player, keep one
  hand_back: Hand each to its player
  share: Share around the table
  keep: Keep it to yourself
  cut_some: Cut only where there are cutting lines
  leave_whole: Leave it whole
  to_print: To print
  actual_size: Print at actual size (100%), never “fit to page”.
  paper: It takes {count} sheets of {paper} paper, {sides}.
  one_sided: one-sided
  long_edge: two-sided, flipped on the long edge. Any blank pages are meant
  short_edge: two-sided, flipped on the short edge. Any blank pages are meant
  fronts_first: fronts first
  second_pass: Print pages {fronts}. Put the stack in again {side}, {end}, and print pages {backs}, blank ones too.
  turned_over: turned over
  same_way_up: the same way up
  same_end: same end first
  other_end: other end first
  first_half: from the first half of the file
  second_half: from the second half
  check_ruler: Check the ruler below before you cut.
  to_bring: To bring
  dice: "Dice: {dice}"
  several: several {die}
  last_kit: Last time’s kit
  pencils: Pencils and an eraser
  scissors: Scissors
  to_begin: To begin
  read_rules: Read the quick-start aloud.
  deal: Deal a card to each player who has no character.
  spares: Keep the spare cards for later.
  begin: Say where everyone is, and ask what they do.
  next_night: Next week, keep this seed and ask for --kit returning --night {number}
  next_from: Next week, keep this seed and ask for --kit returning --from {number}
  # An adventure
  adventure: The adventure
  about_adventure: Keep it secret from the players
  begin_adventure: Then begin with the adventure, on page {page}.
  by_author: by {name}
  contents: Contents
  page: p.
  monsters: Monsters
  things_to_find: Things to find
  tables: Tables
  handouts: Handouts
  a_handout: A handout
  gm_only: For the GM’s eyes only
  more_on_gm_pages: The rest is on the GM’s pages.
  gm_page: GM’s page
  again: Roll again
  to_hand_out: monsters and items to hand out
# What tables are written with. They are understood in every language, whatever `language` is.
# Letter case and accents do not matter, and a heading may also end in s.
table_words:
  # Dice and ranges
  die_letters: [d]
  to: [to, through, thru]
  either: [or]
  or_more: [or more, or higher, or over, or above, and up, and above]
  or_less: [or less, or lower, or under, or below, and below]
  any: [any, all]
  # Headings of columns
  roll: [roll, range, die, dice, die roll, dice roll]
  position: ["no", no., nr, nr., number, num, id, index, row]
  low: [min, from, low, floor]
  high: [max, to, high, ceiling]
  entry: [name, item, result, entry, text]
  stock: [title, value, option, outcome, type, description, column1, effect, event, encounter]
  often: [chance, frequency, odds, probability, likelihood, how often]
  copies: [copies]
  weight: [weight]
  quantity: [qty, qty., quantity]
  price: [cost, price]
  aside: [value, note, description, details, effect, comment, source, page, year, age, level, damage]
  # After a number, these show that it is part of the entry
  units: [foot, feet, ft, inch, lb, oz, kg, gp, sp, cp, gold, silver, copper, pence, men, mice, teeth, geese, sheep, fish]
  # Lines that are not entries
  total: [total, sum, grand total]
  note: [note, source, credit, credits, tip, nb, n.b., edit, copyright]
  read_me: [read me, note, about, info, instruction, help, credit, license, licence]
  roll_again: [roll again, roll twice, reroll, re-roll, roll on, roll two]
  table: [table, list, random]
  # Headings of the peasants' tables, the best first, and of the parts of a list of names
  names: [name, first name, given name, forename, first]
  bynames: [byname, last name, surname, family name, epithet, nickname, last]
  looks: [look, appearance, feature, physical feature]
  traits: [trait, personality, quirk, character trait]
  occupations: [occupation, job, trade, profession, career, background]
  gear: [gear, equipment]
  people: [male, female, men, women, boys, girls, masculine, feminine, children, neutral, unisex]
# What a Markdown adventure is written with, also understood in every language.
adventure_words:
  # Headings
  monster: [monster, creature]
  monsters: [monsters, creatures, bestiary]
  item: [item]
  items: [items]
  table: [table, random table]
  tables: [tables, random tables]
  handout: [handout, player handout]
  handouts: [handouts, player handouts]
  introduction: [introduction, intro, overview, background]
  scene: [scene, room, area, act, part, chapter, location]
  # Other words for its keys
  foes: [foe, enemies]
  fight: [fight, combat, encounter, opponents]
  hazards: [hazard]
  die: [dice]
  armor: [armour]
  picture: [image]
  looks: [look]
  text: [description]
  qty: [quantity, copies]
  author: [authors]
  language: [lang]
  # Within a value, such as "the Thing and 1 Eel per player"
  none: [none, nobody]
  article: [the, a, an]
  and: [and, '&']
  per: [per, for each, for every, each]
  player: [player, players, peasant, peasants, pigeon, pigeons]
  remark: [if, when, unless, until, while, then, in, 'on', at, behind, under, who, that]
  unit: [round, rounds, turn, turns, hp, toughness, points, square, squares, spaces, tile, tiles, damage]
  open: [open, no wall, not a wall]
  # A label such as "Note for the GM:", after which nothing is handed out
  gm: [gm, dm, game master]
  # These may be people in the story, so they count only before a gm_note
  gm_role: [keeper, referee, warden, elder]
  gm_note: [note, notes, only, eyes, info, secret, secrets]
  gm_for: [for, to]
  secret: [secret, secrets, spoiler, spoilers]
# The headings that give a sheet's column its part of a card, the best first, in every language.
# Other languages add their words for colours, under the CSS names.
card_words:
  title: [title, name, card name, card, spell, item, monster, creature, ability, power, move, character, npc, weapon, front, term]
  subtitle: [subtitle, type, kind, category, school, class, rarity, suit, faction, tags]
  badge: [badge, level, lvl, tier, rank, circle, cr, cost, mana, points]
  stats: [range, duration, casting time, components, weight, price, value, damage, size, speed, hp, ac, source, page]
  text: [text, description, desc, effect, rules, rules text, details, body, prompt, question, entry, entries, result]
  flavor: [flavor, flavour, flavor text, flavour text, quote, lore]
  back: [back, back text, card back, reverse]
  picture: [picture, image, img, art, artwork, illustration, portrait, photo]
  icon: [icon, symbol]
  color: [color, colour]
  copies: [copies, count, qty, qty., quantity]
  ticked: ['true']
  unticked: ['false']
