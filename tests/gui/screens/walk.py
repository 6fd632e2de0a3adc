"""A walk through every screen, in states that strain its layout."""

import json
import shutil
from dataclasses import replace
from functools import cache
from unittest.mock import patch

from privet.core.engine import START_AUTOPLAY, STOP_AUTOPLAY
from privet.core.files import home
from privet.core.record import OWN_BOT, Player
from privet.games import GAMES, deal, engine_of, load, replay
from privet.games.hexes.cards.card import card_files, load_card
from privet.gui.screens.application import CrashScreen
from privet.gui.screens.menu import Welcome
from privet.gui.screens.play.play import Play
from privet.gui.screens.routes import To, ToCampaign, ToLesson, ToPuzzles
from privet.referee import comparison
from privet.referee.referee import Referee
from privet.storage.saved_match import SavedMatch
from tests.folders import CASES, FIXTURES

BLOCKING = CASES.parent / "faults" / "record-hint-blocks-a-win.json"  # East is one from winning
LONG_NAME = "Дмитрий Александрович Длинноимённый-Заречный"
PLAYERS = [Player("Zoë"), Player(LONG_NAME), Player("Ελένη"), Player("Åsa")]
TYPED = "Whoever discards twice in a row makes the tea, and hums until it is ready"


@cache
def _played(game, players, rules, moves):
    match = deal(game, PLAYERS[:players], json.loads(rules), seed=5, first=0)
    while not match.state.over and (match.cursor < moves or match.automatic()):
        match.play(match.automatic() or engine_of(GAMES[game]).choose(match.state.view(), "easy"))
    return match.record


def played(game, players, moves, **rules):
    return replay(_played(game, players, json.dumps(rules), moves))


def puzzles(driver):
    for game, id in (("privet", "privet-17"), ("species", "species-64")):
        driver.shell.go(ToPuzzles(game, LONG_NAME))
        driver.press(f"puzzle {id}")
        screen = driver.screen
        for solving in (False, True):
            driver.settle()
            driver.press("hint")
            if driver.screen is not screen:
                yield "the cost of a hint"
                driver.press("main")
            yield f"puzzle {id}, with help"
            while screen.puzzle_referee.live:
                best = screen.puzzle_referee.puzzle.goal.best(screen.puzzle_referee.line)
                others = [move for move in screen.match.state.legal() if move != best]
                screen.live.play(best if solving or not others else others[-1])
            driver.settle()
            yield f"puzzle {id}, {screen.puzzle_referee.outcome.why}"
            driver.press("menu" if solving else "main")
        yield "the menu of a puzzle"
        driver.press("leave")
        yield f"map of the puzzles of {game}"
        driver.press("add")
        yield "a new solver"
        driver.shell.back()
        driver.shell.back()


def workshop(driver, visit):
    for folder, name in (("cards", "bad.toml"), ("cubes", "bad.csv")):
        (home() / folder).mkdir(parents=True, exist_ok=True)
        (home() / folder / name).write_text("r1,o2,y3,g4,b5,p6\nr1,o2,y3,g4,b5,pink 6", encoding="utf-8")
    yield from visit("workshop", "import", "!back", "ours choke", "1 kind", "!back", "1 more", "choose room")
    yield from visit("choose 3", "add", "choose take", "done", "back", "!back", "!name")
    driver.type("Zoë")
    yield from visit("main", "more zoë", "delete", "!undo", "!new", "!name")
    driver.type("Zoë")
    yield from visit("main", "!back", "!back", "tab maps", "new", "mirror 4", "flood", "!undo", "main")
    with patch.object(comparison, "GAMES", 1):
        yield from visit("!try", "!players next", "players next", "!back")
    yield from visit("tab cubes", "mend bad", "set p6", "fill", "!back", "back", "!back")
    for folder in ("cards", "maps", "cubes", "drafts"):
        shutil.rmtree(home() / folder)


def campaigns(driver, visit):
    shell = driver.shell
    for game, missed in (("privet", (2, 2)), ("species", (1,))):
        shell.go(ToCampaign(game, (LONG_NAME, "Zoë") if game == "privet" else ("",)))
        yield from visit("person 0", "!back")
        page, start = driver.screen, replace(driver.screen.standing, id=3)
        last = len(start.campaign.stops) - 1
        for stop, misses in [*((stop, ()) for stop in range(last + 2)), (2, missed), (last, (1, last))]:
            page.show(replace(start, stop=stop, missed=misses))
            driver.settle()
            yield f"the campaign of {game} at stop {stop}, after the misses {misses}"
        for name in ("begun", "ended"):
            driver.sit(load(FIXTURES / "campaigns" / f"{game}-{name}.json"))
            yield f"a game of the campaign of {game}, {name}"
    shell.go(To.MENU)


