"""Every file that the program keeps beside the games: how to store a number in it, and read that back.

Run as a program, it kills a process at every line of each saving, and prints what was left.
"""

import os
import shutil
import signal
import sys
from contextlib import suppress
from datetime import date
from itertools import count

from privet.core.errors import PrivetError
from privet.core.files import home
from privet.core.record import Player, Record
from privet.i18n import catalogues
from privet.storage.daily import attempts, note_attempt
from privet.storage.library import read_cache, write_cache
from privet.storage.people import load_people, remember
from privet.storage.progress import change_progress, load_progress
from privet.storage.settings import WindowPlace, load_placement, load_settings, save_placement, save_settings
from privet.storage.stored_file import StoredFile


def own_card(number):
    with suppress(PrivetError):  # which the workshop shows
        StoredFile.read(home() / "cards" / "mine.toml").write(b"%d" % number)


def own_language(number):
    (home() / "languages").mkdir(exist_ok=True, parents=True)
    with open(home() / "languages" / "it.po", "w", encoding="utf-8") as file:
        file.write(f'msgid "n"\nmsgstr "{number}"\n')
    catalogues.load("it")


STORED = {
    "settings": (lambda n: save_settings(volume=n), lambda: load_settings()[0].volume),
    "people": (lambda n: remember([Player(str(n))]), lambda: int(load_people()[0][0].name)),
    "progress": (
        lambda n: change_progress(lambda all_: all_.playing("Ann").stars.update(one=n)),
        lambda: load_progress()[0].of("Ann").stars["one"],
    ),
    "window": (lambda n: save_placement(WindowPlace(n, 0, 9, 9, False)), lambda: load_placement().x),
    "own file or draft": (own_card, lambda: int((home() / "cards" / "mine.toml").read_bytes())),
    "attempts": (
        lambda n: note_attempt(Record("privet", (), daily="2027-01-01", attempt=n)),
        lambda: attempts("privet", date(2027, 1, 1)),
    ),
    "cache of results": (
        lambda n: write_cache("results", {"n": n}),
        lambda: read_cache("results").get("n", 1),
    ),
    "cache of a language": (own_language, lambda: int(catalogues.load("it").gettext("n"))),
}


def survives(store, lines):
    """Whether storing gets to its end within so many lines of the code that writes."""

    def trace(frame, event, value):
        nonlocal lines
        if not any(part in frame.f_code.co_filename for part in ("privet/storage/", "i18n/catalogues")):
            return None
        if (lines := lines - 1) < 0:
            os.kill(os.getpid(), signal.SIGKILL)
        return trace

    if not (child := os.fork()):
        sys.settrace(trace)
        store(2)
        os._exit(0)
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 0


if __name__ == "__main__":
    store, read = STORED[sys.argv[1]]
    for lines in count():
        shutil.rmtree(home())
        home().mkdir()
        store(1)
        finished = survives(store, lines)
        print(read(), flush=True)
        if finished:
            break
