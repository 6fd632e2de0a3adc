"""What the terminal says in Invasive Species. "[n]" is a die that shows n."""

import re
from collections import defaultdict

from privet.core.errors import Illegal, Malformed
from privet.core.game import Names, TextUI
from privet.games.hexes.cards.card import Card
from privet.games.hexes.maps.shaped import SEASONS
from privet.games.hexes.rules.board import NUMBERS
from privet.games.hexes.rules.changes import between
from privet.games.hexes.rules.grid import DIRECTIONS, Bitboard, hex_at, hexes, step
from privet.games.hexes.rules.lookahead import doomed_spots, project
from privet.games.hexes.rules.notation import read_move
from privet.games.hexes.rules.preview import last_card, preview, put_at_risk, room, sixes_lost
from privet.games.hexes.rules.state import CARD, State
from privet.games.hexes.text.changes import threats
from privet.games.hexes.text.diagram import diagram, score_and_dice, status
from privet.games.hexes.text.hints import foreseen
from privet.games.hexes.text.narration import card_name, card_title, dice, dice_of, kind
from privet.i18n.formatting import listed, quoted
from privet.i18n.language import N_, tr, trn

HELP = N_("""\
Carry out each card, and grow as many [6]s as you can. [6] is a die that shows 6.
A hex has a letter and a number, as the board shows. You may also write it as q,r, as records do.
place C4: put a die there. In this and the next four, the first word may be left out.
line C4 ne: grow a line out of that die, towards e, ne, nw, w, sw or se.
flank C4 e: put a die on both sides of that one, along e, ne or nw.
remove C4: take that die away, when a card has you thin them out.
choose 3: in a game of seasons, begin that card of the row.
done: finish placing.
look C4: that hex and its neighbours. Look alone says where every piece is.""")
ENDINGS = N_("""\
wind down: plant no more [6]s, and let your turns use up the blocks. The game still counts.
stop: finish this card, and end the game early.""")
_MOST_LISTED = 30  # a longer list of hexes is too much for a screen reader


def _spots(state: State, area: Bitboard) -> str:
    return ", ".join(map(state.rules.hex_name, hexes(area)))


def read_names(state: State, line: str) -> str:
    """A typed line with each name such as c4 replaced by the hex's q,r."""

    def coordinates(name: re.Match[str]) -> str:
        if (at := state.rules.hex_named(name[0])) is None:
            raise Illegal(tr("{hex} is not on the map", hex=name[0].upper()))
        return str(at)

    return re.sub(r"\b[a-z][0-9]{1,2}\b", coordinates, line)


def write_names(state: State, move: str) -> str:
    """A legal move with its q,r replaced by the hex's name."""
    at = read_move(move).at
    return move.replace(str(at), state.rules.hex_name(at)) if "," in move else move


def question(state: State, names: Names) -> list[str]:
    name, card = names[state.turn], state.card
    if not card and state.offer:
        asked = tr("{name}, choose card {cards}.", name=name, cards=listed(state.offer, "or"))
        offered = [state.rules.card(number) for number in state.offer]
        return [
            f"{status(state, names)[-1]} {asked}",
            *(f"{card_title(each)} {_rule(state, each)}" for each in offered),
        ]
    if not card:
        return [tr("The next card is {cards}.", cards=listed(state.deck, "or"))]
    # The card is named every time, since a saved game may resume in the middle of one.
    heading = tr("Card {card}, {title}, for {name}.", card=card.number, title=card_name(card), name=name)
    if state.thinning and card.thinning:
        wanted = tr(
            "You must {effect}. You can remove: {hexes}.",
            effect=card.thinning.text,
            hexes=_spots(state, state.removable()),
        )
        return [f"{heading} {wanted}"]
    lines = [heading if state.placed else f"{heading} {_rule(state, card)}"]
    if not state.placed and (last := last_card(state)):
        lines.append(tr("As things stand, card {card} ends the game.", card=last))
    lines.append(f"{score_and_dice(state, state.turn, name)} {_choices(state)}")
    if doomed := doomed_spots(state):
        lines.append(tr("A [6] would not survive this card on: {hexes}.", hexes=_spots(state, doomed)))
    return [*lines, _if_done(state, names)]


def _rule(state: State, card: Card) -> str:
    if effects := state.rules.must_text(card):
        return tr("You may {placing}, and must then {effects}.", placing=card.may.text, effects=effects)
    return tr("You may {placing}.", placing=card.may.text)


