"""Words in any script. These need Noto's fonts: Debian's fonts-noto-core, -cjk and -color-emoji."""

import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from privet.gui.render.paint_text import TextPicture
from privet.gui.toolkit.text import bidi, bundled_font, metrics, shaping
from privet.i18n.formatting import clipped
from tests.folders import ROOT

noto = pytest.mark.skipif(sys.platform != "linux", reason="other systems have other fonts")
NAMES = ["小明", "さくら", "민준", "ليلى", "שרה", "प्रिया", "สมชาย", "🦊", "山田\u3000太郎", "علی\u200cرضا"]
INK = (1, 1, 1, 1)


def glyphs(text, bold=False):
    return [glyph.id for run in shaping.line(text, 20, bold).runs for glyph in run.glyphs]


def left_to_right(text):
    edges = metrics.edges(text, 20, False)
    return "".join(each for _, each in sorted(zip(map(min, edges), bidi.characters(text), strict=True)))


def painted(text):
    return np.asarray(TextPicture(text, 20, False, INK).paint()).astype(int)


@noto
@pytest.mark.parametrize("name", NAMES)
def test_a_name_has_no_boxes_and_all_its_ink_is_in_its_picture(name):
    assert all(glyphs(name)) and all(glyphs(name, bold=True)) and glyphs(name)
    alpha = painted(name)[..., 3]
    assert alpha.max() > 200 and alpha.sum() == alpha[1:-1, 1:-1].sum()


@noto
def test_letters_join_and_melt():
    assert not set(glyphs("ببب")) & set(glyphs("ب"))
    assert glyphs("ب\u200cب").count(*glyphs("ب")) == 2
    assert glyphs("कि")[-1:] == glyphs("क")  # the vowel is typed second and written first
    assert [len(glyphs(each)) for each in ("क्ष", "👩‍👩‍👧", "🇫🇷", "👍🏽")] == [1] * 4


@noto
def test_emoji_keep_their_colours_and_letters_take_the_ink():
    red, _, blue, _ = painted("❤️").sum(axis=(0, 1))
    assert red > 2 * blue
    red, _, blue, _ = np.asarray(TextPicture("小", 20, False, (0, 0, 1, 1)).paint()).sum(axis=(0, 1))
    assert red == 0 < blue


@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        ("אבג wins!", "גבא wins!"),
        ("אב גד beats הו.", "דג בא beats וה."),
        ("אב: 12 points", "בא: 12 points"),
        ("אב: 12 Punkte", "בא: 12 Punkte"),
        ("אב, גד and Bo", "בא, דג and Bo"),
        ("Rule: אב 12 גד", "Rule: דג 12 בא"),
        ("אב… wins", "…בא wins"),
        ("אב 12 גד!", "!דג 12 בא"),
        ("אב Privet גד", "דג Privet בא"),
        ("Rule: א ב ג ד ה, ו ז", "Rule: ז ו ,ה ד ג ב א"),
    ],
)
def test_direction(typed, seen):
    assert left_to_right(typed) == seen


def test_a_bracket_is_turned_round_in_hebrew():
    assert glyphs("א(")[0] == bundled_font.harfbuzz_font(False).get_nominal_glyph(ord(")"))


def test_every_part_of_a_text_runs_the_same_way_as_the_whole():
    for text, leftward in (("אבג דהו זחט. יכל מנס, took a cube", False), ("אבג דהו Privet Privet זחט", True)):
        parts = [*metrics.wrapped(text, 20, False, 90), metrics.shortened(text, 20, False, 90)]
        assert len(parts) > 3 and {bidi.leftward(part) for part in parts} == {leftward}


@pytest.mark.parametrize("character", ["👩‍👩‍👧", "🇫🇷", "क्षि", "q\u0301"])
def test_shortening_and_wrapping_keep_characters_whole(character):
    text = character * 9
    for room in range(5, 75, 7):
        assert not metrics.shortened(text, 20, False, room).replace(character, "").rstrip("…")
        lines = metrics.wrapped(text, 20, False, room)
        assert "".join(lines) == text and not any(line.replace(character, "") for line in lines)
    assert clipped(text, 3) == character * 2 + "…"


@settings(max_examples=40)
@given(
    st.lists(
        st.sampled_from([*NAMES, " ", "(1)", "\u200d", "\u0301", "\u2067"]) | st.characters(), max_size=6
    )
)
def test_any_text_can_be_measured_and_painted(parts):
    text = "小" + "".join(parts).replace("\n", "")
    line = shaping.line(text, 20, False)
    assert len(line.edges) == len(bidi.characters(text))
    assert painted(text).shape[1] > line.width > 0


def test_a_window_of_one_pixel_can_still_measure_its_words():
    assert metrics.shortened("Spread", 0, True, 0.1) == metrics.shortened("小明", 0, True, -1) == "…"


def test_with_no_font_or_a_broken_one_a_name_is_boxes(tmp_path):
    (tmp_path / "NotoSansCJK.ttf").write_text("no font", encoding="utf-8")
    (tmp_path / "empty.ttc").touch()
    program = (
        "import sys, pathlib; from privet.gui.toolkit.text import shaping, system_fonts as fonts;"
        "fonts.folders = lambda: [pathlib.Path(sys.argv[1])];"
        "print([glyph.id for run in shaping.line('\\u5c0f\\u660e', 20, False).runs for glyph in run.glyphs])"
    )
    assert run(program, tmp_path) == "[0, 0]"


def test_our_own_scripts_load_none_of_this():
    assert bundled_font.covers("Zoë, Ελένη and Дарья · ← …") and not any(map(bundled_font.covers, NAMES))
    program = (
        "import sys; from privet.gui.screens.application import Application;"
        "from privet.gui.toolkit.shell import HeadlessHost;"
        "from privet.gui.screens.routes import To; import privet.gui.render.paint_text;"
        "shell = Application(HeadlessHost(), (1366, 768));"
        "[(shell.go(to), shell.frame()) for to in (To.MENU, To.KEYS, To.CODE)];"
        "print(sys.modules.keys() & {'privet.gui.toolkit.text.shaping', 'bidi', 'regex'})"
    )
    assert run(program) == "set()"


def run(*program):
    command = [sys.executable, "-c", *map(str, program)]
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8").strip()


def test_a_word_too_long_for_its_line_breaks_at_its_hyphen():
    room = metrics.width("Smith-Bart", 20, False)
    assert metrics.wrapped("Smith-Barton", 20, False, room) == ("Smith-", "Barton")


def test_the_bundled_font_has_every_letter_that_it_claims():
    font = bundled_font.harfbuzz_font(False)
    claimed = [code for code in range(128, 0x2800) if bundled_font.covers(chr(code))]
    assert len(claimed) > 500 and all(map(font.get_nominal_glyph, claimed))
