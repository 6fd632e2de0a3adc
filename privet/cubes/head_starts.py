"""Which head start makes a one-sided match fair."""

# The weaker player's wins, in per cent, with a head start of 0 to 4, in the classic game for two.
MEASURED = {
    ("easy", "normal"): (29, 52, 64, 87, 92),
    ("normal", "hard"): (35, 39, 57, 73, 83),
    ("easy", "hard"): (14, 32, 40, 61, 78),
}


def fair_head_start(share: float, given: int = 0, row_length: int = 10) -> int:
    """The head start for somebody who wins this share of games, 0 to 1, with the one they are `given` now."""
    # Each pairing says what a cube is worth; their mean is steadier than any one of them.
    wins = [sum(column) / len(MEASURED) / 100 for column in zip(*MEASURED.values(), strict=True)]
    cube = (wins[-1] - wins[0]) / (len(wins) - 1)
    return max(0, min(given + round((0.5 - share) / cube), len(wins) - 1, row_length - 1))
