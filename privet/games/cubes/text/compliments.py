"""One true thing that each player did well, for the end of a game."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise

from privet.core.feats import Feat, best_feats
from privet.games.cubes.rules.position import Position
from privet.games.cubes.text.names import colour_name
from privet.games.cubes.text.reactions import Pick, pick_of, rivals_who_wanted
from privet.i18n.language import tr, trn


def compliments(states: Sequence[Position]) -> list[str]:
    feats = [_feats(states, seat) for seat in range(states[0].players)]
    return [said or tr("Waited patiently for a cube that fits.") for said in best_feats(feats)]


def _feats(states: Sequence[Position], seat: int) -> list[Feat]:
    """Return one feat of each kind, the most exciting kind first."""
    takes = [
        (before, after)
        for before, after in pairwise(states)
        if before.turn == seat and after.cubes_left < before.cubes_left
    ]
    picks = [pick_of(*take) for take in takes]
    lucky, spotted = picks.count(Pick.LUCKY), picks.count(Pick.SURE)
    runs = groupby(picks, key=lambda pick: pick is not Pick.MISS)
    run = max((len(list(each)) for fitted, each in runs if fitted), default=0)
    kept = sum(bool(rivals_who_wanted(*take)) for take in takes)
    behind = max(max(state.scores) - state.scores[seat] for state in states)
    placed = Counter(
        after.last.row
        for before, after in pairwise(states)
        if after.last
        and after.last.row is not None
        and after.last.receiver == seat
        and after.rows != before.rows
    )
    colour, cubes = max(placed.items(), key=lambda each: each[1], default=(0, 0))
    return [
        Feat(
            behind if behind >= 3 and seat in states[-1].winners else 0,
            trn("Caught up from {n} cube behind.", "Caught up from {n} cubes behind.", behind),
        ),
        Feat(
            run if run >= 3 else 0,
            trn("Took {n} cube that fitted.", "Took {n} cubes that fitted, one after another.", run),
        ),
        Feat(lucky, trn("Was lucky with {n} hidden face.", "Was lucky with {n} hidden faces.", lucky)),
        Feat(kept, trn("Took {n} cube that a rival wanted.", "Took {n} cubes that a rival wanted.", kept)),
        Feat(spotted, trn("Spotted {n} cube that fits.", "Spotted {n} cubes that fit.", spotted)),
        Feat(
            cubes,
            trn(
                "Put {n} cube on the {colour} row.",
                "Put {n} cubes on the {colour} row.",
                cubes,
                colour=colour_name(colour),
            ),
        ),
    ]
