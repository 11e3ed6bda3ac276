"""Reads pictures and icons, and measures them."""
