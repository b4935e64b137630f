"""Writing pair files."""

import json
from collections.abc import Iterable
from pathlib import Path

from memjudge.data.columns import row_from_pair
from memjudge.errors import MemjudgeError
from memjudge.files.output import writing
from memjudge.pairs import Pair


def write_pairs(path: str | Path, pairs: Iterable[Pair], *, keep_old: bool = True) -> int:
    """Write JSON lines, one pair at a time, and give their count. The file appears only when whole.

    Another file of that name is kept beside it as ``NAME.old-1``, unless ``keep_old`` is false.
    """
    if Path(path).suffix.lower() in (".csv", ".tsv", ".parquet", ".gz", ".yaml", ".yml"):
        raise MemjudgeError(f"{path}: pairs are written as JSON lines; give a name that ends in .jsonl")
    if Path(path).is_dir():
        raise MemjudgeError(f"{path}: is a folder; give a file name that ends in .jsonl")
    count = 0
    with writing(path, keep_old=keep_old) as file:
        for pair in pairs:
            file.write(pair_line(pair))
            count += 1
    return count


def pair_line(pair: Pair) -> str:
    # Parquet's extra columns can hold dates and decimals.
    return json.dumps(row_from_pair(pair), default=str) + "\n"
