"""Dice formulas, with one meaning for seeded rolls, scripted faces and exact odds.

Text becomes tokens, then a `syntax` tree, then `terms`, in which every name has been looked up.
`rolling` and `exact` both work on those terms.
"""
