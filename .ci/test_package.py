"""The package named by PACKAGE, as a player meets it. One for Windows runs under Wine."""

import io
import json
import os
import shutil
import subprocess
import time
import tomllib
from contextlib import contextmanager
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

from privet.gui.render.icon import paint_icon

ROOT = Path(__file__).parent.parent
PROGRAM = Path(os.environ["PACKAGE"])
WINDOWS = PROGRAM.suffix == ".exe"
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
PATIENCE = 180  # seconds; it only keeps a failure from hanging


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PRIVET_HOME", f"Z:{tmp_path}/home" if WINDOWS else f"{tmp_path}/home")
    (tmp_path / "home").mkdir()
    yield tmp_path / "home"
    for log in tmp_path.rglob("*.log"):  # pytest shows these if the test failed
        print(log.read_text("utf-8"))


def run(*words):
    command = [*["wine"] * WINDOWS, PROGRAM, *words]
    done = subprocess.run(command, input="", capture_output=True, encoding="utf-8", timeout=PATIENCE)
    assert done.returncode == 0, done.stderr
    return done.stdout


@contextmanager
def started(program, *words):
    """As from the desktop, with no console. Wine's `start` gives a program no standard streams at all."""
    command = [*["wine", "start", "/wait", "/unix"] * WINDOWS, program, *words]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL) as game:
        try:
            yield game
        finally:
            for owner in xdotool("search", "--name", "^Privet$", "getwindowpid", "%@").split():
                subprocess.run(["kill", owner])  # the screen is this step's own, so these are ours
            game.kill()


def xdotool(*words):
    return subprocess.run(["xdotool", *words], capture_output=True, text=True, timeout=PATIENCE).stdout


def eventually(look, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (found := look()) and time.monotonic() < deadline:
        time.sleep(0.2)
    return found


def focus_window(game):
    def windows():
        assert game.poll() is None, f"the program ended with status {game.returncode}"
        return xdotool("search", "--onlyvisible", "--name", "^Privet$").split()

    found = eventually(windows)
    assert len(found) == 1, f"there are {len(found)} windows"
    xdotool("mousemove", "--window", found[0], "3", "3", "windowfocus", found[0], "sleep", "2")


def test_it_carries_its_version_and_licences():
    assert run("--version").strip() == f"privet {VERSION}"
    licences = (PROGRAM.parent / "Licences.txt").read_text("utf-8")
    for part in (
        "MIT License",
        "SIL OPEN FONT LICENSE",
        "PYTHON SOFTWARE FOUNDATION",
        "\nnumpy ",
        "\npyglet ",
    ):
        assert part in licences


def test_it_has_what_its_system_expects():
    if not WINDOWS:
        assert Image.open(PROGRAM.parent / "Privet.png").size == (512, 512)
        assert not list(PROGRAM.parent.rglob("libstdc++.so*")), "it would break newer graphics drivers"
        return
    program = PROGRAM.read_bytes()
    header = int.from_bytes(program[0x3C:0x40], "little")
    assert program[header + 92] == 2, "it would open a console"  # IMAGE_SUBSYSTEM_WINDOWS_GUI
    assert f"ProductVersion\0{VERSION}\0".encode("utf-16-le") in program
    icon = Image.open(io.BytesIO(program[program.index(b"\x89PNG") :])).convert("RGBA")
    ours = paint_icon(512).resize(icon.size)
    assert max(ImageStat.Stat(ImageChops.difference(icon.convert("RGBa"), ours.convert("RGBa"))).mean) < 8


@pytest.mark.parametrize("game", ["privet", "species"])
def test_it_thinks_about_and_draws_each_game(game):
    shutil.copy(ROOT / f"tests/fixtures/{game}.json", "game.json")
    assert "move" in json.loads(run("hint", "game.json", "--level", "normal", "--json"))
    run("render", "game.json", "-o", "game.png")
    assert len(Image.open("game.png").getcolors(1280 * 800)) > 500, "the picture is blank"


def test_it_speaks_other_languages_and_draws_other_scripts(home):
    if WINDOWS:  # which comes with Arabic fonts, while Wine's folder for them is empty
        fonts = Path(os.environ["WINEPREFIX"], "drive_c/windows/Fonts")
        shutil.copy("/usr/share/fonts/truetype/noto/NotoSansArabic-Regular.ttf", fonts)
    record = json.loads((ROOT / "tests/fixtures/privet.json").read_bytes())
    (home / "settings.json").write_text('{"format": 1, "language": "de"}')
    pictures = []
    for name in ("سلمى", "ليلى"):  # four letters each, so with no typeface both would be the same four boxes
        record["players"][0]["name"] = name
        Path("game.json").write_text(json.dumps(record), encoding="utf-8")
        run("render", "game.json", "-o", "game.png")
        with Image.open("game.png") as picture:
            pictures.append(picture.convert("RGB"))
    assert ImageChops.difference(*pictures).getbbox(), "the two names look alike"
    assert list(home.glob("language-de.cache")), "the catalogue was not compiled"
    assert not list(home.rglob("*.log"))


def test_it_reads_a_file_in_a_windows_code_page():
    record = json.loads((ROOT / "tests/fixtures/privet.json").read_bytes())
    record["players"][0]["name"] = "Zoë Müller"
    Path("game.json").write_text(json.dumps(record, ensure_ascii=False), encoding="cp1252")
    assert "Müller" in run("show", "game.json")


def test_it_simulates_on_several_cores():
    report = run("simulate", "--players", "easy,easy", "--games", "2", "--cores", "2", "--json")
    assert json.loads(report)["games"] == 2


def test_a_person_moves_by_real_keys_and_the_computer_answers(home):
    def takes():
        records = [json.loads(path.read_bytes()) for path in home.glob("games/*.json")]
        return sum(move.startswith("take") for record in records for move in record["moves"])

    (home / "settings.json").write_text('{"format": 1, "speed": 0}')  # or a key would only skip an animation
    with started(PROGRAM, "play", "--players", "human,easy", "--seed", "2") as game:
        focus_window(game)
        assert eventually(takes) == 1, "the computer, which this seed lets begin, did not move"
        for _ in range(6):  # keys are lost on a window that is not yet listening
            xdotool("sleep", "2", "key", "--delay", "500", "Tab", "Return")
            if eventually(lambda: takes() > 1, PATIENCE / 6):
                break
        assert takes() > 1, "Tab and Enter took no cube"

        def answered():
            xdotool("key", "--delay", "100", *"123456")  # in case the cube fits several rows
            return takes() > 2

        assert eventually(answered), "the computer did not answer"
    assert not list(home.rglob("*.log"))


def test_a_failure_to_start_is_shown_with_no_console(home):
    damaged = shutil.copytree(
        PROGRAM.parent, "damaged", symlinks=True, ignore=shutil.ignore_patterns("*.vert")
    )
    with started(Path(damaged, PROGRAM.name).resolve()) as game:
        (log,) = eventually(lambda: [path for path in home.rglob("*.log") if path.stat().st_size])
        assert ".vert" in log.read_text("utf-8")
        focus_window(game)  # the dialog, which keeps the program waiting

        def dismissed():
            xdotool("key", "Return")
            return game.poll() is not None

        assert eventually(dismissed) and game.returncode == 2
    shutil.rmtree(damaged)
