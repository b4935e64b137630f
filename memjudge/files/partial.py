"""Hidden files and folders in which an output is made, and which never outlive their command for long."""

import glob
import os
import shutil
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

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
