name: English
code_page: windows-1252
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
