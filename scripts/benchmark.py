"""Measure the game beside its baselines, in one run. For Linux; the figures are in docs/speed.md."""

import argparse
import compileall
import gc
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from privet.app import launch
from privet.app.routes import To, ToGame
from privet.core.chance import Chance
from privet.core.match import Match
from privet.games import GAMES, deal, load, seated
from privet.hexes.grid import singles
from privet.referee import jobs
from privet.referee.referee import Referee
from privet.storage.saved_match import SavedMatch

SIZE = 1280, 800
_FIRST_FRAME = """
import os, pyglet
pyglet.options.dpi_scaling, pyglet.options.debug_gl = "scaled", False
from pyglet import gl
def flip(window, flip=pyglet.window.Window.flip):
    flip(window); gl.glFinish()
    if pyglet.app.event_loop.is_running: os._exit(0)
pyglet.window.Window.flip = flip
"""
_LAUNCHES = {
    "bare window": """
import numpy, pyrr, platformdirs, PIL.Image, PIL.ImageDraw, PIL.ImageFont
window, label = pyglet.window.Window(1280, 800), pyglet.text.Label("Privet")
window.on_draw = lambda: (window.clear(), label.draw())
pyglet.app.run(0)""",
    "privet": "from privet.cli import main; main(['play', '--players', 'human,human,human,human'])",
    "species": "from privet.cli import main; main(['play', '--game', 'species'])",
}


def timed(*actions: Callable[[], object]) -> float:
    start = time.perf_counter()
    for action in actions:
        action()
    return 1000 * (time.perf_counter() - start)


def new(game: str, players: int, seed: int = 1, **rules: Any) -> Match[Any]:
    return deal(game, seated(game, ["human"] * players), rules, seed)


def at_random(match: Match[Any], chance: Chance) -> str:
    return match.automatic() or chance.pick(match.state.legal())


