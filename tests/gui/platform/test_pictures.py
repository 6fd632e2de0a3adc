"""Screens against their reference pictures.

To renew the references: python3 scripts/test.py tests/gui/platform/test_pictures.py --renew-pictures
Then look at each one that changed, before you commit it.
"""

import io
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageFilter, ImageOps

from privet.core.record import Player
from privet.games import load, replay
from privet.storage.saved_match import SavedMatch
from tests.gui.screens.walk import CASES, played

FOLDER = Path(__file__).parent / "pictures"
# Drivers differ in rounding and along edges. Halving and a blur even that out, and leave a digit's shape.
LEVELS = 28  # of 255: a pixel that is off by more counts as wrong
WRONG_PIXELS = 60  # of 163,840


def case(name):
    return lambda driver: driver.sit(load(CASES / f"{name}.json"))


def selected(driver):
    table = driver.sit(played("privet", 4, 60)).controller
    table.suggest(table.match.state.legal()[0])


def reveal(driver):
    screen = driver.begin("privet")
    screen.live.play("take a1")
    driver.shell.advance(0.5)


def high_contrast(driver):
    driver.shell.change_settings(high_contrast=True)
    driver.sit(played("privet", 3, 40))


def person(driver):
    record = load(CASES / "privet-won.json").record
    for names in (("Zoë", "Åsa"), ("Åsa", "Zoë"), ("Zoë", "Åsa")):
        SavedMatch.begin(replay(replace(record, players=tuple(map(Player, names)))))
    driver.press("people")
    driver.settle()


SCENES = {
    "menu": lambda driver: None,
    "privet-setup": lambda driver: [driver.press(name) for name in ("main", "add", "hard", "main")],
    "seat": lambda driver: [driver.press(name) for name in ("main", "seat 0")],
    "person": person,
    "privet-for-two": lambda driver: driver.sit(played("privet", 2, 30)),
    "privet-for-four": selected,
    "privet-reveal": reveal,
    "privet-choice-of-rows": case("privet-choice-of-rows"),
    "privet-ending": case("privet-won"),
    "privet-high-contrast": high_contrast,
    "species-solo": case("species-thinning"),
    "species-seasons-choice": case("seasons-choice-of-three"),
    "species-seasons-for-three": lambda driver: driver.sit(played("species", 3, 120, seasons=4)),
    "species-for-four": lambda driver: driver.sit(played("species", 4, 260)),
    "species-ending": case("seasons-ended"),
}


def picture_of(window, driver, name):
    SCENES[name](driver)
    window.renderer.hurried = False
    driver.shell.refresh()
    return window.renderer.picture(driver.shell.frame()).reduce(2)


def wrong_pixels(picture, name):
    with Image.open(FOLDER / f"{name}.webp") as reference:
        pair = [each.convert("RGB").filter(ImageFilter.GaussianBlur(0.8)) for each in (picture, reference)]
    one, other = (np.asarray(each, int) for each in pair)
    return int((abs(one - other).max(axis=2) > LEVELS).sum())


@pytest.mark.parametrize("name", SCENES)
def test_a_screen_looks_like_its_reference(window, driver, name, request, tmp_path):
    picture = picture_of(window, driver, name)
    if request.config.getoption("--renew-pictures") and (
        not (FOLDER / f"{name}.webp").exists() or wrong_pixels(picture, name)
    ):
        picture.save(FOLDER / f"{name}.webp", lossless=True)
    picture.save(seen := tmp_path / f"{name}.png")
    assert wrong_pixels(picture, name) <= WRONG_PIXELS, f"compare {seen} with {FOLDER / name}.webp"


@pytest.mark.parametrize("name", ["privet-for-two", "species-solo"])
def test_digits_upside_down_are_noticed(monkeypatch, request, name):
    from privet.gui.render import paint_sprites

    upright = paint_sprites._text_mask

    def upside_down(text, size, *rest):
        """Drawn large, since `upright` makes a small one by calling this again, which would turn it back."""
        return ImageOps.flip(upright(text, 400, *rest)).resize((size, size), Image.Resampling.HAMMING)

    monkeypatch.setattr(paint_sprites, "_text_mask", upside_down)
    window, driver = map(request.getfixturevalue, ("window", "driver"))
    assert wrong_pixels(picture_of(window, driver, name), name) > WRONG_PIXELS


@pytest.mark.parametrize(("name", "colours"), [("privet-for-two", "faces"), ("species-solo", "dice")])
def test_two_colours_swapped_are_noticed(window, driver, monkeypatch, name, colours):
    from privet.gui.toolkit import shell

    a, b, c, *rest = getattr(shell.FELT, colours)
    monkeypatch.setattr(shell, "FELT", replace(shell.FELT, **{colours: (a, c, b, *rest)}))
    assert wrong_pixels(picture_of(window, driver, name), name) > WRONG_PIXELS


@pytest.mark.parametrize("name", ["privet-for-four", "species-for-four"])
def test_another_drivers_rounding_and_edges_are_tolerated(window, driver, name):
    """Stood in for by lossy compression, a change of brightness and softer edges, all at once."""
    softer = picture_of(window, driver, name).filter(ImageFilter.GaussianBlur(0.3))
    softer.point(lambda level: level + 4).save(lossy := io.BytesIO(), "JPEG", quality=90, subsampling=0)
    assert wrong_pixels(Image.open(lossy), name) <= WRONG_PIXELS
