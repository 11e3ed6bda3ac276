"""Template to layout to sheets to PDF. Lengths are in millimetres, type and lines in points."""
