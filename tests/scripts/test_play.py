"""scripts/play.py, in a tiny checkout that installs with no network."""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from scripts import environment
from tests.folders import ROOT

SCRIPTS = ROOT / "scripts"
PROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
BACKEND = """
import shutil

def build_editable(folder, config_settings=None, metadata_directory=None):
    shutil.copy("privet-1-py3-none-any.whl", folder)
    return "privet-1-py3-none-any.whl"
"""


def write_wheel(folder, name, files, needs=""):
    about = f"{name}-1.dist-info"
    files[f"{about}/METADATA"] = f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n{needs}"
    files[f"{about}/WHEEL"] = "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    rows = [f"{file},,{len(text.encode())}" for file, text in files.items()]
    files[f"{about}/RECORD"] = "\n".join([*rows, f"{about}/RECORD,,"])
    with zipfile.ZipFile(folder / f"{name}-1-py3-none-any.whl", "w") as wheel:
        for file, text in files.items():
            wheel.writestr(file, text)


def play(checkout):
    """Run it from elsewhere, and return what it said about setting up."""
    variables = os.environ | {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": checkout.as_uri(), "PYTHONPATH": ""}
    command = [sys.executable, checkout / "scripts/play.py", "--version"]
    run = subprocess.run(command, cwd=checkout.parent, env=variables, input=b"", capture_output=True)
    assert (run.returncode, run.stdout.strip()) == (0, b"6 faces"), run.stderr
    assert b"Traceback" not in run.stderr
    return run.stderr


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    root = tmp_path_factory.mktemp("checkout") / "Zoë Дарья"
    shutil.copytree(SCRIPTS, root / "scripts")
    (root / "privet").mkdir()
    (root / "privet/__main__.py").write_text("import dice; print(dice.FACES, 'faces')")
    (root / "pyproject.toml").write_text(PROJECT)
    (root / "backend.py").write_text(BACKEND)
    write_wheel(root, "privet", {"_privet.pth": str(root)}, needs="Requires-Dist: dice\n")
    write_wheel(root, "dice", {"dice/__init__.py": "from dice.six import FACES", "dice/six.py": "FACES = 6"})
    assert b"Setting up" in play(root)
    return root


def found(venv, name):
    return next(venv.rglob(name))


def upgrade_python(venv):
    """A newer Python looks for its packages in a folder that is not there."""
    site = found(venv, "site-packages")
    site.rename(site.with_name("for an older Python"))


def empty_the_interpreter(venv):
    python = venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    python.unlink()  # first, since it may be a link to the real one
    python.touch(0o755)


def remove_a_package(venv):
    for name in ("dice", "dice-1.dist-info"):
        shutil.rmtree(found(venv, name))


DAMAGE = {
    "Python was upgraded": upgrade_python,
    "the interpreter is empty": empty_the_interpreter,
    "a package is gone": remove_a_package,
    "a file is gone": lambda venv: found(venv, "dice/six.py").unlink(),
    "a file is cut short": lambda venv: found(venv, "dice/six.py").write_text("FACES"),
    "the settings are gone": lambda venv: (venv / "pyvenv.cfg").unlink(),
    "the stamp is noise": lambda venv: (venv / "installed").write_bytes(b"\xff\x00\x81"),
}


@pytest.mark.slow
def test_a_sound_environment_is_left_alone_and_reads_alike_in_every_code_page(checkout):
    assert play(checkout) == b""
    assert found(checkout / ".venv", "_privet.pth").read_bytes().isascii()


@pytest.mark.slow
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_environment_is_mended_once(checkout, damage):
    DAMAGE[damage](checkout / ".venv")
    assert b"Mending" in play(checkout)
    assert play(checkout) == b""


@pytest.mark.parametrize(
    ("platform", "said", "unsaid"), [("win-arm64", "(64-bit)", "internet"), ("win-amd64", "internet", "ARM")]
)
def test_a_failed_install_names_its_cause(monkeypatch, tmp_path, platform, said, unsaid):
    monkeypatch.setattr(environment, "VENV", tmp_path)
    monkeypatch.setattr(environment, "_installed_packages", lambda: {"pip"})
    monkeypatch.setattr(environment, "_succeeds", lambda *command: False)
    monkeypatch.setattr(environment.sysconfig, "get_platform", lambda: platform)
    with pytest.raises(SystemExit) as failure:
        environment.prepare()
    assert said in str(failure.value) and unsaid not in str(failure.value)
