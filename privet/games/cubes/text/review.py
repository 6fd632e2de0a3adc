"""The review's sentences: why another move was better, and how the game went for one player."""

from collections.abc import Sequence

from privet.core.engine import Finding, MoveEvaluation, ReviewInput, Summary, Topic
from privet.games.cubes.ai.mistakes import Mistake
from privet.games.cubes.ai.sampling import hidden_fit_chance
from privet.games.cubes.rules import stack
from privet.games.cubes.rules.lookahead import Candidate, Forecast, candidates, forecast
from privet.games.cubes.rules.position import Position, target
from privet.games.cubes.rules.state import State, View
from privet.games.cubes.text.names import colour_name, face_name
from privet.games.cubes.text.narration import team_name
from privet.games.cubes.text.reactions import Pick, pick_of
from privet.i18n.language import tr, trn

_ROWS = 3  # only this many of the longest rows are worth digging for
_CHANCE_GAP = 0.1  # a smaller difference between two chances is not mentioned


def better_move_reason(view: View, move: str, mistake: Mistake) -> str:
    if view.held:
        return _row(view, target(move), target(mistake.better))
    played, better = forecast(view, target(move)), forecast(view, target(mistake.better))
    if better.own.wins:
        return tr("Taking {cube} wins the game.", cube=better.own.name)
    if mistake.missed:
        return trn(
            "With {cube}, you were sure to win in {n} move.",
            "With {cube}, you were sure to win in {n} moves.",
            mistake.missed,
            cube=better.own.name,
        )
    if mistake.handed:
        return tr("Taking {cube} was safer.", cube=better.own.name)
    columns = target(move), target(mistake.better)
    return _in_sight(view, played, better) or _digging(view, *columns) or _unseen(view, *columns)


def _in_sight(view: View, played: Forecast, better: Forecast) -> str | None:
    cube, rivals, team = better.own.name, view.rivals(view.turn), view.team(view.turn)

    def freed(ahead: Forecast, players: tuple[int, ...]) -> Candidate | None:
        fitting = (each for each in ahead.freed if each.fits and each.player in players)
        return max(fitting, key=lambda each: each.length, default=None)

    if better.own.fits and (not played.own.fits or better.own.length > played.own.length):
        return tr("Taking {cube} gets you the {face}.", cube=cube, face=face_name(better.own.fits[0]))
    if better.kept and not played.kept:
        return tr(
            "Taking {cube} stops a rival from getting the {face}.",
            cube=cube,
            face=face_name(better.kept[0].fits[0]),
        )
    if (gift := freed(played, rivals)) and not freed(better, rivals):
        return tr("That freed the {face} for a rival.", face=face_name(gift.fits[0]))
    ours, instead = freed(better, team), freed(played, team)
    forgone = played.own.length if played.own.length > better.own.length else -1
    if ours and ours.length > max(forgone, instead.length if instead else -1):
        return tr("Taking {cube} frees the {face}, which you need.", cube=cube, face=face_name(ours.fits[0]))
    return None


def _digging(view: View, played: int, better: int) -> str | None:
    """Explain a better pick that helps to uncover a cube for one of the longest rows, if it does."""
    me, rows = view.turn, view.rows[view.turn]
    ready = {each.cell for each in candidates(view, me)}

    def in_the_way(column: int, cell: int) -> bool:
        z, under = divmod(cell, stack.COLUMNS)
        beside = column in (other for _, other in stack.NEIGHBOURS[under])
        return z < view.heights[column] - (column == under) and (column == under or beside)

    wanted = [
        (rows[face.colour], cell // stack.COLUMNS, face)
        for cell in stack.cells(view.heights)
        if cell not in ready and in_the_way(better, cell) and not in_the_way(played, cell)
        for face in view.faces[cell]
        if face and view.rules.fits(face, rows) and rows[face.colour] >= sorted(rows)[-_ROWS]
    ]
    if not wanted:
        return None
    cube, face = stack.COLUMN_NAMES[better], face_name(max(wanted)[2])
    return tr("Taking {cube} digs towards the {face}, which you need.", cube=cube, face=face)


def _unseen(view: View, played: int, better: int) -> str:
    cube = stack.COLUMN_NAMES[better]
    low, high = hidden_fit_chance(view, played), hidden_fit_chance(view, better)
    if view.six_colours and view.six_digits and high > low + _CHANCE_GAP:
        return tr("On {cube}, a hidden face was more likely to fit.", cube=cube)
    return tr("The computer would have taken {cube}.", cube=cube)


def _row(view: View, played: int, better: int) -> str:
    rows, colour = view.rows[view.turn], colour_name(better)
    if rows[better] > rows[played]:
        return tr("The {colour} row is longer, so you can complete it sooner.", colour=colour)
    return tr("The computer would have chosen the {colour} row.", colour=colour)


def sum_up(game: ReviewInput[State]) -> Summary:
    own = [each for each in game.evaluations if each.player == game.player]
    sentences = [_result(game.states[-1], game.player)]
    if own:
        good = sum(not each.better for each in own)
        sentences.append(tr("Good moves: {good} out of {all}.", good=good, all=len(own)))
    return Summary(
        sentences, [Topic(tr("Who was ahead"), _lead(game)), Topic(tr("Luck"), _luckiest(game, own))]
    )


def _moment(game: ReviewInput[State], cursor: int, text: str) -> Finding:
    return Finding(cursor, tr("Move {number}", number=cursor + 1), text, better=(game.moves[cursor],))


def _lead(game: ReviewInput[State]) -> list[Finding]:
    """Find the move with which the winner took the lead for the last time."""
    if not (winners := game.states[-1].winners):
        return []
    winner = winners[0]
    not_ahead = [
        at
        for at, state in enumerate(game.states)
        if any(state.scores[rival] >= state.scores[winner] for rival in state.rivals(winner))
    ]
    if not not_ahead or not_ahead[-1] == len(game.moves):
        return []
    name = team_name(game.states[-1], winner, game.names)
    return [_moment(game, not_ahead[-1], tr("From here on, {name} stayed ahead.", name=name))]


def _luckiest(game: ReviewInput[State], own: Sequence[MoveEvaluation]) -> list[Finding]:
    """Find the lucky find that was least likely."""
    finds = [
        (each.actual - (each.expected or 0), each.cursor)
        for each in own
        if each.actual and pick_of(*game.states[each.cursor : each.cursor + 2]) is Pick.LUCKY
    ]
    if not finds:
        return []
    cursor = max(finds)[1]
    taken, rows = game.states[cursor + 1].last, game.states[cursor].rows[game.player]
    assert taken
    face = face_name(taken.face(max(taken.fits, key=lambda colour: rows[colour])))
    return [_moment(game, cursor, tr("Your luckiest move: the cube had a hidden {face}.", face=face))]


def _result(end: Position, me: int) -> str:
    if me in end.winners:
        return tr("You won!")
    return trn("You needed {n} more cube to win.", "You needed {n} more cubes to win.", end.to_go(me))
