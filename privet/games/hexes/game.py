"""Invasive Species: setting up, the moves that nobody chooses, and the summary of a position."""

import json
from dataclasses import replace
from functools import cache
from typing import Any

from privet.core.errors import Malformed
from privet.core.files import asset_dir
from privet.core.game import Game, ScoreCategory
from privet.core.options import read_rules
from privet.core.record import Record
from privet.core.rng import Rng
from privet.games.hexes.cards.card import load_card, printed_cards
from privet.games.hexes.cards.examples import card_impact
from privet.games.hexes.maps.islands import ISLAND_NAME, draw_island, is_drawn
from privet.games.hexes.maps.shaped import load_map
from privet.games.hexes.rules.options import BY_CHANCE, DEFAULTS, OPTIONS, Rules, draw_cards
from privet.games.hexes.rules.state import State
from privet.games.hexes.rules.termination import check_cards, only_repeats
from privet.games.hexes.text import changes, narration
from privet.i18n.language import N_, tr, trn

SPECIES_NAMES = (N_("Clover"), N_("Thistle"), N_("Bramble"), N_("Fern"))


def set_up(record: Record) -> Record:
    rules = DEFAULTS[len(record.players)] | record.rules
    if rules.get("cards") == BY_CHANCE:
        rules["cards"] = draw_cards(record.seed)
    if seasons := _seasons(rules):
        rules.pop("blocks", None)
        if not {"map", "radius"} & record.rules.keys():
            rules["map"] = draw_island(record.seed, seasons, len(record.players))
    if "map" in rules:
        del rules["radius"]
    return replace(record, rules=rules)


def _seasons(rules: dict[str, Any]) -> int | None:
    return read_rules(Rules, {"seasons": rules.get("seasons")}).seasons


def chosen_rules(record: Record) -> dict[str, Any]:
    rules, players = dict(record.rules), len(record.players)
    if seasons := _seasons(rules):
        if "map" not in rules:  # without a radius, `set_up` would draw an island
            rules.setdefault("radius", DEFAULTS[players]["radius"])
        elif rules["map"]["name"] == ISLAND_NAME and rules["map"] == draw_island(
            record.seed, seasons, players
        ):
            del rules["map"]
            rules.pop("radius", None)
    return rules


def check(state: State) -> None:
    if not state.rules.seasons:
        if state.rules.choice != OPTIONS["choice"].default:
            raise Malformed("rule choice needs rule seasons")
        check_cards(state)
    elif not state.board.land:
        raise Malformed(tr("this map has no land in the first season"))


def start(record: Record) -> State:
    rules = read_rules(Rules, DEFAULTS[len(record.players)] | record.rules)
    return State.start(rules, len(record.players), record.first)


def automatic(state: State, seed: int) -> str | None:
    """The next move, if it is nobody's choice."""
    if state.card:
        # Whoever has placed a die says when they are done, since until then they may take it back.
        return None if state.thinning or state.placed or state.placements() else "done"
    if state.season:
        if state.deck:
            return f"card {Rng(seed, 'row', state.season, len(state.row)).pick(state.deck)}"
        return f"choose {state.offer[0]}" if len(state.offer) == 1 else None
    if state.stuck or only_repeats(state):  # the rules have no ending for these, and would flip for ever
        return "stop"
    return f"card {Rng(seed, 'flip', state.flips).pick(state.deck)}"


def summary(state: State) -> dict[str, Any]:
    pieces = state.board.pieces()
    shown = {
        "over": state.over,
        "legal": list(state.legal()),
        "scores": list(state.scores),
        "dice_left": list(state.dice_left),
        "blocks_left": state.blocks_left,
        "map": {str(at): piece.number or "block" for at, piece in pieces.items()},
    }
    table = {
        "turn": None if state.over else state.turn,
        "winners": list(state.winners),
        "owners": {str(at): piece.owner for at, piece in pieces.items() if piece.number},
    }
    if state.season:
        shown |= {"season": state.season, "row": list(state.row)}
    return shown | table if state.players > 1 else shown


def category(state: State) -> ScoreCategory | None:
    """The solo games whose scores compare with this one's. All drawn islands of one size count as one map."""
    if state.players > 1:
        return None
    rules = state.rules
    own_cards = [card for card in rules.all_cards if card not in printed_cards()]
    words = [narration.map_name(rules)]
    if rules.seasons:
        drawn = rules.map and is_drawn(rules.map, rules.seasons, state.players)
        land = "drawn" if drawn else [rules.land_in(season) for season in range(1, rules.seasons + 1)]
        ground = [land, rules.seasons, rules.choice]
        words += [
            trn("{n} season", "{n} seasons", rules.seasons),
            tr("choose from {n} cards", n=rules.choice),
        ]
    else:
        ground = [rules.land, rules.blocks]
        words.append(trn("{n} block", "{n} blocks", rules.blocks))
    words += [tr("blight at {blocks}", blocks=rules.blight)] if rules.blight else []
    words += map(narration.card_name, own_cards)
    words += [trn("{n} house rule", "{n} house rules", len(rules.table_rules))] if rules.table_rules else []
    # The key is cached, so it is plain data that does not depend on the names of classes.
    key = json.dumps([ground, rules.blight, [card.as_data() for card in own_cards], rules.table_rules])
    return ScoreCategory(key, ", ".join(words))


@cache
def shipped_parts() -> dict[str, list[dict[str, Any]]]:
    return {
        "map": [load_map(str(path)) for path in sorted(asset_dir("assets").glob("maps/*.txt"))],
        "cards": [load_card(str(path)) for path in sorted(asset_dir("assets").glob("cards/*.toml"))],
    }


GAME: Game[State] = Game(
    name="species",
    number=1,
    title=N_("Invasive Species"),
    seats=range(1, 5),
    options=OPTIONS,
    default_names=lambda players: (N_("Solo"),) if players == 1 else SPECIES_NAMES[:players],
    set_up=set_up,
    start=start,
    check=check,
    impact=card_impact,
    automatic=automatic,
    early_ending=("stop", "done"),
    reveals=lambda move: move.startswith("card"),
    draws=N_("Cards flipped"),
    count_draws=lambda end: end.flips,
    narrate=changes.narrate,
    verdict=narration.verdict,
    rules_in_force=narration.rules_in_force,
    summary=summary,
    category=category,
    chosen_rules=chosen_rules,
    daily_rules={"seasons": 4},
    shipped_parts=shipped_parts,
)


def _diagram(state: State) -> str:
    from privet.games.hexes.text.diagram import diagram

    return "\n".join(diagram(state, GAME.default_names(state.players)))


# Set here, because the module that draws the diagram imports this class.
State.__str__ = _diagram  # type: ignore[method-assign, assignment]
