"""One table, written for a terminal or as Markdown, CSV or LaTeX. A label is text in every one of them."""

import csv
import io
import re
import textwrap
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from decimal import ROUND_HALF_UP, Decimal
from itertools import pairwise
from typing import Any


@dataclass(frozen=True)
class Rate:
    """A rate from 0 to 1 with its 95% interval. In a table it fills two columns."""

    value: float | None
    interval: list[float] | None = None

    def __str__(self) -> str:
        if self.value is None:
            return "undefined"
        return f"{show(self.value)}% {show(self.interval)}" if self.interval else f"{show(self.value)}%"


@dataclass(frozen=True)
class Spread:
    """A rate's mean and standard deviation over several runs."""

    mean: float
    deviation: float


#: A label, a count, a rate from 0 to 1 (shown in percent), its interval or its spread, or nothing.
Cell = str | int | float | list[float] | Spread | None
#: Cells by the titles of their columns.
Row = dict[Any, Cell | Rate]
NamedRows = list[tuple[str, Row]]

_WIDTH = 110
_WORD = re.compile(r"\b[^\W\d_]")
# Control characters, line breaks, halves of an emoji, and the two marks that reverse a line's letters.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\u202d\u202e]")
_MARKDOWN = re.compile(r"[\\`*_<>|&~$!]|(?<=\])[(\[:]|^[#+=]|^-(?=[ -])")
_LATEX = {
    **{character: f"\\{character}" for character in "&%$#_{}"},
    **{character: f"{{{character}}}" for character in "[]*"},  # after \\, these would be its options
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "\u00b1": r"$\pm$",
    "\u2020": r"\dag{}",
}


@dataclass(frozen=True)
class Table:
    """``caption`` says what data the table is on, and goes wherever the table goes."""

    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    title: str = ""
    caption: str = ""
    digits: int = 1
    name: str = ""  # its label in LaTeX, and the name of its download
    rules: Sequence[int] = ()  # the rows that begin a new part of the table

    @classmethod
    def of(cls, heading: str, rows: NamedRows, title: str = "", caption: str = "", **others: Any) -> "Table":
        """With the rows' names under ``heading``, and a column for each title that has a cell in any row."""
        columns: list[tuple[str, Sequence[Cell]]] = [(heading, [name for name, _ in rows])]
        fullest_first = sorted((row for _, row in rows), key=len, reverse=True)  # it knows their order best
        for column in dict.fromkeys(column for row in fullest_first for column in row):
            cells = [row.get(column) for _, row in rows]
            columns.append((column, [cell.value if isinstance(cell, Rate) else cell for cell in cells]))
            columns.append(("95% CI", [cell.interval if isinstance(cell, Rate) else None for cell in cells]))
        columns = [(column, own) for column, own in columns if any(cell is not None for cell in own)]
        body = [list(row) for row in zip(*(own for _, own in columns), strict=True)]
        return cls([column for column, _ in columns], body, title, caption, **others)

    def of_run(self, run: str, key: str) -> "Table":
        """Titled and named so that it can stand beside other runs' tables of the same ``key``."""
        return replace(self, title=f"{run}: {self.title}", name=f"{run}-{key}")

    def cells(self) -> list[list[str]]:
        return [[show(cell, self.digits) for cell in row] for row in self.rows]

    def is_text(self, column: int) -> bool:
        """Whether a column holds words, and so is aligned left. Figures written as text are not words."""
        cells = (row[column] for row in self.rows)
        return any(isinstance(cell, str) and (column == 0 or _WORD.search(cell)) for cell in cells)


def show(cell: Cell, digits: int = 1) -> str:
    if cell is None:
        return "-"
    if isinstance(cell, Spread):
        return f"{show(cell.mean, digits)} \u00b1 {show(cell.deviation, digits)}"
    if isinstance(cell, list):
        return f"[{show(cell[0], digits)}, {show(cell[1], digits)}]"
    if isinstance(cell, float):
        # Halves round up, as in print: 421 of 800 is 52.63. Adding 0 takes the sign off a zero.
        return str(Decimal(f"{cell * 100:.9f}").quantize(Decimal(10) ** -digits, ROUND_HALF_UP) + 0)
    return f"{cell:,}" if isinstance(cell, int) else one_line(cell)


def one_line(text: str) -> str:
    """Without line breaks, or the control characters that a terminal would obey. Joiners are kept."""
    return _UNPRINTABLE.sub(" ", text)


