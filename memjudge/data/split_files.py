"""Writing a data set's three splits to a folder."""

import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from memjudge.data.loading import stream_pairs
from memjudge.data.paths import parse_data
from memjudge.data.splits import TENTHS, Split, assign_groups
from memjudge.data.writing import pair_line
from memjudge.errors import MemjudgeError
from memjudge.files.output import writing
from memjudge.pairs import Pair


def write_splits(data: str, out: Path, *, seed: int = 0, scrub: bool = False) -> dict[Split, dict[str, int]]:
    """Gives each split's pairs and groups. DATA is read once, and its rows wait on disk and not in memory."""
    paths = {split: out / f"{split}.jsonl" for split in TENTHS}
    source = Path(parse_data(data)[0]).expanduser().resolve()
    if source in (out.resolve(), *(path.resolve() for path in paths.values())):
        raise MemjudgeError(f"{out}: the splits would overwrite or join {data}; give another --out")
    out.mkdir(parents=True, exist_ok=True)
    groups: list[str] = []
    with tempfile.TemporaryFile("w+", encoding="ascii", dir=out) as waiting, ExitStack() as stack:

        def set_aside() -> Iterator[Pair]:
            for pair in stream_pairs(data, scrub=scrub):
                waiting.write(pair_line(pair))
                groups.append(pair.group)
                yield pair

        homes = assign_groups(set_aside(), seed)
        if len(homes) < len(paths):
            raise MemjudgeError(
                f"{data}: splitting needs three groups or more, and it has {len(homes)}; pairs with one "
                "question are one group unless a 'group' column says otherwise"
            )
        files = {split: stack.enter_context(writing(path)) for split, path in paths.items()}
        waiting.seek(0)
        for group, line in zip(groups, waiting, strict=True):
            files[homes[group]].write(line)
        # A full disk must show before any file is replaced: old and new splits together would leak.
        for file in files.values():
            file.flush()
    pairs, sizes = Counter(homes[group] for group in groups), Counter(homes.values())
    return {split: {"pairs": pairs[split], "groups": sizes[split]} for split in paths}
