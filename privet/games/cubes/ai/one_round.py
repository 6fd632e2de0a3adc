"""Looking one round ahead by the real rules, at any table. Hidden faces count as blank."""

from privet.games.cubes.rules.lookahead import candidates
from privet.games.cubes.rules.pieces import Face
from privet.games.cubes.rules.position import target
from privet.games.cubes.rules.state import View

_BLANK = Face(0, -1)


def outcomes(view: View, move: str) -> list[View]:
    """Return the positions at the end of the turn if no hidden face fits, one for each choice of row."""
    if view.held:
        return [view.place(target(move))]
    after = view.take(target(move), tuple(face or _BLANK for face in view.top(target(move))))
    return [after.place(colour) for colour in after.held.fits] if after.held else [after]


def chooser(ends: list[View]) -> int:
    """Return who chooses among a move's outcomes. Under Hand-me-downs it may be the next player."""
    assert ends[0].last
    return ends[0].last.receiver


def _before(view: View, player: int) -> list[int]:
    """Return the seats that have a turn before this player's."""
    return [(view.turn + step) % view.players for step in range((player - view.turn) % view.players)]


def _picks_before(view: View, player: int) -> int:
    """Return the most cubes that can be taken before a player's turn."""
    rules, earlier = view.rules, _before(view, player)
    return sum(1 + rules.extra_turn * view.rows[seat].count(rules.row_length - 1) for seat in earlier)


def _most_cubes(view: View, player: int, until: int) -> int:
    """Return the most cubes that a player's team can place before the turn of `until`."""
    rules, team = view.rules, view.team(player)
    picks = sum(seat in team for seat in _before(view, until))
    handed_down = rules.pass_discards * (picks - (view.turn in team))
    encores = rules.extra_turn * (rules.colours_to_win - 1 - sum(map(rules.complete, view.rows[player])))
    return picks and picks + handed_down + encores


def wins_the_round(view: View, player: int, until: int) -> bool:
    """Return whether a player's team wins before the turn of `until`, whatever the others do."""
    if view.over:
        return view.to_go(player) == 0
    team, most = view.team(player), _most_cubes(view, player, until)
    if view.to_go(player) > most:
        return False
    if view.racks > 2 and sum(each.wins for each in candidates(view, player)) > _picks_before(view, player):
        return True  # unless another wins sooner, which is no better for `until`
    # The cubes that fit come first, since they are the likeliest both to win and to spoil a win.
    moves = sorted(view.legal(), key=lambda move: not view.seen_to_fit(target(move), player))
    if view.turn in team and view.to_go(player) == most:
        moves = [move for move in moves if view.seen_to_fit(target(move), player)]

    def wins_after(move: str) -> bool:
        ends = outcomes(view, move)
        return (any if chooser(ends) in team else all)(wins_the_round(end, player, until) for end in ends)

    return (any if view.turn in team else all)(map(wins_after, moves))
