"""What happened in a game of Invasive Species, in sentences. "[n]" is a die that shows n."""

from privet.core.game import Names
from privet.core.language import tr
from privet.core.words import counted, listed
from privet.hexes.cards import printed_cards
from privet.hexes.endless import only_repeats
from privet.hexes.lengths import can_finish, is_cramped, suitable_blocks
from privet.hexes.maps import SIZES
from privet.hexes.options import OPTIONS, Rules
from privet.hexes.rules import Ending, State

AUTHORS_SCORE = 13  # on a roomy map
CEILING = 34
_COUNTS = "no a two three four five six seven eight nine ten eleven twelve"


def dice(count: int, number: int) -> str:
    """So many dice, or blocks for number 0. The count is a word: a numeral beside a die reads as another."""
    words, thing = _COUNTS.split(), f"[{number}]" if number else "block"
    return f"{words[count] if count < len(words) else count} {thing}{'s' * (count != 1)}"


def kind(number: int) -> str:
    """Several such pieces, uncounted."""
    return f"[{number}]s" if number else "blocks"


def verdict(end: State, names: Names) -> tuple[str, str]:
    why = {
        Ending.BLOCKS: "The blocks ran out.",
        Ending.STUCK: "No card can change the map any more.",
        Ending.STOPPED: "The game was stopped early, so it sets no record.",
    }[end.ending or Ending.STOPPED]
    if end.ending is Ending.STOPPED and only_repeats(end):
        why = tr("These cards only went round in circles, so the game stopped by itself.")
    if end.players == 1:
        return f"You scored {end.scores[0]}", why
    winners = listed(names[player] for player in end.winners)
    headline = f"{winners} wins" if len(end.winners) == 1 else f"{winners} share the win"
    return headline, f"{why} Most [6]s on the map: {max(end.scores)}."


def map_name(rules: Rules) -> str:
    named = {radius: name for name, radius in SIZES.items()}
    return rules.map.name if rules.map else named.get(rules.radius, f"Radius {rules.radius}")


def warning(rules: Rules) -> str:
    """What is wrong with the number of blocks for this map, if anything is."""
    hexes, blocks, suitable = rules.land.bit_count(), rules.blocks, suitable_blocks(rules.land)
    if not can_finish(rules):
        return (
            f"{hexes} hexes cannot use up {blocks} blocks, so they never run out. {suitable} suit this map."
        )
    if is_cramped(rules):
        return f"{blocks} blocks leave little room on {hexes} hexes. {suitable} suit this map."
    return ""


def rules_in_force(state: State) -> list[tuple[str, str]]:
    rules = state.rules
    found = [("Map", f"{map_name(rules)}, with {counted(rules.blocks, 'block')}.")]
    if not can_finish(rules):
        found.append(("Too many blocks", warning(rules)))
    for name, value in (("rivalry", state.players > 1 and rules.rivalry), ("blight", rules.blight)):
        if value:
            found.append((OPTIONS[name].title, OPTIONS[name].explain(value)))
    if others := [f"{card.name} ({card.number})" for card in rules.cards if card not in printed_cards()]:
        found.append(("Special cards", f"{listed(others)}."))
    return found + [("Table rule", rule) for rule in rules.table_rules]
