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
      A peasant has {hands} hands, one item each, starting gear included. A container holds a
      little more.
  - standing: ruling
    keys: [shield_hands]
    says: A shield takes {shield_hands} of those hands.
  - standing: published
    keys: [per_mob_member]
    says: >-
      The mob carries {per_mob_member} for each member. Members’ own gear is out of play until
      they step up. Chance decides whether a dead member’s load is lost.
  - standing: ruling
    keys: [loss_die, lost_up_to]
    says: That load is lost on {lost_up_to} or less on a d{loss_die}.
