"""One self-contained HTML page about one run or several, or its tables alone."""

from collections.abc import Sequence
from pathlib import Path

from memjudge.errors import MemjudgeError
from memjudge.files.output import writing
from memjudge.reporting.report.content import run_tables, shared_tables
from memjudge.reporting.report.entries import read_entries
from memjudge.reporting.report.page import render_page
from memjudge.tables import EXPORTS


def write_report(runs: Sequence[str | Path], out: str | Path) -> None:
    """A run is a training folder or anything that ``memjudge score`` reads. The suffix picks the format."""
    suffix = Path(out).suffix.lower()
    if suffix not in (".html", ".htm", *EXPORTS):
        raise MemjudgeError(
            f"{out}: a report's name ends in .html, or for its tables in {', '.join(EXPORTS)}"
        )
    if any(Path(out).resolve() == Path(run).resolve() for run in runs):
        raise MemjudgeError(f"{out}: is one of the runs; choose another --out")
    entries = read_entries([Path(run).expanduser() for run in runs])
    if suffix in EXPORTS:
        own = [table for entry in entries for table in run_tables(entry).values()]
        text = EXPORTS[suffix]([*shared_tables(entries).values(), *own])
    else:
        text = render_page(entries)
    with writing(out) as file:
        file.write(text.encode(errors="replace").decode())  # a file's name can hold bytes that are no text
