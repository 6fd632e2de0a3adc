"""Winding down: use up the blocks to end the printed game, placing no [6] and losing as few as possible.

It takes one step at a time, and passes until the dice of that step have become blocks. So the order of the
cards hardly changes the maps that it goes through, and `sure_score` can check every order.
"""

from functools import cached_property, lru_cache

from privet.games.hexes.cards.actions import Placement
from privet.games.hexes.rules.board import NUMBERS, Board
from privet.games.hexes.rules.grid import Bitboard, connected_parts, hex_at, iter_bits, neighbours
from privet.games.hexes.rules.lookahead import carried_out, safe_sixes, settled
from privet.games.hexes.rules.options import Rules
from privet.games.hexes.rules.state import State
from privet.i18n.language import tr

# Weights, in [6]s.
_UNPLACED_BLOCK_COST = 0.45  # for each block that has no spare hex
_MARGIN_COST = 0.02  # for each spare hex fewer than the margin
_BLOCK_VALUE = 0.01  # for each block used
_MARGIN = 6  # spare hexes beyond those that the blocks need

_FAR = 0.8  # the share that blocks can fill of the hexes that touch no die yet
_MAX_IDLE_CARDS = 120  # With custom cards the dice may never come to rest, so waiting has a limit.
_MAX_MAPS = 1000  # that `sure_score` checks
_WAVE_ROOM, _WAVE_SITES = 6, 3  # the spare hexes and the sites that make more [6]s worth trying for


def choose(view: State) -> str:
    """Return the next move on the card in hand."""
    assert view.card
    endgame = _endgame(view.rules, view.board, view.turn)
    if view.thinning:
        die = max(iter_bits(view.removable()), key=lambda each: endgame.value(view.board.without(each)))
        return f"remove {hex_at(die)}"
    options = [] if view.card.may.die == 6 else view.placements()
    if not options:
        return "done"
    if endgame.last_die:
        ends_in_time = view.card.number == 1 and 2 in view.deck and 6 not in view.deck
        return endgame.last_die.move if ends_in_time and endgame.last_die in options else "done"
    if endgame.is_stalled or (view.idle > _MAX_IDLE_CARDS and view.rules.cards):
        rng = view.rng()
        return rng.pick(options).move if not view.placed and rng.below(2) else "done"
    placement = endgame.placement(view.card.number)
    return placement.move if placement and placement in options else "done"


def only_last_die_left(view: State) -> bool:
    """Return whether only the last [1] is left to place, and it would crowd a [6]."""
    return _endgame(view.rules, view.board, view.turn).last_die is not None


def sure_score(view: State) -> int | None:
    """Return the fewest [6]s that winding down can end with, whatever the order of the cards.

    Return None if that cannot be shown: at a table, or where the way to use up the blocks is not clear.
    """
    if view.players > 1:
        return None
    waiting, seen, ends = [view.board], {view.board}, False
    while waiting:
        board = waiting.pop()
        endgame = _endgame(view.rules, board, 0)
        if endgame.is_stalled or len(seen) > _MAX_MAPS:
            return None
        ends |= bool(endgame.last_die)
        for number in NUMBERS:
            state = State(rules=view.rules, board=board, in_play=6, deck=tuple(NUMBERS)).flip(number)
            while state.card:
                state = state.play(choose(state))
            ends |= state.over
            if state.board not in seen:
                seen.add(state.board)
                waiting.append(state.board)
    return min(board.numbered(6).bit_count() for board in seen) if ends else None


