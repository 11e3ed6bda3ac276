"""The aids for Pigeons of New York."""
