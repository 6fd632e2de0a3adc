"""What the terminal says in Invasive Species. "[n]" is a die that shows n."""

import re
from collections import defaultdict

from privet.core.errors import Illegal, Malformed
from privet.core.game import Names, TextUI
from privet.games.hexes.cards.card import Card, printed_cards
from privet.games.hexes.maps.shaped import SEASONS
from privet.games.hexes.rules.board import NUMBERS, Piece
from privet.games.hexes.rules.changes import PLACING, Change, between, of_move
from privet.games.hexes.rules.grid import DIRECTIONS, Bitboard, hex_at, hexes, step
from privet.games.hexes.rules.lookahead import doomed_spots, project
from privet.games.hexes.rules.notation import read_move
from privet.games.hexes.rules.preview import (
    Preview,
    goes_anywhere,
    last_card,
    preview,
    put_at_risk,
    room,
    sixes_lost,
)
from privet.games.hexes.rules.state import CARD, State
from privet.games.hexes.text import changes
from privet.games.hexes.text.diagram import diagram, score_and_dice, status
from privet.games.hexes.text.hints import foreseen
from privet.games.hexes.text.narration import card_name, card_title, dice, dice_of, kind
from privet.i18n.formatting import listed, quoted, sentence
from privet.i18n.language import N_, tr, tr_words, trn

HELP = N_("""\
Each hex has a letter and a number. Letters go from west to east, and numbers from north to south.
C4: play on that hex. Some cards need a direction too, as in C4 northeast.
done: finish this card.
3: choose that card, in a game of seasons.
look C4: hear about that hex. Type just look to hear where everything is.""")
ENDINGS = N_("wind down: let the computer finish the printed game for you.")
# Translators: typed words. Keep their order. Give one word for each, or several with / between them.
_VERBS = N_("place, line, flank, remove, choose, done, wind down")
# Translators: typed words. Keep their order. Give one word for each, or several with / between them.
_DIRECTIONS = N_("east, northeast, northwest, west, southwest, southeast")
_DIRECTION_WORDS = dict(zip(DIRECTIONS, _DIRECTIONS.split(", "), strict=True))
_MOST_LISTED = 30  # a longer list of hexes is too much for a screen reader
_PROMPT_WORDS = 6  # how many words a prompt may spend on choices


def rules(state: State) -> list[str]:
    if state.season:
        goal = tr("Grow [6]s. They are harvested after each season, and each scores a point.")
    else:
        goal = tr("Grow [6]s. The game ends when the blocks run out, and each [6] on the map scores a point.")
    cards = (state.rules.card(printed.number) for printed in printed_cards())
    return [goal, *(f"{card_title(card)} {_rule(state, card)}" for card in cards)]


def _typed(word: str) -> str:
    """A verb or a direction, as it is typed in the player's language."""
    word = _DIRECTION_WORDS.get(word, word)
    return tr_words(_VERBS, _DIRECTIONS).get(word, [word])[0]


def _spots(state: State, area: Bitboard) -> str:
    return ", ".join(map(state.rules.hex_name, hexes(area)))


def read_names(state: State, line: str) -> str:
    """A typed line with its hex and its direction as a record writes them."""

    def coordinates(name: re.Match[str]) -> str:
        if (at := state.rules.hex_named(name[0])) is None:
            raise Illegal(tr("{hex} is not on the map", hex=name[0].upper()))
        return str(at)

    line = re.sub(r"\b(north|south)[ -](?=east|west)", r"\1", line)
    ways = {word: way for way, word in _DIRECTION_WORDS.items()}
    return re.sub(r"\b[a-z][0-9]{1,2}\b", coordinates, " ".join(ways.get(w, w) for w in line.split()))


def write_names(state: State, move: str) -> str:
    """A legal move with its hex by name, and its direction as a whole word."""
    verb, at, way, _ = read_move(move)
    return (
        f"{verb} {state.rules.hex_name(at)} {_DIRECTION_WORDS.get(way, '')}".rstrip() if "," in move else move
    )


def prompt(state: State, names: Names) -> list[str]:
    """Name the card and a few choices, and warn if `done` would cost points or end the game."""
    name, card = names[state.turn], state.card
    if not card and state.offer:
        cards = listed((f"{each} ({card_name(state.rules.card(each))})" for each in state.offer), "or")
        return [tr("{name}, choose card {cards}.", name=name, cards=cards)]
    if not card or state.thinning:
        return question(state, names)
    lines = [tr("Card {card}, {title}, for {name}.", card=card.number, title=card_name(card), name=name)]
    if not state.placed:
        lines += [tr("You may {placing}.", placing=card.may.text)]
        lines += [tr("This time you can choose any empty hex.")] if goes_anywhere(state) else []
        lines += [] if state.season else [tr("Blocks left: {blocks}.", blocks=state.blocks_left)]
    return [" ".join(lines), " ".join([*_few_choices(state), *_warnings(state, preview(state), names)])]


