"""Gets a checkout ready to run, with nothing but Python's standard library."""

from __future__ import annotations  # an old Python must get as far as saying that it is too old

import ctypes
import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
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


def prepare(extras: str = "") -> str:
    """The Python of the checkout's own environment. It installs again only when the needs have changed."""
    if sys.version_info < OLDEST:
        sys.exit(f"Privet needs Python {OLDEST[0]}.{OLDEST[1]} or later; this is {sys.version.split()[0]}.")
    stamp = VENV / f"installed{extras}"
    needs = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == needs:
        return str(PYTHON)
    tell(f"Setting Privet up in {VENV}. This happens once, and takes a minute.")
    has_pip = [str(PYTHON), "-c", "import pip"]
    if not PYTHON.exists() or subprocess.run(has_pip, capture_output=True).returncode:
        if not importlib.util.find_spec("ensurepip") and not _install(["python3-venv"]):
            sys.exit(1)
        if not _succeeds(sys.executable, "-m", "venv", "--clear", VENV):
            sys.exit(f"Could not make {VENV}; the reason is above.")
    if not _succeeds(
        PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", f"{ROOT}{extras}"
    ):
        sys.exit(
            "Could not install what Privet needs; the reason is above. The first run needs the internet."
        )
    stamp.write_text(needs)
    return str(PYTHON)
