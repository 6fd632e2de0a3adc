import pytest

from privet.app.application import Application
from privet.app.routes import To
from privet.ui.host import Unseen
from privet.ui.inputs import Inputs
from tests.screens.hands import Hands


@pytest.fixture
def hands():
    shell = Application(Unseen(), (1366, 768))
    shell.go(To.MENU)
    yield Hands(shell, Inputs(shell))
    shell.worker.close()
