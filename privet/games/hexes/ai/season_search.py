"""The search by which every level plays a game of seasons.

A plan is an order for the rest of this season's cards, with the player's turn on each. The search begins
with a random plan for each order that the row allows, improves them by simulated annealing, and keeps
dropping the worse half. Plans are played with the cards' own rules, so the search works with any cards.
Rivals' dice are assumed to stay where they are.
"""

from cmath import phase
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from privet.games.hexes.ai.planner.layout import SixNeeds
from privet.games.hexes.ai.season_evaluation import SHARED_LOSS, SeasonEvaluator
from privet.games.hexes.cards.actions import Action, Place, Placement
from privet.games.hexes.cards.card import Card
from privet.games.hexes.rules.board import Board
from privet.games.hexes.rules.grid import Bitboard, beside_at_least, hex_at, iter_bits, neighbours
from privet.games.hexes.rules.state import State

TEMPERATURE = 0.6  # at the start of a search, a change that loses up to this many points may be kept
_GAP_COST = 0.02  # for each empty hex beside a [6]: sharing them makes room for more [6]s
# How far from the island's centre each seat starts, as a multiple of the distance to the middle of its slice.
# Whoever plants first on the first card 6 takes the land between two players, so the others start nearer
# the centre. Small changes here make the seats uneven: check with `scripts/balance.py seats`.
_HOME_DISTANCES = {2: (1.42, 1.98), 3: (1.7, 1.15, 2.25), 4: (1.1, 2.2, 1.7, 1.6)}
_CENTRAL_DISTANCE = 0.6  # a stronger start, which leaves the rivals less land
_TINY = 1e-9


class Turn(NamedTuple):
    """The player's part of one card, with the maps before and after it."""

    card: Card
    before: Board
    placements: tuple[Placement, ...]
    thinned: Bitboard
    after: Board


class Plan(NamedTuple):
    turns: tuple[Turn, ...]
    harvest: float  # this season's [6]s: counted once the plan has its [5]s, and estimated until then
    later: float  # the estimate for later seasons
    rivals: float  # the estimate for the average rival
    value: float


