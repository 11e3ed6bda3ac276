"""Peasants & Pitchforks."""
