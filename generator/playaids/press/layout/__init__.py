"""Lays elements out as boxes, lines of text and pages."""
