"""Places cards and pages on sheets, and checks what was placed."""
