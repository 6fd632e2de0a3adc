"""What happened in a game of Invasive Species, in sentences. "[n]" is a die that shows n."""

from collections import Counter

from privet.core.game import Names
from privet.core.words import counted, listed, sentence
from privet.hexes.board import Board
from privet.hexes.cards import printed_cards
from privet.hexes.grid import hexes
from privet.hexes.maps import SIZES
from privet.hexes.options import OPTIONS, Rules
from privet.hexes.preview import changes
from privet.hexes.rules import Ending, State

AUTHORS_SCORE = 13  # on a roomy map
CEILING = 34
_COUNTS = "no a two three four five six seven eight nine ten eleven twelve"


def dice(count: int, number: int) -> str:
    """The count is a word, since a numeral beside a die reads as another die."""
    words = _COUNTS.split()
    return f"{words[count] if count < len(words) else count} [{number}]{'s' * (count != 1)}"


def happenings(before: State, after: State) -> list[str]:
    """The compulsory part of a move, a clause for each kind of change."""
    clauses, board = [], before.board
    for cause, changed in after.stages:
        clauses += _changes(board, changed, cause)
        board = changed
    if after.in_play > before.in_play:
        clauses.append(f"card {after.in_play} joins the game")
    if len(after.short) > len(before.short):
        clauses.append("there are not enough blocks")
    return clauses


def _changes(before: Board, after: Board, cause: str) -> list[str]:
    old = before.pieces()
    kinds = Counter((old[at].number, new and new.number) for at, new in changes(before, after).items())
    if cause != "card":
        return [f"{cause} removed {listed(dice(count, number) for (number, _), count in kinds.items())}"]
    clauses = []
    for (number, becomes), count in kinds.items():
        if becomes is None:
            clauses.append(f"{dice(count, number)} went")
        else:
            thing = f"[{becomes}]" if becomes else "block"
            clauses.append(f"{dice(count, number)} became {f'a {thing}' if count == 1 else f'{thing}s'}")
    return clauses


def narrate(before: State, move: str, after: State, names: Names) -> str:
    name = names[before.turn]
    if not before.card:
        return f"Card {after.card.number}, {after.card.name}." if after.card else "The game was stopped."
    if len(after.placed) > len(before.placed):
        spots = hexes(after.placed[-1].dice)
        return f"{name} put {dice(len(spots), before.card.may.die)} on {listed(spots)}."
    told = sentence("; ".join(clauses)) if (clauses := happenings(before, after)) else "Nothing changed."
    return f"{name} removed {move.split()[1]}. {told}" if before.thinning else f"{name} is done. {told}"


def verdict(end: State, names: Names) -> tuple[str, str]:
    why = {
        Ending.BLOCKS: "The blocks ran out.",
        Ending.STUCK: "No card can change the map any more.",
        Ending.STOPPED: "The game was stopped early, so it sets no record.",
    }[end.ending or Ending.STOPPED]
    if end.players == 1:
        return f"You scored {end.scores[0]}", why
    winners = listed(names[player] for player in end.winners)
    headline = f"{winners} wins" if len(end.winners) == 1 else f"{winners} share the win"
    return headline, f"{why} Most [6]s on the map: {max(end.scores)}."


def map_name(rules: Rules) -> str:
    named = {radius: name for name, radius in SIZES.items()}
    return rules.map.name if rules.map else named.get(rules.radius, f"Radius {rules.radius}")


def rules_in_force(state: State) -> list[tuple[str, str]]:
    rules = state.rules
    found = [("Map", f"{map_name(rules)}, with {counted(rules.blocks, 'block')}.")]
    for name, value in (("rivalry", state.players > 1 and rules.rivalry), ("blight", rules.blight)):
        if value:
            found.append((OPTIONS[name].title, OPTIONS[name].explain(value)))
    if others := [f"{card.name} ({card.number})" for card in rules.cards if card not in printed_cards()]:
        found.append(("Special cards", f"{listed(others)}."))
    return found + [("Table rule", rule) for rule in rules.table_rules]
