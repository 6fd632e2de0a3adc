"""A game's options. Each is declared once, for the record, `--rule` and the set-up screen."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, TypeVar

from privet.core import checks, limits
from privet.core.errors import Malformed, error_context
from privet.i18n.formatting import listed, quoted, sanitize
from privet.i18n.language import tr

T = TypeVar("T")
# Shared screens know these two rules by name, in any game that declares them.
TEAMS, TABLE_RULES = "teams", "table_rules"
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True)
class Option:
    title: str
    about: str  # "{}" stands for the value
    default: Any
    read: Callable[[Any], Any]  # from the record's JSON to the value that the rules use
    parse: Callable[[str], Any]  # from the command line to the record's JSON
    span: range | None = None  # the numbers on offer
    usual: Any = True  # the value when it is switched on without a number
    house: bool = False  # a house rule, which the winner of a game may add
    per_seat: bool = False  # a list with one entry for each player, which moves with the player
    excludes: str = ""  # a rule that must not be given together with this one

    def declare(self) -> Any:
        """Return a dataclass field that carries this option."""
        return field(default=self.default, metadata={"option": self})

    def explain(self, value: object) -> str:
        shown = listed(value) if self.per_seat and isinstance(value, Iterable) else value
        return tr(self.about).format(shown)


def _scalar(text: str) -> object:
    try:
        return int(text)
    except ValueError:
        return _BOOLEANS.get(text.lower(), text)


def switch(title: str, about: str, house: bool = True) -> Any:
    """Declare a rule that is on or off."""

    def parse(text: str) -> object:
        return {"1": True, "0": False}.get(text, _scalar(text))

    return Option(title, about, False, lambda value: checks.flag(value, "it"), parse, house=house).declare()


def number(
    title: str,
    about: str,
    default: int | None,
    span: range,
    usual: int | None = None,
    house: bool = False,
    excludes: str = "",
) -> Any:
    """Declare a number. If its default is None, it also takes true for `usual` and false for None."""

    def read(value: object) -> int | None:
        if default is None and (value is None or isinstance(value, bool)):
            return usual if value else None
        return checks.whole(value, "it", span[0], span[-1])

    def parse(text: str) -> object:
        return False if default is None and text.lower() in ("null", "none") else _scalar(text)

    return Option(title, about, default, read, parse, span, usual, house, excludes=excludes).declare()


def seat_numbers(title: str, about: str, span: range) -> Any:
    """Declare a number for each player, which is written 3,0 on the command line."""

    def read(value: object) -> tuple[int, ...]:
        entries = checks.sequence(value, "it", 1, limits.PLAYERS)
        return tuple(checks.whole(entry, "each", span[0], span[-1]) for entry in entries)

    def parse(text: str) -> object:
        return [_scalar(entry) for entry in text.strip("[]").replace(",", " ").split()]

    return Option(title, about, (), read, parse, span, per_seat=True).declare()


def reseated(options: Mapping[str, Option], rules: Mapping[str, Any], order: Sequence[int]) -> dict[str, Any]:
    """Return a record's rules after a change of seats. `order` gives the old seat for each new one."""
    return {
        name: [value[seat] for seat in order] if options[name].per_seat else value
        for name, value in rules.items()
    }


def with_seat_value(values: Sequence[int], seat: int, value: int, teams: bool) -> list[int]:
    """Return a per-seat option with one seat's value changed. Partners sit opposite, and share a value."""
    step = 2 if teams else len(values)
    return [value if other % step == seat % step else old for other, old in enumerate(values)]


def typed_rules() -> Any:
    """Declare a list of rules that the players type. The game shows them, and does not enforce them."""

    def read(value: object) -> tuple[str, ...]:
        rules = checks.sequence(value, "it", 0, limits.TABLE_RULES)
        return tuple(sanitize(checks.text(rule, "each", limits.TABLE_RULE_LETTERS)) for rule in rules)

    return Option("Table rules", "Kept by the table.", (), read, lambda text: [text]).declare()


def options_of(rules: type[Any]) -> dict[str, Option]:
    return {each.name: each.metadata["option"] for each in fields(rules)}


def _known(name: str, options: Mapping[str, Option]) -> Option:
    if name not in options:
        raise Malformed(f"unknown rule {quoted(name)}; the rules are {listed(options)}")
    return options[name]


def read_rules(rules: type[T], values: Mapping[str, Any]) -> T:
    """Check a record's rules, and return them as the game's dataclass."""
    options, chosen = options_of(rules), {}
    for name, value in values.items():
        option = _known(name, options)
        with error_context(f"rule {name}"):
            chosen[name] = option.read(value)
    return rules(**chosen)


def parse_rules(options: Mapping[str, Option], settings: Iterable[str]) -> dict[str, Any]:
    """Return a record's rules from NAME=VALUE texts. A repeat replaces the value, but adds a table rule."""
    values: dict[str, Any] = {}
    for setting in settings:
        name, equals, text = (part.strip() for part in setting.partition("="))
        if not equals:
            raise Malformed(f"a rule is written NAME=VALUE, but this is {quoted(setting)}")
        option = _known(name, options)
        with error_context(f"rule {name}"):
            value = option.parse(text)
        values[name] = values.get(name, []) + value if name == TABLE_RULES else value
    for name in values:
        if values[name] and (other := options[name].excludes) in values:
            raise Malformed(f"rule {other} means nothing beside rule {name}; give one or the other")
    return values


def load_named(options: Mapping[str, Option], rules: Mapping[str, Any]) -> dict[str, Any]:
    """Return a record's rules, reading any text among the values, such as a map's name, as `--rule` does."""

    def load(option: Option, value: object) -> object:
        if isinstance(value, list) and isinstance(option.default, tuple):
            parts = (load(option, each) for each in value)
            return [each for part in parts for each in (part if isinstance(part, list) else [part])]
        return option.parse(value) if isinstance(value, str) else value

    loaded = {}
    for name, value in rules.items():
        option = _known(name, options)
        with error_context(f"rule {name}"):
            loaded[name] = load(option, value)
    return loaded
