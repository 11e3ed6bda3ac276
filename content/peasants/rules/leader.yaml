# The Leader. The damage bonus is in damage.yaml, and the Luck for being chosen in luck.yaml.
order_reward: 1
free_action_cost: 1
death_penalty: 2

notes:
  - standing: published
    says: >-
      A majority vote chooses the Leader. Failing that, anyone may claim the job until put in their
      place, and unarmed blows between peasants need not kill. “Leader” counts as one more
      background.
  - standing: published
    keys: [order_reward]
    says: >-
      The Leader gains {order_reward} Luck whenever someone else earns Luck by obeying an order, and
      may spend Luck to give a peasant in sight a free action.
  - standing: ruling
    keys: [free_action_cost]
    says: Giving a free action costs the Leader {free_action_cost} Luck.
  - standing: published
    says: >-
      Directing the mob takes a whole round and spends nothing. If a d{rolls.die} shows the Leader’s
      Luck or less, the mob obeys, within reason.
  - standing: published
    keys: [death_penalty]
    says: >-
      The Leader loses {death_penalty} Luck whenever a mob member or another player’s peasant dies,
      and all Luck when replaced.
  - standing: correction
    says: >-
      The text says that the Leader loses “Fate.” That word appears nowhere else, and means Luck.
  - standing: ruling
    says: >-
      If the Leader dies, there is a new vote. The successor gains the Luck for being chosen, and
      loses none for that death.