def _few_choices(state: State) -> list[str]:
    """Offer a few placements from all over the map, and if possible only ones where a [6] would survive."""
    every, doomed = state.placements(), doomed_spots(state)
    safe = [each for each in every if not each.dice & doomed] or every
    most = _PROMPT_WORDS // 2 if safe and safe[0].direction else _PROMPT_WORDS
    count = len(safe) if len(safe) <= most + 2 else most  # one or two more are shorter than offering `moves`
    few = [safe[(2 * index + 1) * len(safe) // (2 * count)] for index in range(count)]
    choices = [f"{_spots(state, each.anchor)} {_typed(each.direction)}".rstrip() for each in few]
    sentences = [tr("Type {words}.", words=listed([*choices, _typed("done")], "or"))]
    if len(few) < len(every):
        sentences.append(tr("Type moves to hear all {count}.", count=len(every)))
    return sentences + _doomed(state, doomed & sum({each.dice for each in few}))


def _doomed(state: State, area: Bitboard) -> list[str]:
    return [tr("A [6] would not survive this card on: {hexes}.", hexes=_spots(state, area))] if area else []


def _warnings(state: State, coming: Preview, names: Names) -> list[str]:
    lost = sixes_lost(state, coming.carried_out)
    sentences = [tr("If you finish now, you lose {sixes}.", sixes=dice(lost, 6))] if lost else []
    sentences += changes.threats(state, coming, names)
    return (
        [*sentences, tr("If you finish now, the blocks run out and the game ends.")]
        if coming.ends
        else sentences
    )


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
    return [*lines, *_doomed(state, doomed_spots(state)), _if_done(state, names)]


def _rule(state: State, card: Card) -> str:
    if effects := state.rules.must_text(card):
        return tr("You may {placing}, and must then {effects}.", placing=card.may.text, effects=effects)
    return tr("You may {placing}.", placing=card.may.text)


def _choices(state: State) -> str:
    directions = defaultdict(list)
    for each in (placements := state.placements()):
        directions[state.rules.hex_name(hex_at(each.anchor))].append(_typed(each.direction))
    if not placements:
        return tr("There is nothing to place; type done.")
    if len(directions) > _MOST_LISTED:
        return trn(
            "There is {n} choice, such as {move}. Type moves to hear it.",
            "There are {n} choices, such as {move}. Type moves to hear them all.",
            len(placements),
            move=" ".join(map(_typed, write_names(state, placements[len(placements) // 2].move).split())),
        )
    choices = "; ".join(f"{at} {listed(ways, 'or')}".rstrip() for at, ways in directions.items())
    return tr("Type {verb} and one of: {choices}.", verb=_typed(placements[0].verb), choices=choices)


def _if_done(state: State, names: Names) -> str:
    coming, sentences = preview(state), []
    for _, _, new, area in between(state.board, coming.carried_out, CARD):
        if new:
            pieces, spots = dice(area.bit_count(), new.number), _spots(state, area)
            sentences.append(tr("Typing done now leaves {piece} on {hexes}.", piece=pieces, hexes=spots))
        else:
            sentences.append(tr("Typing done now removes {hexes}.", hexes=_spots(state, area)))
    if coming.to_thin:
        sentences.append(
            tr("Then you must remove some of these: {hexes}.", hexes=_spots(state, coming.to_thin))
        )
    sentences += _warnings(state, coming, names)
    return " ".join(sentences) or tr("Typing done now changes nothing on the map.")


def look(state: State, where: str, names: Names) -> list[str]:
    if not where:
        return _everything(state, names)
    try:
        at = read_move(f"place {read_names(state, where)}").at
    except Malformed:
        raise Malformed(tr("{text} is not a hex; write its letter and number", text=quoted(where))) from None
    if not at.area & (state.board.land | state.shallows):
        return [sentence(tr("{hex} is not on the map", hex=where.upper()))]
    lines = [_holds(state, at.area, names)]
    for way in DIRECTIONS:
        if area := step(at.area, way) & (state.board.land | state.shallows):
            lines.append(tr("{rule}: {value}", rule=_typed(way), value=_holds(state, area, names)))
    if (has := room(state).get(at)) and has.spare < 0:
        lines.append(tr("It has too little room."))
    elif has:
        lines.append(
            trn("It has {n} empty neighbour to spare.", "It has {n} empty neighbours to spare.", has.spare)
        )
    if offer := next((each for each in state.placements() if each.anchor == each.dice == at.area), None):
        lines += foreseen(state, project(state, offer), names)
    elif crowded := put_at_risk(state, at.area):
        spots = listed(map(state.rules.hex_name, crowded))
        lines.append(tr("A die here would leave the [6] on {hexes} too little room.", hexes=spots))
    return lines


def _holds(state: State, area: Bitboard, names: Names) -> str:
    return tr("{hex} is {content}.", hex=_spots(state, area), content=_content(state, area, names))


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


def narrate(before: State, move: str, after: State, names: Names, computer: bool) -> str:
    """Narrate briefly: the prompt names each card, and a computer's new dice are told in one sentence."""
    if not before.card:
        return changes.narrate(before, move, after, names) if after.over else ""
    sentences = [changes.narrate(before, move, after, names)]
    own = Piece(before.card.may.die, before.turn)
    if move == "done" and not (computer or before.placed or before.placements()):  # no prompt named it
        sentences.insert(0, card_title(before.card))
    elif computer and move == "done":
        if area := sum({each.dice for each in before.placed}) & before.board.dice[own.owner][own.number]:
            sentences.insert(0, changes.describe(Change(PLACING, None, own, area), before, names))
    elif computer and all(each.new == own and own.number and not each.old for each in of_move(before, after)):
        return ""
    if after.stages and before.scores != after.scores:
        sentences.append(tr("Score: {scores}.", scores=listed(after.scores)))
    return " ".join(sentences)


TEXT_UI = TextUI(
    HELP,
    diagram,
    prompt,
    question,
    status,
    look,
    rules,
    (_VERBS, _DIRECTIONS),
    narrate,
    endings=ENDINGS,
    read_names=read_names,
    write_names=write_names,
)