class BlockRoom:
    """The room that is left for blocks, once each of a player's [6]s has its empty neighbours."""

    def __init__(self, rules: Rules, board: Board, player: int) -> None:
        self.player = player
        card = rules.card(6)
        self.needs = {
            six: (neighbours(six), card.room_needed(six, board.blocks) or 0)
            for six in iter_bits(board.dice[player][6])
        }
        self._gaps: dict[tuple[Bitboard, Bitboard], Bitboard] = {}

    def gaps(self, board: Board) -> Bitboard:
        """Return a small set of empty hexes that gives every [6] its room."""
        sixes = board.dice[self.player][6]
        key = sixes, board.empty & neighbours(sixes)
        if key not in self._gaps:
            self._gaps[key] = _cover([self.needs[six] for six in self.needs if six & sixes], key[1])
        return self._gaps[key]

    def spare(self, board: Board) -> Bitboard:
        return board.empty & ~self.gaps(board)

    def for_blocks(self, board: Board, seeds: Bitboard) -> float:
        """Estimate how many more blocks fit on a settled map. `seeds` are [1]s that may yet spread."""
        spare = self.spare(board)
        near = spare & neighbours(board.dice[self.player][0])
        reached, grown = 0, near | spare & neighbours(seeds)
        while grown != reached:
            reached, grown = grown, grown | spare & neighbours(grown)
        # A far hex takes a [2] to reach, and that [2] needs a hex of its own.
        room = float(near.bit_count())
        for patch in connected_parts(reached & ~near):
            room += _FAR * (patch.bit_count() - 1)
        return room


def _cover(needs: list[tuple[Bitboard, int]], empty: Bitboard) -> Bitboard:
    """Choose gaps greedily: first those that a [6] cannot do without, then those that serve most [6]s."""
    gaps = 0
    for around, needed in needs:
        if (around & empty).bit_count() == needed:
            gaps |= around & empty
    while wanting := [
        around
        for around, needed in needs
        if (around & gaps).bit_count() < needed <= (around & empty).bit_count()
    ]:
        # Entry n holds the hexes that serve more than n of the [6]s.
        serving = [0] * 6
        for around in wanting:
            carried = around & empty & ~gaps
            for count in range(6):
                serving[count], carried = serving[count] | carried, serving[count] & carried
        most = next(area for area in reversed(serving) if area)
        gaps |= most & -most
    return gaps


class _Endgame:
    """The next step for a player who is winding down. It depends on the map alone."""

    def __init__(self, rules: Rules, board: Board, player: int) -> None:
        self.rules, self.board, self.player = rules, board, player
        self.rest = settled(rules, board, player)
        self.room = BlockRoom(rules, self.rest, player)
        self.at_rest = self.rest == board

    def placement(self, number: int) -> Placement | None:
        """Return what to place on this card, or None to pass."""
        if number == 2:
            return self._two()
        return self._step[1] if self._step and self._step[0] == number else None

    @property
    def is_stalled(self) -> bool:
        """Whether no single placement leads to a block, so that only random ones can help."""
        return self.at_rest and not self.last_die and not self._step

    @cached_property
    def last_die(self) -> Placement | None:
        """A [1] that ends the game but crowds a [6], so it must wait until card 2 comes before card 6."""
        if not self.at_rest or self._harmless(self._ones):
            return None
        rules, sixes = self.rules, self.board.dice[self.player][6]
        for each, board in self._ones.items():
            later = (carried_out(rules, rules.card(number), board, self.player) for number in (3, 4, 5))
            if self._ends(board) and all(then.dice[self.player][6] == sixes for then in (board, *later)):
                return each
        return None

    @cached_property
    def _ones(self) -> dict[Placement, Board]:
        return self._making_blocks(1)

    @cached_property
    def _step(self) -> tuple[int, Placement] | None:
        """The card to wait for, and its placement. A line is for when every [1] would cost a [6]."""
        if not self.at_rest:
            return None
        number, boards = 1, self._harmless(self._ones)
        if not boards:
            lines = self._making_blocks(3)
            number, boards = (3, harmless) if (harmless := self._harmless(lines)) else (1, self._ones)
        return (number, max(boards, key=lambda each: self.value(boards[each]))) if boards else None

    def _two(self) -> Placement | None:
        """Return a [2] that brings more spare hexes within reach of card 1, if they are needed."""
        passed = self._after(2, 0)
        if passed != self.rest or self._ends(self.board):
            return None
        boards = self._harmless(self._results(2))
        best = max(boards, key=lambda each: self.value(boards[each]), default=None)
        return best if best and self.value(boards[best]) > self.value(passed) + 1e-9 else None

    def value(self, board: Board) -> float:
        rules, player, rest = self.rules, self.player, settled(self.rules, board, self.player)
        needed = (rules.blocks - rest.blocks.bit_count()) / len(board.dice)
        lack = needed - self.room.for_blocks(rest, board.dice[player][1])
        cost = _UNPLACED_BLOCK_COST * max(0, lack) + _MARGIN_COST * max(0, min(lack + _MARGIN, needed))
        return self._kept(board, rest) - cost + _BLOCK_VALUE * min(rest.blocks.bit_count(), rules.blocks + 1)

    def _kept(self, board: Board, rest: Board) -> int:
        """Count the [6]s that are safe both now and at rest, since card 6 may come at any time."""
        safe = safe_sixes(self.rules, board) & safe_sixes(self.rules, rest)
        return (safe & rest.dice[self.player][6]).bit_count()

    def _after(self, number: int, dice: Bitboard) -> Board:
        card = self.rules.card(number)
        board = card.carry_out(self.board.with_dice(self.player, card.may.die, dice), self.player)
        return board.without(self.rules.doomed(board))

    def _results(self, number: int) -> dict[Placement, Board]:
        """Return each placement on this card, with the map that the card then leaves."""
        may = self.rules.card(number).may
        if may.die == 6 or self.board.supply(self.player) < may.size:
            return {}
        return {each: self._after(number, each.dice) for each in may.placements(self.board, self.player, 0)}

    def _making_blocks(self, number: int) -> dict[Placement, Board]:
        used = self.rest.blocks.bit_count()
        return {
            each: board
            for each, board in self._results(number).items()
            if settled(self.rules, board, self.player).blocks.bit_count() > used
        }

    def _harmless(self, boards: dict[Placement, Board]) -> dict[Placement, Board]:
        now = self._kept(self.rest, self.rest)
        return {
            each: board
            for each, board in boards.items()
            if self._kept(board, settled(self.rules, board, self.player)) >= now
        }

    def _ends(self, board: Board) -> bool:
        """Return whether the next card 2 would find too few blocks."""
        return self.rules.card(2).carry_out(board, self.player).blocks.bit_count() > self.rules.blocks


