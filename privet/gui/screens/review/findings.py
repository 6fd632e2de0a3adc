"""What a review has found so far, and the lists that show it."""

from collections.abc import Callable, Sequence
from functools import partial

from privet.core.engine import Finding, MoveEvaluation, ReviewInput, Summary, Topic
from privet.core.game import State
from privet.core.match import Match
from privet.games import engine_of
from privet.gui.toolkit import readouts, widgets
from privet.gui.toolkit.layout import GAP, HAIR, LINE, LOOSE, PAD, SNUG, TIGHT, Column, row
from privet.gui.toolkit.text.metrics import escape_dice, with_dice
from privet.gui.toolkit.theme import GOLD, LABEL, SMALL
from privet.i18n.formatting import decimal
from privet.i18n.language import tr

_COSTLIEST = 5
_FIGURE = 52  # the width of a column of numbers


class Report:
    """It is about one player at a time: one of the people, or where there are none, of the computers."""

    def __init__(self, match: Match[State]) -> None:
        self.match, self.engine, players = match, engine_of(match.game), match.setup.players
        self.people = [seat for seat, each in enumerate(players) if not each.bot] or [*range(len(players))]
        self.judgements: list[MoveEvaluation] = []
        self.judged = 0  # moves
        self.turn_to(self.people[0])

    @property
    def done(self) -> bool:
        return self.judged == len(self.match.moves)

    def add(self, cursors: range, judgements: list[MoveEvaluation]) -> None:
        self.judgements += judgements
        self.judged = cursors.stop
        if self.done:
            self.turn_to(self.player)

    def turn_to(self, player: int) -> None:
        match, sum_up = self.match, self.engine.sum_up
        judgements = self.judgements if self.done else []
        story = ReviewInput(match.states, match.moves, escape_dice(match.names), player, judgements)
        self.player, self.summary = player, sum_up(story) if sum_up else Summary(())

    def slips(self) -> list[MoveEvaluation]:
        """Every flagged one in the order of play, and then the costliest of the rest."""
        own = [each for each in self.judgements if each.player == self.player]
        rest = sorted((each for each in own if each.better and not each.flag), key=lambda each: -each.cost)
        return [each for each in own if each.flag] + rest[:_COSTLIEST]


def _finding(slip: MoveEvaluation) -> Finding:
    move = tr("Move {number}", number=slip.cursor + 1)
    title, text = f"{move} · {slip.flag}" if slip.flag else move, f"{slip.played} {slip.better}".strip()
    return Finding(slip.cursor, title, text, slip.played_moves, slip.better_moves, slip.trial)


def draw_findings(
    column: Column, report: Report, chosen: Finding | None, show: Callable[[Finding], object]
) -> None:
    if not report.done:
        readouts.progress(column.ui, column.row(GAP), report.judged / len(report.match.moves))
    slips = Topic(tr("The costliest decisions"), [_finding(each) for each in report.slips()])
    topics = (*report.summary.topics, slips)
    for number, topic in enumerate(topics):
        if not topic.findings and not topic.shares:
            continue
        readouts.heading(column, with_dice(topic.title))
        _shares(column, topic.shares)
        for at, finding in enumerate(topic.findings):
            id = f"slip {finding.cursor}" if topic is slips else f"finding {number} {at}"
            _card(column, id, finding, finding == chosen, partial(show, finding))
    if report.done and not any(each.findings for each in topics):
        column.note(tr("The computer found nothing clearly better."))


def _card(column: Column, id: str, finding: Finding, chosen: bool, show: Callable[[], object]) -> None:
    ui, title, text = column.ui, with_dice(finding.title), with_dice(finding.text)
    width = column.rect.w - 2 * LOOSE
    body = ui.height(text, width, SMALL)
    head = ui.height(title, width, LABEL)
    place = column.row(head + body + 2 * SNUG, TIGHT)
    ui.box(place, ui.palette.raised, GAP)
    top, rest = place.inset(LOOSE, SNUG).cut_top(head)
    ui.paragraph(top, title, LABEL, GOLD if chosen else None)
    ui.paragraph(rest, text, SMALL, ui.palette.muted)
    widgets.area(ui, place, id, show, GAP)


def _shares(column: Column, shares: Sequence[tuple[str, int]]) -> None:
    ui, whole = column.ui, sum(count for _, count in shares)
    for label, count in shares:
        words, bar, figure = row(column.row(LINE, HAIR), None, _FIGURE, _FIGURE / 2, gap=SNUG)
        ui.text(words, with_dice(label), SMALL)
        readouts.progress(ui, bar, count / max(1, whole))
        ui.text(figure, str(count), LABEL, None, "right")
    column.space(TIGHT if shares else 0)


def draw_figures(column: Column, report: Report) -> None:
    """The units come last: what each slip cost, and luck against skill."""
    ui, unit = column.ui, tr(report.engine.unit)
    if slips := [each for each in report.slips() if each.cost]:
        readouts.heading(column, with_dice(tr("The cost in {unit}", unit=unit)))
        for each in slips:
            _figures(column, tr("Move {number}", number=each.cursor + 1), [decimal(each.cost)])
    picks = [
        (each.player, each.expected, each.actual)
        for each in report.judgements
        if each.expected is not None and each.actual is not None
    ]
    if picks:
        readouts.heading(column, tr("Skill and luck"))
        _figures(column, "", [tr("Worth"), tr("Held"), tr("Luck")])
        for seat, name in enumerate(report.match.names):
            worth, held = (sum(pick[at] for pick in picks if pick[0] == seat) for at in (1, 2))
            luck = ("+" if held >= worth else "") + decimal(held - worth)
            _figures(column, name, [decimal(worth), decimal(held), luck])
        text = tr(
            "What each player's picks were worth on average, and what they turned out to hold, in {unit} "
            "saved.",
            unit=unit,
        )
        column.write(text, SMALL, ui.palette.muted)


def _figures(column: Column, label: str, figures: list[str]) -> None:
    ui = column.ui
    left, *places = row(column.row(LINE, HAIR), None, *[_FIGURE + PAD] * len(figures), gap=0)
    ui.text(left, label, LABEL)
    for place, figure in zip(places, figures, strict=True):
        ui.text(place, figure, SMALL, None if label else ui.palette.muted, "right")
