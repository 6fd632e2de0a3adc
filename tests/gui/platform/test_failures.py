"""Each failure to start, brought about for real in a process of its own."""

import os
import shutil
import subprocess
import sys

import pyglet
import pytest

from privet.gui.platform.failures import explain
from privet.gui.render.errors import ShaderError
from tests.folders import ROOT

linux = pytest.mark.skipif(sys.platform != "linux", reason="needs X11 and Mesa")
NEEDS_XRENDER = tuple(map(int, pyglet.version.split(".")[:3])) >= (2, 1, 8)
WITHOUT_LIBRARY = """
import ctypes
load = ctypes.CDLL.__init__
def refuse(self, path, *more, **named):
    if {name!r} in (path or ""):
        raise OSError(path)
    load(self, path, *more, **named)
ctypes.CDLL.__init__ = refuse
"""


@pytest.fixture
def fail(privet_home):
    """Starts the game, and returns the one line that it must end with."""

    def fail(first="", folder=ROOT, status=2, **variables):
        script = f"{first}\nfrom privet.cli import main\nraise SystemExit(main(['play']))"
        variables = {name: value for name, value in (os.environ | variables).items() if value is not None}
        command = [sys.executable, "-c", script]
        run = subprocess.run(
            command, cwd=folder, env=variables, capture_output=True, encoding="utf-8", timeout=180
        )
        assert run.returncode == status and "Traceback" not in run.stderr, run.stderr
        logs = list(privet_home.glob("logs/*.log"))
        assert logs and all(str(log) in run.stderr and "Traceback" in log.read_text("utf-8") for log in logs)
        assert run.stderr.count("\n") == len(logs)
        assert status != 2 or ("--text" in run.stderr and not list(privet_home.glob("games/*")))
        return run.stderr

    return fail


@pytest.fixture
def copy(tmp_path):
    for folder in ("privet", "assets", "shaders"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    return tmp_path


@linux
def test_no_display(fail):
    assert "no display" in fail(DISPLAY=None)


@linux
def test_old_opengl(fail):
    assert "OpenGL 3.3" in fail(MESA_GL_VERSION_OVERRIDE="2.1")


@linux
@pytest.mark.parametrize("name", ["GL", "X11", *["Xrender"] * NEEDS_XRENDER])
def test_a_missing_library(fail, name):
    said = fail(WITHOUT_LIBRARY.format(name=name))
    assert f'"{name}" not found' in said and "apt install" in said


def test_a_shader_that_does_not_compile(fail, copy):
    (copy / "shaders/flat.frag").write_text("#version 330 core\nvoid main() { hedge = 1; }")
    said = fail(folder=copy)
    assert "compile a shader" in said and "flat.frag" in said and "hedge" in said


@pytest.mark.parametrize(
    ("file", "named"), [("shaders/flat.vert", "flat.vert"), ("assets/fonts/Inter-Bold.ttf", "typeface")]
)
def test_a_missing_file(fail, copy, file, named):
    (copy / file).unlink()
    said = fail(folder=copy)
    assert named in said and "Install Privet again" in said and "apt" not in said.split()


def test_when_not_even_the_page_about_an_error_can_be_drawn_the_command_reports_it(fail):
    broken = "import privet.gui.screens.application as app\napp.Application.frame = lambda self: 1 / 0"
    assert "privet: Privet met an unexpected error (ZeroDivisionError" in fail(broken, status=1)


@pytest.mark.parametrize(("system", "cure"), [("win32", "maker of the computer"), ("darwin", "Update macOS")])
def test_the_cure_suits_the_system(system, cure):
    old = type("ContextException", (Exception,), {})()
    for error in (ImportError('Library "GL" not found.'), ShaderError("a.vert", "error"), old):
        assert cure in explain(error, system) and "apt" not in explain(error, system)


def test_other_errors_are_not_blamed_on_graphics():
    assert "module numpy" in explain(ModuleNotFoundError(name="numpy"), "linux")
    for error in (AttributeError("a slip of ours"), OSError("no name"), KeyError()):
        assert explain(error, "linux") is None
