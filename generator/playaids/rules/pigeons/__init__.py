"""Pigeons of New York: Easy Scrabble combat."""
