"""Comparisons of runs, for a terminal."""

from collections.abc import Mapping, Sequence
from typing import Any

from memjudge.evaluation.comparison import compare_runs
from memjudge.evaluation.metrics import METRICS, rate_of
from memjudge.evaluation.predictions import FORMAT_VERSION
from memjudge.evaluation.score_types import Gap
from memjudge.evaluation.scores import headline
from memjudge.evaluation.slices import slicing_name, slicings
from memjudge.reporting.captions import name_data, name_judge, name_method
from memjudge.reporting.entries import Entry
from memjudge.reporting.run_tables import pairings, shared_tables
from memjudge.reporting.score_tables import headings_in_use
from memjudge.reporting.seeds import group_by_seed, over_seeds
from memjudge.tables import Cell, Spread, Table, as_text, count, wrap

_COUNTS = {
    "too_long": "too long for the model, counted as wrong",
    "unparsed": "with no clear verdict, counted as wrong",
    "tied": "tied, which earn half",
    "altered": "sent without a setting that the server refuses",
}


def format_comparison(comparison: Mapping[str, Any]) -> str:
    """Two runs in full, from what `compare_runs` gives."""
    main, scope = comparison, ""
    if comparison["unseen"] and comparison["unseen"]["pairs"]:
        main, scope = comparison["unseen"], ", unseen"
    rates = {metric.title + scope: main[key] for key, metric in METRICS.items()}
    if scope:
        rates["Accuracy, in full"] = comparison["accuracy"]
    tables = [_changes("Figure", rates)]
    for heading in headings_in_use(main):
        slices = {name: part["accuracy"] for name, part in slicings(main)[heading].items()}
        if len(slices) > 1:
            tables.append(_changes(f"Accuracy by {slicing_name(heading)}{scope}", slices))
    footer = "Differences are second minus first, in points. Intervals are paired by group."
    return "\n\n".join(["\n".join(map(wrap, _notes(comparison))), *map(as_text, tables), footer])


def format_runs(entries: Sequence[Entry]) -> str:
    """Any number of runs side by side."""
    tables = shared_tables(entries)
    blocks = [f"{table.title}\n{as_text(table)}" for table in tables.values()]
    # The tables of runs have the same notes, which the one on seeds only adds to.
    captioned = ["seeds" if "seeds" in tables else "summary", "paired", "paper"]
    captions = [tables[key].caption for key in captioned if key in tables]
    return "\n\n".join([*blocks, *map(wrap, captions)])


def describe_runs(entries: Sequence[Entry]) -> dict[str, Any]:
    """What ``memjudge compare --json`` prints for other than two runs."""
    groups = []
    for group in group_by_seed(entries):
        figures = [headline(entry.scores) for entry in group.entries]
        spreads = {metric: over_seeds([rate_of(own, metric) for own in figures]) for metric in METRICS}
        groups.append(
            {
                "name": group.name,
                "runs": [entry.name for entry in group.entries],
                **{metric: _mean_and_deviation(spread) for metric, spread in spreads.items()},
            }
        )
    return {
        "format_version": FORMAT_VERSION,
        "runs": [
            {"name": entry.name, "seed": entry.seed, "tokens": entry.tokens, "scores": entry.scores}
            for entry in entries
        ],
        "seed_groups": groups,
        "comparisons": [
            {"names": [first.name, second.name], **compare_runs(first.run, second.run)}
            for first, second in pairings(entries)
        ],
    }


def _mean_and_deviation(spread: float | Spread | None) -> dict[str, float | None]:
    return vars(spread) if isinstance(spread, Spread) else {"mean": spread, "deviation": None}


def _notes(comparison: Mapping[str, Any]) -> list[str]:
    def of_each(key: str) -> str:
        return "{:,} of the first and {:,} of the second".format(*comparison[key])

    notes = [
        f"{place}: {name_judge(run)} ({name_method(run)}) on {name_data(run)}"
        for place, run in zip(("First", "Second"), comparison["runs"], strict=True)
    ]
    notes.append(f"Paired: {count(comparison['pairs'], 'pair')} in {count(comparison['groups'], 'group')}.")
    if any(comparison["left_out"]):
        notes.append(f"Left out, because the other run has not finished them: {of_each('left_out')}.")
    if relabelled := comparison["relabelled"]:
        notes.append(f"The runs label {count(relabelled, 'pair')} differently; the first's labels are used.")
    notes += [
        f"Presentations {words}: {of_each(key)}." for key, words in _COUNTS.items() if any(comparison[key])
    ]
    if seen := comparison["seen_pairs"]:
        notes.append(f"{seen:,} of the pairs share a group or a question with a judge's training data.")
    if any(run["order_free"] for run in comparison["runs"]):
        notes.append("Where each trajectory is scored alone, consistency holds by construction.")
    return notes


def _changes(label: str, gaps: Mapping[str, Gap | None]) -> Table:
    rows: list[list[Cell]] = [
        [name, gap["pairs"][0], *gap["rates"], gap["difference"], gap["interval"]]
        for name, gap in gaps.items()
        if gap
    ]
    return Table([label, "Pairs", "First", "Second", "Difference", "95% CI"], rows)
