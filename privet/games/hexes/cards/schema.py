"""Every kind of step that a card can have. The parser and the workshop's editor both use these tables."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from privet.core import checks
from privet.core.errors import Malformed
from privet.games.hexes.cards import effects
from privet.games.hexes.cards.actions import Action, Flank, Line, Place, number_word
from privet.games.hexes.cards.effects import AddCard, Clear, Effect, Remove, Replace, TakeOver, Thin, Wander
from privet.games.hexes.cards.selectors import PieceSelector, rival_words, room_words, shelter_words
from privet.games.hexes.rules.board import NUMBERS
from privet.i18n.formatting import quoted
from privet.i18n.language import N_, tr, trn

T = TypeVar("T", covariant=True)
Value = int | str
StepEntry = dict[str, Value]  # as a card's file has it: the kind's key, and then settings


@dataclass(frozen=True)
class Setting:
    """One key of a step in a card's file, and the phrase that the editor shows for it."""

    key: str
    words: Callable[[Any], str]  # the phrase for one of its values
    values: tuple[Value, ...] = tuple(NUMBERS)  # a switch has only True
    needed: bool = False
    usual: int | None = None  # the default, where that is one of the values

    def read(self, value: object, key: str) -> Value:
        if self.values[0] is True:
            return checks.flag(value, key)
        if isinstance(value, str) and value in self.values:
            return value
        numbers = [each for each in self.values if isinstance(each, int)]
        words = [str(each) for each in self.values if each not in numbers]
        if not numbers:
            return checks.one_of(value, key, words)
        also = f", unless it is {' or '.join(map(quoted, words))}," if words else ""
        return checks.whole(value, key + also, numbers[0], numbers[-1])


@dataclass(frozen=True)
class StepKind(Generic[T]):
    title: str
    head: Setting  # the value of the kind's own key
    settings: tuple[Setting, ...]
    make: Callable[..., T]  # from the head's value and the settings, by their keys


def _fixed(words: str) -> Callable[[object], str]:
    return lambda _: tr(words)


def _about_die(words: str) -> Callable[[int], str]:
    return lambda die: tr(words, die=die)


def _with(neighbours: Callable[[int], str]) -> Callable[[int], str]:
    return lambda count: tr("with {neighbours}", neighbours=neighbours(count))


def _becomes(value: Value) -> str:
    return tr("into blocks") if value == "block" else tr("into [{die}]s", die=value)


def _away(n: int) -> str:
    return trn("{count} hex away", "{count} hexes away", n, count=number_word(n))


def _long(n: int) -> str:
    return trn("{count} hex long", "{count} hexes long", n, count=number_word(n))


def _leap(n: int) -> str:
    return trn("leaping over {count} hex", "leaping over {count} hexes", n, count=number_word(n))


def _most(n: int) -> str:
    return tr("at most {count}", count=number_word(n))


_GROUNDS = {"coast": N_("on the coast"), "inland": N_("inland")}

_DIE = Setting("die", _about_die(N_("[{die}]s")), needed=True)
_MOVABLE_DIE = Setting("die", _DIE.words, _DIE.values[:-1], needed=True)  # a [6] never moves
_YES = Setting("die", _fixed(""), (True,), needed=True)
_LIMIT = Setting("limit", _most)
_SOURCE = Setting("source", _about_die(N_("from your [{die}]s")), needed=True)
_NEAR = Setting("near", _about_die(N_("near your [{die}]s")))
_BY_BLOCK = Setting("touching_block", _fixed(N_("near a block")), (True,))
_DISTANCE = Setting("distance", _away, usual=1)
_SIZE = Setting("size", _long, usual=2)
_SKIP = Setting("skip", _leap)
_BECOMES = Setting("becomes", _becomes, (*NUMBERS, "block"), needed=True)
_TOWARDS = Setting(
    "towards", lambda way: tr(effects.DESTINATIONS[way]), tuple(effects.DESTINATIONS), needed=True
)
_RIVALS = Setting("rivals", _fixed(N_("of your rivals")), (True,))
_CONDITIONS = (
    Setting("touching", _about_die(N_("touching your [{die}]s"))),
    Setting("ground", lambda ground: tr(_GROUNDS[ground]), tuple(_GROUNDS)),
    Setting("room", _with(room_words)),
    Setting("shelter", _with(shelter_words)),
    Setting("rival_neighbours", _with(rival_words)),
)
_SELECTOR = (_RIVALS, *_CONDITIONS)

MAY: dict[str, StepKind[Action]] = {
    "place": StepKind(N_("put"), _DIE, (_NEAR, _BY_BLOCK, _DISTANCE, _LIMIT), Place),
    "line": StepKind(N_("grow a line of"), _DIE, (_SOURCE, _SIZE, _SKIP, _LIMIT), Line),
    "flank": StepKind(N_("put on both sides"), _DIE, (_SOURCE, _LIMIT), Flank),
}
MUST: dict[str, StepKind[Effect]] = {
    "replace": StepKind(
        N_("turn"),
        _DIE,
        (*_SELECTOR, _BECOMES),
        lambda die, becomes, **rest: Replace(
            PieceSelector(die, **rest), 0 if becomes == "block" else becomes
        ),
    ),
    "remove": StepKind(N_("remove"), _DIE, _SELECTOR, lambda die, **rest: Remove(PieceSelector(die, **rest))),
    "move": StepKind(
        N_("move"),
        _MOVABLE_DIE,
        (*_SELECTOR, _TOWARDS),
        lambda die, towards, **rest: Wander(PieceSelector(die, **rest), towards),
    ),
    "take": StepKind(
        N_("take from rivals"),
        _DIE,
        _CONDITIONS,
        lambda die, **rest: TakeOver(PieceSelector(die, True, **rest)),
    ),
    "clear": StepKind(
        N_("remove blocks"), _YES, _CONDITIONS, lambda _, **rest: Clear(PieceSelector(0, **rest))
    ),
    "thin": StepKind(N_("remove touching"), _DIE, (), Thin),
    "add_card": StepKind(N_("add the next card"), _YES, (), lambda _: AddCard()),
}


def kind_of(step: Mapping[str, object], kinds: Mapping[str, StepKind[T]]) -> str:
    named = [key for key in kinds if key in step]
    if len(named) != 1:
        raise Malformed(f"a step names exactly one of {', '.join(kinds)}")
    return named[0]


def read_step(value: object, kinds: Mapping[str, StepKind[T]]) -> T:
    key = kind_of(step := checks.mapping(value, "it"), kinds)
    kind = kinds[key]
    checks.mapping(step, key, (key, *(each.key for each in kind.settings)))
    if not (head := kind.head.read(step[key], key)):
        raise Malformed(f"{key} can only be true; leave the step out")
    settings = {}
    for each in kind.settings:
        if each.key in step:
            settings[each.key] = each.read(step[each.key], each.key)
        elif each.needed:
            raise Malformed(f"{key} needs {each.key}")
    return kind.make(head, **settings)
