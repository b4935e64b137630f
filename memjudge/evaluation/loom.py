"""LOOM-Eval's files: reading its predictions, and writing its results table."""

import csv
import json
import logging
import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path
from typing import Any

from memjudge.data import benchmark
from memjudge.data.columns import pair_from_row
from memjudge.errors import MemjudgeError
from memjudge.evaluation.predictions import Prediction, Predictor, Run, RunInfo, count_sources, pair_name
from memjudge.evaluation.scores import in_order
from memjudge.files.output import writing
from memjudge.files.rows import CsvRow, read_rows
from memjudge.judging.results import Reply
from memjudge.pairs import OTHER, Pair, Presentation, Verdict, digest
from memjudge.prompt.chat import opens_thought
from memjudge.tables import count, spreadsheet_text

logger = logging.getLogger(__name__)

#: How LOOM-Eval's table of results starts.
RESULTS_OPENING = ",Task,"
_COLUMNS = {
    name.replace("_", ""): name for name in ("shuffled_order", "output", "index", "answers", "subset")
}


@dataclass(frozen=True)
class _Row:
    shown: Presentation
    reply: Reply
    index: str | None


def read_loom(paths: Sequence[Path], name: Path) -> Run:
    """One run from these files. Their verdicts are read again from ``output``, with our parser."""
    rows = [row for path in paths for row in _read_file(path)]
    if not rows:
        raise MemjudgeError(f"{name}: holds no predictions")
    rows = _without_repeats(rows, name)
    swap = _is_swap(rows)

    predictor = Predictor(None)
    copies: Counter[tuple[str, Verdict | None]] = Counter()
    pairs: dict[tuple[str, int], Pair] = {}
    predictions = []
    for row in rows:
        # Under swap, a pair's two orders are one copy of it. Otherwise every row is a copy.
        counted_as = (row.shown.pair.id, row.shown.answer if swap else None)
        copy = copies[counted_as]
        copies[counted_as] += 1
        pair = pairs.setdefault((row.shown.pair.id, copy), row.shown.pair)
        predictions.append(predictor.predict((pair_name(pair), copy, row.shown.answer), pair, row.reply))
    folder = paths[0].resolve().parent
    info = RunInfo(
        model=folder.name if folder.parent.name == "prediction" or name.is_dir() else name.stem,
        data=str(name),
        protocol="swap" if swap else "paper",
        mode="generate",
        presentations=len(pairs) * (2 if swap else 1),
        backend="LOOM-Eval",
        data_id=digest(*sorted(f"{p.pair} {p.answer}" for p in predictions)),
        sources=count_sources(pairs.values()),
        whole_benchmark=benchmark.is_whole_benchmark(pairs.values()),
    )
    return Run(info, predictions)


def _read_file(path: Path) -> Iterator[_Row]:
    for line, row in read_rows(path):
        where = f"{path}:{line}"
        cells = {_COLUMNS.get(re.sub(r"[\s_-]", "", key.lower()), key): value for key, value in row.items()}
        for column in ("shuffled_order", "output"):
            if column not in cells:
                raise MemjudgeError(
                    f"{where}: {column!r} is missing; expected the predictions of memjudge eval or LOOM-Eval"
                )
        answer, output = _answer(cells.pop("shuffled_order"), where), cells.pop("output")
        if isinstance(output, list) and len(output) == 1:
            output = output[0]
        if isinstance(output, float) and math.isnan(output):  # pandas' null
            output = None
        if not isinstance(output, str | None):
            raise MemjudgeError(f"{where}: 'output' must be the judge's reply, as text")
        index = cells.pop("index", None)
        shown = Presentation(_pair(cells, path, where), answer)
        # An empty reply is the judge's own, and has no verdict. CSV cannot tell one from a null.
        if output is None or (output == "" and isinstance(row, CsvRow)):
            reply = Reply("failed", error="the output is null")
        else:
            # Some chat templates open the thinking block, so a thought that was cut off has neither tag.
            in_thought = opens_thought(str(cells.get("input_text")))
            reply = Reply.from_text(output, shown, None, cut_off=False, in_thought=in_thought)
        yield _Row(shown, reply, None if index in (None, "") else str(index))


def _answer(order: Any, where: str) -> Verdict:
    """A spreadsheet or CSV file holds the list as text."""
    found = re.fullmatch(
        r"""[\[( ]*["']?([01])(?:\.0)?["']?[,; ]+["']?([01])(?:\.0)?["']?[\]) ]*""", str(order)
    )
    if not found or found[1] == found[2]:
        raise MemjudgeError(f"{where}: 'shuffled_order' must be [0, 1] or [1, 0], not {repr(order)[:40]}")
    return "A" if found[1] == "0" else "B"


