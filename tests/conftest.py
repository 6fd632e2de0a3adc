"""What every test gets: a per-user folder of its own, and a date and chance that repeat."""

from datetime import date
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from privet.core.rng import Rng
from privet.gui.screens.application import Application
from privet.gui.screens.routes import To
from privet.gui.toolkit.inputs import Inputs
from privet.gui.toolkit.shell import HeadlessHost
from privet.i18n import language
from tests.games.hexes.levels import usual_score
from tests.gui.screens.driver import Driver

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def privet_home(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("PRIVET_HOME", str(folder))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")  # English, whatever the developer speaks
    monkeypatch.delenv("LANGUAGE", raising=False)  # which would outrank a language that a test sets
    yield folder
    language.use(language.ENGLISH)


@pytest.fixture(autouse=True)
def same_day(monkeypatch):
    """Or the dailies would differ from run to run, and change under a test at midnight."""
    monkeypatch.setattr("privet.core.clock.today", lambda: date(2027, 3, 1))


@pytest.fixture(autouse=True)
def same_seeds(monkeypatch):
    """Games that are given no seed still differ from each other, but not from run to run."""
    monkeypatch.setattr("privet.core.rng.secrets", SimpleNamespace(randbelow=Rng("fresh seeds").below))


@pytest.fixture(autouse=True)
def quick_levels(monkeypatch):
    """A solo result sets four levels playing whole games, which only the test of that should wait for."""
    monkeypatch.setattr("privet.games.hexes.ai.medals.level_score", usual_score)


@pytest.fixture
def driver():
    """The application with no window, on its menu."""
    shell = Application(HeadlessHost(), (1366, 768))
    shell.go(To.MENU)
    yield Driver(shell, Inputs(shell))
    shell.worker.close()


def pytest_configure(config):
    """Lists of maps and languages are made before any fixture runs, and must not hold the developer's own."""
    folder, patch = TemporaryDirectory(), pytest.MonkeyPatch()
    patch.setenv("PRIVET_HOME", folder.name)
    config.add_cleanup(folder.cleanup)
    config.add_cleanup(patch.undo)


def pytest_addoption(parser):
    parser.addoption("--renew-pictures", action="store_true", help="write the reference pictures afresh")
