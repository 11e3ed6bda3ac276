# What can be carried.
hands: 2
shield_hands: 1
per_mob_member: 1
loss_die: 6
lost_up_to: 3

notes:
  - standing: published
    keys: [hands]
    says: >-
      A peasant carries {hands:item}, one to a hand, starting gear included. A container holds a
      little more.
  - standing: ruling
    keys: [shield_hands]
    says: A shield takes {shield_hands:hand}.
  - standing: published
    keys: [per_mob_member]
    says: >-
      The mob carries {per_mob_member:item} for each member. A member’s own gear is out of play
      until a player takes them over. When members die, chance decides whether their load is lost.
  - standing: ruling
    keys: [loss_die, lost_up_to]
    says: A dead member’s load is lost on {lost_up_to} or less on a d{loss_die}.
