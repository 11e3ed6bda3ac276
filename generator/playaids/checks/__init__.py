"""Worked examples and invariants, run against the rules core."""
