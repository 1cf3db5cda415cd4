"""The bounds on homebrew."""

FILE_BYTES = 1_000_000
FILE_ROWS = 1_000
COLUMNS = 100
NESTING = 10  # levels of JSON or TOML
NAME = 32  # a type's or a table's name rides in the 100 characters of a button
TEXT = 1_000  # characters in one cell
ROW_DICE = 20  # formulas in one row's text
ROW_SQUADRONS = 10

# Homebrew is part of every snapshot, so each step of a campaign pays for all of it.
TOTAL_TABLES = 100
TOTAL_ROWS = 2_000  # a ship type counts as one
TOTAL_TEXT = 300_000
