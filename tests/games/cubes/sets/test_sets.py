"""Files that list an owner's cubes."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from privet.core.errors import Malformed
from privet.games.cubes.rules.pieces import COLOURS, write_cube
from privet.games.cubes.rules.stack import deal
from privet.games.cubes.sets.files import load_set, parse_cubes
from tests.folders import FAULTS
from tests.games.cubes.tables import wander

LINES = [write_cube(cube) for cube in deal(1)]
PLAIN = "\n".join(LINES)
FULL_NAMES = {name[0]: name.title() for name in COLOURS}
FORMS = {
    "spaces": PLAIN,
    "commas": PLAIN.replace(" ", ","),
    "semicolons": PLAIN.replace(" ", "; "),
    "tabs": PLAIN.replace(" ", "\t"),
    "capitals": PLAIN.upper(),
    "title and header": "My 216 cubes\n\ntop,bottom,south,west,north,east\n" + PLAIN,
    "blank lines": PLAIN.replace("\n", "\n\n,,,,,\n"),
    "Windows line ends": PLAIN.replace("\n", "\r\n"),
    "quotes": re.sub(r"(\w\d)", r'"\1"', PLAIN),
    "numbered": "\n".join(f"{number},{line}" for number, line in enumerate(LINES, 1)),
    "a column of notes": PLAIN.replace("\n", ",a bit worn\n"),
    "columns in another order": "east north west south bottom top\n"
    + "\n".join(" ".join(reversed(line.split())) for line in LINES),
    "pasted from Markdown": f"```\n{PLAIN}\n```",
    "comments": PLAIN.replace("\n", " # chipped\n"),
    "colours by name": re.sub(r"([a-z])(\d)", lambda face: f"{FULL_NAMES[face[1]]} {face[2]},", PLAIN),
    "a note on two lines": PLAIN.replace(" ", ",").replace(",", ',"worn\nat the edge",', 1),
    "digit first": re.sub(r"([a-z])(\d)", r"\2\1", PLAIN),
    "numbered, two cells a face": "\n".join(
        f"{number};" + re.sub(r"(\w)(\d) ?", r"\1;\2;", line) for number, line in enumerate(LINES, 1)
    ),
    "numbered with a hash": "\n".join(f"Cube #{number}: {line}" for number, line in enumerate(LINES, 1)),
    "a cube commented out": f"#1 {LINES[5]}\n{PLAIN}",
    "sides that are only counted": "Side 1,Side 2,Side 3,Side 4,Side 5,Side 6\n" + PLAIN,
    "totals and notes": f"Read top to bottom, left to right\n{PLAIN}\nTotal,216\nred 6 and red 9 look alike",
    "notes that name a face": PLAIN.replace(" ", ",").replace("\n", ",red 3 is chipped\n"),
    "sides named on each line": "\n".join(
        "left: {3}, up: {0}, down: {1}, front: {2}, back: {4}, right: {5}".format(*line.split())
        for line in LINES
    ),
}
FAULTY = sorted(FAULTS.glob("cubes-*.csv"))
CSV = PLAIN.replace(" ", ",")


@pytest.mark.parametrize("path", FAULTY, ids=lambda path: path.stem)
def test_lists_from_spreadsheets_hold_the_same_cubes(path):
    cubes = load_set(str(path))["cubes"]
    assert cubes[0] == "o7 b9 r6 p8 g1 y0" and cubes == load_set(str(FAULTY[0]))["cubes"]


@pytest.mark.parametrize("name", ["NESW-top-bottom", "german", "and-a-note"])
def test_the_header_decides_the_sides(name):
    assert load_set(str(FAULTS / f"header-{name}.csv"))["cubes"][0] == "g2 p8 b5 r3 o0 y9"


@pytest.mark.parametrize(
    "header",
    [
        "E,N,W,S,B,T",
        "R B L F D U",
        "O,N,W,S,Unten,Oben",
        "E,N,O,S,Dessous,Dessus",
        "В,С,З,Ю,Низ,Верх",
        "Der.,Detrás,Izq.,Frente,Abajo,Arriba",
        "Droite,Derrière,Gauche,Devant,Dessous,Dessus",
        "Справа,Сзади,Слева,Спереди,Снизу,Сверху",
        "Right (by the lamp),Back,Left,Front (facing me),Bottom,Top,Worn at the left?",
        "# I wrote right first, then back, left, front, bottom and finally top",
    ],
)
def test_sides_are_known_in_five_languages_and_by_their_letters(header):
    assert parse_cubes(f"{header}\n{CSV}") == [cube[::-1] for cube in deal(1)]


@pytest.mark.parametrize(
    "title",
    [
        "A,B,C,D,E,F",
        "1st,2nd,3rd,4th,5th,6th",
        "top,bottom,side 1,side 2,side 3,side 4",
        '"My cubes',
        "**Box**",
    ],
)
def test_a_line_that_cannot_change_the_order_is_passed_over(title):
    assert parse_cubes(f"{title}\n{CSV}") == list(deal(1))


def test_a_column_for_each_colour():
    cubes = [sorted(cube) for cube in deal(1)]
    rows = [",".join(map(str, [at, *(face.digit for face in cube)])) for at, cube in enumerate(cubes, 1)]
    assert list(map(list, parse_cubes("\n".join(["No," + ",".join(COLOURS), *rows])))) == cubes


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("form", FORMS)
def test_every_form_reads_alike(form, encoding, tmp_path):
    (tmp_path / "mine.csv").write_bytes(FORMS[form].encode(encoding))
    assert load_set(str(tmp_path / "mine.csv")) == {"name": "mine", "cubes": LINES}


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ([*LINES[:4], "r1 o2 y3 g4 b5", *LINES[5:]], "line 5: a cube has 6 faces, but this has 5"),
        (["Title", "", "r1 o2 y3 g4 b5 x6", *LINES[1:]], 'line 3: "x6" is not a face'),
        (["r1 o2 y3 g4 b5 p10", *LINES[1:]], 'line 1: "p10" is not a face'),
        (LINES[:-1], "line 215: the list ends after 215 cubes"),
        ([*LINES, LINES[0]], "line 217: this is cube 217"),
        (["Cube 1,Pink 8,Red 1,Blue 2,Red 3,Red 4,Red 5", *LINES[1:]], 'line 1: "pink" is not a colour'),
        (["r1 o2 y3 g4 b5 x6 but r3 is worn", *LINES[1:]], 'line 1: "x6" is not a face'),
        (["top,bottom,front,back,left,side", *LINES], "line 1: this header has no column for east"),
        (["1,r,1,o,2,y,3,g,4,b,5,p,6"] * 216, "line 1: each colour has a digit on both sides"),
        ([*LINES[:9], "r1 o2", *LINES[10:]], "line 10: a cube has 6 faces, but this has 2"),
        ([*LINES[:-1], "* * * * * *"], "line 216: a wild face cannot be played"),
        (["PK\x03\x04"], "is a document or a workbook"),
        (["x" * 250_001], "is larger than the limit of 250,000 bytes"),
        (["r1,#N/A,y3,g4,b5,p6", *LINES[1:]], 'line 1: "error" is not a face'),
        (["Góra,Dół,Przód,Tył,Lewo,Prawo", CSV], "line 1: this header's sides are not known; name the"),
        (["T B F K L R", *LINES], "line 1: this header's sides are not known"),
        (["side 1,side 2,side 3,side 4,top,bottom", CSV], "line 1: this header's sides are not known"),
        (["Read top to bottom, left to right, front to back", CSV], "line 1: this may or may not be"),
        (["T,B,S,W,N,E", "N,E,S,W,T,B", CSV], "line 2: this names the sides in another order than line 1"),
        (["Title"], "holds no cubes"),
    ],
)
def test_a_mistake_is_reported_with_its_file_and_line(lines, message, tmp_path):
    (tmp_path / "mine.txt").write_text("\n".join(lines), encoding="utf-8")
    with pytest.raises(Malformed, match=f"mine.txt: {message}"):
        load_set(str(tmp_path / "mine.txt"))


def test_a_set_in_the_players_folder_is_found_by_name_and_dealt(privet_home):
    (privet_home / "cubes").mkdir()
    (privet_home / "cubes" / "Mine.txt").write_text(PLAIN)
    dealt = wander(2, rules={"cube_set": load_set("mine")}, moves=0).record.deal
    assert sorted(sorted(cube.split()) for cube in dealt) == sorted(sorted(cube.split()) for cube in LINES)
    with pytest.raises(Malformed, match="there are mine"):
        load_set("yours")


@settings(max_examples=20)
@given(st.integers(0, len(PLAIN)), st.integers(0, 20), st.text('roygbp0189٣²,;\t\n"# .:-\0é') | st.text())
def test_a_damaged_file_is_read_whole_or_refused_by_line(at, cut, junk):
    try:
        cubes = parse_cubes(PLAIN[:at] + junk + PLAIN[at + cut :])
    except Malformed as error:
        assert re.match(r"line \d+: [^\n]+$", str(error))
    else:
        assert [len(cube) for cube in cubes] == [6] * 216
