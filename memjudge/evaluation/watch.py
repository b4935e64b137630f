"""Finding a training run's checkpoints from another process, and keeping each until it has been scored."""

import logging
import os
import shutil
from collections.abc import Generator, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from queue import SimpleQueue
from threading import Event

from memjudge.errors import MemjudgeError
from memjudge.files.output import partial_beside
from memjudge.models.card import read_card
from memjudge.models.folders import CARD_FILE, is_whole, numbered

logger = logging.getLogger(__name__)

POLL_SECONDS = 2.0


def kept_checkpoints(training: Path, out: Path) -> Generator[tuple[int, Path, Path], None, None]:
    """Each checkpoint's step, its folder, and a copy to load it from, until training has ended.

    Scoring can take longer than ``--save_total_limit`` leaves a checkpoint. So a thread makes the copies in
    ``out`` as the checkpoints appear, and each copy is removed once the next is asked for.
    """
    if not training.is_dir():
        raise MemjudgeError(f"{training}: no such folder; start the training run first")
    logger.info("scoring each checkpoint of %s until training ends", training)
    found: SimpleQueue[tuple[int, Path, Path] | None] = SimpleQueue()
    stop = Event()

    def keep_each(home: Path) -> None:
        try:
            for step, folder in _finished_checkpoints(training, stop):
                found.put((step, folder, _copy(folder, home / str(step))))
        finally:
            found.put(None)

    with partial_beside(out / "checkpoints") as home, ThreadPoolExecutor(1) as thread:
        keeping = thread.submit(keep_each, home)
        try:
            for step, folder, copy in iter(found.get, None):
                yield step, folder, copy
                shutil.rmtree(copy)
            keeping.result()
        finally:
            stop.set()


def _finished_checkpoints(training: Path, stop: Event) -> Iterator[tuple[int, Path]]:
    given: set[int] = set()
    while True:
        # Looked at first: a checkpoint saved just before the end is then still found below.
        ended = (training / CARD_FILE).is_file()
        for step, folder in numbered(training, "checkpoint").items():
            if step not in given and is_whole(folder):
                given.add(step)
                yield step, folder
        if ended:
            break
        if stop.wait(POLL_SECONDS):
            return
    card = read_card(str(training))
    if card and card.step is not None and card.step not in given:
        yield card.step, training
    elif not given:
        raise MemjudgeError(f"{training}: holds no checkpoint; score it with --model")


def _copy(checkpoint: Path, copy: Path) -> Path:
    """By hard links where the file system has them, which take no time and no room."""
    copy.mkdir(parents=True)
    for file in checkpoint.iterdir():
        if file.is_file() and not file.name.startswith("optimizer"):
            try:
                os.link(file, copy / file.name)
            except OSError:
                shutil.copy(file, copy)
    return copy
