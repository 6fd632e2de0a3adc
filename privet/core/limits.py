"""Limits on what a user may load. All are far above real use."""

FILE_BYTES = 2_000_000  # a record, the settings, or an unpacked code
CARD_BYTES = 16_000
MAP_BYTES = 64_000
CUBE_LIST_BYTES = 250_000
BACKUP_BYTES = 200_000_000  # unpacked
BACKUP_FILES = 100_000
BOT_SECONDS = 20  # for one move by a bot of one's own
NESTING = 16
PLAYERS = 4
MOVES = 50_000
NAME_LETTERS = 200
TITLE_LETTERS = 40  # the name of a card, and any name that is typed in the workshop
TABLE_RULES = 100
TABLE_RULE_LETTERS = 500
MAP_RADIUS = 10
SEED_DIGITS = 100
CODE_LETTERS = 1_000_000
PICTURE_SIDES = range(64, 8193)
