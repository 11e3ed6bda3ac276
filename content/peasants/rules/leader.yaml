# The Leader. The damage bonus is in damage.yaml, and the Luck for being chosen in luck.yaml.
order_reward: 1
free_action_cost: 1
death_penalty: 2

notes:
  - standing: published
    says: >-
      A majority chooses the Leader; failing that, anyone may claim the job until put in their
      place, which need not be fatal. “Leader” counts as a background.
  - standing: published
    keys: [order_reward]
    says: >-
      The Leader gains {order_reward} Luck when someone earns Luck by following an order, and may
      spend Luck to give a peasant in sight a free action.
  - standing: ruling
    keys: [free_action_cost]
    says: That free action costs {free_action_cost} Luck.
  - standing: published
    says: Directing the mob takes a whole round and a d{rolls.die} of the Leader’s Lucky or less.
  - standing: published
    keys: [death_penalty]
    says: >-
      The Leader loses {death_penalty} Luck when a mob member or another player’s peasant dies, and
      all of it when replaced.
  - standing: correction
    says: The text says “Fate” for that loss, and nowhere else; it means Luck.
  - standing: ruling
    says: >-
      If the Leader dies there is a new vote. The successor gains the Luck for being chosen and
      loses none for that death.
