"""Choosing the thing that each player is praised for at the end of a game."""

from collections.abc import Sequence
from typing import NamedTuple


class Feat(NamedTuple):
    size: int  # 0 if it is not worth a mention
    sentence: str


def best_feats(feats: Sequence[Sequence[Feat]]) -> list[str]:
    """Give each seat the feat in which it came nearest to the table's best. Seats get different ones.

    Every seat lists the same kinds of feat, the most exciting first. A seat with none gets "".
    """
    # Doing something once is a small feat, even if nobody did it more often.
    best = [max(3, *(feat.size for feat in kind)) for kind in zip(*feats, strict=True)]
    used: set[int] = set()
    said = []
    for own in feats:
        kinds = [kind for kind, feat in enumerate(own) if feat.size]
        if kinds:
            chosen = max(kinds, key=lambda kind: (kind not in used, own[kind].size / best[kind]))
            used.add(chosen)
        said.append(own[chosen].sentence if kinds else "")
    return said
