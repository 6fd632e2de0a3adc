"""A field behaves like the system's own, and never parts a character."""

from itertools import accumulate

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from privet.gui.screens.application import Application
from privet.gui.toolkit.field import Field
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.inputs import Inputs
from privet.gui.toolkit.layout import HAIR, INSET
from privet.gui.toolkit.layout_frame import Box
from privet.gui.toolkit.screen import Screen
from privet.gui.toolkit.shell import HeadlessHost
from privet.gui.toolkit.text import bidi
from tests.gui.screens.driver import Driver

PLACE = Rect(100, 100, 200, 40)
WHOLE = ["👩‍👩‍👧", "🇫🇷", "👍🏽", "क्षि", "q\u0301", "שָׁ", "小"]


class Form(Screen):
    def __init__(self, text, longest):
        super().__init__()
        self.field = Field(text, longest)

    def lay_out(self, ui):
        self.field.lay_out(ui, PLACE, "name")


class Typist(Driver):
    def __init__(self, text="", longest=60):
        shell = Application(HeadlessHost(), (1366, 768))
        super().__init__(shell, Inputs(shell))
        shell.show(Form(text, longest))
        self.click((PLACE.right - 2, 120))

    def keys(self, names):
        for name in names.split():
            self.key(name)
        return self.controls["name"].selection

    def after(self, text):
        return PLACE.x + INSET + self.shell.ui().width(text), 120

    @property
    def text(self):
        return self.screen.field.text

    @property
    def caret(self):
        (box,) = [mark for mark in self.shell.ui().marks if isinstance(mark, Box) and mark.rect.w == HAIR]
        return box.rect.centre[0]


def test_a_click_places_the_caret_and_a_drag_selects():
    typist = Typist("Anna Maria Smith")
    typist.click(typist.after("Anna"))
    assert typist.caret == pytest.approx(typist.after("Anna")[0])
    typist.type("-")
    assert typist.text == "Anna- Maria Smith"
    typist.drag(typist.after("Anna- Mar"), typist.after("An"))
    assert typist.keys("") == "na- Mar"
    typist.inputs.press(typist.after("Anna- Maria Sm"), shift=True)
    assert typist.keys("") == "ia Sm"


def test_two_clicks_select_a_word_and_three_all():
    typist = Typist("Anna Maria Smith")
    typist.double_click(typist.after("Anna Ma"))
    assert typist.keys("") == "Maria"
    typist.inputs.press(typist.after("Anna Ma"), 0.4)
    assert typist.keys("") == typist.text


@pytest.mark.parametrize(
    ("keys", "text", "selection"),
    [
        ("shift+left shift+left", "one two three", "ee"),
        ("ctrl+left ctrl+shift+left", "one two three", "two "),
        ("home ctrl+right shift+end", "one two three", " two three"),
        ("ctrl+a left delete", "ne two three", ""),
        ("ctrl+backspace backspace", "one two", ""),
        ("home ctrl+delete", " two three", ""),
        ("ctrl+shift+left ctrl+x home ctrl+v", "threeone two ", ""),
        ("ctrl+a ctrl+c right ctrl+c ctrl+v", "one two threeone two three", ""),
    ],
)
def test_keys(keys, text, selection):
    typist = Typist("one two three")
    assert (typist.keys(keys), typist.text) == (selection, text)


@pytest.mark.parametrize("character", WHOLE)
def test_a_character_is_passed_selected_and_rubbed_out_whole(character):
    typist = Typist(f"a{character}b")
    assert typist.keys("left shift+left") == character
    typist.keys("right backspace")
    assert typist.text == "ab"


def test_what_is_too_long_is_cut_between_characters():
    typist = Typist(longest=7)
    typist.type(WHOLE[0] * 2)
    assert typist.text == WHOLE[0]


def test_in_hebrew_the_caret_starts_at_the_right_and_follows_the_arrows():
    typist = Typist("שרה לוי")
    typist.keys("home")
    start = typist.caret
    assert typist.keys("shift+left") == "ש"
    typist.keys("left")
    assert typist.after("")[0] < typist.caret < start


def test_a_long_text_scrolls_and_holds_still_under_a_click():
    typist = Typist("".join(f"{number} " for number in range(20_000)), 200_000)
    typist.keys("end")
    shown = typist.words()
    assert shown.endswith("19999 ")
    typist.click(PLACE.centre)
    assert typist.words() == shown and abs(typist.caret - PLACE.centre[0]) < 6


MOVES = "left right shift+left shift+right ctrl+left ctrl+shift+right home backspace delete ctrl+x ctrl+v"


@settings(max_examples=30)
@given(
    st.lists(
        st.sampled_from([*MOVES.split(), *WHOLE, "ليلى 7 ", "WWWWWWWW", "\u200d", "\u0301"]), max_size=20
    )
)
def test_the_caret_stays_in_sight_and_between_characters(inputs):
    typist = Typist(longest=40)
    for each in inputs:
        typist.key(each) if each in MOVES.split() else typist.type(each)
        stops = set(accumulate(map(len, bidi.characters(typist.text)), initial=0))
        assert set(typist.screen.field._selection) <= stops and len(typist.text) <= 40
        assert typist.keys("") or PLACE.x < typist.caret < PLACE.right