_endgame = lru_cache(maxsize=128)(_Endgame)


def due(view: State) -> bool:
    """Return whether the player to move has [6]s, and seems unlikely to end with more."""
    rules, board, own = view.rules, view.board, view.board.dice[view.turn]
    if rules.seasons or not own[6]:
        return False
    rest = settled(rules, board, view.turn)
    spare = BlockRoom(rules, rest, view.turn).spare(rest)
    free, supply = board.empty | own[3] | own[4], board.supply(view.turn)

    def sites(die: int, dice: Bitboard) -> Bitboard:
        """Return the hexes where these dice could lead to a safe [6] without crowding another."""
        found = 0
        for may in (card.may for card in rules.all_cards if dice and card.may.source == die < card.may.die):
            if may.die < 6:
                found |= sites(may.die, may.reach(dice, spare))
                continue
            for five in iter_bits(dice):
                found |= rules.card(6).survivors(may.reach(five, spare), free & ~five, rest.blocks)
        return found

    if supply + own[4].bit_count() and (sites(5, own[5]) or sites(4, own[4])):
        return False
    left = rules.blocks - rest.blocks.bit_count()
    if left < 0 or supply + own[3].bit_count() < _WAVE_SITES:
        return True
    if sites(3, own[3]).bit_count() >= _WAVE_SITES:
        return False
    if spare.bit_count() < left + _WAVE_ROOM:
        return True  # the blocks would crowd out as many [6]s as could be added
    return (sites(2, own[2]) | sites(1, own[1] | neighbours(own[0]) & spare)).bit_count() < _WAVE_SITES


def refusal(view: State) -> str:
    if view.rules.seasons:
        return tr("the computer cannot finish a game of seasons for you")
    return (
        tr("finish this card first; then the computer can take over") if view.placed or view.thinning else ""
    )


def offer(view: State) -> str:
    return (
        tr("You can hardly score more. Type wind down, and the computer plays your turns.")
        if due(view)
        else ""
    )


def promise(view: State) -> str:
    return promised(sure_score(view), view.scores[view.turn])


def promised(kept: int | None, now: int) -> str:
    if kept is None:
        return tr("The computer will keep as many [6]s as it can.")
    return tr(
        "If the computer finishes, you keep at least {kept} of your {score} points.",
        kept=min(kept, now),
        score=now,
    )
