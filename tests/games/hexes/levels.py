"""A stand-in for the levels' games, which the worker's process can import."""


def usual_score(setup, level):
    return {"easy": 8, "normal": 14, "hard": 19, "expert": 22}[level]
