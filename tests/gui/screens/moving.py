"""Making a given move by mouse or by keys."""

from privet.core.engine import adviser_of
from privet.games.cubes.rules.pieces import COLOURS
from privet.games.cubes.rules.stack import COLUMN_NAMES, top_cell
from privet.games.hexes.rules.grid import singles
from privet.games.hexes.rules.notation import read_move


def spots_of(match, move):
    """The cubes or hexes to choose for a move, in order."""
    verb, _, what = move.partition(" ")
    if verb == "take":
        return [top_cell(match.state.heights, COLUMN_NAMES.index(what))]
    if verb in ("line", "flank"):
        placement = next(each for each in match.state.placements() if each.move == move)
        return [placement.anchor, next(singles(placement.dice))]
    return [read_move(move).at.area]


def by_mouse(hands, move):
    verb, _, what = move.partition(" ")
    if move == "done" or what in COLOURS:
        hands.press(move if move in hands.controls else "main")
        return
    for spot in spots_of(hands.screen.match, move):
        point = hands.find(spot)
        for _ in range(1 + (verb == "take")):
            hands.click(point)


def by_keys(hands, move):
    verb, _, what = move.partition(" ")
    if what in COLOURS:
        hands.type(str(COLOURS.index(what) + 1))
    elif move == "done":
        if (
            hands.screen.attention.focus in hands.controls
            and not hands.controls[hands.screen.attention.focus].on_board
        ):
            hands.tab_to("main")
        hands.key("enter")
    else:
        for spot in spots_of(hands.screen.match, move):
            hands.tab_to(f"spot {spot}")
            hands.key("enter") if verb == "take" else hands.type(" ")


def play_out(hands, make, level="normal"):
    """Play the people's moves to the end of the game, as a computer would choose them."""
    match = hands.screen.match
    while not match.state.over:
        move, cursor = adviser_of(match.game).choose(match.state.view(), level), match.cursor
        make(hands, move)
        assert match.moves[cursor:][:1] == [move]
        hands.settle()
    return match
