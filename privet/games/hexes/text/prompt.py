"""A position of Invasive Species in sentences, for play in the terminal. "[n]" is a die that shows n."""

from collections import defaultdict

from privet.core.errors import Malformed
from privet.core.game import Names
from privet.games.hexes.rules.board import NUMBERS
from privet.games.hexes.rules.changes import between
from privet.games.hexes.rules.grid import DIRECTIONS, Bitboard, hex_at, hexes, step
from privet.games.hexes.rules.lookahead import doomed_spots, project
from privet.games.hexes.rules.notation import read_move
from privet.games.hexes.rules.preview import last_card, preview, put_at_risk, room, sixes_lost
from privet.games.hexes.rules.state import CARD, State
from privet.games.hexes.text.changes import threats
from privet.games.hexes.text.hints import foreseen
from privet.games.hexes.text.narration import card_name, dice, dice_of, kind
from privet.i18n.formatting import listed, quoted
from privet.i18n.language import N_, tr, trn

HELP = N_("""\
Carry out each card, and end with as many [6]s on the map as you can. [6] is a die that shows 6.
A hex is q,r. The centre is 0,0; q grows to the east, and r to the south-east.
place 1,0: put a die there. In this and the next three, the first word may be left out.
line 1,0 ne: grow a line out of that die, towards e, ne, nw, w, sw or se.
flank 1,0 e: put a die on both sides of that one, along e, ne or nw.
remove 1,0: take that die away, when a card has you thin them out.
done: finish placing. Cards are flipped for you.
look 1,0: that hex and its neighbours. Look alone says where every piece is.""")
ENDINGS = N_("""\
wind down: plant no more [6]s, and let your turns use up the blocks. The game still counts.
stop: finish this card, and end the game early.""")
_MOST_LISTED = 30  # any more places are too long to listen to


def _spots(area: Bitboard) -> str:
    return "; ".join(map(str, hexes(area)))


def question(state: State, names: Names) -> list[str]:
    name, card = names[state.turn], state.card
    if not card:
        return [tr("The next card is {cards}.", cards=listed(state.deck, "or"))]
    # The card is named every time, since a saved game may resume in the middle of one.
    heading = tr("Card {card}, {title}, for {name}.", card=card.number, title=card_name(card), name=name)
    if state.thinning and card.thinning:
        wanted = tr(
            "You must {effect}. You can remove: {hexes}.",
            effect=card.thinning.text,
            hexes=_spots(state.removable()),
        )
        return [f"{heading} {wanted}"]
    rule = tr("You may {placing}, and must then {effects}.", placing=card.may.text, effects=card.must_text)
    lines = [heading if state.placed else f"{heading} {rule}"]
    if not state.placed and (last := last_card(state)):
        lines.append(tr("As things stand, card {card} ends the game.", card=last))
    lines.append(f"{_supplies(state, state.turn, name)} {_openings(state)}")
    if doomed := doomed_spots(state):
        lines.append(tr("A [6] would not survive this card on: {hexes}.", hexes=_spots(doomed)))
    return [*lines, _if_done(state, names)]


def _supplies(state: State, player: int, name: str) -> str:
    return trn(
        "{name} has a score of {score} and {n} die in hand.",
        "{name} has a score of {score} and {n} dice in hand.",
        state.board.supply(player),
        name=name,
        score=state.scores[player],
    )


