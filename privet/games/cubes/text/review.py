"""The review's sentences: why another move was better, and how the game went for one player."""

from collections.abc import Sequence
from dataclasses import replace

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
from privet.i18n.formatting import percent
from privet.i18n.language import tr, trn

MISSED, HANDED = "missed", "handed"  # values of MoveEvaluation.kind
_ROWS = 3  # only this many of the longest rows are worth digging for
_CHANCE_GAP = 0.1  # a smaller difference between two chances is not mentioned
_LUCK_MARGIN = 0.2  # picks are lucky or unlucky if they gained this share more or less than expected


def better_move_reason(view: View, move: str, mistake: Mistake) -> str:
    if view.held:
        return _row(view, target(move), target(mistake.better), mistake)
    played, better = forecast(view, target(move)), forecast(view, target(mistake.better))
    if better.own.wins:
        return tr(
            "Taking {cube} wins at once, with the {face}.",
            cube=better.own.name,
            face=face_name(better.own.fits[0]),
        )
    if mistake.missed:
        return trn(
            "Taking {cube} is sure to win in {n} pick, whatever the reply.",
            "Taking {cube} is sure to win in {n} picks, whatever the reply.",
            mistake.missed,
            cube=better.own.name,
        )
    if mistake.handed == 1:
        return tr(
            "This let a rival win before your next turn. Taking {cube} leaves no win in sight.",
            cube=better.own.name,
        )
    if mistake.handed:
        return trn(
            "This left a rival a sure win in {n} pick. Taking {cube} leaves no win in sight.",
            "This left a rival a sure win in {n} picks. Taking {cube} leaves no win in sight.",
            mistake.handed,
            cube=better.own.name,
        )
    columns = target(move), target(mistake.better)
    return _in_sight(view, played, better) or _digging(view, *columns) or _unseen(view, *columns)


def _in_sight(view: View, played: Forecast, better: Forecast) -> str | None:
    cube, rivals, team = better.own.name, view.rivals(view.turn), view.team(view.turn)

    def freed(ahead: Forecast, players: tuple[int, ...]) -> Candidate | None:
        fitting = (each for each in ahead.freed if each.fits and each.player in players)
        return max(fitting, key=lambda each: each.length, default=None)

    if better.own.fits and not played.own.fits:
        return tr("Taking {cube} gets you the {face}.", cube=cube, face=face_name(better.own.fits[0]))
    if better.own.length > played.own.length:
        return tr(
            "Taking {cube} puts the {face} on a longer row.", cube=cube, face=face_name(better.own.fits[0])
        )
    if better.kept and not played.kept:
        return tr(
            "Taking {cube} keeps the {face} from a rival.", cube=cube, face=face_name(better.kept[0].fits[0])
        )
    if (gift := freed(played, rivals)) and not freed(better, rivals):
        fields = {"cube": cube, "face": face_name(gift.fits[0])}
        return tr("This freed the {face} for a rival. Taking {cube} frees them no fit in sight.", **fields)
    ours, instead = freed(better, team), freed(played, team)
    forgone = played.own.length if played.own.length > better.own.length else -1
    if ours and ours.length > max(forgone, instead.length if instead else -1):
        fields = {"cube": cube, "face": face_name(ours.fits[0])}
        if ours.player == view.turn:
            return tr("Taking {cube} frees the {face} for you.", **fields)
        return tr("Taking {cube} frees the {face} for your partner.", **fields)
    after = replace(view, heights=stack.without_top(view.heights, better.own.column))
    if played.own.fits and all(
        each.cell != played.own.cell for rival in rivals for each in candidates(after, rival)
    ):
        fields = {"cube": cube, "face": face_name(played.own.fits[0])}
        return tr("The {face} could wait: after {cube}, it is still out of every rival's reach.", **fields)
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
        return tr(
            "A hidden face is likelier to fit on {cube}: {high} against {low}.",
            cube=cube,
            high=percent(high),
            low=percent(low),
        )
    return tr("Taking {cube} came out ahead when the computer played both picks on, many times.", cube=cube)


def _row(view: View, played: int, better: int, mistake: Mistake) -> str:
    rows, colour = view.rows[view.turn], colour_name(better)
    if mistake.missed:
        return tr("On the {colour} row, this cube makes the win sure.", colour=colour)
    if rows[better] > rows[played]:
        return tr("The {colour} row is longer, and so nearer to complete.", colour=colour)
    after = view.place(better)
    if any(better in after.seen_to_fit(column, view.turn) for column in after.takeable(view.turn)):
        return tr("The next cube for the {colour} row is already in reach.", colour=colour)
    return tr("The {colour} row came out ahead when the computer played both on, many times.", colour=colour)


def sum_up(game: ReviewInput[State]) -> Summary:
    """Return three short sentences: the result, the skill and the luck."""
    own = [each for each in game.evaluations if each.player == game.player]
    sentences = [_result(game.states[-1], game.player), *((_skill(own), _luck(own)) if own else ())]
    return Summary(sentences, [Topic(tr("The lead"), _lead(game)), Topic(tr("Luck"), _luckiest(game, own))])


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
    return [_moment(game, not_ahead[-1], tr("{name} took the lead and kept it.", name=name))]


def _luckiest(game: ReviewInput[State], own: Sequence[MoveEvaluation]) -> list[Finding]:
    """Find the lucky find that gained the most beyond what the pick was expected to gain."""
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
    return [_moment(game, cursor, tr("Your luckiest find: the {face} was on a hidden face.", face=face))]


def _result(end: Position, me: int) -> str:
    if me in end.winners:
        return tr("You won!") if end.winners == end.team(me) else tr("You shared the win.")
    if end.over:
        return trn("You were {n} cube from winning.", "You were {n} cubes from winning.", end.to_go(me))
    return trn("You have {n} cube to go.", "You have {n} cubes to go.", end.to_go(me))


def _skill(own: Sequence[MoveEvaluation]) -> str:
    first = {each.kind: each.cursor + 1 for each in reversed(own)}
    if MISSED in first:
        return tr("At move {number} you had a sure win. Can you find it?", number=first[MISSED])
    if HANDED in first:
        return tr("At move {number} you gave a rival a sure win. Can you stop it?", number=first[HANDED])
    if mistakes := [each for each in own if each.better]:
        return tr(
            "Good choices: {good} of {all}. You can learn most from move {number}.",
            good=len(own) - len(mistakes),
            all=len(own),
            number=max(mistakes, key=lambda each: each.cost).cursor + 1,
        )
    return tr("The computer could not better any of your choices.")


def _luck(own: Sequence[MoveEvaluation]) -> str:
    expected, actual = sum(each.expected or 0 for each in own), sum(each.actual or 0 for each in own)
    if actual > expected * (1 + _LUCK_MARGIN):
        return tr("The hidden faces were kind to you.")
    if actual < expected * (1 - _LUCK_MARGIN):
        return tr("You were unlucky with the hidden faces.")
    return tr("Your luck was about as usual.")
