"""The window with a real accessibility bus, and with an AccessKit that cannot be used."""

import json
import sys
from unittest.mock import Mock

import pytest

from privet.games import load
from privet.gui.toolkit.accessible import spoken
from privet.storage.library import saved_paths
from privet.storage.settings import save_settings
from tests.folders import ROOT
from tests.gui.platform.desktop import Desktop

SEEDED = "import secrets; secrets.randbelow = lambda _: 7; from privet.cli import main; main()"
SHORT = {"Privet": "Mini", "Invasive Species": "More…/Seasons, 4, Previous/Seasons, 3, Previous/Done"}


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="AT-SPI is for Linux")
@pytest.mark.parametrize("title", SHORT)
def test_a_client_of_the_accessibility_bus_plays_from_the_menu_to_the_result(tmp_path, title):
    save_settings(lesson_offered=True, speed=0, volume=0)
    report, log = tmp_path / "heard.json", tmp_path / "log"
    with Desktop(tmp_path, "800x600") as desktop, log.open("w") as errors:
        desktop.environment |= {"GSETTINGS_BACKEND": "memory", "XDG_RUNTIME_DIR": str(tmp_path)}
        desktop.environment.pop("AT_SPI_BUS_ADDRESS", None)
        desktop.manage_windows()  # focus events are sent only while the window has the keyboard
        client = [
            "/usr/bin/python3",
            ROOT / "tests/gui/platform/atspi_client.py",
            report,
            title,
            SHORT[title],
        ]
        session = desktop.start(["dbus-run-session", *client, sys.executable, "-c", SEEDED], stderr=errors)
        assert session.wait() == 0, log.read_text("utf-8")
    told, (match,) = json.loads(report.read_text("utf-8")), map(load, saved_paths())
    heard, game, states = " ".join(told["heard"]), match.game, match.states
    assert match.state.finished and game.title == title
    for at, move in enumerate(match.moves):
        assert spoken(game.narrate(states[at], move, states[at + 1], match.names)) in heard
    assert game.verdict(match.state, match.names)[0] in heard
    assert {"New game", "Start"} <= set(told["focused"])


class Panic(BaseException):
    pass


@pytest.mark.parametrize("fault", ["missing", "panics"])
def test_the_game_runs_if_accesskit_cannot_be_used(driver, window, monkeypatch, fault):
    system = Mock(Adapter=Mock(side_effect=Panic), SubclassingAdapter=Mock(side_effect=Panic))
    kit = Mock(unix=system, windows=system, macos=system)
    monkeypatch.setitem(sys.modules, "accesskit", None if fault == "missing" else kit)
    window.reader.connect()
    driver.press("settings")
    window.draw()
    assert "high_contrast" in driver.controls


def test_nothing_is_built_or_sent_until_a_screen_reader_runs(driver, window, monkeypatch):
    monkeypatch.setitem(sys.modules, "accesskit", kit := Mock())
    window.reader.connect()
    kit.reset_mock()
    driver.begin("privet").speech = kit.speech
    driver.send("on_activate")
    window.draw()
    assert not kit.mock_calls