def _openings(state: State) -> str:
    directions = defaultdict(list)
    for each in (placements := state.placements()):
        directions[hex_at(each.anchor)].append(each.direction)
    if not placements:
        return tr("There is nothing to place; type done.")
    if len(directions) > _MOST_LISTED:
        return trn(
            "There is {n} choice, such as {move}; type moves for all.",
            "There are {n} choices, such as {move}; type moves for all.",
            len(placements),
            move=placements[len(placements) // 2].move,
        )
    choices = "; ".join(f"{at} {listed(ways, 'or')}".rstrip() for at, ways in directions.items())
    return tr("Type {verb} and one of: {choices}.", verb=placements[0].verb, choices=choices)


def _if_done(state: State, names: Names) -> str:
    coming, told = preview(state), []
    for _, _, new, area in between(state.board, coming.carried_out, CARD):
        if new:
            told.append(
                tr(
                    "Typing done now leaves {piece} on {hexes}.",
                    piece=dice(1, new.number),
                    hexes=_spots(area),
                )
            )
        else:
            told.append(tr("Typing done now removes {hexes}.", hexes=_spots(area)))
    if lost := sixes_lost(state, coming.carried_out):
        told.append(tr("It loses {sixes}.", sixes=dice(lost, 6)))
    told += threats(state, coming, names)
    if coming.to_thin:
        told.append(tr("Done has you thin out {hexes}.", hexes=_spots(coming.to_thin)))
    if coming.ends:
        told.append(tr("Done ends the game, for want of blocks."))
    return " ".join(told) or tr("Typing done now changes nothing on the map.")


def status(state: State, names: Names) -> list[str]:
    told = [tr("Blocks left: {blocks}.", blocks=state.blocks_left)]
    if not state.over:
        told.append(tr("Cards in the deck: {cards}.", cards=listed(state.deck) or tr("none")))
    return [*(_supplies(state, player, name) for player, name in enumerate(names)), " ".join(told)]


def look(state: State, where: str, names: Names) -> list[str]:
    if not where:
        return _everything(state, names)
    try:
        at = read_move(f"place {where}").at
    except Malformed:
        raise Malformed(tr("{text} is not a hex; write look q,r", text=quoted(where))) from None
    if not at.area & state.board.land:
        return [tr("{hex} is not on the map.", hex=at)]
    lines = [tr("{hex} is {content}.", hex=at, content=_content(state, at.area, names))]
    for way in DIRECTIONS:
        if area := step(at.area, way) & state.board.land:
            content = _content(state, area, names)
            lines.append(
                tr(
                    "To the {direction}, {hex} is {content}.",
                    direction=way,
                    hex=hex_at(area),
                    content=content,
                )
            )
    if (has := room(state).get(at)) and has.spare < 0:
        lines.append(tr("It is too crowded to last."))
    elif has:
        lines.append(
            trn("It has {n} empty neighbour to spare.", "It has {n} empty neighbours to spare.", has.spare)
        )
    if offer := next((each for each in state.placements() if each.anchor == each.dice == at.area), None):
        lines += foreseen(state, project(state, offer), names)
    elif crowded := put_at_risk(state, at.area):
        lines.append(tr("A piece here would crowd the [6] on {hexes}.", hexes=listed(crowded)))
    return lines


def _all_of(state: State, player: int, number: int, names: Names) -> str:
    if state.players == 1:
        return kind(number)
    return tr("{name}'s {die}s", name=names[player], die=f"[{number}]")


def _content(state: State, area: Bitboard, names: Names) -> str:
    if not (piece := state.board.pieces().get(hex_at(area))):
        return tr("empty")
    return (
        dice_of(names[piece.owner], 1, piece.number)
        if piece.number and state.players > 1
        else dice(1, piece.number)
    )


def _everything(state: State, names: Names) -> list[str]:
    lines = [
        tr("{rule}: {value}", rule=_all_of(state, player, number, names), value=f"{_spots(own[number])}.")
        for player, own in enumerate(state.board.dice)
        for number in NUMBERS
        if own[number]
    ]
    lines += [tr("Blocks: {hexes}.", hexes=_spots(state.board.blocks))] if state.board.blocks else []
    return lines or [tr("The map is empty.")]


def aside(before: State, after: State) -> list[str]:
    """The score, whenever a card has changed it."""
    changed = after.stages and before.scores != after.scores
    return [tr("Score: {scores}.", scores=listed(after.scores))] if changed else []
