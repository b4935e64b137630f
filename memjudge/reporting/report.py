"""``memjudge report``: one page about one run or several, or its tables or figures alone."""

from collections.abc import Sequence
from pathlib import Path

from memjudge.errors import MemjudgeError
from memjudge.evaluation.scores import headline
from memjudge.files.output import refuse_overwriting
from memjudge.qa.saved_runs import is_qa_run
from memjudge.reporting import captions, conclusions, rows
from memjudge.reporting.cases import cases, written_explanations
from memjudge.reporting.judge_tables import entry_tables, shared_tables
from memjudge.reporting.pages import render_page, write_signed
from memjudge.reporting.qa_report import QAReport
from memjudge.reporting.runs import Entry, read_entries
from memjudge.tables import EXPORTS, Table

#: What ``--figure`` takes.
FIGURE_KINDS = ("settings", "length", "curves")

_PAGES = (".html", ".htm")
_FIGURES = (".pdf", ".svg", ".png")


def write_report(
    runs: Sequence[str | Path],
    out: str | Path,
    figure: str | None = None,
    tables: Sequence[str] = (),
    arms: Sequence[tuple[str, Sequence[Path]]] = (),
) -> None:
    """A run is a training folder or anything that ``memjudge score`` reads. The suffix picks the format."""
    out, paths = Path(out), [Path(run) for run in runs]
    suffix = out.suffix.lower()
    if suffix not in (*_PAGES, *EXPORTS, *_FIGURES):
        raise MemjudgeError(
            f"{out}: a report's name ends in .html, for its tables in {', '.join(EXPORTS)}, or for its "
            f"figures in {', '.join(_FIGURES)}"
        )
    if out.is_dir():
        raise MemjudgeError(f"{out}: is a folder; --out names a file")
    if not paths and not arms:
        raise MemjudgeError("give a run to report on, or --arm NAME=RUN,RUN")
    if figure and suffix not in _FIGURES:
        raise MemjudgeError(f"--figure needs an --out that ends in {', '.join(_FIGURES)}")
    if tables and suffix not in EXPORTS:
        raise MemjudgeError(f"--tables needs an --out that ends in {', '.join(EXPORTS)}")
    refuse_overwriting(out, *paths)
    are_answers = any(map(is_qa_run, paths))
    if are_answers and arms:
        raise MemjudgeError("--arm is for runs of judges, and not of RHELM's questions")
    if are_answers and suffix in _FIGURES:
        raise MemjudgeError(
            f"a report of RHELM's questions has no figures; write .html, {', '.join(EXPORTS)}"
        )
    if suffix in _FIGURES:
        write_signed(out, _figure(read_entries(paths, arms), suffix, figure))
        return
    report = QAReport(paths) if are_answers else JudgeReport(read_entries(paths, arms))
    if suffix in _PAGES:
        write_signed(out, report.page())
    else:
        write_signed(out, EXPORTS[suffix](_chosen(report.tables, tables or ["results"])))


def _chosen(tables: Sequence[tuple[str, Table]], names: Sequence[str]) -> list[Table]:
    known = dict.fromkeys(["all", *(name for name, _ in tables)])
    if unknown := [name for name in names if name not in known]:
        raise MemjudgeError(f"these runs have no table {unknown[0]!r}; choose from {', '.join(known)}")
    return [table for name, table in tables if name in names or "all" in names]


def _figure(entries: Sequence[Entry], suffix: str, kind: str | None) -> bytes:
    """The charts of this ``kind``, or of every kind."""
    from memjudge.reporting import charts

    overlaid = charts.overlaid_charts(entries)
    chosen = [chart for own in ([kind] if kind else FIGURE_KINDS) for chart in overlaid[own]]
    if not chosen:
        needs = "a training folder" if kind == "curves" else "pairs of at least two lengths"
        raise MemjudgeError(f"--figure {kind} needs {needs}")
    return charts.draw_for_paper(chosen, suffix)


class JudgeReport:
    """The tables of some judges' runs, each after the name that ``--tables`` takes, and their page."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        self._shared, self._own = shared_tables(entries), list(map(entry_tables, entries))
        self.tables = [named for tables in [self._shared, *self._own] for named in tables.items()]

    def page(self) -> str:
        from memjudge.reporting import charts

        overlaid = charts.overlaid_charts(self._entries)
        return render_page(
            "judges.html",
            [table for _, table in self.tables],
            best_method=conclusions.best_method(self._entries),
            shared=self._shared,
            overlaid=[*overlaid["curves"], *overlaid["length"]],
            runs=list(zip(self._entries, self._own, strict=True)),
            cases=list(map(cases, self._entries)),
            written=[written_explanations(entry.folder) for entry in self._entries],
            # What the template calls for each run:
            captions=captions,
            charts=charts,
            rows=rows,
            sum_up=conclusions.sum_up,
            headline=headline,
            heat=_heat,
        )


def _heat(rate: float | None) -> str:
    """A cell's colours: blue above chance and orange below, which colour-blind readers can tell apart."""
    if rate is None:
        return ""
    strength = abs(rate - 0.5) * 2
    shade = f"color-mix(in srgb, {'#1d56b0' if rate > 0.5 else '#b3420c'} {strength:.0%}, var(--wash))"
    return f"background:{shade}" + (";color:#fff" if strength > 0.68 else "")
