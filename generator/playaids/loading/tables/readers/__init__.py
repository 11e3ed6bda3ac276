"""Readers that propose a table's entries. They account for what they leave, and doubt nothing."""
