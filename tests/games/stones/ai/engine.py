from privet.core.engine import Engine

ENGINE = Engine(
    choose=lambda view, level: "take 2" if level != "easy" and view.left % 3 == 2 else "take 1",
    explain=lambda view, move, names: "Try to leave a multiple of three.",
    judge=lambda states, moves, cursor: None,
)
