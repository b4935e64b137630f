"""Rows from a file as people save it: JSON lines or an array, CSV or Parquet, gzipped or not.

Everything streams, and the format is told from the content, because names are often wrong.
"""

import csv
import gzip
import io
import json
import re
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any, TextIO

from memjudge.errors import MemjudgeError, first_line
from memjudge.files.text import sniff_encoding

MAX_ROW_CHARS = 64 * 2**20  # a 128K-token pair is about half a million
MAX_NESTING = 100
SAVED_DATASET_FILE = "state.json"  # marks a folder that ``Dataset.save_to_disk`` wrote

Rows = Iterator[tuple[int, dict[str, Any]]]

_CHUNK = 2**20
_LONGEST_HEADER = 10_000
_TOO_LARGE = f"the row is larger than the limit of {MAX_ROW_CHARS:,} characters"
_TOO_DEEP = f"the row is nested deeper than the limit of {MAX_NESTING} levels"
_NOT_TEXT = "not UTF-8 or UTF-16 text; save it as UTF-8"
# Joining files leaves byte-order marks between rows, and DOS tools end a file with Ctrl-Z.
_CONTENT = re.compile(r"[^\s\ufeff\x1a]")
_HEADER = re.compile(r"(?i)(^|[,;\t|])[ \"]*chosen[ \"]*[,;\t|\n]")
_OTHER_FORMATS = {
    b"PK\x03\x04": "a zip archive or a workbook; unpack it, or save the sheet as CSV",
    b"\xd0\xcf\x11\xe0": "a workbook; save the sheet as CSV",
    b"\x28\xb5\x2f\xfd": "compressed with zstd; unpack it, or use gzip",
    b"\xfd7zXZ": "compressed with xz; unpack it, or use gzip",
    b"BZh9": "compressed with bzip2; unpack it, or use gzip",
    b"version https://git-lfs": "a Git LFS pointer, not the data; run git lfs pull in its folder",
}


class CsvRow(dict[str, Any]):
    """A row whose cells are all text, whatever they were before they were saved."""


def read_rows(path: str | Path) -> Rows:
    """Each row with the line that it starts on, or its number where the format has no lines."""
    if Path(path, SAVED_DATASET_FILE).is_file():
        yield from _saved_dataset_rows(path)
        return
    try:
        with open(path, "rb") as raw:
            stream: Any = gzip.GzipFile(fileobj=raw) if raw.peek(2).startswith(b"\x1f\x8b") else raw
            head = stream.peek(4096)[:4096]
            for magic, what in _OTHER_FORMATS.items():
                if head.startswith(magic):
                    raise MemjudgeError(f"{path}: {what}")
            if head.startswith(b"PAR1"):
                yield from _parquet_rows(stream, path)
                return
            encoding = sniff_encoding(head[:4])
            opening = _CONTENT.search(head.decode(encoding, "ignore"))
            named_json = {".json", ".jsonl", ".ndjson"} & {s.lower() for s in Path(path).suffixes[-2:]}
            is_json = not opening or opening[0] in "{[" or named_json
            with io.TextIOWrapper(stream, encoding, errors="surrogateescape") as text:
                yield from _JsonReader(text, path).rows() if is_json else _csv_rows(text, path)
    except (EOFError, zlib.error, gzip.BadGzipFile):
        raise MemjudgeError(f"{path}: the gzip file is cut short or damaged; copy it again") from None
    except UnicodeError:
        raise MemjudgeError(f"{path}: {_NOT_TEXT}") from None
    except OSError as error:
        raise MemjudgeError(f"{path}: {error.strerror or first_line(error)}") from None


def _require_text(text: str, path: str | Path, line: int) -> str:
    """Bytes that did not decode are lone surrogates here, so that we can name their line."""
    try:
        if not text.isascii():
            text.encode()
    except UnicodeEncodeError as error:
        line += text.count("\n", 0, error.start)
        raise MemjudgeError(f"{path}:{line}: {_NOT_TEXT}") from None
    return text


class _JsonReader:
    """Objects one after another, on one line each or not, and inside an array or not."""

    def __init__(self, text: TextIO, path: str | Path) -> None:
        self.text, self.path = text, path
        self.buffer, self.at, self.line = "", 0, 1
        self.decoder = json.JSONDecoder(object_pairs_hook=self._object)

    def rows(self) -> Rows:
        in_array = False
        while mark := self._next_mark():
            if mark == "{":
                yield self.line, self._row()
            elif mark == "," or mark == ("]" if in_array else "["):
                in_array ^= mark != ","
                self.at += 1
            else:
                found = self.buffer[self.at : self.at + 30].partition("\n")[0]
                raise self._error(f"expected a JSON object, {{...}}, for each row, but found {found!r}")
        if in_array:
            raise self._error("the JSON array is never closed; the file may be cut short")

    def _next_mark(self) -> str:
        while not (mark := _CONTENT.search(self.buffer, self.at)):
            self._advance(len(self.buffer))
            if not self._fill():
                return ""
        self._advance(mark.start())
        return mark[0]

    def _row(self) -> dict[str, Any]:
        while True:
            try:
                row, end = self.decoder.raw_decode(self.buffer, self.at)
                break
            except json.JSONDecodeError as error:
                ran_out = error.msg.startswith("Unterminated") or error.pos > len(self.buffer) - 16
                if ran_out and len(self.buffer) - self.at > MAX_ROW_CHARS:
                    raise self._error(_TOO_LARGE) from None
                cause = error.msg.removesuffix(" at").removesuffix(" starting")
                if not (ran_out and self._fill()):
                    hint = "; the file may be cut short" if ran_out else ""
                    raise self._error(f"the row that starts here is not valid JSON: {cause}{hint}") from None
            except RecursionError:
                raise self._error(_TOO_DEEP) from None
            except ValueError:
                raise self._error("the row holds a number with too many digits") from None
        if end - self.at > MAX_ROW_CHARS:
            raise self._error(_TOO_LARGE)
        if _too_deep(row):
            raise self._error(_TOO_DEEP)
        self._advance(end)
        return row

    def _object(self, items: list[tuple[str, Any]]) -> dict[str, Any]:
        values = dict(items)
        if len(values) < len(items):
            raise self._error(f"{Counter(key for key, _ in items).most_common(1)[0][0]!r} is given twice")
        return values

    def _advance(self, to: int) -> None:
        self.line += self.buffer.count("\n", self.at, to)
        self.at = to

    def _fill(self) -> bool:
        """At least double what is pending, so that parsing a long row again and again stays linear."""
        pending = self.buffer[self.at :]
        more = self.text.read(max(_CHUNK, len(pending)))
        self.buffer, self.at = pending + _require_text(more, self.path, self.line + pending.count("\n")), 0
        return bool(more)

    def _error(self, cause: str) -> MemjudgeError:
        return MemjudgeError(f"{self.path}:{self.line}: {cause}")


