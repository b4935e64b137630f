"""What a training folder keeps in ``pairs/``, so that no other rank and no resumed run makes it again."""

import logging
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock
from safetensors.numpy import load_file, save_file
from tokenizers import Tokenizer

from memjudge.data.loading import input_paths, load_pairs, stream_pairs
from memjudge.data.mixes import curriculum_stage, is_mix
from memjudge.data.pair_file import write_pairs
from memjudge.data.paths import parse_data
from memjudge.data.sources import parse_source
from memjudge.files.output import file_hash, partial_beside
from memjudge.models.folders import last_whole_checkpoint
from memjudge.models.tokens import Encoder
from memjudge.pairs import Pair, digest
from memjudge.prompt import Prompt

logger = logging.getLogger(__name__)

KEPT_FOLDER = "pairs"
_LONG_TEXT = 4000  # characters; a shorter text is tokenised about as fast as it is looked up


def is_built(data: str) -> bool:
    """Whether DATA is made by our code, which a later release may change, and not just read."""
    name, _ = parse_data(data)
    return is_mix(name) or (parse_source(name) is not None and not Path(name).exists())


def kept_pairs(
    data: str, run: Path, scrub: bool, columns: str | None, tokenizer: Tokenizer | None = None
) -> list[Pair]:
    """The pairs of a mix or a source, built at most once for this folder, tokenizer and input files."""
    name, split = parse_data(data)
    # Where the files lie does not count, so that a run can resume from another folder.
    inputs = [str((split, scrub, columns)), *_input_hashes(data, run)]
    stem = split or "pairs"
    if is_mix(name):
        key = digest(tokenizer.to_str() if tokenizer else "", *inputs)
        path = _mix_of_earlier_release(run, stem) or run / KEPT_FOLDER / f"mix-{stem}-{key}.jsonl"
    else:
        path = run / KEPT_FOLDER / f"{stem}-{digest(name.partition(':')[0], *inputs)}.jsonl"

    with _one_rank_at_a_time(path.parent):
        if path.is_file():
            logger.info("%s: using the pairs that were built before, in %s.", data, path)
        else:
            pairs = stream_pairs(data, scrub=scrub, columns=columns, tokenizer=tokenizer)
            write_pairs(path, pairs, keep_old=False)
    # Even the rank that built them reads them back, so that every start trains on the very same pairs.
    return load_pairs(path)


def _mix_of_earlier_release(run: Path, stem: str) -> Path | None:
    """What release 9621acd kept for a run that now resumes. Its name hashes a mix that has changed since."""
    if not last_whole_checkpoint(run) or any(run.glob(f"{KEPT_FOLDER}/mix-*.jsonl")):
        return None
    files = sorted(run.glob(f"{KEPT_FOLDER}/{stem}-*.jsonl"), key=lambda file: file.stat().st_mtime)
    from_a_mix = [file for file in files if curriculum_stage(next(stream_pairs(file))) is not None]
    return from_a_mix[-1] if from_a_mix else None


class _RememberingEncoder(Encoder):
    """Looks up the tokens of long texts. A text is its own key, so no change of prompt can get old ones."""

    def __init__(self, tokenizer: Any, prompt: Prompt, known: dict[str, np.ndarray]) -> None:
        self._known = known
        super().__init__(tokenizer, prompt)

    def _encode(self, text: str) -> list[int]:
        if len(text) < _LONG_TEXT:
            return super()._encode(text)
        key = digest(text)
        if key not in self._known:
            self._known[key] = np.array(super()._encode(text), dtype=np.int32)
        return self._known[key].tolist()


@contextmanager
def keeping_tokens(encoder: Encoder, run: Path) -> Iterator[Encoder]:
    """An encoder whose work is saved in the folder. The first rank tokenises, and the others read."""
    backend = getattr(encoder.tokenizer, "backend_tokenizer", None)
    if backend is None:  # nothing tells this tokenizer from another
        yield encoder
        return
    path = run / KEPT_FOLDER / f"tokens-{digest(backend.to_str())}.safetensors"
    with ExitStack() as lock:
        lock.enter_context(_one_rank_at_a_time(path.parent))
        known = {}
        if path.is_file():
            lock.close()
            known = load_file(path)
        before = len(known)
        yield _RememberingEncoder(encoder.tokenizer, encoder.prompt, known)
        if len(known) > before:
            with partial_beside(path) as partial:
                save_file(known, partial)
                partial.replace(path)


@contextmanager
def _one_rank_at_a_time(folder: Path) -> Iterator[None]:
    """By a lock on disk, since a wait in the process group would time out during a long build."""
    folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        with suppress(OSError):  # on a file system without locks, every rank does the work
            stack.enter_context(FileLock(folder / ".lock", fallback_to_soft=False))
        yield


def _input_hashes(data: str, run: Path) -> Iterator[str]:
    """Of all that DATA could be built from. A source may read any file of its folder, at any depth."""
    for path in input_paths(data):
        if path.is_dir():
            for file in sorted(filter(Path.is_file, path.rglob("*"))):
                inside = file.relative_to(path)
                is_hidden = any(part.startswith(".") for part in inside.parts)
                if not is_hidden and not file.resolve().is_relative_to(run.resolve()):
                    yield f"{inside.as_posix()} {file_hash(file)}"
        else:
            # LoCoMo's reader also takes the list of wrong questions that lies beside its file.
            yield from map(file_hash, filter(Path.is_file, (path, path.with_name("errors.json"))))