def full_map() -> Match[Any]:
    """The largest map with a piece on every hex: all 140 dice, and blocks on the rest."""
    match, chance = new("species", 4, radius=10, blocks=200), Chance("full")
    match.play("card 1")
    board = match.state.board
    for at, single in enumerate(chance.shuffled(singles(board.land))):
        board = board.with_dice(at % 4, 1 + at // 4 % 6, single) if at < 140 else board.with_blocks(single)
    match.states[-1] = replace(match.state, board=board)
    return match


def frames(window: Any) -> None:
    from baselines import Baselines
    from pyglet import gl

    from privet.app.screens.play import Play

    shell, plain = window.shell, Baselines(SIZE)
    stack, hexes = (
        Play(shell, Referee(SavedMatch.begin(new("privet", 4)))),
        Play(shell, Referee(SavedMatch(full_map(), None))),
    )

    def baseline(draw: Callable[[float], None]) -> Callable[[int], None]:
        def frame(number: int) -> None:
            draw(number * 3)
            window.flip()

        return frame

    def turning(screen: Play, meanwhile: Callable[[], object] = int) -> Callable[[int], None]:
        def frame(number: int) -> None:
            shell.screens = [screen]
            meanwhile()
            screen.drag(7.5, 0, False)
            window.draw()

        return frame

    def think() -> None:
        if not shell.worker.busy:
            shell.worker.submit(jobs.choose, (GAMES["privet"], midgame, "expert"), lambda move: None)

    def save() -> None:
        stack.saved.mark(assisted=not stack.match.setup.assisted)

    midgame = played_out(new("privet", 2), 40).state.view()
    ways = {
        "baseline: a call a cube": baseline(plain.one_call_a_cube),
        "floor: showing faces": baseline(plain.showing_faces),
        "stack, four players": turning(stack),
        "largest map, full": turning(hexes),
        "stack, saving each frame": turning(stack, save),
        "stack, expert thinking": turning(stack, think),
    }
    times: dict[str, list[float]] = {name: [] for name in ways}
    for _ in range(4):  # in turns, so that a busy spell on the machine falls on all alike
        for name, frame in ways.items():
            times[name] += [timed(partial(frame, at), gl.glFinish) for at in range(130)][10:]
            shell.worker.cancel()
    slow, floor = (median(each) for each in list(times.values())[:2])
    print(f"{'Frames, in ms':28}  median    99th  /baseline  /floor")
    for name, each in times.items():
        middle, worst = median(each), quantiles(each, n=100)[98]
        print(f"{name:28}{middle:8.1f}{worst:8.1f}{middle / slow:11.2f}{middle / floor:8.2f}")
    for name, screen in (("stack, four players", stack), ("largest map, full", hexes)):
        shell.screens = [screen]
        points = [(100 + at * 0.7, 150 + at * 37 % 500) for at in range(1000)]
        pick = median(timed(lambda: screen.spot_at(point)) for point in points)  # noqa: B023
        longest = []
        for _ in range(9):
            for _ in range(7):
                turning(screen)(0)
            screen.advance(1)
            settling = [timed(window.draw, gl.glFinish)]
            while window.renderer.unfinished:
                settling.append(timed(window.draw, gl.glFinish))
            longest.append(max(settling))
        print(f"{name}: a pick takes {pick:.3f} ms, {pick / median(times[name]):.1%} of a frame")
        print(
            f"{name}: coming to rest takes {len(settling)} frames, and the longest of them is "
            f"{median(longest) / median(times[name]):.1f} turning frames"
        )


def played_out(match: Match[Any], moves: int) -> Match[Any]:
    chance = Chance("benchmark", match.setup.seed)
    while match.cursor < moves and not match.state.over:
        match.play(at_random(match, chance))
    return match


def rest(window: Any) -> None:
    import pyglet

    window.shell.go(ToGame(SavedMatch.begin(new("privet", 4))))
    window.warm_up(0)
    window.draw()
    pyglet.clock.schedule_once(lambda _: pyglet.app.exit(), 10)
    used, start = time.process_time(), time.perf_counter()
    pyglet.app.run(None)
    print(f"At rest: {(time.process_time() - used) / (time.perf_counter() - start):.2%} of a core")


def memory(window: Any) -> None:
    from privet.render.gpu import objects_alive

    for number in range(1, 51):
        match = new(*(("privet", 4) if number % 2 else ("species", 1)), seed=number)
        window.shell.go(ToGame(SavedMatch.begin(match)))
        screen, chance = window.shell.top, Chance(number)
        while not match.state.over:
            screen.live.play(at_random(match, chance))
            window.shell.advance(0.3)
            if match.cursor % 12 == 0:
                window.draw()
            screen.skip()
        window.draw()
        if number % 10 == 0:
            gc.collect()
            pages = int(Path("/proc/self/statm").read_text().split()[1])
            print(
                f"After {number} games: {pages * os.sysconf('SC_PAGE_SIZE') / 1e6:.0f} MB, "
                f"{objects_alive()} OpenGL objects"
            )


def launches(window: Any) -> None:
    compileall.compile_dir(Path(launch.__file__).parents[1], quiet=1)  # as pip does for the libraries
    times: dict[str, list[float]] = {name: [] for name in _LAUNCHES}
    for _ in range(10):
        for name, code in _LAUNCHES.items():
            command = [sys.executable, "-c", _FIRST_FRAME + code]
            times[name].append(timed(partial(subprocess.run, command, check=True)))
    bare = median(times["bare window"])
    for name, each in times.items():
        print(f"Launch to first frame, {name}: {median(each):.0f} ms, {median(each) / bare:.2f} of bare")


def loading(window: Any) -> None:
    home, costs = Path(os.environ["PRIVET_HOME"]), {}
    usual = played_out(new("species", 1), 10_000)
    for times in (1, 10):
        match = new("species", 1)
        while match.cursor < usual.cursor * (times - 1) or match.state.card:  # with nothing placed
            match.play("done" if match.state.card else match.state.legal()[0])
        chance = Chance("long")
        while match.cursor < usual.cursor * times and not match.state.over:
            match.play(at_random(match, chance))
        (path := home / "long.json").write_text(match.record.dumps(), encoding="utf-8")
        costs[match.cursor] = median(timed(lambda: load(path)) for _ in range(15))
    (few, short), (many, long) = costs.items()
    print(
        f"Loading {few} moves: {short:.1f} ms; {many} moves: {long:.1f} ms; cost a move "
        f"{long / many / (short / few):.2f} times"
    )


def menus(window: Any) -> None:
    def open_menu() -> None:
        window.shell.go(To.MENU)
        window.draw()

    home, finished = Path(os.environ["PRIVET_HOME"]), played_out(new("privet", 2), 10_000).record.dumps()
    for count in (20, 2000):
        (games := home / str(count) / "games").mkdir(parents=True)
        for number in range(count):
            (games / f"{number}.json").write_text(finished, encoding="utf-8")
    opens: dict[str, dict[int, list[float]]] = {"after a save": {}, "with nothing saved since": {}}
    for _ in range(15):
        for count in (20, 2000):
            os.environ["PRIVET_HOME"] = str(home / str(count))
            SavedMatch.begin(played_out(new("privet", 2), 40))
            time.sleep(0.05)  # until the folder's time of change can be trusted
            for times in opens.values():
                times.setdefault(count, []).append(timed(open_menu))
    for when, times in opens.items():
        few, many = map(median, times.values())
        print(f"The menu {when}: {few:.0f} ms with 20 games, {many:.0f} with 2,000: {many / few:.2f} times")
    os.environ["PRIVET_HOME"] = str(home)


def statistics(window: Any) -> None:
    def visit() -> None:
        window.shell.go(To.STATISTICS)
        while window.shell.advance(0) or window.shell.worker.busy:
            time.sleep(0.002)
        window.draw()
        window.shell.back()

    home = Path(os.environ["PRIVET_HOME"])
    (games := home / "statistics" / "games").mkdir(parents=True)
    records = [played_out(new(*kind), 10_000).record.dumps() for kind in (("privet", 2), ("species", 1))]
    for number in range(2000):
        (games / f"{number}.json").write_text(records[number % 2], encoding="utf-8")
    os.environ["PRIVET_HOME"] = str(games.parent)
    window.shell.worker.close()  # a running worker would keep the old folder
    first, later = timed(visit), []
    for _ in range(5):
        SavedMatch.begin(played_out(new("privet", 2), 10_000))
        later.append(timed(visit))
    print(
        f"Statistics of 2,000 games: {first:.0f} ms at first, {median(later):.0f} ms after one more game: "
        f"{median(later) / first:.3f} times"
    )
    os.environ["PRIVET_HOME"] = str(home)


def main() -> None:
    parts = {part.__name__: part for part in (memory, frames, rest, launches, loading, menus, statistics)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(parts)}; by default all")
    chosen = parser.parse_args().parts or parts
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(PRIVET_HOME=home, LIBGL_ALWAYS_SOFTWARE="1")
        window = launch.make_window(SIZE)
        window.set_vsync(False)
        window.shell.go(To.MENU)
        try:
            for name in chosen:
                parts[name](window)
        finally:
            window.close()


if __name__ == "__main__":
    main()
