"""The rules of Privet, in the form that shared code uses."""

from dataclasses import replace
from typing import Any

from privet.core.game import Game, Handicap
from privet.core.options import read_rules
from privet.core.record import AGREED_END, Record
from privet.games.cubes.rules.options import OPTIONS, Rules, fair_head_start
from privet.games.cubes.rules.pieces import COLOURS, EAST, NORTH, SOUTH, WEST, write_cube
from privet.games.cubes.rules.position import SEATS
from privet.games.cubes.rules.stack import deal
from privet.games.cubes.rules.state import State, View
from privet.games.cubes.sets.files import read_cubes
from privet.games.cubes.text import narration
from privet.i18n.language import N_, tr, trn

_SEAT_NAMES = {SOUTH: N_("South"), WEST: N_("West"), NORTH: N_("North"), EAST: N_("East")}


def set_up(record: Record) -> Record:
    rules = read_rules(Rules, record.rules)
    cubes = tuple(map(write_cube, deal(record.seed, rules.own_cubes)))
    return replace(record, rules={"colours_to_win": rules.colours_to_win} | record.rules, deal=cubes)


def start(record: Record) -> State:
    rules, cubes = read_rules(Rules, record.rules), read_cubes(list(record.deal), "deal")
    rules.check_table(len(record.players))
    return State(
        rules=rules,
        rows=tuple((rules.head_start(player),) * len(COLOURS) for player in range(len(record.players))),
        first=record.first,
        deal=cubes,
        six_colours=all(len({face.colour for face in cube}) == 6 for cube in cubes),
        six_digits=all(len({face.digit for face in cube}) == 6 for cube in cubes),
    )


def summary(state: State) -> dict[str, Any]:
    return {
        "over": state.over,
        "turn": None if state.over else state.turn,
        "winners": list(state.winners),
        "legal": list(state.legal()),
        "cubes_left": state.cubes_left,
        "rows": [dict(zip(COLOURS, rows, strict=True)) for rows in state.rows],
    }


HEAD_START: Handicap[State] = Handicap(
    rule="head_starts",
    suggest=lambda state, share, given: fair_head_start(share, given, state.rules.row_length),
    title=N_("Head start"),
    describe=lambda n: trn("{n} cube in each row", "{n} cubes in each row", n),
    label=lambda n: tr("Head start: {n}", n=n),
    question=lambda n, name: (
        tr("Give {name} a head start of {n} in each row?", n=n, name=name)
        if n
        else tr("Play without the head start?")
    ),
    duels_title=N_("Against the others, with a head start"),
    wins_title=N_("Won with head starts"),
)

GAME: Game[State] = Game(
    name="privet",
    number=0,
    title="Privet",
    seats=range(2, 5),
    options=OPTIONS,
    default_names=lambda players: [_SEAT_NAMES[side] for side in SEATS[players]],
    set_up=set_up,
    start=start,
    automatic=lambda state, seed: None,
    early_ending=(AGREED_END,),
    reveals=lambda move: move.startswith("take"),
    draws=N_("Cubes taken"),
    narrate=narration.narrate,
    verdict=narration.verdict,
    rules_in_force=narration.rules_in_force,
    summary=summary,
    handicap=HEAD_START,
)


def _diagram(position: State | View) -> str:
    from privet.games.cubes.text.text_ui import diagram

    view = position.view() if isinstance(position, State) else position
    return "\n".join(diagram(view, GAME.default_names(view.players)))


# Set here, because the module that draws the diagram imports these classes.
State.__str__ = View.__str__ = _diagram  # type: ignore[method-assign, assignment]
