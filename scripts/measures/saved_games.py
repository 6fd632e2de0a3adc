"""Loading a long record, and opening the menu and a person's page with 2,000 saved games."""

import math
import os
import time
from functools import partial
from statistics import median
from typing import Any

from measures.common import empty_home, menu_window, new_match, played, timed
from privet.core.files import home
from privet.games import GAMES, deal, load, seated
from privet.gui.screens.routes import To
from privet.storage.saved_match import SavedMatch


def _time_loading(moves: float, idle: int) -> tuple[int, float]:
    """Returns the record's length and its time. The first `idle` moves place nothing, so the game lasts."""
    match: Any = deal("species", seated("species", ["human"]), seed=1)  # the printed game has no last season
    while match.cursor < idle or match.state.card:
        match.play("done" if match.state.card else match.state.legal()[0])
    played(match, moves)
    with empty_home() as home:
        (path := home / "long.json").write_text(match.record.dumps(), encoding="utf-8")
        return match.cursor, median(timed(lambda: load(path)) for _ in range(15))


def loading() -> None:
    usual = _time_loading(math.inf, 0)[0]
    (few, short), (many, long) = _time_loading(usual, 0), _time_loading(10 * usual, 9 * usual)
    print(
        f"Loading {few} moves: {short:.1f} ms; {many} moves: {long:.1f} ms; "
        f"a move costs {long / many / (short / few):.2f} times as much"
    )


def menu() -> None:
    finished = played(new_match("privet", 2)).record.dumps()
    opens: dict[str, dict[int, list[float]]] = {"after a save": {}, "with nothing saved since": {}}
    with menu_window() as window:
        homes = {count: home() / str(count) for count in (20, 2000)}
        for count, folder in homes.items():
            (folder / "games").mkdir(parents=True)
            for number in range(count):
                (folder / "games" / f"{number}.json").write_text(finished, encoding="utf-8")
        for _ in range(15):
            for count, folder in homes.items():
                os.environ["PRIVET_HOME"] = str(folder)
                SavedMatch.begin(played(new_match("privet", 2), 40))
                time.sleep(0.05)  # the game ignores a very recent modification time
                for times in opens.values():
                    times.setdefault(count, []).append(timed(lambda: window.shell.go(To.MENU), window.draw))
    for when, times in opens.items():
        few, many = map(median, times.values())
        print(f"The menu {when}: {few:.0f} ms with 20 games, {many:.0f} with 2,000: {many / few:.2f} times")


def person() -> None:
    """The games are saved as the window saves them, so each result is cached when its game ends."""
    with menu_window() as window:
        matches = [played(new_match(game, players)) for game in GAMES for players in (2, 4)]
        saving = [timed(partial(SavedMatch.begin, matches[number % 4])) for number in range(2000)]
        first = timed(lambda: window.shell.go(To.PEOPLE), window.draw)
        page: Any = window.shell.top
        counted = sum(line.all_games for line in page.figures.players if line.who == page.who)
    print(f"The first visit to a person's page, with 2,000 games, {counted} of them theirs: {first:.0f} ms")
    print(f"Saving a finished game beside 2,000 others: {median(saving[-20:]):.0f} ms")
