"""Backing up the per-user folder to one zip file, and merging such a file into it."""

import io
import os
import time
import zipfile
import zlib
from itertools import count
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import NamedTuple

from privet.core import clock, limits
from privet.core.errors import Malformed, PrivetError, error_context
from privet.core.files import home
from privet.i18n.formatting import quoted
from privet.i18n.language import tr, trn
from privet.storage.library import documents_folder
from privet.storage.people import PEOPLE, People, merge_people
from privet.storage.progress import PROGRESS, Progress, change_progress
from privet.storage.stored_file import StoredFile, cause

# An archive that holds none of these is not a backup.
_FOLDERS = {"games", "dailies", "cards", "maps", "cubes", "drafts", "languages"}
_FILES = {"settings.json", "window.json", PEOPLE.name, PROGRESS.name}


class _Member(NamedTuple):
    data: bytes
    modified: float


def _worth_keeping(name: PurePosixPath) -> bool:
    return name.suffix not in (".cache", ".tmp") and name.parts[0] != "logs"


def suggested_path() -> Path:
    return documents_folder() / f"Privet {clock.today()}.zip"


def back_up(target: Path) -> str:
    """Write the archive, and return a sentence that says so. Only an older zip file is replaced."""
    if target.is_dir() or (target.exists() and target.stat().st_size and not zipfile.is_zipfile(target)):
        raise PrivetError(tr("{path} is not a zip file, so it was not replaced", path=target))
    packed = io.BytesIO()
    try:
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            for folder, _, names in os.walk(home(), followlinks=True):
                for path in (Path(folder, name) for name in sorted(names)):
                    name = PurePosixPath(path.relative_to(home()).as_posix())
                    if path.is_file() and _worth_keeping(name) and path.resolve() != target.resolve():
                        archive.write(path, str(name))
        older = target.read_bytes() if target.exists() else None
    except OSError as error:
        raise PrivetError(f"{error.filename}: cannot be read ({cause(error)})") from None
    StoredFile(target, older).write(packed.getvalue())
    return trn("Saved {n} file in {path}.", "Saved {n} files in {path}.", len(archive.filelist), path=target)


def restore(source: Path) -> str:
    """Merge an archive into the folder, and return a sentence that says what changed.

    The whole archive is read and checked first, so one that is refused changes nothing.
    """
    with error_context(source):
        members = _read(source)
        targets = {name: _free_path(home() / name, member.data) for name, member in members.items()}
    changed = _merge_people(members, targets)
    for name, target in targets.items():
        # An earlier file of this archive may have taken the name.
        if target and (target := _free_path(home() / name, members[name].data)):
            StoredFile(target).write(members[name].data)
            os.utime(target, (members[name].modified,) * 2)  # saved games are listed in this order
            changed += 1
    if not changed:
        return tr("Everything in that backup is here already.")
    return trn("Restored {n} file.", "Restored {n} files.", changed)


def _read(source: Path) -> dict[str, _Member]:
    try:
        with zipfile.ZipFile(source) as archive:
            _check(archive.infolist())
            members = {
                str(PurePosixPath(info.filename)): _Member(
                    archive.read(info), time.mktime((*info.date_time, 0, 0, -1))
                )
                for info in archive.infolist()
                if not info.is_dir() and _worth_keeping(PurePosixPath(info.filename))
            }
    except OSError as error:
        raise Malformed(f"cannot be read ({cause(error)})") from None
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError):
        raise Malformed(tr("it is damaged, or is not a zip file")) from None
    tops = {name.split("/")[0] for name in members}
    folders = {str(parent) for name in members for parent in PurePosixPath(name).parents}
    if (tops and not tops & (_FOLDERS | _FILES)) or (folders | _FOLDERS) & {*members, *_FILES}:
        raise Malformed(tr("it is not a backup of Privet"))
    return members


def _check(members: list[zipfile.ZipInfo]) -> None:
    """`zipfile` unpacks no more than the size that a member declares, so those sizes can be trusted."""
    if len(members) > limits.BACKUP_FILES or sum(info.file_size for info in members) > limits.BACKUP_BYTES:
        raise Malformed(
            f"is too large: the limits are {limits.BACKUP_FILES:,} files and {limits.BACKUP_BYTES:,} bytes"
        )
    for info in members:
        path = PureWindowsPath(info.filename)  # which understands both kinds of slash
        if path.anchor or not path.parts or ".." in path.parts or ":" in info.filename:
            raise Malformed(tr("it holds {name}, which lies outside the folder", name=quoted(info.filename)))


def _free_path(path: Path, data: bytes) -> Path | None:
    """Return the path, with a number if another file has it, or None if this content is there already."""
    try:
        if blocked := next((each for each in path.parents if each.is_file()), None):
            raise Malformed(f"needs a folder where the file {blocked} is")
        numbered = (path.with_stem(f"{path.stem}-{number}") if number > 1 else path for number in count(1))
        found = next(
            each
            for each in numbered
            if not os.path.lexists(each) or (each.is_file() and each.read_bytes() == data)
        )
    except OSError as error:
        raise Malformed(f"{error.filename} cannot be read ({cause(error)})") from None
    return None if found.exists() else found


def _merge_people(members: dict[str, _Member], targets: dict[str, Path | None]) -> int:
    """Merge the people and their stars, and take each file that was merged out of `targets`.

    If either side's file is damaged it stays in `targets`, so that both survive.
    """
    data = {name: member.data for name, member in members.items()}
    ours, theirs = PEOPLE.load()[0], PEOPLE.try_parse(data.get(PEOPLE.name))
    their_stars = PROGRESS.try_parse(data.get(PROGRESS.name))
    # Each side may have renamed somebody whom the other still knows by the old name.
    our_renames = ours.renames_unknown_to(theirs or People())
    their_renames = theirs.renames_unknown_to(ours) if theirs else []

    def merge(stars: Progress) -> None:
        stars.rename(their_renames)
        if their_stars:
            their_stars.rename(our_renames)
            for name, person in their_stars.people.items():
                stars.add(name, person)

    before = [StoredFile.read(file.path) for file in (PEOPLE, PROGRESS)]
    if theirs and PEOPLE.path.exists() and not merge_people(theirs):
        del targets[PEOPLE.name]
    if (PROGRESS.path.exists() or our_renames) and not change_progress(merge) and their_stars:
        del targets[PROGRESS.name]
    return sum(StoredFile.read(file.path) != file for file in before)
