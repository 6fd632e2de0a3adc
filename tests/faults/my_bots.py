"""Bots that tests put in a seat. Most of them go wrong."""

import os
import time


def First(view):  # the capital checks that the name's letter case is kept
    return view.legal()[0]


def prints(view):
    print(view)
    return view.legal()[0]


def raises(view):
    return 1 / 0


def exits(view):
    raise SystemExit


def dies(view):
    os._exit(3)


def illegal(view):
    return "take c3"


def ends(view):
    return "end"


def forgets(view):
    view.legal()


def loops(view):
    while True:
        time.sleep(1000)
