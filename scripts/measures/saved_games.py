"""Loading a long record, and opening the menu and the statistics with 2,000 saved games."""

import os
import time
from statistics import median

from measures.common import empty_home, menu_window, new_match, play_randomly, random_move, timed
from privet.core.files import home
from privet.core.rng import Rng
from privet.games import load
from privet.gui.screens.routes import To
from privet.storage.saved_match import SavedMatch


def _time_loading(moves: int, idle: int) -> tuple[int, float]:
    """Returns the record's length and its time. The first `idle` moves place nothing, so the game lasts."""
    match, rng = new_match("species", 1), Rng("long")
    while match.cursor < idle or match.state.card:
        match.play("done" if match.state.card else match.state.legal()[0])
    while match.cursor < moves and not match.state.over:
        match.play(random_move(match, rng))
    with empty_home() as home:
        (path := home / "long.json").write_text(match.record.dumps(), encoding="utf-8")
        return match.cursor, median(timed(lambda: load(path)) for _ in range(15))


def loading() -> None:
    usual = play_randomly(new_match("species", 1)).cursor
    (few, short), (many, long) = _time_loading(usual, 0), _time_loading(10 * usual, 9 * usual)
    print(
        f"Loading {few} moves: {short:.1f} ms; {many} moves: {long:.1f} ms; "
        f"a move costs {long / many / (short / few):.2f} times as much"
    )


def menu() -> None:
    finished = play_randomly(new_match("privet", 2)).record.dumps()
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
                SavedMatch.begin(play_randomly(new_match("privet", 2), 40))
                time.sleep(0.05)  # the game ignores a very recent modification time
                for times in opens.values():
                    times.setdefault(count, []).append(timed(lambda: window.shell.go(To.MENU), window.draw))
    for when, times in opens.items():
        few, many = map(median, times.values())
        print(f"The menu {when}: {few:.0f} ms with 20 games, {many:.0f} with 2,000: {many / few:.2f} times")


def statistics() -> None:
    records = [play_randomly(new_match(*kind)).record.dumps() for kind in (("privet", 2), ("species", 1))]
    with menu_window() as window:

        def visit() -> None:
            window.shell.go(To.PEOPLE)
            while window.shell.advance(0) or window.shell.worker.busy:
                time.sleep(0.002)
            window.draw()
            window.shell.back()

        (games := home() / "games").mkdir(exist_ok=True)
        for number in range(2000):
            (games / f"{number}.json").write_text(records[number % 2], encoding="utf-8")
        first, later = timed(visit), []
        for _ in range(5):
            SavedMatch.begin(play_randomly(new_match("privet", 2)))
            later.append(timed(visit))
    print(
        f"Statistics of 2,000 games: {first:.0f} ms at first, {median(later):.0f} ms after one more game: "
        f"{median(later) / first:.3f} times"
    )
