"""Cards from a spreadsheet: a file's rows, each column's part, and the cards that they make."""
