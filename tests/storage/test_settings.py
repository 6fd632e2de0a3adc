"""Settings survive a restart, and a file that cannot be read survives the settings."""

import json
from dataclasses import asdict

import pytest
from hypothesis import given

from privet.core.settings import Settings
from privet.gui.screens.application import Application
from privet.gui.toolkit.shell import HeadlessHost
from privet.storage.settings import SETTINGS, load_settings, save_settings
from tests.core.fuzzing import damaged_bytes, damaged_value
from tests.storage.disks import failing

CHOSEN = Settings(size=150, high_contrast=True, speed=0, volume=0, setups={"privet": {"names": ["Лев"]}})
FILE = {"format": 1} | asdict(CHOSEN)


def test_settings_are_kept():
    assert load_settings() == (Settings(), None)
    assert save_settings(**asdict(CHOSEN)) is None
    assert load_settings() == (CHOSEN, None)


def test_a_file_edited_by_hand_keeps_the_keys_we_do_not_know():
    SETTINGS.path.write_text('{"volume": 5,\r\n "theme": "oak"}', encoding="utf-16")
    assert load_settings() == (Settings(volume=5), None)
    assert save_settings(**asdict(CHOSEN)) is None
    assert json.loads(SETTINGS.path.read_text("utf-8")) == FILE | {"theme": "oak"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "not JSON"),
        ("[]", "named values"),
        ('{"format": 2}', "newer Privet"),
        ('{"size": 99}', "100 to 200"),
        ('{"speed": 0.1}', "0.5 to 3"),
        ('{"speed": NaN}', "0.5 to 3"),
        ('{"one_click": 1}', "true or false"),
    ],
)
def test_a_damaged_file_is_reported_and_never_overwritten(text, cause):
    SETTINGS.path.write_text(text)
    settings, trouble = load_settings()
    assert settings == Settings() and cause in trouble and str(SETTINGS.path) in trouble
    assert cause in save_settings(**asdict(CHOSEN))
    assert SETTINGS.path.read_text("utf-8") == text


def test_neither_a_full_disk_nor_a_bad_value_spoils_a_good_file(monkeypatch):
    save_settings(**asdict(CHOSEN))
    assert "100 to 200" in save_settings(size=1)
    monkeypatch.setattr("os.fsync", failing())
    assert "No space left" in save_settings(size=100)
    assert load_settings() == (CHOSEN, None)


@given(damaged_bytes(json.dumps(FILE).encode()) | damaged_value(FILE).map(lambda it: json.dumps(it).encode()))
def test_any_file_gives_usable_settings(data):
    SETTINGS.path.write_bytes(data)
    settings, trouble = load_settings()
    assert 100 <= settings.size <= 200 and 0 <= settings.speed <= 3 and isinstance(settings.setups, dict)
    assert bool(save_settings(volume=61)) == bool(trouble) == (SETTINGS.path.read_bytes() == data)


def test_a_change_leaves_alone_what_was_edited_by_hand_or_in_another_window():
    SETTINGS.path.write_text("{")
    one, other = (Application(HeadlessHost(), (800, 600)) for _ in range(2))
    SETTINGS.path.write_text('{"size": 150}')
    one.change_settings(volume=20, setups={"privet": {"first": 1}})
    other.change_settings(speed=2, setups={"species": {"first": 0}})
    setups = {"privet": {"first": 1}, "species": {"first": 0}}
    assert load_settings() == (Settings(size=150, volume=20, speed=2, setups=setups), None)


def test_a_change_is_made_again_if_another_window_writes_in_between(monkeypatch):
    def interrupt(_):
        monkeypatch.undo()
        save_settings(size=150)

    with monkeypatch.context() as monkeypatch:
        monkeypatch.setattr("os.fsync", interrupt)
        assert save_settings(volume=20) is None
    assert load_settings()[0] == Settings(size=150, volume=20)
