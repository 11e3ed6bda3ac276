# Gaining and spending Luck.
cap: 10
floor: 0
reward: 1
rewards_stack: false
extra_action_cost: 1
last_chance_minimum: 1
last_chance_earns: true
surviving_earns: false

notes:
  - standing: published
    keys: [cap]
    says: >-
      Luck is both a stat and a pool of points, so spending it lowers the stat. It never rises above
      {cap}.
  - standing: ruling
    keys: [floor]
    says: Luck never falls below {floor}.
  - standing: published
    keys: [reward]
    says: >-
      Gain {reward} Luck for passing a Trick, passing any roll with disadvantage, being first to
      find an amazing place, claiming a valuable treasure, a killing blow on a monster, a clever
      escape, a great social scene, or being chosen Leader.
  - standing: switch
    keys: [rewards_stack]
    says: A Trick that kills, or passes with disadvantage, earns both rewards.
    otherwise: A Trick that kills, or passes with disadvantage, earns one reward, not both.
  - standing: switch
    keys: [surviving_earns]
    says: Surviving the Elder’s roll at a disadvantage earns {reward} Luck.
    otherwise: Surviving the Elder’s roll earns no Luck, even at a disadvantage.
  - standing: published
    keys: [extra_action_cost]
    says: >-
      Spend {extra_action_cost} Luck for an extra action at once, such as a retry or acting first,
      but never twice in a row. The Elder decides whether it may come ahead of a roll that has been
      called for.
  - standing: published
    keys: [last_chance_minimum]
    says: >-
      As a last chance, spend all your Luck (at least {last_chance_minimum}). Reroll a bad failure,
      such as a missed attack, or make one Handy or Tricky roll to escape a disaster, even a hit.
  - standing: ruling
    says: A last chance buys one roll against one hit.
  - standing: switch
    keys: [last_chance_earns]
    says: A last-chance Trick that passes earns its Luck.
    otherwise: A last-chance Trick earns no Luck.
