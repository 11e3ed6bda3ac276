format: 1
name: slow-post
title: The Slow Post
inks: ["#1f5f4a", "#a8451f"]
picture: icons/snail.svg
quickstart: how-to-play.md
adventure: little-wriggler.md
bring: [A button to move along the path]

rules:
  snail: {slime: 2, homebody_at: 2}
  trouble: {target: 8, flourish: 11, slime_bonus: 2}
  night: {hours: 6, route: 24, shortcut: 2}
  thrush: {shell_bonus: 2}

formulas:
  new_knack: d6 // 2
  starting_slime: snail.slime + d6 // 2
  is_homebody(shell): shell >= snail.homebody_at
  effort(knack, slime): 2d6 + knack + slime * trouble.slime_bonus
  passes(total): total >= trouble.target
  flourishes(total): total >= trouble.flourish
  how_well(total): 2 if flourishes(total) else 1 if passes(total) else 0
  crawl(shortcuts): 2d6kh1 + shortcuts * night.shortcut
  hides(shell): d6 <= shell + thrush.shell_bonus
  on_time(hour, bricks): hour <= night.hours and bricks >= night.route

character:
  name: {table: names}
  glide: new_knack
  charm: new_knack
  shell: new_knack
  slime: {formula: starting_slime, track: yes}
  looks: {table: looks}
  satchel: {table: satchel}
  good_for: {text: "{satchel.use}"}
  homebody: is_homebody(shell)
  indoors: {table: comforts, if: homebody}

sheet: {slots: 4}

tables:
  names: tables/names.txt
  looks: tables/looks.txt
  satchel: {file: tables/satchel.csv, column: Thing}
  comforts: [A tiny stove, Very good biscuits, A window seat, Slippers for one foot]
  letters: tables/letters.txt
  troubles: tables/troubles.txt

reference:
  - title: Face a trouble
    text: >-
      Roll two dice and add a knack: Glide, Charm or Shell. You pass on {trouble.target} or more.
      Each Slime that you spend before the roll adds {trouble.slime_bonus}.
    odds: passes(effort(knack, slime))
    for: {knack: 0-3, slime: 0-3}
  - title: With a flourish
    text: On {trouble.flourish} or more, you also find a shortcut.
    odds: how_well(effort(knack, 0))
    for: {knack: 0-3}
    outcomes: {0: Stuck, 1: Past, 2: Flourish}
  - title: Crawl
    text: >-
      Roll two dice. Move the higher one in bricks, plus {night.shortcut} for a shortcut.
    odds: crawl(0)
  - title: Hide from the thrush
    text: >-
      Roll one die. You are safe on your Shell plus {thrush.shell_bonus}, or less.
      If not, lose all your Slime.
    odds: hides(shell)
    for: {shell: 0-3}

aids:
  garden:
    title: The Garden’s sheet
    summary: The path, the hours, the letters and the troubles
  kit:
    parts: [{aid: garden}]
