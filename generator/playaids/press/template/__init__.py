"""Renders a Jinja template, and parses its XML into checked elements."""
