"""Decides which land, marks and badges a position shows."""

import math
from collections.abc import Sequence
from itertools import pairwise

from privet.games.hexes.gui.play.clickable import Clickable
from privet.games.hexes.gui.scene import animation, island, marks
from privet.games.hexes.gui.scene.pieces import Pieces
from privet.games.hexes.rules import preview
from privet.games.hexes.rules.board import Board, Piece
from privet.games.hexes.rules.changes import fates, of_move
from privet.games.hexes.rules.grid import Bitboard, hex_at, hexes, iter_bits, neighbours
from privet.games.hexes.rules.lookahead import Projection, crowding_spots, doomed_spots, safe_sixes
from privet.games.hexes.rules.notation import read_move
from privet.games.hexes.rules.options import Rules
from privet.games.hexes.rules.state import HARVEST, State
from privet.gui.scene.model import Part
from privet.gui.toolkit.geometry import clamp, ease, ease_out
from privet.gui.toolkit.sprites import Sprite
from privet.gui.toolkit.theme import CLEAR

_MOST_FUTURE_SIXES = 24  # a [1] can lead almost anywhere, and that many marks would hide the map
_TILE_RISE = 0.4  # the share of the animation that each tile takes to rise


def shallows_by_season(rules: Rules, land: Bitboard) -> dict[int, Bitboard]:
    """Return the hexes that are still under water, by the season in which they dry."""
    seasons = range(2, (rules.seasons or 1) + 1)
    areas = {season: rules.land_in(season) & ~rules.land_in(season - 1) & ~land for season in seasons}
    return {season: area for season, area in areas.items() if area}


def land(rules: Rules, turf: Bitboard, dry: Bitboard, dimmed: bool) -> list[Part]:
    """Return the island. `dry` is larger than `turf` only while new tiles rise out of the sand."""
    sandbanks = [island.sandbank(at) for at in hexes(dry & ~turf)]
    sea = island.sea(dry, shallows_by_season(rules, dry).values(), dimmed)
    return [island.turf(turf, dimmed), island.beach(dry), *sandbanks, *sea]


def tide(step: animation.Step, progress: float, dimmed: bool) -> list[Part]:
    """Return the new beach as it fades in, or the new tiles as they rise, nearest to the old land first."""
    old, new = step.before.board.land, step.after.board.land
    if step.kind == animation.EBB:
        opacity = 0.99 * ease(progress)
        return [island.beach(new, opacity), *(island.sandbank(at, opacity) for at in hexes(new & ~old))]
    old_centres = [island.centre(at) for at in hexes(old)]
    order = sorted(
        hexes(new & ~old), key=lambda at: min(math.dist(island.centre(at), c) for c in old_centres)
    )
    tiles = []
    for index, at in enumerate(order):
        if risen := clamp((progress - (1 - _TILE_RISE) * index / len(order)) / _TILE_RISE):
            height = island.TILE_HEIGHT * (ease_out(risen) - 1) + 0.45 * math.sin(math.pi * risen)
            tiles.append(island.rising_tile(at, dimmed, height))
    return tiles


def add_harvested_flowers(pieces: Pieces, states: Sequence[State]) -> None:
    """Decorate a finished island with every flower that was harvested, each near where it grew."""
    free = hexes(states[-1].board.empty)
    for before, after in pairwise(states):
        for change in of_move(before, after) if len(after.harvests) > len(before.harvests) else ():
            for at in hexes(change.area) if change.cause == HARVEST else ():
                free.sort(key=lambda other: -math.dist(island.centre(other), island.centre(at)))
                if free and change.old:
                    pieces.flower(free.pop(), change.old.owner)


