import pytest

from privet.app import routes
from privet.ui.host import Unseen
from privet.ui.inputs import Inputs
from privet.ui.shell import Shell
from tests.screens.hands import Hands


@pytest.fixture
def hands():
    shell = Shell(Unseen(), (1366, 768))
    routes.to_menu(shell)
    yield Hands(shell, Inputs(shell))
    shell.worker.close()
