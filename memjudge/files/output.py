"""Writing files whole, with one writer at a time, and never over something that the user brought."""

import errno
import filecmp
import glob
import hashlib
import json
import logging
import os
import shutil
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, TextIO

from memjudge.errors import MemjudgeError

logger = logging.getLogger(__name__)


def refuse_overwriting(out: str | Path, *inputs: str | Path | None) -> None:
    """Stop if ``out`` is one of ``inputs``, under any name or link. What is no path here is passed over."""
    for given in filter(None, inputs):
        paths = os.path.expanduser(out), os.path.expanduser(given)
        if all(map(os.path.exists, paths)) and os.path.samefile(*paths):
            raise MemjudgeError(f"{out}: writing here would overwrite the input {given}; give another name")


@contextmanager
def writing(path: str | Path, *, keep_old: bool = False) -> Iterator[TextIO]:
    """Open a text file that replaces ``path`` only once it is complete.

    With ``keep_old``, a file with other content that was there is kept beside the new one.
    """
    path = Path(path)
    with partial_beside(path) as partial:
        with open_synced(partial) as file:
            yield file
        if keep_old and differs(path, partial):
            set_aside(path)
        partial.replace(path)


@contextmanager
def open_synced(path: Path) -> Iterator[TextIO]:
    """Open a text file for writing, which is on the disk by the end of the block."""
    with open(path, "w", encoding="utf-8", newline="\n") as file:
        yield file
        file.flush()
        os.fsync(file.fileno())


def differs(old: Path, new: Path) -> bool:
    """Whether anything would be lost if ``new`` replaced ``old``."""
    filecmp.clear_cache()
    return old.is_file() and old.stat().st_size > 0 and not filecmp.cmp(old, new, shallow=False)


def set_aside(path: Path) -> Path:
    """Rename a file to ``NAME.old-1`` or the next free number, under which a folder's readers ignore it."""
    names = (path.with_name(f"{path.name}.old-{number}") for number in count(1))
    kept = path.rename(next(name for name in names if not os.path.lexists(name)))
    logger.warning("%s was there already, and is kept as %s", path, kept)
    return kept


def write_json(path: str | Path, value: Any) -> None:
    with writing(path) as file:
        json.dump(value, file, indent=2)
        file.write("\n")


@contextmanager
def locked(path: Path, refusal: str, *, remove: bool = False) -> Iterator[None]:
    """Hold the lock file ``path``, or raise ``refusal``. The system frees it however the process ends.

    With ``remove``, the file goes at the end, for a folder that should hold only the user's files.
    """
    from filelock import FileLock, Timeout

    path.parent.mkdir(parents=True, exist_ok=True)
    # The fallback is a marker file, which would outlive a killed job and refuse its resumption.
    lock = FileLock(path, fallback_to_soft=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise MemjudgeError(refusal) from None
    except OSError as error:
        if error.errno not in (errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP):
            raise
        logger.warning("%s: this file system has no locks, so start no second run here", path.parent)
    try:
        if remove and lock.is_locked and not path.exists():  # its last holder removed it as we opened it
            raise MemjudgeError(refusal)
        yield
    finally:
        if remove:
            with suppress(OSError):
                path.unlink()
        lock.release()


def file_hash(path: Path) -> str:
    with open(path, "rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


# Hidden files and folders in which an output is made, and which never outlive their command for long

# Each with the process that made it: a forked worker inherits this, and must leave its parent's alone.
_in_progress: dict[Path, int] = {}


@contextmanager
def partial_beside(path: Path) -> Iterator[Path]:
    """A free name beside ``path``. Make a file or a folder there, and rename it once it is whole.

    What still has that name is removed at the end of the block, or on SIGTERM. What a harder kill left
    is removed the next time that ``path`` is written.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    _remove_abandoned(path)
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    in_main_thread = threading.current_thread() is threading.main_thread()
    takes_signal = in_main_thread and signal.getsignal(signal.SIGTERM) == signal.SIG_DFL
    _in_progress[partial] = os.getpid()
    if takes_signal:
        signal.signal(signal.SIGTERM, _remove_all_and_end)
    try:
        yield partial
    finally:
        _remove(partial)
        _in_progress.pop(partial, None)
        if takes_signal:
            signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _remove_abandoned(path: Path) -> None:
    for partial in path.parent.glob(f".{glob.escape(path.name)}.*.partial"):
        pid = partial.name[len(path.name) + 2 : -len(".partial")]
        if pid.isdecimal():
            import psutil

            # In a container, the next run often has the process id of the last.
            if int(pid) == os.getpid() or not psutil.pid_exists(int(pid)):
                _remove(partial)


def _remove_all_and_end(number: int, frame: object) -> None:
    for partial, pid in list(_in_progress.items()):
        if pid == os.getpid():
            _remove(partial)
    signal.signal(number, signal.SIG_DFL)
    signal.raise_signal(number)
    os._exit(128 + number)  # a container's first process is not ended by the signal


def _remove(partial: Path) -> None:
    if partial.is_dir():
        shutil.rmtree(partial, ignore_errors=True)
    else:
        with suppress(OSError):
            partial.unlink()
