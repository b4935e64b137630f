"""Reading the pairs of one file, whichever tool wrote it, and writing them."""

import json
import logging
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import chain, islice, product
from os.path import commonprefix
from pathlib import Path
from typing import Any

from memjudge.data import benchmark
from memjudge.data.columns import LISTS, pair_from_row, plain_name, rename, respell, row_from_pair
from memjudge.data.counts import PairCounts
from memjudge.errors import MemjudgeError
from memjudge.files.output import writing
from memjudge.files.rows import CsvRow, Rows, read_rows
from memjudge.logs.messages import as_chat, looks_like_messages, parse_written, text_of
from memjudge.pairs import Pair

logger = logging.getLogger(__name__)

Row = dict[str, Any]
Placed = Iterator[tuple[str, Pair]]  # each pair with where it is, for messages

MAX_ALTERNATIVE_PAIRS = 10_000  # from one row
# RewardBench 2's columns, which show that its lists hold alternatives.
_COUNTS_OF_ALTERNATIVES = {"num_correct", "num_incorrect", "total_completions"}
_TEXT_COLUMNS = {
    *("question", "prompt", "chosen", "rejected", "conversations", "conversationa", "conversationb"),
    *("responsea", "responseb", "preferredoutput", "nonpreferredoutput"),
}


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


def read_pair_file(path: Path, columns: Mapping[str, str], counts: PairCounts) -> Placed:
    """Ties, which give no pair, and lists that were taken for steps are noted in ``counts``."""
    in_release = benchmark.family_of_file(path) is not None
    names = {ours: theirs for ours, theirs in columns.items() if ours != LISTS}
    never_found = set(names.values())
    for line, row in _one_row_a_pair(read_rows(path), path):
        where = f"{path}:{line}"
        if never_found:
            present = set(map(plain_name, row))
            never_found = {name for name in never_found if plain_name(name) not in present}
        cells = respell(rename(row, names) if names else row, where)
        if isinstance(row, CsvRow):
            cells = _with_messages_parsed(cells, where)
        for own in _rows_of_pairs(cells, columns.get(LISTS), where, counts):
            pair = pair_from_row(own, where)
            yield where, replace(pair, source=benchmark.NAME) if in_release and not pair.source else pair
    if never_found == set(names.values()) and names:
        # One --columns serves all the data of a command, of which some may be in our own columns.
        logger.warning("warning: %s has no column that --columns names, and is read as it is", path)
    elif never_found:
        raise MemjudgeError(f"{path}: has no column {min(never_found)!r}, which --columns names")


def _rows_of_pairs(row: Row, lists: str | None, where: str, counts: PairCounts) -> list[Row]:
    """Rows of question, chosen and rejected: none for a tie, and several for lists of alternatives."""
    try:
        own = _in_our_shape(row)
        if own is None:
            counts.note("tie", where)
            return []
        if lists == "alternatives" or (lists is None and _COUNTS_OF_ALTERNATIVES & row.keys()):
            return _alternatives(own)
    except MemjudgeError as error:
        raise MemjudgeError(f"{where}: {error}") from None
    if lists is None and any(
        _is_texts(own.get(side)) and len(own[side]) > 1 for side in ("chosen", "rejected")
    ):
        counts.note("joined_lists", where)
    return [own]


def _alternatives(row: Row) -> list[Row]:
    """A row for each chosen text with each rejected one."""
    if not {"chosen", "rejected"} <= row.keys():
        return [row]
    chosen, rejected = (cell if _is_texts(cell) else [cell] for cell in (row["chosen"], row["rejected"]))
    if not 0 < len(chosen) * len(rejected) <= MAX_ALTERNATIVE_PAIRS:
        raise MemjudgeError(
            f"{len(chosen)} chosen and {len(rejected)} rejected alternatives; "
            f"a row must give from 1 to {MAX_ALTERNATIVE_PAIRS:,} pairs"
        )
    return [{**row, "chosen": better, "rejected": worse} for better, worse in product(chosen, rejected)]


def _is_texts(cell: Any) -> bool:
    return isinstance(cell, list) and all(isinstance(text, str) for text in cell)


def _one_row_a_pair(rows: Rows, path: Path) -> Rows:
    """pandas and ``datasets`` can save a table as one object of columns, which is turned into its rows."""
    head = list(islice(rows, 2))
    table = head[0][1] if len(head) == 1 else {}
    if len(table) < 2 or not all(
        isinstance(cells, list | dict) and not as_chat(cells) for cells in table.values()
    ):
        return chain(head, rows)
    # A list's places, or the row labels of pandas.
    by_label = [dict(enumerate(cells)) if isinstance(cells, list) else cells for cells in table.values()]
    if not by_label[0] or any(column.keys() != by_label[0].keys() for column in by_label):
        return iter(head)
    logger.info("%s: its one object is read as columns of %d rows", path, len(by_label[0]))
    return (
        (number, {name: column[label] for name, column in zip(table, by_label, strict=True)})
        for number, label in enumerate(by_label[0], 1)
    )


