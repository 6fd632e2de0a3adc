"""Splitting text into grapheme clusters, and ordering text that mixes writing directions."""

import re
import unicodedata
from collections.abc import Sequence

from privet.gui.toolkit.text import bundled_font

LEFTWARD, RIGHTWARD = "\u200f", "\u200e"  # invisible marks that set the direction of a line
_RIGHT_TO_LEFT = ("R", "AL")
_ORDINARY = {"L", "R", "AL", "EN", "ES", "ET", "AN", "CS", "WS", "ON"}
_LONGEST_NAME = 4  # words


def characters(text: str) -> list[str]:
    """The grapheme clusters: a letter with its accents, a Hindi syllable or an emoji counts as one."""
    if text.isascii() or (bundled_font.covers(text) and not any(map(unicodedata.combining, text))):
        return list(text)
    import regex

    return list(regex.findall(r"\X", text))


def _bidi_class(character: str) -> str:
    kind = unicodedata.bidirectional(character[0])
    return kind if kind in _ORDINARY else "ON"


def _letter_directions(text: str) -> str:
    """The direction of each letter, as "L" or "R". Digits and punctuation are left out."""
    return "".join(
        "L" if kind == "L" else "R" for kind in map(_bidi_class, text) if kind in ("L", *_RIGHT_TO_LEFT)
    )


def leftward(text: str) -> bool:
    """Whether the text runs right to left. A game sentence that starts with an Arabic name does not."""
    if bundled_font.covers(text) or not _letter_directions(text).startswith("R"):
        return False
    words = [word for word in text.split() if _letter_directions(word)]
    # The game's own sentences have lower-case Latin or Cyrillic words, or end in such a letter.
    ours = sum(any(map(str.islower, word)) and not word.istitle() for word in words)
    ours = ours or _letter_directions(text).endswith("L")
    return text.startswith(LEFTWARD) or not ours or len(words) > 2 * _LONGEST_NAME * ours


def direction_mark(text: str) -> str:
    """The mark to put before a part of this text, so that the part keeps the direction of the whole."""
    if bundled_font.covers(text) or "R" not in _letter_directions(text):
        return ""
    return LEFTWARD if leftward(text) else RIGHTWARD


def levels(line: Sequence[str]) -> list[int]:
    """The Unicode embedding level of each character. Odd levels run from right to left."""
    kinds = list(map(_bidi_class, line))
    if not {*_RIGHT_TO_LEFT, "AN"} & set(kinds):
        return [0] * len(line)
    from bidi import algorithm

    for at in range(1, len(line)):
        if line[at] == "…" and kinds[at - 1] in _RIGHT_TO_LEFT:  # it stands for the rest of a shortened name
            kinds[at] = kinds[at - 1]
    base = int(leftward("".join(line)))
    for at in () if base else _after_names(line, kinds):
        kinds[at] = "L"
    letters = [{"ch": " ", "level": base, "type": kind, "orig": kind} for kind in kinds]
    storage = algorithm.get_empty_storage() | {"base_level": base, "base_dir": "LR"[base], "chars": letters}
    algorithm.explicit_embed_and_overrides(storage)
    algorithm.resolve_weak_types(storage)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    return [letter["level"] for letter in storage["chars"]]


def _after_names(line: Sequence[str], kinds: list[str]) -> list[int]:
    """The index after each right-to-left name in a left-to-right sentence.

    Unless the direction is reset there, a name swaps places with the name or score that follows it.
    """
    # One sign for each character: R or L for a letter, a space inside a name, and a dot for the rest.
    shape = "".join(
        "R"
        if kind in _RIGHT_TO_LEFT
        else "L"
        if kind == "L"
        else " "
        if each in " -'" or each.isdigit()
        else "."
        for each, kind in zip(line, kinds, strict=True)
    )
    ends = []
    for stretch in re.finditer("R[^L]*", shape):
        phrases = list(re.finditer("R(?:[R ]*R)?", stretch[0]))
        if all(len(phrase[0].split()) <= _LONGEST_NAME for phrase in phrases):
            ends += [stretch.start() + phrase.end() for phrase in phrases]
    return [at for at in ends if at < len(line)]


def visual_order(levels: Sequence[int]) -> list[int]:
    """Given the embedding level of each item, return the items' indices from left to right."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        for run in re.finditer("x+", "".join("x" if levels[at] >= level else " " for at in order)):
            order[run.start() : run.end()] = reversed(order[run.start() : run.end()])
    return order