def _choices(state: State) -> str:
    directions = defaultdict(list)
    for each in (placements := state.placements()):
        directions[state.rules.hex_name(hex_at(each.anchor))].append(each.direction)
    if not placements:
        return tr("There is nothing to place; type done.")
    if len(directions) > _MOST_LISTED:
        return trn(
            "There is {n} choice, such as {move}; type moves for all.",
            "There are {n} choices, such as {move}; type moves for all.",
            len(placements),
            move=write_names(state, placements[len(placements) // 2].move),
        )
    choices = "; ".join(f"{at} {listed(ways, 'or')}".rstrip() for at, ways in directions.items())
    return tr("Type {verb} and one of: {choices}.", verb=placements[0].verb, choices=choices)


def _if_done(state: State, names: Names) -> str:
    coming, sentences = preview(state), []
    for _, _, new, area in between(state.board, coming.carried_out, CARD):
        if new:
            sentences.append(
                tr(
                    "Typing done now leaves {piece} on {hexes}.",
                    piece=dice(1, new.number),
                    hexes=_spots(state, area),
                )
            )
        else:
            sentences.append(tr("Typing done now removes {hexes}.", hexes=_spots(state, area)))
    if lost := sixes_lost(state, coming.carried_out):
        sentences.append(tr("It loses {sixes}.", sixes=dice(lost, 6)))
    sentences += threats(state, coming, names)
    if coming.to_thin:
        sentences.append(tr("Done has you thin out {hexes}.", hexes=_spots(state, coming.to_thin)))
    if coming.ends:
        sentences.append(tr("Done ends the game, for want of blocks."))
    return " ".join(sentences) or tr("Typing done now changes nothing on the map.")


def look(state: State, where: str, names: Names) -> list[str]:
    if not where:
        return _everything(state, names)
    try:
        at = read_move(f"place {read_names(state, where)}").at
    except Malformed:
        raise Malformed(tr("{text} is not a hex; write its letter and number", text=quoted(where))) from None
    if not at.area & (state.board.land | state.shallows):
        return [tr("{hex} is not on the map.", hex=where.upper())]
    lines = [tr("{hex} is {content}.", hex=state.rules.hex_name(at), content=_content(state, at.area, names))]
    for way in DIRECTIONS:
        if area := step(at.area, way) & (state.board.land | state.shallows):
            content = _content(state, area, names)
            lines.append(
                tr(
                    "To the {direction}, {hex} is {content}.",
                    direction=way,
                    hex=state.rules.hex_name(hex_at(area)),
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
        lines.append(
            tr(
                "A piece here would crowd the [6] on {hexes}.",
                hexes=listed(map(state.rules.hex_name, crowded)),
            )
        )
    return lines


def _all_of(state: State, player: int, number: int, names: Names) -> str:
    if state.players == 1:
        return kind(number)
    return tr("{name}'s {die}s", name=names[player], die=f"[{number}]")


def _content(state: State, area: Bitboard, names: Names) -> str:
    if area & state.shallows:
        season = next(each for each in SEASONS if area & state.rules.land_in(each))
        return tr("under water until season {season}", season=season)
    if not (piece := state.board.pieces().get(hex_at(area))):
        return tr("empty")
    return (
        dice_of(names[piece.owner], 1, piece.number)
        if piece.number and state.players > 1
        else dice(1, piece.number)
    )


def _everything(state: State, names: Names) -> list[str]:
    lines = [
        tr(
            "{rule}: {value}",
            rule=_all_of(state, player, number, names),
            value=f"{_spots(state, own[number])}.",
        )
        for player, own in enumerate(state.board.dice)
        for number in NUMBERS
        if own[number]
    ]
    lines += [tr("Blocks: {hexes}.", hexes=_spots(state, state.board.blocks))] if state.board.blocks else []
    lines = lines or [tr("The map is empty.")]
    if state.next_land:
        lines.append(tr("Land next season: {hexes}.", hexes=_spots(state, state.next_land)))
    return lines


def aside(before: State, after: State) -> list[str]:
    """The score, whenever a card has changed it."""
    changed = after.stages and before.scores != after.scores
    return [tr("Score: {scores}.", scores=listed(after.scores))] if changed else []


TEXT_UI = TextUI(
    HELP,
    diagram,
    question,
    status,
    look,
    aside,
    endings=ENDINGS,
    read_names=read_names,
    write_names=write_names,
)
