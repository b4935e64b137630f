"""Writing a data set's three splits to a folder."""

import logging
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack
from pathlib import Path

from memjudge.data.column_names import Columns
from memjudge.data.loading import input_paths, stream_pairs
from memjudge.data.paths import files_by_split, folder_listing
from memjudge.data.splits import TENTHS, Split, assign_groups
from memjudge.data.writing import pair_line
from memjudge.errors import MemjudgeError
from memjudge.files.output import differs, locked, open_synced, refuse_overwriting, set_aside
from memjudge.files.partial import partial_beside
from memjudge.pairs import Pair

logger = logging.getLogger(__name__)


def write_splits(
    data: str, out: Path, *, seed: int = 0, scrub: bool = False, columns: Columns = None
) -> dict[Split, dict[str, int]]:
    """Gives each split's pairs and groups. DATA is read once, and its rows wait on disk and not in memory."""
    paths = {split: out / f"{split}.jsonl" for split in TENTHS}
    for path in (out, *paths.values()):
        refuse_overwriting(path, *input_paths(data))
    if out.exists() and not out.is_dir():
        raise MemjudgeError(f"{out}: is a file; --out names a folder")
    groups: list[str] = []
    with (
        locked(out / ".lock", f"{out}: another split is being written to this folder", remove=True),
        tempfile.TemporaryFile("w+", encoding="ascii", dir=out) as waiting,
    ):

        def read_and_store() -> Iterator[Pair]:
            for pair in stream_pairs(data, scrub=scrub, columns=columns):
                waiting.write(pair_line(pair))
                groups.append(pair.group)
                yield pair

        homes = assign_groups(read_and_store(), seed)
        if (filled := len(set(homes.values()))) < len(paths):
            raise MemjudgeError(
                f"{data}: splitting needs three groups or more, and it has {filled}; pairs that share "
                "a question or a 'group' are kept together"
            )
        waiting.seek(0)
        _replace_together(paths, zip(map(homes.__getitem__, groups), waiting, strict=True))
    for split, files in files_by_split(folder_listing(out)).items():
        if split and (others := [str(file) for file in files if out / file != paths[split]]):
            logger.warning("warning: %s:%s also reads %s, which is not of this split", out, split, others[0])
    pairs, sizes = Counter(homes[group] for group in groups), Counter(homes.values())
    return {split: {"pairs": pairs[split], "groups": sizes[split]} for split in paths}


def _replace_together(paths: Mapping[Split, Path], lines: Iterable[tuple[Split, str]]) -> None:
    """Old and new splits side by side would leak, so every old file goes before any new one comes."""
    with ExitStack() as cleanup:
        partials = {split: cleanup.enter_context(partial_beside(path)) for split, path in paths.items()}
        with ExitStack() as closing:
            files = {split: closing.enter_context(open_synced(partials[split])) for split in paths}
            for split, line in lines:
                files[split].write(line)
        for split, path in paths.items():
            if differs(path, partials[split]):
                set_aside(path)
        for split, path in paths.items():
            partials[split].replace(path)
