"""One player's turn on one card, decided a die at a time."""

from heapq import heapify, heappop, heappush

from privet.hexes.board import Board
from privet.hexes.bots.outlook import Outlook
from privet.hexes.bots.styles import Style
from privet.hexes.grid import Area, singles
from privet.hexes.placing import Placement
from privet.hexes.rules import State

_GRACE = 20  # cards before the pace begins to count: about as many as it takes for card 6 to turn up


class Planner:
    """Plays turns in one style, and counts the maps it has weighed."""

    def __init__(self, style: Style) -> None:
        self.style = style
        self.work = 0

    def weigh(self, outlook: Outlook, state: State, board: Board) -> float:
        """The worth of the board once the duties of the card in hand are done."""
        assert state.card
        self.work += 1
        for duty in state.card.changes:
            board = duty.apply(board, outlook.player)
        return outlook.worth(board)

    def hurried(self, state: State) -> bool:
        """Placing is optional, so a game would never end unless somebody felt obliged to."""
        assert state.card
        due = _GRACE + self.style.pace * state.board.blocks.bit_count() / state.players
        if state.placed:
            return False
        return state.flips > due if state.card.number == 1 else state.flips > 6 * state.rules.blocks + 100

    def ranked(self, state: State, outlook: Outlook) -> list[tuple[float, Placement]]:
        """Each placement with what it gains, the best first."""
        assert state.card
        board, die = state.board, state.card.may.die
        base = self.weigh(outlook, state, board)
        gains = [
            (self.weigh(outlook, state, board.with_dice(outlook.player, die, each.dice)) - base, each)
            for each in state.placements()
        ]
        return sorted(gains, key=lambda pair: -pair[0])

    def place(self, state: State) -> State:
        """With every placement made that gains something."""
        if not state.placements():
            return state
        outlook = Outlook(state, state.turn, self.style)
        sway = state.chance().fraction if self.style.whim else lambda: 0.5
        queue = []
        for gain, each in self.ranked(state, outlook):
            whim = self.style.whim * (sway() - 0.5)
            queue.append((-gain - whim, len(state.placed), whim, each))
        heapify(queue)
        base, legal = self.weigh(outlook, state, state.board), set(state.placements())
        # Gains mostly shrink as dice go down, so only the front of the queue is weighed again.
        while queue and legal:
            loss, weighed_at, whim, each = heappop(queue)
            if loss >= -1e-9 and not self.hurried(state):
                break
            if each not in legal:
                continue
            after = state.place(each)
            if weighed_at == len(state.placed):
                state, base, legal = after, base - loss - whim, set(after.placements())
            else:
                gain = self.weigh(outlook, state, after.board) - base
                heappush(queue, (-gain - whim, len(state.placed), whim, each))
        return state

    def removal(self, state: State) -> Area:
        outlook = Outlook(state, state.turn, self.style)
        self.work += state.removable().bit_count()
        return max(singles(state.removable()), key=lambda each: outlook.worth(state.board.without(each)))

    def finish(self, state: State) -> State:
        """After `done` and any thinning."""
        state = state if state.thinning else state.done()
        while state.thinning:
            state = state.remove(self.removal(state))
        return state
