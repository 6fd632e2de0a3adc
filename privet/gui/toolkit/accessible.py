"""What a screen reader is told about a layout: its controls and its text, in the order they were laid out."""

import re
from dataclasses import replace

from privet.gui.toolkit.layout import BUTTON
from privet.gui.toolkit.layout_frame import Control, Label, LayoutFrame
from privet.gui.toolkit.text.metrics import DICE, with_dice
from privet.i18n.language import N_, tr

_SYMBOLS = {
    "‹": N_("Previous"),
    "›": N_("Next"),
    "↺": N_("Turn left"),
    "↻": N_("Turn right"),
    "×": N_("Remove"),
    "+": N_("Add"),
    "···": N_("More"),
}
_LONGEST_CAPTION = 40  # characters


def spoken(text: str) -> str:
    """Return text with its dice as digits, and without the marks that only set its direction."""
    if text in _SYMBOLS:
        return tr(_SYMBOLS[text])
    digits = with_dice(text).translate(str.maketrans(DICE, "123456"))
    return re.sub(r"\s+·\s+", ", ", re.sub("[\u200e\u200f]", "", digits)).strip()


def items(ui: LayoutFrame) -> list[Control | Label]:
    """Return every control with its name filled in, and the text that is not part of a control."""
    controls = [each for each in ui.contents if isinstance(each, Control) and not each.on_board]
    inside: dict[str, list[str]] = {}
    rest: list[Control | Label] = []
    for each in ui.contents:
        if isinstance(each, Control):
            rest.append(each)
        elif text := spoken(each.text):
            owner = next((control for control in reversed(controls) if _holds(control, each)), None)
            if owner and each.text not in ui.announced:
                inside.setdefault(owner.id, []).append(text)
            else:
                rest.append(each._replace(text=text))
    label = None
    for at, each in enumerate(rest):
        if isinstance(each, Label):
            label = each
        else:
            caption = label.text if label and _is_caption(label, each) else ""
            rest[at] = _named(each, inside.get(each.id, []), caption)
    return rest


def _holds(control: Control, label: Label) -> bool:
    return control.region == label.region and control.rect.holds(label.rect.centre)


def _is_caption(label: Label, control: Control) -> bool:
    """Whether a short text stands at the left of a control, or just above it."""
    x, y = label.rect.centre
    beside = control.rect.y < y < control.rect.bottom and x < control.rect.x
    above = 0 < control.rect.y - y < 2 * BUTTON and label.rect.x < control.rect.right
    near = (beside or above) and label.region == control.region
    return near and len(label.text) <= _LONGEST_CAPTION and not control.on_board and control.role != "switch"


def _named(control: Control, words: list[str], caption: str) -> Control:
    """A control is named by the words on it, unless it has a name. Then the words describe it."""
    name = spoken(control.name)
    if control.role in ("field", "slider", "arrow"):  # these mean nothing without their caption
        return replace(control, name=_joined(caption, name, *([] if control.write else words)))
    if name:
        about = control.description or _joined(*(each for each in words if each not in name))
        return replace(control, name=name, description=spoken(about))
    return replace(control, name=_joined(*words), description=control.description or caption)


def _joined(*parts: str) -> str:
    return ", ".join(dict.fromkeys(filter(None, parts)))
