"""Winding down: use up the blocks to end the printed game, placing no [6] and losing as few as possible."""

from privet.core.rng import Rng
from privet.games.hexes.cards.actions import Placement
from privet.games.hexes.rules.board import Board
from privet.games.hexes.rules.grid import Bitboard, hex_at, iter_bits, neighbours
from privet.games.hexes.rules.lookahead import safe_sixes, settled
from privet.games.hexes.rules.options import Rules
from privet.games.hexes.rules.state import State

# Weights, in [6]s.
_UNPLACED_BLOCK_COST = 0.45  # for each block that has no spare hex
_MARGIN_COST = 0.02  # for each spare hex fewer than the margin
_MARGIN = 6  # spare hexes beyond those that the blocks need
_BLOCK_VALUE = 0.01  # for each block used
_PATIENCE = 12  # Where waiting might save a [6], it stops waiting once in this many turns.
_FAR = 0.8  # the share that blocks can fill of the hexes that touch no die yet
_TRIALS = 3
_MAX_MOVES = 1500  # moves
_WAVE_ROOM, _WAVE_SITES = 6, 3  # the spare hexes and the sites that make more [6]s worth trying for


def choose(view: State) -> str:
    """Return the next move on the card in hand."""
    assert view.card
    if view.thinning:
        ending = _Endgame(view)
        die = max(iter_bits(view.removable()), key=lambda each: ending.value(view.board.without(each)))
        return f"remove {hex_at(die)}"
    options = [] if view.card.may.die == 6 else view.placements()
    chosen = _Endgame(view).best(options) if options else None
    return chosen.move if chosen else "done"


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
        far, room = reached & ~near, float(near.bit_count())
        while far:
            patch, grown = 0, far & -far
            while grown != patch:
                patch, grown = grown, grown | far & neighbours(grown)
            room, far = room + _FAR * (patch.bit_count() - 1), far & ~patch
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
    """Values the placements of a player who is winding down."""

    def __init__(self, state: State) -> None:
        self.state, self.rules, self.player = state, state.rules, state.turn
        self.rest = settled(self.rules, state.board, self.player)
        self.room = BlockRoom(self.rules, self.rest, self.player)

    def value(self, board: Board) -> float:
        rules, player, rest = self.rules, self.player, settled(self.rules, board, self.player)
        # Card 6 may come while [3]s and [4]s are on the map, so a [6] must be safe both now and later.
        kept = self.kept(board, rest)
        needed = (rules.blocks - rest.blocks.bit_count()) / self.state.players
        lack = needed - self.room.for_blocks(rest, board.dice[player][1])
        used = min(rest.blocks.bit_count(), rules.blocks + 1)
        shortage_cost = _UNPLACED_BLOCK_COST * max(0, lack) + _MARGIN_COST * max(
            0, min(lack + _MARGIN, needed)
        )
        return kept - shortage_cost + _BLOCK_VALUE * used

    def kept(self, board: Board, rest: Board) -> float:
        lasting = safe_sixes(self.rules, rest) & rest.dice[self.player][6]
        return (lasting.bit_count() + (lasting & safe_sixes(self.rules, board)).bit_count()) / 2

    def after(self, placement: Placement | None) -> Board:
        state = self.state.place(placement) if placement else self.state
        assert state.card
        board = state.card.carry_out(state.board, self.player)
        return board.without(self.rules.doomed(board))

    def best(self, options: list[Placement]) -> Placement | None:
        state, passed = self.state, self.after(None)
        assert state.card
        if self._ends(passed):
            return None
        boards = {each: self.after(each) for each in options}
        if 6 not in state.deck and (last := self._finishing(boards)):
            return last
        values = {each: self.value(board) for each, board in boards.items()}
        best = max(values, key=values.__getitem__)
        if values[best] > self.value(passed) + 1e-9 and not self._costs(boards[best], passed):
            return best
        return None if state.placed else self._least_harmful(boards, values, passed)

    def _ends(self, board: Board) -> bool:
        """Return whether the next card 2 would find too few blocks."""
        return self.rules.card(2).carry_out(board, self.player).blocks.bit_count() > self.rules.blocks

    def _costs(self, board: Board, passed: Board) -> bool:
        rests = (settled(self.rules, each, self.player) for each in (board, passed))
        return self.kept(board, next(rests)) < self.kept(passed, next(rests))

    def _finishing(self, boards: dict[Placement, Board]) -> Placement | None:
        """Find a die that ends the game. It may crowd a [6], since card 2 will come before card 6."""
        sixes = self.after(None).dice[self.player][6]
        for each, board in boards.items() if 2 in self.state.deck else ():
            if self._ends(board) and board.dice[self.player][6] == sixes:
                return each
        return None

    def _least_harmful(
        self, boards: dict[Placement, Board], values: dict[Placement, float], passed: Board
    ) -> Placement | None:
        """Choose a placement when none gains anything, since the game ends only if dice are placed."""
        state, rng = self.state, self.state.rng()
        assert state.card
        used = self.rest.blocks.bit_count()
        if state.card.number > 1:
            stalled = used <= self.rules.blocks and not _can_make_block(state, self.rest)
            return rng.pick(list(boards)) if stalled and not rng.below(2) else None
        onward = [
            each
            for each in boards
            if settled(self.rules, boards[each], self.player).blocks.bit_count() > used
        ]
        if not onward:
            return rng.pick(list(boards)) if not rng.below(2) else None
        if harmless := [each for each in onward if not self._costs(boards[each], passed)]:
            return max(harmless, key=values.__getitem__)
        waiting = used >= self.rules.blocks or self.rest != state.board or state.players > 1
        if waiting and rng.below(_PATIENCE * (4 if used >= self.rules.blocks else 1)):
            return None
        return max(onward, key=values.__getitem__)


def _can_make_block(state: State, rest: Board) -> bool:
    """Return whether card 1 alone could make another block on this settled map."""
    rules, may, player = state.rules, state.rules.card(1).may, state.turn
    return any(
        settled(rules, rest.with_dice(player, may.die, each.dice), player).blocks != rest.blocks
        for each in (may.placements(rest, player, 0) if rest.supply(player) >= may.size else ())
    )


def expected(view: State) -> int | None:
    """Return the median score of a few simulated endings, or None if none of them ends."""
    trials = [_trial(view, Rng("wind down", trial)) for trial in range(_TRIALS if view.players == 1 else 1)]
    scores = [end.scores[view.turn] for end in trials if end.finished]
    # The low median, by hand: importing `statistics` would add to every launch.
    return sorted(scores)[(len(scores) - 1) // 2] if scores else None


def _trial(state: State, flips: Rng) -> State:
    for _ in range(_MAX_MOVES):
        if state.over:
            break
        state = state.play(choose(state)) if state.card else state.flip(flips.pick(state.deck))
    return state


def due(view: State) -> bool:
    """Return whether the player to move has [6]s, and seems unlikely to end with more."""
    rules, board, own = view.rules, view.board, view.board.dice[view.turn]
    if not own[6]:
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
                found |= rules.card(6).spares(may.reach(five, spare), free & ~five, rest.blocks)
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
