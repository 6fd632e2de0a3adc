"""Detecting games that can never end or never score, either at set-up or during play."""

from dataclasses import replace
from functools import lru_cache

from privet.core.errors import Malformed
from privet.games.hexes.cards.actions import Place
from privet.games.hexes.cards.card import Card
from privet.games.hexes.cards.effects import Remove, Replace
from privet.games.hexes.cards.selectors import PieceSelector
from privet.games.hexes.rules.board import NUMBERS, Board
from privet.games.hexes.rules.grid import iter_bits
from privet.games.hexes.rules.options import Rules
from privet.games.hexes.rules.state import State
from privet.i18n.language import tr, tr_name

PATIENCE = 240  # stop after this many cards without a new block, which is forty times through the deck
_SEARCH_EVERY = 12  # after each so many cards without a new block, search for a proof
_MOST_TRIED = 400  # the most positions in that search


def check_cards(state: State) -> None:
    """Refuse a deck that could never make a block, wherever its dice went."""
    cards, alone = state.rules.all_cards, state.players == 1
    makers = [(card, effect) for card in cards for effect in card.changes if isinstance(effect, Replace)]
    usable = [
        effect
        for _, effect in makers
        if not (alone and (effect.selector.rivals or effect.selector.rival_neighbours))
    ]
    seen: set[int] = set()  # the numbers that can come to stand on the map, and 0 for a block
    for _ in range(len(NUMBERS) + 1):
        for may in (card.may for card in cards):
            if may.source in seen or (isinstance(may, Place) and not may.near):
                seen.add(may.die)
        seen |= {
            each.becomes for each in usable if {each.selector.die, each.selector.touching} <= {*seen, None}
        }
    if 0 in seen:
        return
    card, effect = next((card, effect) for card, effect in makers if not effect.becomes)
    if effect not in usable:
        raise Malformed(
            tr(
                "this game would never end: “{card}” makes blocks only in a game with rivals",
                card=tr_name(card.name),
            )
        )
    die = effect.selector.touching if effect.selector.die in seen else effect.selector.die
    raise Malformed(
        tr(
            "this game could never end: “{card}” needs a [{die}] to make a block, and no card can bring one",
            card=tr_name(card.name),
            die=die,
        )
    )


def score_warning(chosen: tuple[Card, ...], players: int = 2) -> str:
    """A warning if no [6] could ever stay on the map with these cards in place of the printed ones."""
    lasting: set[int] = set()  # the numbers that can stand on the map after a card, and 0 for a block
    for _ in range(len(NUMBERS) + 1):
        for card in Rules(cards=chosen).all_cards:
            may, standing = card.may, set(lasting)
            if may.source in lasting or (isinstance(may, Place) and not may.near):
                standing.add(may.die)
            for effect in card.changes:
                if isinstance(effect, Replace | Remove):
                    standing = _numbers_after(effect, standing, players)
            lasting |= standing
    return "" if 6 in lasting else tr("With these cards nobody can score: no [6] can stay on the map.")


def _numbers_after(effect: Replace | Remove, standing: set[int], players: int) -> set[int]:
    selector = effect.selector
    needs_rivals = selector.rivals or selector.rival_neighbours
    if not {selector.die, selector.touching} <= {*standing, None} or (needs_rivals and players == 1):
        return standing
    left = standing - {selector.die} if selector == PieceSelector(selector.die) else standing
    return left | {effect.becomes} if isinstance(effect, Replace) else left


def only_repeats(state: State) -> bool:
    """Whether the game, between cards, only repeats itself and should be stopped."""
    rules = state.rules
    # With the printed cards, a game goes on for as long as anybody likes to pass.
    if rules.seasons or not (rules.cards or rules.blight):
        return False
    if state.idle >= PATIENCE:
        return True
    searching = state.idle >= _SEARCH_EVERY and not state.idle % _SEARCH_EVERY
    return searching and _cannot_progress(rules, state.board, state.most_blocks)


@lru_cache(maxsize=64)
def _cannot_progress(rules: Rules, board: Board, blocks: int) -> bool:
    """Whether no cards and no choices could bring another block, and no choice could change a score."""
    start = State(rules=rules, board=board)
    waiting, seen, chosen, scores = [start], {start}, False, set()
    while waiting:
        state = waiting.pop()
        if state.short_of_blocks or state.board.blocks.bit_count() > blocks or len(seen) > _MOST_TRIED:
            return False
        if not state.card:
            scores.add(state.scores)
            leads = range(state.players)
            following = [replace(state, first=lead).flip(number) for number in NUMBERS for lead in leads]
        elif state.thinning:
            following = [state.remove(each) for each in iter_bits(state.removable())]
        else:
            following = [*map(state.place, state.placements()), state.done()]
        chosen |= bool(state.card) and len(following) > 1
        for each in following:
            if not each.card and not each.short_of_blocks:
                each = State(rules=rules, board=each.board)
            if each not in seen:
                seen.add(each)
                waiting.append(each)
    return not chosen or len(scores) == 1
