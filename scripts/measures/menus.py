"""Opening the menu with 20 saved games, and with 2,000."""

import os
import time
from statistics import median

from measures.bench import opened, timed
from measures.positions import new, played_out
from privet.core.files import home
from privet.gui.screens.routes import To
from privet.storage.saved_match import SavedMatch


def run() -> None:
    finished = played_out(new("privet", 2)).record.dumps()
    opens: dict[str, dict[int, list[float]]] = {"after a save": {}, "with nothing saved since": {}}
    with opened() as window:
        homes = {count: home() / str(count) for count in (20, 2000)}
        for count, folder in homes.items():
            (folder / "games").mkdir(parents=True)
            for number in range(count):
                (folder / "games" / f"{number}.json").write_text(finished, encoding="utf-8")
        for _ in range(15):
            for count, folder in homes.items():
                os.environ["PRIVET_HOME"] = str(folder)
                SavedMatch.begin(played_out(new("privet", 2), 40))
                time.sleep(0.05)  # until the folder's time of change can be trusted
                for times in opens.values():
                    times.setdefault(count, []).append(timed(lambda: window.shell.go(To.MENU), window.draw))
    for when, times in opens.items():
        few, many = map(median, times.values())
        print(f"The menu {when}: {few:.0f} ms with 20 games, {many:.0f} with 2,000: {many / few:.2f} times")
