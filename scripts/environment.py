"""Gets a checkout ready to run, with nothing but Python's standard library."""

from __future__ import annotations  # an old Python must get as far as saying that it is too old

import ctypes
import hashlib
import importlib.util
import json
import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST = (3, 11)
# What a window needs on Linux, and the Debian package that holds it. libgl1 brings Mesa.
WINDOW_NEEDS = {
    "libGL.so.1": "libgl1",
    "libEGL.so.1": "libegl1",
    "libXrender.so.1": "libxrender1",
    "libfontconfig.so.1": "libfontconfig1",
}


def tell(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def _succeeds(*command: str | Path) -> bool:
    # Standard input and output belong to the game.
    return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0


def _present(name: str) -> bool:
    if ".so" not in name:
        return shutil.which(name) is not None
    try:
        ctypes.CDLL(name)
    except OSError:
        return False
    return True


def provide(needs: dict[str, str]) -> bool:
    """See that these programs and libraries are there, on Linux; other systems have their own."""
    missing = [package for name, package in needs.items() if sys.platform == "linux" and not _present(name)]
    return not missing or _install(missing)


def _install(packages: list[str]) -> bool:
    """With apt, if that needs no password. Otherwise say what to run."""
    names = " ".join(packages)
    if not shutil.which("apt-get"):
        tell(f"Please install your system's packages for what Debian calls: {names}")
        return False
    sudo = [] if sys.platform == "win32" or os.geteuid() == 0 else ["sudo", "-n"]
    if not sudo or (
        shutil.which("sudo") and subprocess.run([*sudo, "true"], capture_output=True).returncode == 0
    ):
        tell(f"Installing {names}...")
        apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        _succeeds(*apt, "update")  # one dead source fails this, and need not stop the rest
        if _succeeds(*apt, "install", "-y", "--no-install-recommends", *packages):
            return True
    tell(f"Please run: sudo apt-get update && sudo apt-get install {names}")
    return False


def _survey() -> set[str]:
    """The packages in the environment. None at all if it is damaged, or its Python no longer runs."""
    command = [str(PYTHON), "-I", str(Path(__file__).with_name("survey.py")), str(VENV)]
    try:
        run = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return set()
    return set(run.stdout.decode(errors="replace").split())


def _still_holds(stamp: Path, needs: str, packages: set[str]) -> bool:
    with suppress(OSError, ValueError, TypeError):
        met, installed = json.loads(stamp.read_bytes())
        return bool(met == needs and packages and packages.issuperset(installed))
    return False


def _make_environment() -> None:
    if not importlib.util.find_spec("ensurepip") and not _install(["python3-venv"]):
        sys.exit(1)
    # From inside the environment, `sys.executable` is among the files that are about to go.
    python = getattr(sys, "_base_executable", sys.executable)
    if not _succeeds(python, "-m", "venv", "--clear", VENV):
        sys.exit(f"Could not make {VENV}; the reason is above. Delete it, and try again.")


def _spell_the_checkout_in_ascii() -> None:
    """Its path is written in UTF-8, but Python 3.11 reads it in the system's code page, and may die of it."""
    for pattern in ("Lib/site-packages/*privet.pth", "lib/*/site-packages/*privet.pth"):
        for file in VENV.glob(pattern):
            if not file.read_bytes().isascii():
                file.write_text(f"import sys; sys.path.append({str(ROOT)!a})\n", encoding="ascii")


def prepare(extras: str = "") -> str:
    """The Python of the checkout's own environment, which is made, mended or brought up to date first."""
    if sys.version_info < OLDEST:
        sys.exit(f"Privet needs Python {OLDEST[0]}.{OLDEST[1]} or later; this is {sys.version.split()[0]}.")
    stamp = VENV / f"installed{extras}"
    needs = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    packages = _survey()
    if _still_holds(stamp, needs, packages):
        return str(PYTHON)
    tell(f"{'Mending' if stamp.exists() else 'Setting up'} Privet's packages in {VENV}. This takes a minute.")
    if "pip" not in packages:
        _make_environment()
    if not _succeeds(
        PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", f"{ROOT}{extras}"
    ):
        sys.exit("Could not install what Privet needs; the reason is above. This step needs the internet.")
    _spell_the_checkout_in_ascii()
    stamp.write_text(json.dumps([needs, sorted(_survey())]))
    return str(PYTHON)
