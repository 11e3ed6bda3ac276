"""The judge: looks at a finished reading for the signs of a misreading, whatever the file's shape.

Each sign is a function that returns a doubt or nothing. They are asked in this order, from
which table it is down to how often each entry comes.
"""

from playaids.loading.tables.judge import cells, lines, odds

ROW_SIGNS = (lines.other_tables, lines.hidden_rows, odds.hidden_counts)
"""For an aid's data, whose every row and column is used."""
SIGNS = (
    *ROW_SIGNS,
    cells.other_columns,
    lines.heading_among_entries,
    lines.stray_lines,
    cells.numbers_in_entries,
    cells.lines_split_or_joined,
    cells.markup,
    odds.rival_rolls,
    odds.unexplained_numbers,
    odds.thousands,
    odds.unfilled_die,
    odds.repeats,
)
