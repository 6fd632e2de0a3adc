"""What the review has found so far, and the cards and tables that show it."""

from collections.abc import Callable, Sequence
from functools import partial

from privet.core.engine import Finding, MoveEvaluation, ReviewInput, Summary, Topic
from privet.core.game import State
from privet.core.match import Match
from privet.games import engine_of
from privet.gui.screens.review.chart import draw_number
from privet.gui.toolkit import readouts, widgets
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import GAP, HAIR, LINE, LOOSE, LOW, SNUG, TIGHT, Column, row
from privet.gui.toolkit.sprites import looks_of
from privet.gui.toolkit.text.metrics import escape_dice, with_dice
from privet.gui.toolkit.theme import BODY, GOLD, LABEL, SMALL
from privet.i18n.formatting import dotted
from privet.i18n.language import tr

_MOMENTS, _COSTLIEST = 3, 5
_FIGURE = 52  # the width of a column of numbers


class Report:
    """The review of one player at a time: a person, or a computer if no people played."""

    def __init__(self, match: Match[State]) -> None:
        self.match, self.engine, players = match, engine_of(match.game), match.setup.players
        self.people = [seat for seat, each in enumerate(players) if not each.bot] or [*range(len(players))]
        self.evaluations: list[MoveEvaluation] = []
        self.judged = 0  # moves
        self.turn_to(self.people[0])

    @property
    def done(self) -> bool:
        return self.judged == len(self.match.moves)

    def add(self, cursors: range, evaluations: list[MoveEvaluation]) -> None:
        self.evaluations += evaluations
        self.judged = cursors.stop
        if self.done:
            self.turn_to(self.player)

    def turn_to(self, player: int) -> None:
        match, sum_up = self.match, self.engine.sum_up
        evaluations = self.evaluations if self.done else []
        game = ReviewInput(match.states, match.moves, escape_dice(match.names), player, evaluations)
        self.player, self.summary = player, sum_up(game) if sum_up else Summary(())

    def mistakes(self) -> list[MoveEvaluation]:
        """Return every flagged mistake in the order of play, and then the costliest of the others."""
        own = [each for each in self.evaluations if each.player == self.player]
        rest = sorted((each for each in own if each.better and not each.flag), key=lambda each: -each.cost)
        return [each for each in own if each.flag] + rest[:_COSTLIEST]

    def moments(self) -> list[Finding]:
        """Return the three moments that mattered most, in the order of play.

        The worst mistake comes first, then the first finding of each of the game's own topics.
        """
        mistakes = [_finding(each) for each in self.mistakes()] if self.done else []
        firsts = [topic.findings[0] for topic in self.summary.topics if topic.findings and self.done]
        by_cursor: dict[int, Finding] = {}
        for finding in (*mistakes[:1], *firsts, *mistakes[1:]):
            by_cursor.setdefault(finding.cursor, finding)
        return sorted(list(by_cursor.values())[:_MOMENTS], key=lambda each: each.cursor)


def _finding(mistake: MoveEvaluation) -> Finding:
    title = dotted(*filter(None, [tr("Move {number}", number=mistake.cursor + 1), mistake.flag]))
    text = f"{mistake.played} {mistake.better}".strip()
    return Finding(mistake.cursor, title, text, mistake.played_moves, mistake.better_moves, mistake.retry)


def draw_moments(
    column: Column, report: Report, chosen: Finding | None, show: Callable[[Finding], object]
) -> None:
    if not report.done:
        column.note(tr("The computer is checking the moves."))
        readouts.progress(column.ui, column.row(GAP), report.judged / len(report.match.moves))
        return
    for number, finding in enumerate(report.moments(), 1):
        _card(column, f"moment {number}", finding, finding == chosen, partial(show, finding), number)
    if not report.moments():
        column.note(tr("The computer found no better moves."))


def draw_details(
    column: Column, report: Report, chosen: Finding | None, show: Callable[[Finding], object]
) -> None:
    """Draw the table of luck, and then every finding."""
    _luck(column, report)
    mistakes = Topic(tr("Better moves"), [_finding(each) for each in report.mistakes()])
    for number, topic in enumerate((*report.summary.topics, mistakes)):
        if topic.findings or topic.shares:
            readouts.heading(column, with_dice(topic.title))
            _shares(column, topic.shares)
        for at, finding in enumerate(topic.findings):
            id = f"mistake {finding.cursor}" if topic is mistakes else f"finding {number} {at}"
            _card(column, id, finding, finding == chosen, partial(show, finding))


def _card(
    column: Column, id: str, finding: Finding, chosen: bool, show: Callable[[], object], number: int = 0
) -> None:
    ui, title, text = column.ui, with_dice(finding.title), with_dice(finding.text)
    indent, width = LINE + SNUG if number else 0, column.rect.w - 2 * LOOSE
    style = SMALL if ui.area.h < LOW else BODY
    head = ui.height(title, width - indent, LABEL) + HAIR
    place = column.row(head + ui.height(text, width, style) + 2 * GAP, SNUG)
    ui.box(place, ui.palette.raised, GAP)
    if chosen:
        ui.box(place, GOLD, GAP, outline=2)
    top, rest = place.inset(LOOSE, GAP).cut_top(head)
    if number:
        draw_number(ui, Rect(top.x, top.y, LINE, LINE).centre, number)
    ui.paragraph(top.cut_left(indent)[1], title, LABEL, GOLD)
    ui.paragraph(rest, text, style)
    widgets.area(ui, place, id, show, GAP)


def _shares(column: Column, shares: Sequence[tuple[str, int]]) -> None:
    ui, whole = column.ui, sum(count for _, count in shares)
    for label, count in shares:
        words, bar, figure = row(column.row(LINE, HAIR), None, _FIGURE, _FIGURE / 2, gap=SNUG)
        ui.text(words, with_dice(label), SMALL)
        readouts.progress(ui, bar, count / max(1, whole))
        ui.text(figure, str(count), LABEL, None, "right")
    column.space(TIGHT if shares else 0)


def _luck(column: Column, report: Report) -> None:
    """Draw how many of each player's moves succeeded, beside how many were likely to."""
    ui = column.ui
    moves = [
        (each.player, each.expected, each.actual)
        for each in report.evaluations
        if each.expected is not None and each.actual is not None
    ]
    if not moves:
        return
    readouts.heading(column, tr("Cubes that fitted"))
    titles = [tr("Expected"), tr("Really"), tr("Luck")]
    _figures(column, titles, titles)
    for seat, look in enumerate(looks_of(report.match.setup.players)):
        expected, actual = (round(sum(move[at] for move in moves if move[0] == seat)) for at in (1, 2))
        luck = f"{actual - expected:+}" if actual != expected else "0"
        emblem, words = _figures(column, titles, [str(expected), str(actual), luck]).cut_left(LINE, GAP)
        ui.sprite(emblem, look.sprite)
        if ui.width(name := report.match.names[seat], LABEL) < words.w:
            ui.text(words, name, LABEL)


def _figures(column: Column, titles: list[str], figures: list[str]) -> Rect:
    """Draw a row of a table, and return the place of its label."""
    ui = column.ui
    widths = [ui.width(title, SMALL) + 1 for title in titles]
    left, *places = row(column.row(LINE, HAIR), None, *widths)
    for place, figure in zip(places, figures, strict=True):
        ui.text(place, figure, SMALL, align="right")
    return left
