"""How large a file may be. Each limit lies well above real use; docs/files.md lists them."""

MEGABYTE = 1_000_000

MAX_SIDES = 100
MAX_SCENARIO_UNITS = 4_000  # of all the sides; core/limits.py has those of one side

MAX_TEXT_BYTES = 5 * MEGABYTE
MAX_YAML_VALUES = 100_000  # with aliases expanded
MAX_YAML_DEPTH = 40

MAX_PACKS = 20
MAX_PACK_BYTES = MEGABYTE  # of all the files in one list

MAX_ROSTER_BYTES = 10 * MEGABYTE
MAX_UNPACKED_BYTES = 20 * MEGABYTE
MAX_SHEETS = 200
MAX_ROWS = 10_000
MAX_COLUMNS = 320  # a table of borders has a column for each province
MAX_CELLS = 1_000_000  # of all the sheets, the empty ones between the others included
MAX_CELL_CHARACTERS = 2_000

MAX_PICTURE_BYTES = 10 * MEGABYTE
MAX_PICTURE_PIXELS = 40_000_000

MAX_PASTE_CHARACTERS = 50_000
