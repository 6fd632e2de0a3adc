"""A walk through every screen, in states that strain its layout."""

import json
from dataclasses import replace
from functools import cache
from pathlib import Path

from privet.advisers import adviser
from privet.app import routes
from privet.app.screens.crash import Crash
from privet.app.screens.play import Play
from privet.app.screens.welcome import Welcome
from privet.core.record import Player
from privet.games import deal, load, replay
from privet.hexes.cards import card_files, load_card
from privet.storage.saved_match import SavedMatch

CASES = Path(__file__).parent.parent / "cases"
LONG_NAME = "Дмитрий Александрович Длинноимённый-Заречный"
PLAYERS = [Player("Zoë"), Player(LONG_NAME), Player("Ελένη"), Player("Åsa")]
TYPED = "Whoever discards twice in a row makes the tea, and hums until it is ready"


@cache
def _played(game, players, rules, moves):
    match = deal(game, PLAYERS[:players], json.loads(rules), seed=5, first=0)
    while not match.state.over and (match.cursor < moves or match.automatic()):
        match.play(match.automatic() or adviser(game).choose(match.state.view(), "easy"))
    return match.record


def played(game, players, moves, **rules):
    return replay(_played(game, players, json.dumps(rules), moves))


def tour(hands):
    """Yields a name at each screen."""

    def visit(*steps):
        """Each step is a control to press and look at; one that begins with ! is only pressed."""
        for step in steps:
            hands.press(step.lstrip("!")) if step != "!back" else hands.shell.back()
            if not step.startswith("!"):
                hands.settle()
                yield f"{type(hands.screen).__name__} after {step}"

    shell = hands.shell
    yield "menu"
    for screen in (
        Welcome(shell),
        Crash(shell, "Something broke.\nThe log is in /a/long/path" + "/deeper" * 20),
    ):
        shell.open(screen)
        yield type(screen).__name__
        shell.back()
    yield from visit(
        "Saved games", "!back", "Statistics", "!back", "Enter a code", "!back", "Settings", "!back"
    )
    yield from visit("Rules", "game: Invasive Species", "!back")
    yield from visit(
        "main", "players: 3", "players: 4", "house rules", "Wild faces", "!back", "cubes", "!back", "!back"
    )
    yield from visit("new species", "players: 4", "Blight", "maps", "!back", "cards", "!back", "!back")
    for game in ("privet", "species"):
        routes.to_lesson(shell, game)
        lesson = hands.screen
        while hands.screen is lesson:
            yield f"lesson {game} {lesson.teacher.number}"
            lesson.teacher.play(move) if (move := lesson.teacher.wanted) else hands.press("main")
            hands.settle()
    for players in (2, 3, 4):
        game = hands.sit(
            played(
                "privet",
                players,
                30 * (players > 2),
                turning_stack=players > 2,
                table_rules=(TYPED,) * (players == 4),
            )
        )
        yield f"privet for {players}"
        game.table.selected = next(iter(game.table.lit()), None)
        shell.refresh()
        yield f"privet for {players}, selected"
    yield from visit(
        "Menu", "Keys", "!back", "Moves", "tab: Discards", "tab: Table", "!back", "Menu", "End now"
    )
    hands.sit(load(CASES / "privet-choice-of-rows.json"))
    yield "a choice of rows"
    hands.sit(
        replay(
            replace(
                load(CASES / "privet-tie-broken-by-cubes.json").record,
                players=tuple(PLAYERS),
                wins=(1, 0, 2, 0),
            )
        )
    )
    yield "the end of privet"
    yield from visit("main", "!back", "!Review")
    yield "review"
    for name in card_files():
        card = load_card(name)
        match = deal(
            "species", PLAYERS[: 4 if card["number"] > 3 else 1], {"cards": [card], "blight": 4}, seed=1
        )
        for number in [number for cycle in range(1, 7) for number in range(1, cycle + 1)][:-6]:
            for move in (f"card {number}", *["done"] * len(match.names)):
                match.play(move)
        match.play(f"card {card['number']}")
        shell.screens = [
            Play(shell, SavedMatch(match, None))
        ]  # not entered, or an idle card would play itself
        shell.refresh()
        yield f"card {name}"
    for case in ("lines", "thinning", "ended"):
        hands.sit(load(CASES / f"species-{case}.json"))
        yield f"species {case}"
    yield from visit("!Review")
    yield "review of species"
    hands.sit(played("species", 4, 200))
    yield "species for 4"
    routes.to_menu(shell)
    yield from visit("Saved games", "!back", "Statistics", "!back")
    yield "menu with a game to continue"
