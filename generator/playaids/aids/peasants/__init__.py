"""The aids for Peasants & Pitchforks."""
