"""Kills 200 games, each at a seeded line of the saving code, and prints how many moves each one lost."""

import os
import signal
import sys

from privet.core.rng import Rng
from privet.games import load
from privet.storage import saved_match as saved
from privet.storage import stored_file
from tests.core.playing import any_move, play_on, table


def play_until_killed(path, lines, tell):
    game = saved.SavedMatch.open(path)

    def trace(frame, event, value):
        nonlocal lines
        if frame.f_code.co_filename not in (saved.__file__, stored_file.__file__):
            return None
        if (lines := lines - 1) < 0:
            os.write(tell, str(game.match.cursor).encode())
            os.kill(os.getpid(), signal.SIGKILL)
        return trace

    sys.settrace(trace)
    while True:
        game.match.play(any_move(game.match))
        game.save()


def main():
    rng, openings = Rng("moments"), [play_on(table(game), 3) for game in ("privet", "species")]
    for number in range(200):
        path, lines = saved.SavedMatch.begin(openings[number % 2]).path, rng.below(150)
        hear, tell = os.pipe()
        if not (child := os.fork()):
            play_until_killed(path, lines, tell)
        os.close(tell)
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
        print(int(os.read(hear, 20)) - load(path).cursor, flush=True)
        os.close(hear)


if __name__ == "__main__":
    main()
