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
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager, suppress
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


def _is_installed(name: str) -> bool:
    if ".so" not in name:
        return shutil.which(name) is not None
    try:
        ctypes.CDLL(name)
    except OSError:
        return False
    return True


def install_missing(needs: dict[str, str]) -> bool:
    """On Linux, install whichever of these programs and libraries are missing. Returns False on failure."""
    missing = [
        package for name, package in needs.items() if sys.platform == "linux" and not _is_installed(name)
    ]
    return not missing or _install(missing)


def _install(packages: list[str]) -> bool:
    """Install with apt if that needs no password. Otherwise print the command to run."""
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
        _succeeds(*apt, "update")  # this fails if one source is down, but installing may still work
        if _succeeds(*apt, "install", "-y", "--no-install-recommends", *packages):
            return True
    tell(f"Please run: sudo apt-get update && sudo apt-get install {names}")
    return False


@contextmanager
def virtual_screen() -> Iterator[dict[str, str]]:
    """Start Xvfb if there is one, so that the real mouse is left alone. Yields the variables to use it."""
    if sys.platform != "linux" or not shutil.which("Xvfb"):
        yield {}
        return
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "2560x1600x24", "+extension", "GLX", "-noreset"]
    with subprocess.Popen([*command, "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            number = server.stdout.readline().strip()  # of a free display, once it is ready
            if not number:
                sys.exit("Xvfb did not start; the reason is above.")
            yield {"DISPLAY": f":{number}"}
        finally:
            server.terminate()


def _installed_packages() -> set[str]:
    """The names of the environment's packages. Empty if it is damaged, or its Python no longer runs."""
    command = [str(PYTHON), "-I", str(Path(__file__).with_name("check_packages.py")), str(VENV)]
    try:
        run = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return set()
    return set(run.stdout.decode(errors="replace").split())


def _is_up_to_date(stamp: Path, needs: str, packages: set[str]) -> bool:
    with suppress(OSError, ValueError, TypeError):
        stamped_needs, installed = json.loads(stamp.read_bytes())
        return bool(stamped_needs == needs and packages and packages.issuperset(installed))
    return False


def _make_environment() -> None:
    if not importlib.util.find_spec("ensurepip") and not _install(["python3-venv"]):
        sys.exit(1)
    # From inside the environment, `sys.executable` is among the files that are about to be deleted.
    python = getattr(sys, "_base_executable", sys.executable)
    if not _succeeds(python, "-m", "venv", "--clear", VENV):
        sys.exit(f"Could not make {VENV}; the reason is above. Delete it, and try again.")


def _make_path_file_ascii() -> None:
    """pip writes the checkout's path in UTF-8, but Python 3.11 reads it in the system's code page."""
    for pattern in ("Lib/site-packages/*privet.pth", "lib/*/site-packages/*privet.pth"):
        for file in VENV.glob(pattern):
            if not file.read_bytes().isascii():
                file.write_text(f"import sys; sys.path.append({str(ROOT)!a})\n", encoding="ascii")


def explain_failed_install(platform: str) -> str:
    if platform == "win-arm64":
        return (
            "Could not install what Privet needs. This Python is for ARM64, and python-bidi and uharfbuzz "
            'have no builds for it. Install the "Windows installer (64-bit)" from python.org, which also '
            f"runs on ARM. Then delete {VENV}, and run this script with that Python."
        )
    return "Could not install what Privet needs; the reason is above. This step needs the internet."


def prepare(extras: str = "") -> str:
    """Create, repair or update the checkout's environment, and return the path of its Python."""
    if sys.version_info < OLDEST:
        sys.exit(f"Privet needs Python {OLDEST[0]}.{OLDEST[1]} or later; this is {sys.version.split()[0]}.")
    stamp = VENV / f"installed{extras}"
    needs = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    packages = _installed_packages()
    if _is_up_to_date(stamp, needs, packages):
        return str(PYTHON)
    tell(f"{'Mending' if stamp.exists() else 'Setting up'} Privet's packages in {VENV}. This takes a minute.")
    if "pip" not in packages:
        _make_environment()
    if not _succeeds(
        PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", f"{ROOT}{extras}"
    ):
        sys.exit(explain_failed_install(sysconfig.get_platform()))
    _make_path_file_ascii()
    stamp.write_text(json.dumps([needs, sorted(_installed_packages())]))
    return str(PYTHON)
