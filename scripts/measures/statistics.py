"""The first visit to the statistics of 2,000 games, and later ones."""

import time
from statistics import median

from measures.bench import opened, timed
from measures.positions import new, played_out
from privet.core.files import home
from privet.gui.screens.routes import To
from privet.storage.saved_match import SavedMatch


def run() -> None:
    records = [played_out(new(*kind)).record.dumps() for kind in (("privet", 2), ("species", 1))]
    with opened() as window:

        def visit() -> None:
            window.shell.go(To.STATISTICS)
            while window.shell.advance(0) or window.shell.worker.busy:
                time.sleep(0.002)
            window.draw()
            window.shell.back()

        (games := home() / "games").mkdir(exist_ok=True)
        for number in range(2000):
            (games / f"{number}.json").write_text(records[number % 2], encoding="utf-8")
        first, later = timed(visit), []
        for _ in range(5):
            SavedMatch.begin(played_out(new("privet", 2)))
            later.append(timed(visit))
    print(
        f"Statistics of 2,000 games: {first:.0f} ms at first, {median(later):.0f} ms after one more game: "
        f"{median(later) / first:.3f} times"
    )
