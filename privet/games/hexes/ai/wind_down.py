"""Winding down: a player who plants no [6], uses up the blocks, and keeps the [6]s alive meanwhile."""

from privet.core.rng import Rng
from privet.games.hexes.ai.wind_down_room import BlockRoom
from privet.games.hexes.cards.actions import Placement
from privet.games.hexes.rules.board import Board
from privet.games.hexes.rules.grid import Bitboard, hex_at, iter_bits, neighbours
from privet.games.hexes.rules.lookahead import safe_sixes, settled
from privet.games.hexes.rules.state import State

# Weights, in [6]s.
_SHORT = 0.45  # a block that has no hex to go to
_TIGHT = 0.02  # one that has, but only just
_MARGIN = 6  # spare hexes, from which on there is nothing to fear
_BLOCK = 0.01  # a block used
_PATIENCE = 12  # one time in so many, it gives up a [6] sooner than wait for a better chance
_TRIALS = 3
_LONGEST_TRIAL = 1500  # moves
_WAVE_ROOM, _WAVE_SITES = 6, 3  # the least spare hexes, and sites and dice for [6]s, that pay for a wave


def choose(view: State) -> str:
    """The next move on the card in hand. It rests on the view alone, so the deck's order is not known."""
    assert view.card
    if view.thinning:
        ending = _Endgame(view)
        weed = max(iter_bits(view.removable()), key=lambda each: ending.worth(view.board.without(each)))
        return f"remove {hex_at(weed)}"
    options = [] if view.card.may.die == 6 else view.placements()
    chosen = _Endgame(view).best(options) if options else None
    return chosen.move if chosen else "done"


class _Endgame:
    """The rest of the game, as the player to move sees it."""

    def __init__(self, state: State) -> None:
        self.state, self.rules, self.player = state, state.rules, state.turn
        self.rest = settled(self.rules, state.board, self.player)
        self.room = BlockRoom(self.rules, self.rest, self.player)

    def worth(self, board: Board) -> float:
        rules, player, rest = self.rules, self.player, settled(self.rules, board, self.player)
        # Card 6 may come while passing dice still stand, so a [6] must be safe both now and later.
        kept = self.kept(board, rest)
        needed = (rules.blocks - rest.blocks.bit_count()) / self.state.players
        lack = needed - self.room.for_blocks(rest, board.dice[player][1])
        used = min(rest.blocks.bit_count(), rules.blocks + 1)
        fear = _SHORT * max(0, lack) + _TIGHT * max(0, min(lack + _MARGIN, needed))
        return kept - fear + _BLOCK * used

    def kept(self, board: Board, rest: Board) -> float:
        lasting = safe_sixes(self.rules, rest) & rest.dice[self.player][6]
        return (lasting.bit_count() + (lasting & safe_sixes(self.rules, board)).bit_count()) / 2

    def after(self, placement: Placement | None) -> Board:
        state = self.state.place(placement) if placement else self.state
        assert state.card
        board = state.card.carry_out(state.board, self.player)
        return board.without(self.rules.doomed(board))

    def best(self, options: list[Placement]) -> Placement | None:
        state, idle = self.state, self.after(None)
        assert state.card
        if self._ends(idle):
            return None
        boards = {each: self.after(each) for each in options}
        if 6 not in state.deck and (last := self._finishing(boards)):
            return last
        worths = {each: self.worth(board) for each, board in boards.items()}
        best = max(worths, key=worths.__getitem__)
        if worths[best] > self.worth(idle) + 1e-9 and not self._costs(boards[best], idle):
            return best
        return None if state.placed else self._reluctant(boards, worths, idle)

    def _ends(self, board: Board) -> bool:
        """Whether the next card 2 would find too few blocks."""
        return self.rules.card(2).carry_out(board, self.player).blocks.bit_count() > self.rules.blocks

    def _costs(self, board: Board, idle: Board) -> bool:
        rests = (settled(self.rules, each, self.player) for each in (board, idle))
        return self.kept(board, next(rests)) < self.kept(idle, next(rests))

    def _finishing(self, boards: dict[Placement, Board]) -> Placement | None:
        """With card 6 out of the way and card 2 still to come, the last die may crowd whatever it likes."""
        sixes = self.after(None).dice[self.player][6]
        for each, board in boards.items() if 2 in self.state.deck else ():
            if self._ends(board) and board.dice[self.player][6] == sixes:
                return each
        return None

    def _reluctant(
        self, boards: dict[Placement, Board], worths: dict[Placement, float], idle: Board
    ) -> Placement | None:
        """Nothing gains, but placing is optional: the game ends only if somebody goes on all the same."""
        state, rng = self.state, self.state.rng()
        assert state.card
        used = self.rest.blocks.bit_count()
        if state.card.number > 1:
            stalled = used <= self.rules.blocks and not _can_sow(state, self.rest)
            return rng.pick(list(boards)) if stalled and not rng.below(2) else None
        onward = [
            each
            for each in boards
            if settled(self.rules, boards[each], self.player).blocks.bit_count() > used
        ]
        if not onward:
            return rng.pick(list(boards)) if not rng.below(2) else None
        if harmless := [each for each in onward if not self._costs(boards[each], idle)]:
            return max(harmless, key=worths.__getitem__)
        waiting = used >= self.rules.blocks or self.rest != state.board or state.players > 1
        if waiting and rng.below(_PATIENCE * (4 if used >= self.rules.blocks else 1)):
            return None
        return max(onward, key=worths.__getitem__)


def _can_sow(state: State, rest: Board) -> bool:
    """Whether card 1 alone could make another block on this settled map."""
    rules, may, player = state.rules, state.rules.card(1).may, state.turn
    return any(
        settled(rules, rest.with_dice(player, may.die, each.dice), player).blocks != rest.blocks
        for each in (may.placements(rest, player, 0) if rest.supply(player) >= may.size else ())
    )


def expected(view: State) -> int | None:
    """The [6]s kept in the middle one of a few imagined endings. None if it finds no end."""
    trials = [_trial(view, Rng("wind down", trial)) for trial in range(_TRIALS if view.players == 1 else 1)]
    scores = [end.scores[view.turn] for end in trials if end.finished]
    # The low median, by hand: importing `statistics` would add to every launch.
    return sorted(scores)[(len(scores) - 1) // 2] if scores else None


def _trial(state: State, flips: Rng) -> State:
    for _ in range(_LONGEST_TRIAL):
        if state.over:
            break
        state = state.play(choose(state)) if state.card else state.flip(flips.pick(state.deck))
    return state


def due(view: State) -> bool:
    """Whether the player to move has [6]s, and seems unlikely to end with more."""
    rules, board, own = view.rules, view.board, view.board.dice[view.turn]
    if not own[6]:
        return False
    rest = settled(rules, board, view.turn)
    spare = BlockRoom(rules, rest, view.turn).spare(rest)
    free, supply = board.empty | own[3] | own[4], board.supply(view.turn)

    def sites(die: int, dice: Bitboard) -> Bitboard:
        """Where these dice could lead to a [6] with room, and crowd no other on the way."""
        found = 0
        for may in (card.may for card in rules.all_cards if dice and card.may.source == die < card.may.die):
            if may.die < 6:
                found |= sites(may.die, may.reach(dice, spare))
                continue
            for bud in iter_bits(dice):
                found |= rules.card(6).spares(may.reach(bud, spare), free & ~bud, rest.blocks)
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
