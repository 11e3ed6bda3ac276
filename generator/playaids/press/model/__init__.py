"""What the stages of the press hand each other."""
