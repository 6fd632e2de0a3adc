"""Positions drawn in text.

`.` is an empty hex and `#` a block. The first player's dice are 1 to 6, the second's a to f and the
third's A to F. The first mark of the top row is hex 0,0.
"""

from privet.games.hexes.cards.card import load_card, read_card
from privet.games.hexes.rules.board import NUMBERS, Board
from privet.games.hexes.rules.grid import Hex, bitboard_of
from privet.games.hexes.rules.options import Rules
from privet.games.hexes.rules.state import State

FACES = ("123456", "abcdef", "ABCDEF")
CLEARING = """
      . . . . .
     . . . . . .
    . . . {} . . .
     . . . . . .
      . . . . .
"""


def board_of(drawing, players=1):
    rows = [row for row in drawing.splitlines() if row.strip()]
    origin = len(rows[0]) - len(rows[0].lstrip())
    marks = {}
    for r, row in enumerate(rows):
        for column, mark in enumerate(row, -origin):
            if mark != " ":
                assert (column - r) % 2 == 0, "each row is one column off the last"
                marks[Hex((column - r) // 2, r)] = mark

    def marked(wanted):
        return bitboard_of(at for at, mark in marks.items() if mark == wanted)

    board = Board.bare(bitboard_of(marks), players).with_blocks(marked("#"))
    for player in range(players):
        for number, face in enumerate(FACES[player], 1):
            board = board.with_dice(player, number, marked(face))
    assert board.empty == marked("."), "a mark belongs to nobody"
    return board


def position(drawing, card=None, players=1, cards=(), deck=tuple(NUMBERS), **rules):
    """With all cards in play, and this one just flipped. The first player leads."""
    rules = Rules(cards=tuple(read_card(load_card(name)) for name in cards), **rules)
    state = State(rules=rules, board=board_of(drawing, players), in_play=6, deck=deck, flips=6 * players)
    return state.play(f"card {card}") if card else state


def after(state, *moves):
    for move in moves:
        state = state.play(move)
    return state


def shows(state, drawing):
    return state.board == board_of(drawing, state.players)


def choices(state):
    return set(state.legal()) - {"done"}
