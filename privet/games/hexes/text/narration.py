"""What happened in a game of Invasive Species, in sentences. "[n]" is a die that shows n."""

from collections.abc import Sequence

from privet.core.game import Names
from privet.games.hexes.cards.card import Card, printed_cards
from privet.games.hexes.maps.islands import ISLAND_NAME
from privet.games.hexes.maps.shaped import SIZES
from privet.games.hexes.rules.grid import Bitboard, hexes
from privet.games.hexes.rules.options import OPTIONS, Rules, can_finish, is_cramped, suitable_blocks
from privet.games.hexes.rules.state import Ending, State
from privet.games.hexes.rules.termination import only_repeats
from privet.i18n.formatting import listed
from privet.i18n.language import N_, tr, tr_name, trn

_COUNTS = (
    *(N_("no"), N_("one"), N_("two"), N_("three"), N_("four"), N_("five"), N_("six")),
    *(N_("seven"), N_("eight"), N_("nine"), N_("ten"), N_("eleven"), N_("twelve")),
)


def _in_words(count: int) -> str:
    return tr(_COUNTS[count]) if count < len(_COUNTS) else str(count)


def dice(count: int, number: int) -> str:
    """A phrase such as "three [4]s", or "three blocks" for number 0.

    The count is a word, because a numeral beside a die could be taken for another die.
    """
    word = _in_words(count)
    if number:
        # Translators: {die} is a picture of a die. {count} is the number as a word, and {n} as a numeral.
        return trn("a {die}", "{count} {die}s", count, count=word, die=f"[{number}]")
    return trn("a block", "{count} blocks", count, count=word)


def dice_of(name: str, count: int, number: int) -> str:
    """A phrase such as "two of Ann's [4]s"."""
    fields = {"name": name, "count": _in_words(count), "die": f"[{number}]"}
    return trn("one of {name}'s {die}s", "{count} of {name}'s {die}s", count, **fields)


def kind(number: int) -> str:
    """A phrase such as "[4]s", or "blocks" for number 0."""
    return tr("{die}s", die=f"[{number}]") if number else tr("blocks")


def card_name(card: Card) -> str:
    return tr_name(card.name)


def card_title(card: Card) -> str:
    return tr("Card {card}, {title}.", card=card.number, title=card_name(card))


def row_text(row: Sequence[int]) -> str:
    return tr("Cards in the row: {cards}.", cards=", ".join(map(str, row)))


def hex_list(rules: Rules, area: Bitboard) -> str:
    """These hexes by name, as in "C4, D4 and D5"."""
    return listed(map(rules.hex_name, hexes(area)))


def daily_line(end: State, day: str, assisted: bool) -> str:
    """A line to share about a finished daily game of seasons: each harvest, and the score."""
    harvests = " + ".join(str(each[0]) for each in end.harvests)
    line = f"{tr('Invasive Species')} {day} ✿ {harvests} = {end.scores[0]}"
    return f"{line} ({tr('with hints')})" if assisted else line


def verdict(end: State, names: Names) -> tuple[str, str]:
    why = {
        Ending.BLOCKS: tr("Too few blocks were left."),
        Ending.STUCK: tr("No card can change the map any more."),
        Ending.SEASONS: tr("That was the last harvest."),
        Ending.STOPPED: tr("The game was stopped early, so it cannot be a best score."),
    }[end.ending or Ending.STOPPED]
    if end.ending is Ending.STOPPED and only_repeats(end):
        why = tr("With these cards the game could never end, so it was stopped.")
    if end.players == 1:
        return tr("You scored {score}", score=end.scores[0]), why
    winners = listed(names[player] for player in end.winners)
    alone = len(end.winners) == 1
    headline = tr("{name} wins", name=winners) if alone else tr("{names} share the win", names=winners)
    return headline, why


def map_name(rules: Rules) -> str:
    if rules.map:
        return tr(ISLAND_NAME) if rules.map.name == ISLAND_NAME else tr_name(rules.map.name)
    named = {radius: tr(name) for name, radius in SIZES.items()}
    return named.get(rules.radius) or tr("Radius {radius}", radius=rules.radius)


def warning(rules: Rules) -> str:
    """What is wrong with the number of blocks for this map, if anything is."""
    if rules.seasons or (can_finish(rules) and not is_cramped(rules)):
        return ""
    facts = {"hexes": rules.land.bit_count(), "blocks": rules.blocks}
    if can_finish(rules):
        fault = tr("{blocks} blocks leave little room on {hexes} hexes.", **facts)
    else:
        fault = tr("There is no room for {blocks} blocks on {hexes} hexes, so the game cannot end.", **facts)
    return " ".join([fault, tr("This map should have {blocks}.", blocks=suitable_blocks(rules.land))])


def rules_in_force(state: State) -> list[tuple[str, str]]:
    rules = state.rules
    if rules.seasons:
        seasons = f"{OPTIONS['seasons'].explain(rules.seasons)} {OPTIONS['choice'].explain(rules.choice)}"
        found = [(tr("Map"), f"{map_name(rules)}."), (tr("Seasons"), seasons)]
    else:
        ground = trn("{map}, with {n} block.", "{map}, with {n} blocks.", rules.blocks, map=map_name(rules))
        found = [(tr("Map"), ground)]
        if not can_finish(rules):
            found.append((tr("Blocks"), warning(rules)))
    for name, value in (("rivalry", state.players > 1 and rules.rivalry), ("blight", rules.blight)):
        if value:
            found.append((tr(OPTIONS[name].title), OPTIONS[name].explain(value)))
    if others := [
        f"{card_name(card)} ({card.number})" for card in rules.cards if card not in printed_cards()
    ]:
        found.append((tr("Cards"), f"{listed(others)}."))
    return found + [(tr("House rule"), rule) for rule in rules.table_rules]