def _with_messages_parsed(cells: Row, where: str) -> Row:
    """CSV holds a list of messages as text."""
    parsed = dict(cells)
    for name, cell in cells.items():
        if plain_name(name) in _TEXT_COLUMNS and looks_like_messages(cell):
            value = parse_written(cell)
            if value is None and cell.rstrip().endswith("}]"):
                raise MemjudgeError(
                    f"{where}: {name!r} holds messages that are neither JSON nor Python; "
                    "save the table as JSON lines or Parquet"
                )
            if as_chat(value):
                parsed[name] = value
    return parsed


# Other tools' rows. Each function takes the rest of the row, and then the cells of its own columns.

_FIRST_WINS = {"a", "a>b", "a>>b", "modela", "responsea"}
_SECOND_WINS = {"b", "b>a", "b>>a", "modelb", "responseb"}
_TIES = {"tie", "tie(bothbad)", "bothbad", "a=b"}
_HUMAN, _ASSISTANT = "\n\nHuman:", "\n\nAssistant:"


def _in_our_shape(row: Row) -> Row | None:
    """None for a tie."""
    keys = {plain_name(key): key for key, cell in row.items() if cell is not None}
    if "prompt" in keys:
        keys["question"] = "prompt"
    for columns, lacking, convert in _SHAPES:
        if lacking not in keys and all(plain_name(column) in keys for column in columns):
            rest = dict(row)
            cells = [rest.pop(keys[plain_name(column)]) for column in columns]
            return convert(rest, *cells)
    return row


def _labelled(rest: Row, first: Any, second: Any, label: Any) -> Row | None:
    word = plain_name(text_of(label))
    if word in _TIES:
        return None
    if word not in _FIRST_WINS | _SECOND_WINS:
        raise MemjudgeError(f"the label {text_of(label)[:30]!r} names no winner; write A>B, B>A or tie")
    better, worse = (first, second) if word in _FIRST_WINS else (second, first)
    return {**rest, "chosen": better, "rejected": worse}


def _openai(rest: Row, request: Any, better: Any, worse: Any) -> Row:
    prompt = request.get("messages") if isinstance(request, dict) else request
    return {**rest, "prompt": prompt, "chosen": better, "rejected": worse}


def _sharegpt(rest: Row, conversation: Any) -> Row:
    return {**rest, "prompt": conversation}


def _alpaca(rest: Row, instruction: Any) -> Row:
    asked = "\n".join(text_of(part) for part in (instruction, rest.pop("input", None)) if part)
    history = rest.pop("history", None) or []
    if not isinstance(history, list) or not all(_is_texts(turn) and len(turn) == 2 for turn in history):
        raise MemjudgeError('history is like [["a question", "its answer"]]')
    texts = [*(text for turn in history for text in turn), asked]
    chat = [{"role": ("user", "assistant")[n % 2], "content": text} for n, text in enumerate(texts)]
    return {**rest, "prompt": chat}


def _transcripts(rest: Row, better: Any, worse: Any) -> Row:
    """Two whole dialogues as text. The question is what they share, up to the reply in which they part."""
    row = {**rest, "chosen": better, "rejected": worse}
    if not all(isinstance(side, str) for side in (better, worse)):
        return row
    shared = commonprefix([better, worse])  # noqa: RUF071 (texts, not paths)
    opening, mark, _ = shared.rpartition(_ASSISTANT)
    if not opening.lstrip().startswith(_HUMAN.lstrip()):
        return row
    start = len(opening) + len(mark)
    question = opening.strip()
    if _ASSISTANT not in question:
        question = question.removeprefix(_HUMAN.lstrip()).lstrip()
    return {**rest, "prompt": question, "chosen": better[start:].lstrip(), "rejected": worse[start:].lstrip()}


# The columns that a tool's rows have, the one that they lack, and their reader. The first fit wins.
_SHAPES: list[tuple[tuple[str, ...], str, Callable[..., Row | None]]] = [
    (("response_a", "response_b", "label"), "chosen", _labelled),  # JudgeBench
    (("conversation_a", "conversation_b", "winner"), "chosen", _labelled),  # Arena
    (("response_a", "response_b", "winner"), "chosen", _labelled),  # Arena, as texts
    (("input", "preferred_output", "non_preferred_output"), "chosen", _openai),
    (("conversations",), "question", _sharegpt),
    (("instruction",), "question", _alpaca),
    (("chosen", "rejected"), "question", _transcripts),  # hh-rlhf
]