def _too_deep(row: dict[str, Any]) -> bool:
    level: list[Any] = [row]
    for _ in range(MAX_NESTING):
        children = chain.from_iterable(v.values() if isinstance(v, dict) else v for v in level)
        level = [child for child in children if isinstance(child, dict | list)]
        if not level:
            return False
    return True


def _csv_rows(text: TextIO, path: str | Path) -> Rows:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_ROW_CHARS))
    start, size = 1, 0  # of the row being read
    tabs: list[int] = []  # on each of its lines

    def checked(lines: Iterable[str]) -> Iterator[str]:
        nonlocal size
        for number, line in enumerate(lines, skipped + 1):
            size += len(line)
            if size > MAX_ROW_CHARS:
                raise MemjudgeError(f"{path}:{start}: {_TOO_LARGE}")
            tabs.append(line.count("\t"))
            yield _require_text(line, path, number)

    lines = iter(lambda: text.readline(MAX_ROW_CHARS + 1), "")
    top: list[str] = []
    for line in islice(lines, 20):
        top.append(line)
        if len(line) > _LONGEST_HEADER:
            break
    skipped, delimiter = _find_header(top)
    spaced = f"{delimiter} " in top[skipped]
    rest = checked(chain(top[skipped:], lines))
    reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=spaced, strict=True)
    header: list[str] = []
    start = skipped + 1
    try:
        for cells in reader:
            if not header:
                header = [cell.strip() for cell in cells]
                if twice := [name for name, n in Counter(header).items() if name and n > 1]:
                    raise MemjudgeError(f"{path}:{start}: the column {twice[0]!r} is given twice")
            elif any(map(_CONTENT.search, cells)) and [cell.strip() for cell in cells] != header:
                if any(header[len(cells) :]) or any(cells[len(header) :]):
                    raise MemjudgeError(
                        f"{path}:{start}: {len(cells)} cells under {len(header)} column names; "
                        f"put quotes around text that holds {delimiter!r} or a line break"
                    )
                if len(tabs) > 1 and set(tabs) == {len(header) - 1} and delimiter == "\t":
                    raise MemjudgeError(
                        f"{path}:{start}: a quote that opens a cell joins {len(tabs)} lines, each of which "
                        "looks like a row; put that cell in quotes and double its own, or save as JSON lines"
                    )
                yield start, CsvRow((name, cell) for name, cell in zip(header, cells, strict=False) if name)
            start, size = skipped + reader.line_num + 1, 0
            tabs.clear()
    except csv.Error as error:
        raise MemjudgeError(f"{path}:{start}: not valid CSV: {error}; check this row's quotes") from None


def _find_header(top: list[str]) -> tuple[int, str]:
    """How many lines stand above the column names (a title, Excel's ``sep=;``), and the delimiter."""
    named = (i for i, line in enumerate(top) if _HEADER.search(line, 0, _LONGEST_HEADER))
    index = next(named, next((i for i, line in enumerate(top) if line.strip()), 0))
    return index, max(",;\t|", key=top[index].count)


def _parquet_rows(stream: Any, path: str | Path) -> Rows:
    import pyarrow
    from pyarrow import parquet

    try:
        batches = parquet.ParquetFile(stream, buffer_size=_CHUNK, pre_buffer=False).iter_batches(
            batch_size=16
        )
        rows = (batch.slice(i, 1) for batch in batches for i in range(len(batch)))
        for number, row in enumerate(rows, 1):
            if row.nbytes > MAX_ROW_CHARS:
                raise MemjudgeError(f"{path}:{number}: {_TOO_LARGE}")
            yield number, row.to_pylist()[0]
    except pyarrow.ArrowException as error:
        raise MemjudgeError(f"{path}: not a whole Parquet file: {first_line(error)}") from None


def _saved_dataset_rows(path: str | Path) -> Rows:
    from datasets import Dataset  # slow to import, so plain files are read without it

    try:
        yield from enumerate(Dataset.load_from_disk(str(path)).with_format(None), 1)
    except (OSError, ValueError, KeyError, TypeError, IndexError) as error:
        raise MemjudgeError(f"{path}: not a whole data set from save_to_disk: {first_line(error)}") from None
