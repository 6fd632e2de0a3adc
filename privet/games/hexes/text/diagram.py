"""A position of Invasive Species in text: a diagram of the map, and how everybody stands."""

from itertools import groupby
from string import ascii_uppercase

from privet.core.game import Names
from privet.games.hexes.rules.grid import bitboard_of, hexes
from privet.games.hexes.rules.state import State
from privet.games.hexes.text.narration import row_text
from privet.i18n.formatting import listed, sentence
from privet.i18n.language import tr, trn

_OWNERS = "abcd"


def diagram(state: State, names: Names) -> list[str]:
    """Letters run along the top and numbers down the side. Each letter stands over a zigzag of hexes."""
    spots, marks = hexes(state.rules.land), _marks(state)
    west, east = min(at.column for at in spots), max(at.column for at in spots)
    lines = ["     " + "   ".join(ascii_uppercase[: (east - west) // 2 + 1])]
    for r, row in groupby(spots, key=lambda at: at.r):
        line = ""
        for at in row:
            line = line.ljust(2 * (at.column - west)) + marks.get(at.area, "")
        lines.append(f"{r - spots[0].r + 1:>2}  {line}".rstrip())
    lines += ["", tr("A number is a die, and # is a block. This card can put a die on +.")]
    if state.shallows:
        lines.append(tr("~ becomes land next season, and - in a later one."))
    if state.players > 1:
        seats = zip(_OWNERS, names, strict=False)
        lines.append(", ".join(tr("{letter} is {name}", letter=one, name=name) for one, name in seats) + ".")
    return lines + status(state, names)


def _marks(state: State) -> dict[int, str]:
    """The mark for each hex, by its bitboard."""
    open_hexes = bitboard_of(at for each in state.placements() for at in hexes(each.dice))
    grounds = (state.shallows, "-"), (state.next_land, "~"), (state.board.land, "."), (open_hexes, "+")
    marks = {at.area: mark for area, mark in grounds for at in hexes(area)}
    for at, piece in state.board.pieces().items():
        owner = _OWNERS[piece.owner] if state.players > 1 else ""
        marks[at.area] = f"{piece.number}{owner}" if piece.number else "#"
    return marks


def status(state: State, names: Names) -> list[str]:
    if state.season:
        season = tr("Season {season} of {seasons}", season=state.season, seasons=state.rules.seasons)
        facts = [sentence(season)]
        facts += [row_text(state.row)] if state.row and not state.over else []
    else:
        facts = [tr("Blocks left: {blocks}.", blocks=state.blocks_left)]
        if not state.over:
            facts.append(tr("Cards in the deck: {cards}.", cards=listed(state.deck) or tr("none")))
    return [*(score_and_dice(state, player, name) for player, name in enumerate(names)), " ".join(facts)]


def score_and_dice(state: State, player: int, name: str) -> str:
    return trn(
        "{name} has a score of {score} and {n} die in hand.",
        "{name} has a score of {score} and {n} dice in hand.",
        state.board.supply(player),
        name=name,
        score=state.scores[player],
    )