def wrap(text: str) -> str:
    return textwrap.fill(one_line(text), _WIDTH, break_long_words=False, break_on_hyphens=False)


def as_text(table: Table) -> str:
    """The aligned columns alone; the caller prints one caption for all its tables."""
    rows = [[one_line(column) for column in table.columns], *table.cells()]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    align = [str.ljust if table.is_text(column) else str.rjust for column in range(len(widths))]
    return "\n".join(
        "  ".join(pad(cell, width) for cell, width, pad in zip(row, widths, align, strict=True)).rstrip()
        for row in rows
    )


def as_markdown(tables: Sequence[Table]) -> str:
    """Each under its title and over its caption, where it has them."""
    blocks = []
    for table in tables:
        rule = ["---" if table.is_text(column) else "--:" for column in range(len(table.columns))]
        head, *body = ([markdown_text(cell) for cell in row] for row in [table.columns, *table.cells()])
        if table.title:
            blocks.append(f"### {markdown_text(table.title)}")
        blocks.append("\n".join(f"| {' | '.join(row)} |" for row in [head, rule, *body]))
        if table.caption:
            blocks.append(markdown_text(table.caption))
    return "\n\n".join(blocks) + "\n"


def markdown_text(text: str) -> str:
    """With a backslash before whatever Markdown would take for markup, HTML or a link."""
    return _MARKDOWN.sub(r"\\\g<0>", one_line(text))


def as_csv(tables: Sequence[Table]) -> str:
    """One rectangle for all the tables: each row names its table and its data, and intervals are split."""
    records = [
        (_record(table, row), spreadsheet_text(table.caption)) for table in tables for row in table.rows
    ]
    columns = list(dict.fromkeys(column for record, _ in records for column in record))
    text = io.StringIO()
    text.write("\ufeff")  # without this mark, Excel does not read the file as UTF-8
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow([*map(spreadsheet_text, columns), "Caption"])
    writer.writerows([*(record.get(column, "") for column in columns), note] for record, note in records)
    return text.getvalue()


def _record(table: Table, row: Sequence[Cell]) -> dict[str, str]:
    record = {"Table": spreadsheet_text(table.title), "Row": spreadsheet_text(show(row[0]))}
    for (previous, column), cell in zip(pairwise(table.columns), row[1:], strict=True):
        if isinstance(cell, list):  # an interval belongs to the column before it
            record[f"{previous} low"], record[f"{previous} high"] = (show(bound, 2) for bound in cell)
        elif isinstance(cell, Spread):
            record[column], record[f"{column} SD"] = show(cell.mean, 2), show(cell.deviation, 2)
        elif isinstance(cell, str):
            record[column] = spreadsheet_text(cell)
        elif isinstance(cell, float):
            record[column] = show(cell, 2)
        elif cell is not None:
            record[column] = str(cell)
    return record


def spreadsheet_text(text: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running the cell as a formula."""
    text = one_line(text)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def as_latex(tables: Sequence[Table]) -> str:
    def plain(text: str) -> str:
        return "".join(_LATEX.get(character, character) for character in one_line(text))

    lines = [r"% Needs \usepackage{booktabs} and \usepackage{graphicx}."]
    for number, table in enumerate(tables):
        if number and number % 12 == 0:  # LaTeX gives up when too many tables are waiting for a place
            lines.append(r"\clearpage")
        head, *body = (" & ".join(map(plain, row)) + r" \\" for row in [table.columns, *table.cells()])
        for row in table.rules:
            body[row] = f"\\midrule\n{body[row]}"
        label = re.sub(r"[^A-Za-z0-9]+", "-", table.name or table.title).strip("-")
        shape = "".join("l" if table.is_text(column) else "r" for column in range(len(table.columns)))
        lines += [
            r"\begin{table}[htbp]",
            r"\centering",
            rf"\caption{{{plain(table.title)}. {plain(table.caption)}}}",
            rf"\label{{tab:{label}}}",
            r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
            rf"\begin{{tabular}}{{{shape}}}",
            *(r"\toprule", head, r"\midrule", *body, r"\bottomrule"),
            r"\end{tabular}}",
            r"\end{table}",
            "",
        ]
    return "\n".join(lines)


#: By file suffix.
EXPORTS: dict[str, Callable[[Sequence[Table]], str]] = {".md": as_markdown, ".csv": as_csv, ".tex": as_latex}


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
