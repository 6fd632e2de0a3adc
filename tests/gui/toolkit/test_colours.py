"""The six colours stay apart for colour-blind eyes and in grey, and what is written on them can be read."""

from itertools import combinations

import numpy as np
import pytest

from privet.gui.toolkit.theme import FELT, HIGH_CONTRAST, PLAYER_COLOURS, contrast, ink_on

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
EYES = {
    "usual": np.eye(3),
    "red-blind": [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ],
    "green-blind": [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.011820, 0.042940, 0.968881],
    ],
    "blue-blind": [
        [1.255528, -0.076749, -0.178779],
        [-0.078411, 0.930809, 0.147602],
        [0.004733, 0.691367, 0.303900],
    ],
    "grey": [[0.2126, 0.7152, 0.0722]] * 3,
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def lab(colour, eye):
    rgb = np.array(colour[:3])
    linear = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
    x, y, z = np.cbrt(TO_XYZ @ (EYES[eye] @ linear).clip(0, 1) / TO_XYZ.sum(axis=1))
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


@pytest.mark.parametrize("palette", [FELT, HIGH_CONTRAST], ids=["felt", "high contrast"])
@pytest.mark.parametrize("eye", EYES)
def test_faces_are_told_apart_even_without_their_symbols(palette, eye):
    closest = min(np.linalg.norm(lab(a, eye) - lab(b, eye)) for a, b in combinations(palette.faces, 2))
    assert closest > (6 if eye == "grey" else 15)


@pytest.mark.parametrize("palette", [FELT, HIGH_CONTRAST], ids=["felt", "high contrast"])
def test_digits_stand_out(palette):
    assert min(contrast(ink_on(ground), ground) for ground in palette.faces + palette.dice) >= 4.5


@pytest.mark.parametrize("eye", EYES)
def test_players_colours_are_told_apart_even_without_their_emblems(eye):
    pairs = combinations(PLAYER_COLOURS.values(), 2)
    assert min(np.linalg.norm(lab(a, eye) - lab(b, eye)) for a, b in pairs) > (9 if eye == "grey" else 20)


def test_players_colours_climb_in_lightness_avoid_green_and_show_their_emblems():
    colours = list(PLAYER_COLOURS.values())
    assert colours == sorted(colours, key=lambda colour: lab(colour, "grey")[0])
    assert not any(green > max(red, blue) for red, green, blue, _ in colours)
    assert min(contrast(ink_on(ground), ground) for ground in colours) >= 4.5
