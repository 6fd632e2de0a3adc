"""One option that can be switched on, with its number if it has one."""

from collections.abc import Callable

from privet.core.errors import Malformed
from privet.core.options import Option
from privet.core.words import sentence
from privet.ui import widgets
from privet.ui.sheet import Column


def rule_switch(
    column: Column,
    option: Option,
    value: object,
    choose: Callable[[object], object],
    conflict: str | None = None,
) -> None:
    on = value != option.default

    def flip(now: bool) -> None:
        if now and conflict:
            raise Malformed(conflict)
        choose(option.usual if now else option.default)

    about = option.explain(value if on else option.usual)
    widgets.switch(column, option.title, on, flip, sentence(conflict) if conflict and not on else about)
    numbers = [(str(number), number) for number in option.span or () if number != option.default]
    if on and len(numbers) > 1:
        column.space(-4)
        widgets.stepper(
            column.sheet, column.row(32, 12).cut_left(130)[0], option.title, numbers, value, choose
        )
