"""Making a given move by mouse or by keys."""

from privet.games import engine_of
from privet.games.cubes.rules.pieces import COLOURS
from privet.games.cubes.rules.stack import COLUMN_NAMES, top_cell
from privet.games.hexes.rules.grid import iter_bits
from privet.games.hexes.rules.notation import read_move


def spots_of(match, move):
    """The cubes or hexes to choose for a move, in order."""
    verb, _, what = move.partition(" ")
    if verb == "take":
        return [top_cell(match.state.heights, COLUMN_NAMES.index(what))]
    if verb in ("line", "flank"):
        placement = next(each for each in match.state.placements() if each.move == move)
        return [placement.anchor, next(iter_bits(placement.dice))]
    return [read_move(move).at.area]


def by_mouse(driver, move):
    verb, _, what = move.partition(" ")
    if verb == "choose":
        driver.press(f"card {what}")
        return
    if move == "done" or what in COLOURS:
        driver.press(move if move in driver.controls else "main")
        return
    for spot in spots_of(driver.screen.match, move):
        point = driver.find(spot)
        for _ in range(1 + (verb == "take")):
            driver.click(point)


def by_keys(driver, move):
    verb, _, what = move.partition(" ")
    if what in COLOURS:
        driver.type(str(COLOURS.index(what) + 1))
    elif verb == "choose":
        driver.type(what)
    elif move == "done":
        if (
            driver.screen.focus_state.focus in driver.controls
            and not driver.controls[driver.screen.focus_state.focus].on_board
        ):
            driver.tab_to("main")
        driver.key("enter")
    else:
        for spot in spots_of(driver.screen.match, move):
            driver.tab_to(f"spot {spot}")
            driver.key("enter") if verb == "take" else driver.type(" ")


def play_out(driver, make, level="normal"):
    """Play the people's moves to the end of the game, as a computer would choose them."""
    match = driver.screen.match
    while not match.state.over:
        move, cursor = engine_of(match.game).choose(match.state.view(), level), match.cursor
        make(driver, move)
        assert match.moves[cursor:][:1] == [move]
        driver.settle()
    return match
