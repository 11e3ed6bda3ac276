"""Parses each file format into text, rows or nodes."""
