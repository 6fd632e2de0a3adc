"""Every screen in other languages: all of its text comes from the catalogue, and still fits."""

import re
import string

import pytest

from privet.gui.toolkit.layout_frame import Text
from privet.i18n import catalogues
from scripts.languages import english, write
from tests.gui.screens.test_layout import faults
from tests.gui.screens.walk import LONG_NAME, PLAYERS, TYPED, walk

# Greek stands in for Latin, so that any Latin word left on a screen has escaped the catalogue.
_GREEK = str.maketrans(string.ascii_letters, "αβςδεφγηιϊκλμνοπθρστυϋωχψζΑΒΞΔΕΦΓΗΙΪΚΛΜΝΟΠΘΡΣΤΥΫΩΧΨΖ")
_KEPT = r"(\{[^}]*\}|\[[^]]*\])"  # fields and dice
# What people typed, what is named alike in every language.
ALLOWED = {*re.findall(r"\w+", " ".join([LONG_NAME, TYPED, *(each.name for each in PLAYERS)]))}
ALLOWED |= {"Privet", "PRIVET", "English", "Deutsch", "Español", "Français", "Bad"}
ALLOWED |= {"Ivy", "Dad", "Isle"}  # the people and the map in the saved games that the walk opens
# File names, the crash that the walk makes up, and the mistakes in its files.
ENGLISH = re.compile(
    r"[/\\]|\.(toml|csv)|Something broke|The log is in|is not a colour|blue, purple"
    r"|is not understood|before a note"
)


def stretched(template):
    """About a third longer, as German and Russian are."""
    parts = re.split(_KEPT, template)
    longer = (
        re.sub(r"[A-Za-z]{3,}", lambda word: word[0] + "i" * (len(word[0]) // 3), each) for each in parts
    )
    return "".join(
        kept if at % 2 else each.translate(_GREEK)
        for at, (kept, each) in enumerate(zip(parts, longer, strict=True))
    )


@pytest.fixture
def pseudo(privet_home):
    """A language of the player's own, which is one file and no code."""
    catalogue = english()
    for message in list(catalogue)[1:]:
        message.string = tuple(map(stretched, message.id)) if message.pluralizable else stretched(message.id)
    catalogue.locale, catalogue.fuzzy = "el", False
    (privet_home / "languages").mkdir()
    write(privet_home / "languages" / "el.po", catalogue)
    return "el"


def escaped(ui):
    for mark in ui.marks:
        if isinstance(mark, Text) and not ENGLISH.search(mark.text):
            words = re.findall(r"\b[A-Za-z]{3,}\b(?!…)", mark.text)
            if set(words) - ALLOWED:
                yield f"not from the catalogue: {mark.text!r}"


def texts_on_every_screen(driver, code, check):
    driver.shell.resize((1024, 640), 1)
    driver.shell.change_settings(language=code)
    found = {}
    for name in walk(driver):
        found |= dict.fromkeys(check(driver.shell.ui()), name)
    for fault in [each for each in found if each.startswith("cut short") and " & " in each]:
        del found[fault]  # a team's names may be long
    assert not found, "\n".join(f"{name}: {fault}" for fault, name in found.items())


def test_a_stretched_language_fits_and_leaves_no_english(driver, pseudo):
    texts_on_every_screen(driver, pseudo, lambda ui: [*faults(ui), *escaped(ui)])


@pytest.mark.slow
@pytest.mark.parametrize("code", catalogues.files())
def test_every_screen_fits_in_each_language(driver, code):
    texts_on_every_screen(driver, code, faults)


def test_an_open_menu_and_a_shown_hint_follow_a_change_of_language(driver):
    driver.begin("privet")
    play = driver.screen
    driver.press("hint")
    driver.settle()
    advice, suggested = play.live.advice, play.controller.suggested
    driver.press("menu")
    assert advice and "Moves" in driver.words()
    driver.shell.change_settings(language="ru")
    assert "Ходы" in driver.words() and "Moves" not in driver.words()
    driver.key("escape")
    driver.settle()
    assert re.search("[а-я]", play.live.advice) and play.controller.suggested == suggested