@lru_cache(maxsize=32)
def best_plan(
    state: State, trials: int, takes_centre: bool = False, temperature: float = TEMPERATURE
) -> Plan:
    """Return the best plan found in about this many trials. The row must be laid."""
    search = SeasonSearch(state, takes_centre)
    plans = [search.random_plan(order) for order in card_orders(state)]
    rounds = (len(plans) - 1).bit_length() + 1
    for _ in range(rounds):
        plans = [search.improved(plan, trials // rounds // len(plans), temperature) for plan in plans]
        plans = sorted(plans, key=lambda plan: -plan.value)[: (len(plans) + 1) // 2]
    return search.without_useless_dice(plans[0])


def card_orders(state: State) -> list[tuple[int, ...]]:
    """Return the orders in which the season can be finished, assuming that rivals choose the lowest card."""
    choice = state.rules.choice if state.harvests else 1

    def orders(row: tuple[int, ...], leader: int) -> Iterator[tuple[int, ...]]:
        if not row:
            yield ()
        offer = sorted(row[:choice])
        for card in offer if leader % state.players == state.turn else offer[:1]:
            for rest in orders(tuple(other for other in row if other != card), leader + 1):
                yield card, *rest

    in_hand = (state.card.number,) if state.card else ()
    if in_hand == (6,):
        return [in_hand]
    # Each card grows from the dice of the card below, so mainly the order of such pairs matters.
    distinct: dict[tuple[bool, ...], tuple[int, ...]] = {}
    for rest in orders(state.row, state.next_leader):
        order = (*in_hand, *rest, 6)
        pairs = tuple(card - 1 in order[: order.index(card)] for card in sorted(order))
        distinct.setdefault(pairs, order)
    return list(distinct.values())


def _home(state: State, takes_centre: bool) -> Bitboard:
    """Return the hex for a player's first die at a table. The players take slices of the land in turn.

    The search cannot see rivals who have no die yet, so it would take the centre and be surrounded.
    """

    def point(single: Bitboard) -> complex:
        return complex(hex_at(single).column, 1.75 * hex_at(single).r)  # A row is 1.75 columns high.

    board, land = state.board, list(iter_bits(state.board.land))
    centre, size = sum(map(point, land)) / len(land), max(1, len(land) // state.players)
    # Rounding gives the same order on every platform.
    land.sort(key=lambda single: round(phase((point(single) - centre) * 1j), 6))
    slices = [sum(land[at : at + size]) for at in range(0, len(land) - size + 1, size)]
    previous = board.dice[state.turn - 1][0]
    start = next((at for at, part in enumerate(slices) if part & previous), state.rng().below(len(slices)))
    part = next((part for part in slices[start:] + slices[:start] if not part & board.all_dice), board.empty)
    middle = sum(map(point, iter_bits(part))) / part.bit_count()
    distance = _CENTRAL_DISTANCE if takes_centre else _HOME_DISTANCES[state.players][state.players_done]
    home = centre + distance * (middle - centre)
    return min(iter_bits(part), key=lambda single: round(abs(point(single) - home), 6))


@lru_cache(maxsize=4096)
def _placements_from(may: Action, source: Bitboard, land: Bitboard) -> list[Placement]:
    """Return the placements that one die would allow if it were alone on the map."""
    return may.placements(Board.bare(land, 1).with_dice(0, may.source, source), 0, 0)


class SeasonSearch:
    """Makes and improves plans for the player to move."""

    def __init__(self, state: State, takes_centre: bool = False) -> None:
        self.state, self.rules, self.player, self.rng = state, state.rules, state.turn, state.rng()
        self.evaluator, self.needs = SeasonEvaluator(state), SixNeeds.of(state.rules.card(6))
        self.takes_centre = takes_centre
        self.has_hazards = bool(self.rules.blight or (self.rules.rivalry and state.players > 1))
        # Until card 5 is in hand, a plan has no [5]s or [6]s. Estimating the harvest is far quicker.
        self.estimates = 5 in state.row and self.rules.card(6).may.source == self.rules.card(5).may.die == 5
        self._known_options: dict[tuple[int, Board], list[Placement]] = {}

    def random_plan(self, order: tuple[int, ...]) -> Plan:
        bare = Board.bare(self.state.board.land, self.state.players)
        turns = tuple(Turn(self.rules.card(number), bare, (), 0, bare) for number in order)
        # Card 1 grows from no particular die, so `_play` would not think of placing one.
        first = self._options(turns[0].card, self.state.board) if not turns[0].card.may.source else []
        return self._play(turns, 0, (self.rng.pick(first),) if first else (), 0, self.state.board)

    def improved(self, plan: Plan, trials: int, temperature: float) -> Plan:
        best = plan
        for left in range(trials, 0, -1):
            if not (trial := self._changed(plan)):
                break
            if trial.value >= plan.value - temperature * left / trials * self.rng.fraction():
                plan = trial
                best = trial if trial.value > best.value else best
        return best

    def without(self, plan: Plan, placement: Placement) -> Plan:
        """Return the plan without one placement of its first turn, and without all that grew from it."""
        first = plan.turns[0]
        others = tuple(each for each in first.placements if each != placement)
        return self._play(plan.turns, 0, others, first.thinned, first.before, fill=False)

    def without_useless_dice(self, plan: Plan) -> Plan:
        for placement in plan.turns[0].placements if self.state.card else ():
            if (trial := self.without(plan, placement)).value > plan.value - _TINY:
                plan = trial
        return plan

    def _is_open(self, card: Card) -> bool:
        """Return whether the plan chooses placements on this card."""
        in_hand = self.state.card and card.number == self.state.card.number
        return not (self.estimates and card.number >= 5) and not (in_hand and self.state.thinning)

    def _options(self, card: Card, board: Board) -> list[Placement]:
        key = card.number, board
        if key not in self._known_options:
            options = card.may.placements(board, self.player, 0) if self._is_open(card) else []
            if options and card.number == self.state.flips == 1 and self.state.players > 1:
                home = _home(self.state, self.takes_centre)
                options = [each for each in options if each.dice & home] or options
            self._known_options[key] = options
        return self._known_options[key]

    def _changed(self, plan: Plan) -> Plan | None:
        """Return the plan with one random change, or None if it has no choices."""
        turns, rng = plan.turns, self.rng
        choices = [at for at, turn in enumerate(turns) if turn.thinned or self._options(*turn[:2])]
        if not choices:
            return None
        at = rng.pick(choices + choices[:1] * 2)  # The first turn matters most: it is the one that is played.
        card, before, placements, thinned, _ = turns[at]
        options, kind = self._options(card, before), rng.fraction()
        if thinned and (not options or kind > 0.7):
            # Keep a die that was thinned out, and remove its neighbours instead.
            kept = rng.pick(list(iter_bits(thinned)))
            return self._play(turns, at, placements, thinned & ~kept | neighbours(kept), before)
        new = rng.pick(options)
        if card.may.die == 6:
            # Clear the [6]s around the new one. `_play` fills the space again.
            placements = (new, *(each for each in placements if not each.dice & neighbours(new.dice)))
        elif placements and kind < 0.4:
            # Drop a placement, or move it to a neighbouring hex.
            dropped = rng.pick(placements)
            near = [each for each in options if each.dice & neighbours(dropped.dice)] if kind < 0.2 else []
            placements = (
                *([rng.pick(near)] if near else []),
                *(each for each in placements if each != dropped),
            )
        else:
            placements = (new, *placements)  # `_legal` drops those that it displaces
        return self._play(turns, at, placements, thinned, before)

    def _play(
        self,
        old: tuple[Turn, ...],
        start: int,
        placements: tuple[Placement, ...],
        thinned: Bitboard,
        board: Board,
        fill: bool = True,
    ) -> Plan:
        """Replay a plan with one turn changed. Later turns keep the placements that are still legal.

        With `fill`, they also get a random placement for each die that is new to them, and all the [6]s
        that fit.
        """
        turns, player = list(old[:start]), self.player
        for at in range(start, len(old)):
            card, before = old[at].card, board
            if at > start:
                placements, thinned = old[at].placements, old[at].thinned
            if self._is_open(card):
                if fill and card.may.source and card.may.die != 6:
                    placements += self._from_new_dice(old[at], board)
                placements = self._legal(card, board, placements, fill)
                if placements:
                    board = board.with_dice(player, card.may.die, sum([each.dice for each in placements]))
            if at or not self.state.thinning:
                board = card.carry_out(board, player)
            if card.thinning:
                thinned = self._thinned(card.thinning.crowded(board, player), thinned)
                board = board.without(thinned)
            if self.has_hazards:
                board = board.without(self.rules.doomed(board))
            turns.append(Turn(card, before, placements, thinned, board))
        return self._valued(tuple(turns))

    def _from_new_dice(self, turn: Turn, board: Board) -> tuple[Placement, ...]:
        """Return a random placement for each die to grow from that the turn did not have before."""
        may, found, taken = turn.card.may, [], ~board.empty
        new_dice = board.dice[self.player][may.source] & ~turn.before.dice[self.player][may.source]
        for source in iter_bits(new_dice):
            options = [each for each in _placements_from(may, source, board.land) if not each.dice & taken]
            if options:
                found.append(self.rng.pick(options))
        return tuple(found)

    def _legal(
        self, card: Card, board: Board, wanted: tuple[Placement, ...], fill: bool
    ) -> tuple[Placement, ...]:
        """Return those of the placements that can be made together, preferring the earlier ones."""
        may, empty = card.may, board.empty
        found: list[Placement] = []
        anchors = (
            may.open(board, self.player) if isinstance(may, Place) else board.dice[self.player][may.source]
        )
        placed = self.state.placed if board is self.state.board and card == self.state.card else ()
        for each in placed:
            anchors &= ~each.anchor
        most = board.supply(self.player) // may.size
        most = min(most, may.limit - len(placed)) if may.limit else most
        for each in wanted:
            if each.anchor & anchors and each.dice & empty == each.dice and len(found) < most:
                found.append(each)
                anchors, empty = anchors ^ each.anchor, empty ^ each.dice
        if may.die == 6 and isinstance(may, Place) and fill:
            sixes = self._filled_with_sixes(board, board.empty ^ empty, anchors, most)
            return tuple([Placement(may.verb, six, "", six) for six in iter_bits(sixes)])
        return tuple(found)

    def _filled_with_sixes(self, board: Board, sixes: Bitboard, spots: Bitboard, most: int) -> Bitboard:
        """Drop the [6]s that card 6 would remove, then add random ones for as long as all would survive."""
        survivors, (room, _, apart) = self.rules.card(6).survivors, self.needs
        old = board.dice[self.player][6]
        if self.has_hazards:
            spots &= ~self.rules.doomed(board.with_dice(self.player, 6, spots))
        sixes = survivors(sixes, board.empty & ~sixes, board.blocks)
        for _ in range(most - sixes.bit_count()):
            empty = board.empty & ~sixes
            spots = survivors(spots & empty, empty, board.blocks)
            if apart:
                spots &= ~neighbours(sixes | old)
            elif 0 < room < 6:
                spots &= ~neighbours((sixes | old) & ~beside_at_least(room + 1, empty))
            if not spots:
                break
            sixes |= self._random_hex(spots)
        return sixes

    def _random_hex(self, area: Bitboard) -> Bitboard:
        for _ in range(self.rng.below(area.bit_count())):
            area &= area - 1
        return area & -area

    def _thinned(self, crowded: Bitboard, preferred: Bitboard) -> Bitboard:
        """Return dice to remove so that no two touch, taking the preferred ones first."""
        removed = 0
        while crowded:
            die = crowded & preferred
            die = die & -die or self._random_hex(crowded)
            removed, crowded = removed | die, crowded ^ die
            crowded &= neighbours(crowded)
        return removed

    def _valued(self, turns: tuple[Turn, ...]) -> Plan:
        end, player, fives = turns[-1].after, self.player, 0
        sixes = end.dice[player][6]
        harvest: float = sixes.bit_count()
        if len(turns) > 1:
            harvest -= SHARED_LOSS * (sixes & self.evaluator.shared).bit_count()
        if self.estimates:
            card, board = next(turn[:2] for turn in turns if turn.card.number == 5)
            fives = card.may.reach(board.dice[player][card.may.source], board.empty) & end.empty
            most = min(board.supply(player), (card.may.limit or fives.bit_count()) * card.may.size)
            harvest += self.evaluator.harvest(turns[-1].before, fives, most)
        later, rivals = self.evaluator.later_seasons(end, fives), self.evaluator.rivals(end)
        gaps = (neighbours(sixes) & end.empty).bit_count()
        return Plan(turns, harvest, later, rivals, harvest + later - rivals - _GAP_COST * gaps)
