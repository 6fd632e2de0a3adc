"""A position of Invasive Species in sentences, for play in the terminal. "[n]" is a die that shows n."""

from collections import defaultdict

from privet.core.errors import Malformed
from privet.core.game import Names
from privet.core.words import counted, listed, quoted, sentence
from privet.hexes.board import NUMBERS
from privet.hexes.grid import DIRECTIONS, Area, hex_at, hexes, step
from privet.hexes.notation import read_move
from privet.hexes.planning import prospect, wilting
from privet.hexes.preview import last_card, preview, put_at_risk, room
from privet.hexes.rules import State
from privet.hexes.text.hints import foreseen
from privet.hexes.text.words import dice

HELP = """\
Carry out each card, and end with as many [6]s on the map as you can. [6] is a die that shows 6.
A hex is q,r. The centre is 0,0; q grows to the east, and r to the south-east.
place 1,0: put a die there. In this and the next three, the first word may be left out.
line 1,0 ne: grow a line out of that die, towards e, ne, nw, w, sw or se.
flank 1,0 e: put a die on both sides of that one, along e, ne or nw.
remove 1,0: take that die away, when a card has you thin them out.
done: finish placing. Cards are flipped for you.
look 1,0: that hex and its neighbours. Look alone says where every piece is.
wind down: plant no more [6]s, and let your turns use up the blocks. The game still counts.
stop: finish this card, and end the game early."""
_MOST_LISTED = 30  # any more places are too long to listen to


def _spots(area: Area) -> str:
    return "; ".join(map(str, hexes(area)))


def question(state: State, names: Names) -> list[str]:
    name, card = names[state.turn], state.card
    if not card:
        return [f"The next card is {listed(state.deck, 'or')}."]
    heading = f"Card {card.number}, {card.name}, for {name}."
    if state.thinning and card.thinning:
        return [f"{heading} You must {card.thinning.text}. You can remove: {_spots(state.removable())}."]
    # The card is named every time, since a saved game may resume in the middle of one.
    lines = [
        heading if state.placed else f"{heading} You may {card.may.text}, and must then {card.must_text}."
    ]
    if not state.placed and (last := last_card(state)):
        lines.append(f"As things stand, card {last} ends the game.")
    lines.append(f"{_supplies(state, state.turn, name)} {_openings(state)}")
    if doomed := wilting(state):
        lines.append(f"A [6] would not survive this card on: {_spots(doomed)}.")
    return [*lines, _if_done(state)]


def _supplies(state: State, player: int, name: str) -> str:
    supply = counted(state.board.supply(player), "die", "dice")
    return f"{name} has a score of {state.scores[player]} and {supply} in hand."


def _openings(state: State) -> str:
    directions = defaultdict(list)
    for each in (placements := state.placements()):
        directions[hex_at(each.anchor)].append(each.direction)
    if not placements:
        return "There is nothing to place; type done."
    if len(directions) > _MOST_LISTED:
        example = placements[len(placements) // 2].move
        return f"There are {len(placements)} choices, such as {example}; type moves for all."
    choices = "; ".join(f"{at} {listed(ways, 'or')}".rstrip() for at, ways in directions.items())
    return f"Type {placements[0].verb} and one of: {choices}."


def _if_done(state: State) -> str:
    coming = preview(state)
    fates: defaultdict[str, Area] = defaultdict(int)
    for at, piece in coming.fates.items():
        fates["removes" if not piece else f"leaves a [{piece.number}] on" if piece.number else "blocks"] |= (
            at.area
        )
    clauses = [f"{fate} {_spots(area)}" for fate, area in fates.items()]
    clauses += [f"loses {dice(coming.sixes_lost, 6)}"] if coming.sixes_lost else []
    clauses += [f"has you thin out {_spots(coming.to_thin)}"] if coming.to_thin else []
    clauses += ["ends the game, for want of blocks"] if coming.ends else []
    return " ".join(
        sentence(f"{'it' if at else 'typing done now'} {clause}")
        for at, clause in enumerate(clauses or ["changes nothing on the map"])
    )


def status(state: State, names: Names) -> list[str]:
    deck = "" if state.over else f" Cards in the deck: {listed(state.deck) or 'none'}."
    players = [_supplies(state, player, name) for player, name in enumerate(names)]
    return [*players, f"Blocks left: {state.blocks_left}.{deck}"]


def look(state: State, where: str, names: Names) -> list[str]:
    if not where:
        return _everything(state, names)
    try:
        at = read_move(f"place {where}").at
    except Malformed:
        raise Malformed(f"{quoted(where)} is not a hex; write look q,r") from None
    if not at.area & state.board.land:
        return [f"{at} is not on the map."]
    around = [(way, step(at.area, way) & state.board.land) for way in DIRECTIONS]
    lines = [
        f"{at} is {_content(state, at.area, names)}.",
        *(f"To the {way}, {hex_at(area)} is {_content(state, area, names)}." for way, area in around if area),
    ]
    if has := room(state).get(at):
        spare = f"It has {counted(has.spare, 'empty neighbour')} to spare."
        lines.append(spare if has.spare >= 0 else "It is too crowded to last.")
    if offer := next((each for each in state.placements() if each.anchor == each.dice == at.area), None):
        lines += foreseen(state, prospect(state, offer))
    elif risked := put_at_risk(state, at.area):
        lines.append(f"A piece here would crowd the [6] on {listed(risked)}.")
    return lines


def _whose(state: State, player: int, names: Names) -> str:
    return f" of {names[player]}" if state.players > 1 else ""


def _content(state: State, area: Area, names: Names) -> str:
    if not (piece := state.board.pieces().get(hex_at(area))):
        return "empty"
    return dice(1, piece.number) + _whose(state, piece.owner, names) if piece.number else "a block"


def _everything(state: State, names: Names) -> list[str]:
    lines = [
        f"[{number}]s{_whose(state, player, names)}: {_spots(own[number])}."
        for player, own in enumerate(state.board.dice)
        for number in NUMBERS
        if own[number]
    ]
    lines += [f"Blocks: {_spots(state.board.blocks)}."] if state.board.blocks else []
    return lines or ["The map is empty."]


def aside(before: State, after: State) -> list[str]:
    """The score, whenever a card has changed it."""
    changed = after.stages and before.scores != after.scores
    return [f"Score: {listed(after.scores)}."] if changed else []
