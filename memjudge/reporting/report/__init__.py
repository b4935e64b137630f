"""One self-contained HTML page about one run or several, or its tables or figures alone."""

from collections.abc import Sequence
from pathlib import Path

from memjudge.errors import MemjudgeError
from memjudge.evaluation.saved_runs import refuse_to_replace
from memjudge.qa.saved_runs import is_qa_run
from memjudge.reporting import figures
from memjudge.reporting.entries import read_entries
from memjudge.reporting.qa.report import render_qa_report
from memjudge.reporting.report.content import run_tables
from memjudge.reporting.report.page import render_page
from memjudge.reporting.run_tables import shared_tables
from memjudge.reporting.signed import write_signed
from memjudge.tables import EXPORTS

# How our own tables start in CSV. Any other CSV file at --out is the user's.
_CSV_OPENING = "Table,Row,"


def write_report(runs: Sequence[str | Path], out: str | Path, figure: str | None = None) -> None:
    """A run is a training folder or anything that ``memjudge score`` reads. The suffix picks the format."""
    out = Path(out)
    suffix = out.suffix.lower()
    if suffix not in (".html", ".htm", *EXPORTS, *figures.SUFFIXES):
        raise MemjudgeError(
            f"{out}: a report's name ends in .html, for its tables in {', '.join(EXPORTS)}, or for its "
            f"figures in {', '.join(figures.SUFFIXES)}"
        )
    if figure and suffix not in figures.SUFFIXES:
        raise MemjudgeError(f"--figure needs an --out that ends in {', '.join(figures.SUFFIXES)}")
    paths = [Path(run) for run in runs]
    refuse_to_replace(out, paths, _CSV_OPENING if suffix == ".csv" else "")
    if any(map(is_qa_run, paths)):
        write_signed(out, _encode(render_qa_report(paths, suffix)))
        return
    entries = read_entries(paths)
    if suffix in figures.SUFFIXES:
        content = figures.draw_figure(entries, suffix, figure)
    elif suffix in EXPORTS:
        own = [table for entry in entries for table in run_tables(entry).values()]
        content = _encode(EXPORTS[suffix]([*shared_tables(entries).values(), *own]))
    else:
        content = _encode(render_page(entries))
    write_signed(out, content)


def _encode(text: str) -> bytes:
    return text.encode(errors="replace")  # a file's name can hold bytes that are no text
