"""PyInstaller's recipe, which scripts/package.py runs. The names that it does not import are PyInstaller's."""

import shutil
import sys
from importlib import metadata
from pathlib import Path

import pyglet
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from privet.gui.render.icon import paint_icon

HERE, WORK = Path(SPECPATH), Path(workpath)
ROOT = HERE.parent.parent
VERSION = metadata.version("privet")
# Babel can do without pkg_resources, which would stop the start once setuptools is left out.
TOOLS = "hypothesis", "mypy", "pytest", "setuptools", "pkg_resources"
sys.path.append(SPECPATH)

import licences


def modules(package):
    """List a package's modules from its files, because some cannot be imported without a display."""
    files = (file.relative_to(package.parent) for file in package.rglob("*.py"))
    return [".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in files]


def data():
    """What a wheel holds besides code, in the same places."""
    yield from ((ROOT / folder, f"privet/{folder}") for folder in ("assets", "shaders"))
    for file in (ROOT / "privet").rglob("*"):
        if file.is_file() and file.suffix not in (".py", ".pyc"):
            yield file, file.parent.relative_to(ROOT)
    # For --version. The rest of that folder tells where the builder keeps the checkout.
    about = next(file for file in metadata.files("privet") if file.name == "METADATA")
    yield about.locate(), about.parent


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*(int(part) for part in VERSION.split(".") if part.isdigit()), 0, 0, 0)[:4]
    words = {"ProductName": "Privet", "FileDescription": "Privet", "OriginalFilename": "Privet.exe"}
    words |= {"ProductVersion": VERSION, "FileVersion": VERSION}
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in words.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])  # English, Unicode
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), language])


icon, notices = WORK / "Privet.png", WORK / "Licences.txt"
paint_icon(512).save(icon)
notices.write_text(licences.gather(), encoding="utf-8")

found = Analysis(
    [str(HERE / "start.py")],
    pathex=[str(ROOT)],
    # Parts of chardet are compiled, so PyInstaller cannot see what they import.
    hiddenimports=[
        *modules(ROOT / "privet"),
        *modules(Path(pyglet.__file__).parent),
        *collect_submodules("chardet"),
    ],
    datas=[*((str(source), str(folder)) for source, folder in data()), *collect_data_files("chardet")],
    excludes=[*TOOLS, "readline", "ssl", "_hashlib", "tkinter"],
)
if sys.platform == "linux":
    # The player's graphics driver needs the player's libstdc++, and fails with an older one of ours.
    found.exclude_system_libraries()
    found.binaries = [each for each in found.binaries if not each[0].startswith(("libstdc++.", "libgcc_s."))]

program = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name="Privet",
    console=False,
    icon=None if sys.platform == "linux" else str(icon),  # there, programs hold no icon
    version=windows_version() if sys.platform == "win32" else None,
)
folder = COLLECT(program, found.binaries, found.datas, name="Privet")
shutil.copy(notices, folder.name)
if sys.platform == "linux":
    shutil.copy(icon, folder.name)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        [(notices.name, str(notices), "DATA")],
        name="Privet.app",
        icon=str(icon),
        version=VERSION,
        info_plist={"NSHighResolutionCapable": True},
    )
