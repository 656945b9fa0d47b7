"""Replacing all that we wrote in a folder, while leaving alone all that we did not."""

import json
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from brownlow_db.errors import BrownlowError, UsageError

MANIFEST = ".brownlow-db.json"
_LOCK = ".brownlow-db.lock"
# Inside the folder, so that it may be a mount point, a link, or the only place we can write.
_WORKSHOP = ".brownlow-db.tmp"


def check_folder(folder: Path, kind: str) -> None:
    """Refuse a folder unless it is new, empty but for hidden files, or ours and of this kind."""
    with _explained(folder):
        nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
        if not nearest.is_dir():
            raise UsageError(f"{nearest} is a file. Give a new or empty folder for the {kind}.")
        if nearest == folder:
            _our_files(folder, kind)


@contextmanager
def replacing(folder: Path, kind: str) -> Iterator[Path]:
    """An empty folder to write in. Its files take the old ones' place if the block succeeds."""
    check_folder(folder, kind)
    workshop = folder / _WORKSHOP
    with _explained(folder), ExitStack() as stack:
        if not folder.exists():
            folder.mkdir(parents=True)
            stack.callback(_remove_if_empty, folder)
        stack.enter_context(_locked(folder))
        stack.callback(shutil.rmtree, workshop, ignore_errors=True)
        shutil.rmtree(workshop, ignore_errors=True)
        (workshop / "new").mkdir(parents=True)
        yield workshop / "new"
        _move_in(folder, kind)


def stamps(folder: Path, kind: str | None = None) -> list[tuple[str, int, int]] | None:
    """Each file's name, size and time, which moving it in keeps. With `kind`, only of our files.

    None if one of ours is missing, or a command is writing there or was killed at it.
    """
    with suppress(OSError):
        if not (folder / _WORKSHOP).exists():
            names = _our_files(folder, kind) if kind else _all_files(folder)
            found = ((name, (folder / name).stat()) for name in sorted(names))
            return [(name, file.st_size, file.st_mtime_ns) for name, file in found]
    return None


def _all_files(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def _move_in(folder: Path, kind: str) -> None:
    fresh, retired = folder / _WORKSHOP / "new", folder / _WORKSHOP / "old"
    new, old = _all_files(fresh), _our_files(folder, kind)
    for name in sorted(new - old):
        if (folder / name).exists():
            raise BrownlowError(
                f"{folder / name} was not written by brownlow-db, and the {kind} needs its name. "
                "Move it aside. Nothing was changed."
            )
    # Both lists at first, so that the run after a killed one still knows every file as ours.
    _write_manifest(folder, kind, old | new)
    for parent in {Path(name).parent for name in old | new}:
        (folder / parent).mkdir(parents=True, exist_ok=True)
        (retired / parent).mkdir(parents=True, exist_ok=True)
    with ExitStack() as undo:
        # The deepest go first, so that a page seldom links to one that is not there yet.
        for name in sorted(old | new, key=lambda name: (name not in new, -name.count("/"), name)):
            live, spare = folder / name, retired / name
            # Linked or copied and not moved, so that no page is ever missing, even after a kill.
            if live.is_file():
                try:
                    spare.hardlink_to(live)
                except OSError:
                    shutil.copy2(live, spare)
                undo.callback(spare.replace, live)
            else:
                undo.callback(live.unlink, missing_ok=True)
            if name in new:
                (fresh / name).replace(live)
            else:
                live.unlink(missing_ok=True)
        undo.pop_all()
    _write_manifest(folder, kind, new)
    for parent in {(folder / name).parent for name in old - new}:
        _remove_if_empty(parent)


def _our_files(folder: Path, kind: str) -> set[str]:
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
        held, names = manifest["kind"], set(manifest["files"])
    except (FileNotFoundError, ValueError, LookupError, TypeError):
        others = sorted(path.name for path in folder.iterdir() if not path.name.startswith("."))
        if not others:
            return set()
        raise BrownlowError(
            f"{folder} holds files that brownlow-db did not write, such as {others[0]}. "
            f"Give a new or empty folder for the {kind}."
        ) from None
    if held != kind:
        raise BrownlowError(f"{folder} holds a brownlow-db {held}. Give the {kind} its own folder.")
    parents = {name: Path(name).parent for name in map(str, names)}
    root = folder.resolve()
    inside = {one for one in {*parents.values()} if (root / one).resolve().is_relative_to(root)}
    return {name for name, parent in parents.items() if parent in inside}


def _write_manifest(folder: Path, kind: str, names: set[str]) -> None:
    draft = folder / _WORKSHOP / MANIFEST
    draft.write_text(json.dumps({"kind": kind, "files": sorted(names)}, indent=0), "utf-8")
    draft.replace(folder / MANIFEST)


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    lock = FileLock(folder / _LOCK)
    try:
        lock.acquire(timeout=0)
    except Timeout as error:
        raise BrownlowError(
            f"Another brownlow-db command is writing to {folder}. Try again when it has finished."
        ) from error
    try:
        yield
    finally:
        with suppress(OSError):
            (folder / _LOCK).unlink()
        lock.release()


@contextmanager
def _explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BrownlowError(
            f"Cannot write in {folder} ({error.strerror or error}). Check its permissions and the "
            "free space on its disk. What it held before is unchanged."
        ) from error