def _pair(cells: dict[str, Any], path: Path, where: str) -> Pair:
    if "answers" in cells and not any(key.lower() == "chosen" for key in cells):
        # The standalone harness keeps no question, so rows can be grouped only by their better trajectory.
        answers = cells["answers"]
        if not isinstance(answers, list) or len(answers) != 2:
            raise MemjudgeError(
                f"{where}: 'answers' must be a list of the chosen and the rejected trajectory"
            )
        blanks = {"question": "", "subtask": cells.get("subset")}
        if "question" not in cells:
            blanks["group"] = digest(json.dumps(answers[0]))
        cells = {**blanks, **cells, "chosen": answers[0], "rejected": answers[1]}
    pair = pair_from_row(cells, where)
    source = pair.source or (benchmark.NAME if benchmark.family_of_file(path) else None)
    labels = {key: pair.extras.get(key) for key in ("task", "question_type", "characteristics")}
    return replace(pair, source=source, extras=labels)  # the other columns repeat the texts


def _is_swap(rows: Sequence[_Row]) -> bool:
    """A data set that repeats a few pairs may show those in both orders by chance, which is no swap."""
    presentations = {(row.shown.pair.id, row.shown.answer) for row in rows}
    orders = Counter(pair for pair, _ in presentations)
    return sum(number == 2 for number in orders.values()) >= len(orders) / 2


def _without_repeats(rows: list[_Row], name: Path) -> list[_Row]:
    """A harness that was run twice appends to its files, with the orders drawn anew.

    ``index`` tells a row that was judged again from a pair that the data repeats. Two orders of one row
    were meant as twins only if every row's two stand next to each other.
    """
    names = [(row.shown.pair.id, row.index or place) for place, row in enumerate(rows)]
    neighbours = [name for name, _ in groupby(names)]
    twins = len(neighbours) == len(set(names)) and _is_swap(rows)
    last = {(name, row.shown.answer if twins else None): row for name, row in zip(names, rows, strict=True)}
    if repeats := len(rows) - len(last):
        logger.warning(
            "%s: %s judged again further down; the later reply counts", name, count(repeats, "row")
        )
    kept = list(last.values())
    _refuse_unindexed_repeats(kept, name)
    return kept


def _refuse_unindexed_repeats(rows: Sequence[_Row], name: Path) -> None:
    """Without ``index``, a file in which many presentations come twice can only have been appended to."""
    times = Counter((row.shown.pair.id, row.shown.answer) for row in rows if row.index is None)
    repeated = sum(number > 1 for number in times.values())
    if repeated > 1 and repeated >= len({pair for pair, _ in times}) / 4:
        raise MemjudgeError(
            f"{name}: {repeated:,} pairs come twice in the same order, so it seems to hold two runs, and "
            "there is no 'index' to tell them apart; keep only the rows of one run"
        )


def write_results(run: Run, path: Path) -> None:
    """Accuracy by length: for each of the benchmark's files, a column for each task and one for the file."""
    if run.info.presentations > sum(p.status != "failed" for p in run.predictions):
        raise MemjudgeError(f"{path}: not written, because that table cannot say that the run is incomplete")
    headers: list[tuple[str, list[Prediction]]] = []
    for family in in_order((p.family for p in run.predictions), "by_family"):
        members = [p for p in run.predictions if p.family == family]
        # Only the benchmark's own rows go under the names of its files.
        is_benchmark = family != OTHER and all(p.source == benchmark.NAME for p in members)
        stem = benchmark.FILE_STEMS[family] if is_benchmark else family
        columns: dict[str, list[Prediction]] = {}
        for prediction in members:
            columns.setdefault(prediction.task or prediction.setting, []).append(prediction)
        headers += [(task, columns[task]) for task in sorted(columns) if task != stem]
        headers.append((stem, members))
    headers.append(("Avg.", run.predictions))
    lengths = in_order([*benchmark.LENGTHS, *(p.length for p in run.predictions if p.length)], "by_length")

    def accuracy(members: list[Prediction], length: str) -> float:
        credits = [p.credit for p in members if length == "AVG." or p.length == length]
        return sum(credits) / len(credits) if credits else -1.0  # their mark for an empty cell

    with writing(path) as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(["", "Task", *(spreadsheet_text(header) for header, _ in headers)])
        for number, length in enumerate([*lengths, "AVG."]):
            writer.writerow([number, spreadsheet_text(length), *(accuracy(m, length) for _, m in headers)])
