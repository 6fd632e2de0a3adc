"""What every test gets: a per-user folder of its own, and Hypothesis runs that repeat."""

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def privet_home(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("PRIVET_HOME", str(folder))
    return folder


def pytest_addoption(parser):
    parser.addoption("--renew-pictures", action="store_true", help="write the reference pictures afresh")