def add_badges(pieces: Pieces, state: State, changing: Bitboard, coming: preview.Preview | None) -> None:
    """Show what Done would do to each die, and which [6]s are crowded."""
    board = state.board
    due, to_thin = (coming.fates, coming.to_thin) if coming else ({}, 0)
    journeys = state.card.journeys(board, state.turn) if state.card and due and not state.thinning else {}
    crowded = board.numbered(6) & ~safe_sixes(state.rules, board)
    for at, piece in board.pieces().items():
        if at.area & changing:
            continue
        if at.area in journeys:
            pieces.arrow(at, hex_at(journeys[at.area]))
        elif at in due and not at.area & to_thin:
            pieces.fate(at, piece, due[at])
        elif at.area & to_thin and not state.thinning:
            pieces.badge(at, marks.THINS)
        elif at.area & crowded:
            pieces.badge(at, marks.CROWDED)


def hex_marks(clickable: Clickable, hinted: Sequence[str], played: Sequence[str]) -> dict[Bitboard, Sprite]:
    """Return the mark on each hex. `hinted` and `played` are moves."""
    state, lit, empty = clickable.state, clickable.marked, clickable.state.board.empty
    better, worse = hexes_of(state, hinted), hexes_of(state, played)
    layers = (  # a later one replaces an earlier one
        (lit, marks.OPEN),
        (lit and lit & crowding_spots(state), marks.CROWDS),
        (lit and lit & doomed_spots(state), marks.DOOMED),
        (clickable.sources, marks.SOURCE),
        (clickable.removable, marks.REMOVABLE),
        ((clickable.source | better | worse) & ~empty, marks.CHOSEN),
        (worse & empty, marks.PLAYED),
        (better & empty, marks.HINTED),
    )
    return {spot: mark for area, mark in layers for spot in iter_bits(area)}


def hexes_of(state: State, moves: Sequence[str]) -> Bitboard:
    """Return the hexes on which these moves would place or remove a die."""
    removed = {read_move(move).at.area for move in moves if move.startswith("remove")}
    placements = (each for each in state.placements() if each.move in moves) if moves else ()
    return sum(removed | {spot for each in placements for spot in iter_bits(each.dice)})


def add_marks(pieces: Pieces, by_hex: dict[Bitboard, Sprite], circled: Bitboard, empty: Bitboard) -> None:
    for spot, mark in by_hex.items():
        (pieces.mark if spot & empty else pieces.ring)(hex_at(spot), mark)
    for at in hexes(circled & empty):
        pieces.mark(at, marks.ROOM._replace(ground=CLEAR) if at.area in by_hex else marks.ROOM)


def add_changes(pieces: Pieces, before: Board, after: Board, progress: float) -> None:
    old = before.pieces()
    for at, new in fates(before, after).items():
        pieces.change(at, old.get(at), new, progress)


def add_pointer(
    pieces: Pieces, clickable: Clickable, spot: Bitboard, result: Projection | None, hinted: Sequence[str]
) -> None:
    """Ring the hex under the pointer, and show the `result` of a click on it."""
    state, dice = clickable.state, clickable.dice(spot)
    pieces.ring(hex_at(spot), marks.POINTED)
    if state.card and result:
        for at in hexes(dice):
            pieces.die(at, Piece(state.card.may.die, state.turn), scale=0.9, lift=0.06)
        for start, end in result.moves.items():
            pieces.arrow(hex_at(start), hex_at(end))
        for change in result.side_effects:
            for at in hexes(change.area):
                pieces.fate(at, state.board.pieces()[at], change.new)
        sixes = result.leads_to & state.board.empty & ~(dice | hexes_of(state, hinted))
        # In seasons, the cards that lead to a [6] may not come in time.
        if sixes.bit_count() <= _MOST_FUTURE_SIXES and not state.rules.seasons:
            for at in hexes(sixes):
                pieces.mark(at, marks.FUTURE_SIX)
        for area, badge in ((result.crowds, marks.CROWDED), (result.kills, marks.GOES)):
            for at in hexes(area):
                pieces.ring(at, marks.REMOVABLE)
                pieces.badge(at, badge)
    elif hex_at(spot) in preview.room(state):
        for at in hexes(neighbours(spot) & state.board.empty):
            pieces.mark(at, marks.ROOM)
