"""Which head start makes a one-sided match fair."""

# The weaker player's wins, in per cent, with a head start of 0 to 4, in the classic game for two.
# docs/privet.md has the command.
MEASURED = {
    ("easy", "normal"): (31.5, 39, 64.5, 78, 95),
    ("normal", "hard"): (30, 42, 57, 78.5, 88.5),
    ("easy", "hard"): (15.5, 30.5, 36.5, 60, 81),
}


def fair_head_start(share: float, given: int = 0, row_length: int = 10) -> int:
    """The head start for somebody who wins this share of games, 0 to 1, with the one they are `given` now."""
    # Each pairing says what a cube is worth; their mean is steadier than any one of them.
    wins = [sum(column) / len(MEASURED) / 100 for column in zip(*MEASURED.values(), strict=True)]
    cube = (wins[-1] - wins[0]) / (len(wins) - 1)
    return max(0, min(given + round((0.5 - share) / cube), len(wins) - 1, row_length - 1))