def walk(driver):
    """Yields a name at each screen."""

    def visit(*steps):
        """Each step is a control to press and look at; one that begins with ! is only pressed."""
        for step in steps:
            driver.press(step.lstrip("!")) if step != "!back" else driver.shell.back()
            if not step.startswith("!"):
                driver.settle()
                yield f"{type(driver.screen).__name__} after {step}"

    shell = driver.shell
    yield "menu"
    for screen in (
        Welcome(shell),
        CrashScreen(shell, "Something broke.\nThe log is in /a/long/path" + "/deeper" * 20),
    ):
        shell.open(screen)
        yield type(screen).__name__
        shell.back()
    yield from visit("library", "code", "!back", "!back", "people", "!back", "settings", "!back")
    yield from visit("language", "!back")
    yield from workshop(driver, visit)
    yield from visit("!main", "rules", "game species", "!back", "!back")
    yield from visit("main", "seat 0")
    driver.type(LONG_NAME)
    yield from visit("help fits", "handicap next", "main", "add", "hard", "main", "even_out", "add", "hard")
    yield from visit("handicap next", "main", "teams", "house rules", "wild_digit", "!back")
    yield from visit(
        "more",
        "cubes",
        "!back",
        "!back",
        "main",
        "menu",
        "code",
        "leave",
        "!library",
        "code",
        "!paste",
        "main",
    )
    yield from visit(
        "seat 1", "!back", "!back", "!back", "new species", *["add", "main"] * 3, "maps", "!back"
    )
    yield from visit("length short", *["radius previous"] * 3, "suit")
    yield from visit("more", "blight", "cards", "!back", "!back", "!back")
    for game, number in (("privet", 0), ("species", 0), ("species", 1)):
        shell.go(ToLesson(game, number))
        lesson = driver.screen
        while driver.screen is lesson:
            yield f"lesson {game} {number} {lesson.referee.number}"
            lesson.live.play(move) if (move := lesson.referee.wanted) else driver.press("main")
            driver.settle()
    yield from puzzles(driver)
    for players in (2, 3, 4):
        game = driver.sit(
            played(
                "privet",
                players,
                30 * (players > 2),
                turning_stack=players > 2,
                table_rules=(TYPED,) * (players == 4),
            )
        )
        yield f"privet for {players}"
        game.controller.selected = next(iter(game.controller.spots()), None)
        shell.refresh()
        yield f"privet for {players}, selected"
    yield from visit("menu", "keys", "!back", "moves", "tab table", "!back", "menu", "end")
    driver.sit(load(CASES / "privet-choice-of-rows.json"))
    yield "a choice of rows"
    driver.sit(played("privet", 4, 50, teams=True, head_starts=(2, 0, 2, 0)))
    yield "privet in teams"
    game = driver.sit(load(BLOCKING))
    yield "privet with a rival one from winning"
    for cell in list(game.controller.spots())[-2:]:
        game.controller.selected = cell
        shell.refresh()
        yield f"privet with danger, cube {cell}"
    yield from visit("look at 3")
    driver.sit(
        replay(
            replace(
                load(CASES / "privet-tie-broken-by-cubes.json").record,
                players=tuple(PLAYERS),
                wins=(1, 0, 2, 0),
            )
        )
    )
    yield "the end of privet"
    yield from visit("new rule", "!back", "!review")
    yield "review, begun"
    driver.sit(played("privet", 2, 200, colours_to_win=1, row_length=4))
    yield from visit("review")
    yield from visit("moment 1", "more")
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
            Play(shell, Referee(SavedMatch(match, None)))
        ]  # not entered, or an idle card would play itself
        shell.refresh()
        yield f"card {name}"
    for case in ("lines", "thinning", "ended"):
        driver.sit(load(CASES / f"species-{case}.json"))
        yield f"species {case}"
    yield from visit("!review")
    yield "review of species"
    game = driver.sit(played("species", 1, 110))
    game.controller.hovered = next(iter(game.controller.spots()), None)
    shell.refresh()
    yield "species, pointing at a hex"
    game.controller.hovered = None
    while not game.controller.at_start_of_printed_turn:
        game.live.play(game.match.state.legal()[-1])
        driver.settle()
    yield from visit("wait", "cancel")
    game.controller.wind_down.ask(game.match.state)
    driver.settle()
    yield "species, the offer to wind down"
    game.live.play(START_AUTOPLAY)
    yield "species, winding down"
    game.live.play(STOP_AUTOPLAY)
    driver.sit(played("species", 4, 200))
    yield "species for 4"
    for case in ("choice-of-three", "new-land", "ended"):
        driver.sit(load(CASES / f"seasons-{case}.json"))
        yield f"seasons {case}"
    driver.sit(played("species", 4, 150, seasons=4))
    yield "seasons for 4"
    opening = load(CASES / "privet-opening.json").record
    driver.sit(replay(replace(opening, players=(Player(PLAYERS[0].name, OWN_BOT), *opening.players[1:]))))
    yield "who takes a bot's seat"
    won = replace(load(CASES / "privet-won.json").record, players=tuple(PLAYERS[:2]))
    for record in (replace(won, assisted=True, helped=(0,)), won, won):
        driver.sit(replay(record))
    yield "a head start on offer"
    yield from visit("offer", "hint")
    shell.go(To.MENU)
    yield from visit(
        "library", "more 0", "!back", "!back", "people", "rename", "!back", "backup", "!back", "!back"
    )
    yield from visit("!puzzles", "calendar", "earlier", "!back", "!back")
    yield "menu with a game to continue"
    yield from campaigns(driver, visit)
