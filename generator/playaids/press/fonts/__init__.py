"""Reads fonts, and measures text in them."""
