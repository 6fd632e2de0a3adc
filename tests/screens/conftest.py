import pytest

from privet.app import routes
from privet.app.host import Unseen
from privet.app.inputs import Inputs
from privet.app.shell import Shell
from tests.screens.hands import Hands


@pytest.fixture
def hands():
    shell = Shell(Unseen(), (1366, 768))
    routes.to_menu(shell)
    yield Hands(shell, Inputs(shell))
    shell.worker.close()
