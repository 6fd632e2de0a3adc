"""Invasive Species, as the rest of the program meets it."""

from dataclasses import replace
from functools import cache
from typing import Any

from privet.core.files import asset_dir
from privet.core.game import Game, ScoreCategory
from privet.core.options import read_rules
from privet.core.record import Record
from privet.core.rng import Rng
from privet.games.hexes.cards.card import load_card, printed_cards
from privet.games.hexes.cards.impact import card_impact
from privet.games.hexes.maps.islands import draw_island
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


def start(record: Record) -> State:
    rules = read_rules(Rules, DEFAULTS[len(record.players)] | record.rules)
    return State.start(rules, len(record.players), record.first)


def automatic(state: State, seed: int) -> str | None:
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
        "dice_left": [state.board.supply(player) for player in range(state.players)],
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
    if state.players > 1:
        return None
    rules = state.rules
    cards = rules.all_cards
    # What the rules come to, however they were written.
    meaning = (rules.land, rules.blocks, rules.blight, cards, rules.table_rules)
    told = [narration.map_name(rules), trn("{n} block", "{n} blocks", rules.blocks)]
    told += [tr("blight at {blocks}", blocks=rules.blight)] if rules.blight else []
    told += [narration.card_name(card) for card in cards if card not in printed_cards()]
    told += [trn("{n} table rule", "{n} table rules", len(rules.table_rules))] if rules.table_rules else []
    return ScoreCategory(repr(meaning), ", ".join(told))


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
    check=check_cards,
    mattered=card_impact,
    automatic=automatic,
    early_ending=("stop", "done"),
    reveals=lambda move: move.startswith("card"),
    draws=N_("Cards flipped"),
    narrate=changes.narrate,
    verdict=narration.verdict,
    rules_in_force=narration.rules_in_force,
    summary=summary,
    category=category,
    shipped_parts=shipped_parts,
)
