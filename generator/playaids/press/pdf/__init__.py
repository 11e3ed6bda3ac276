"""Writes sheets as a PDF."""
