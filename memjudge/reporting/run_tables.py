"""The tables that set several runs side by side."""

from collections.abc import Sequence
from statistics import fmean

from memjudge.evaluation.comparison import compare_runs, shared_pairs
from memjudge.evaluation.metrics import rate_of
from memjudge.evaluation.score_types import Figures, SlicedFigures
from memjudge.evaluation.scores import headline
from memjudge.evaluation.slices import in_order
from memjudge.pairs import OTHER
from memjudge.reporting.captions import cautions, name_data, name_method
from memjudge.reporting.entries import Entry
from memjudge.reporting.paper import paper_table
from memjudge.reporting.score_tables import (
    BASELINE_COLUMNS,
    all_rules,
    baseline_cells,
    on_unseen,
    other_metrics,
)
from memjudge.reporting.seeds import SeedGroup, group_by_seed, over_seeds
from memjudge.tables import Cell, Table

NOT_COMPARABLE = "These runs are not scored on the same pairs, so their figures do not compare."
_SPREAD = "Figures over several seeds are their mean \u00b1 standard deviation."


def shared_tables(entries: Sequence[Entry]) -> dict[str, Table]:
    groups = group_by_seed(entries)
    tables = {"summary": _summary(entries)}
    if len(groups) < len(entries):
        tables["seeds"] = _seeds(groups, _notes(entries))
    if len(entries) > 1:
        tables["settings"] = _by_setting(groups, _notes(entries))
        tables["paired"] = _paired(entries)
    if paper := paper_table({entry.name: entry.scores for entry in entries}):
        tables["paper"] = paper
    return {key: table for key, table in tables.items() if table.rows}


def comparable(entries: Sequence[Entry]) -> bool:
    """Different suites are expected to differ; the runs on one suite are not."""
    return len({(entry.suite, entry.pairs) for entry in entries}) == len({entry.suite for entry in entries})


def pairings(entries: Sequence[Entry]) -> list[tuple[Entry, Entry]]:
    """Each run after the earliest other run with which it shares a finished pair."""
    found = []
    for place, entry in enumerate(entries):
        earlier = (other for other in entries[:place] if other.path != entry.path)
        if first := next((other for other in earlier if shared_pairs(other.run, entry.run)[0]), None):
            found.append((first, entry))
    return found


def _notes(entries: Sequence[Entry]) -> str:
    """Each run's data, method and cautions. Runs for which they are the same share a sentence."""
    names: dict[str, list[str]] = {}
    for entry in entries:
        run = entry.scores["run"]
        note = " ".join([f"{name_data(run)}; {name_method(run)}.", *cautions(entry.scores)])
        names.setdefault(note, []).append(entry.name)
    notes = [f"{'; '.join(own)}: {note}" for note, own in names.items()]
    return " ".join(notes if comparable(entries) else [NOT_COMPARABLE, *notes])


def _summary(entries: Sequence[Entry]) -> Table:
    metrics = other_metrics(*(entry.scores for entry in entries))
    any_tokens = any(entry.tokens is not None for entry in entries)
    any_seen = any(on_unseen(entry.scores) for entry in entries)
    columns = ["Run", "Method", *(["Tokens trained"] if any_tokens else []), "Pairs", "Accuracy", "95% CI"]
    columns += [*metrics.values(), *BASELINE_COLUMNS]
    columns += ["All pairs", "Full accuracy", "95% CI"] if any_seen else []
    rows = []
    for entry in entries:
        scores, main = entry.scores, headline(entry.scores)
        row: list[Cell] = [entry.name + on_unseen(scores), entry.run.info.method]
        row += [entry.tokens] if any_tokens else []
        row += [main["pairs"], main["accuracy"], main["interval"]]
        row += [*(rate_of(main, metric) for metric in metrics), *baseline_cells(main)]
        row += [scores["pairs"], scores["accuracy"], scores["interval"]] if any_seen else []
        rows.append(row)
    return Table(columns, rows, "Runs", _notes(entries))


def _seeds(groups: Sequence[SeedGroup], notes: str) -> Table:
    metrics = other_metrics(*(entry.scores for group in groups for entry in group.entries))
    rows: list[list[Cell]] = []
    for group in groups:
        figures = _headlines(group)
        tokens = [entry.tokens for entry in group.entries if entry.tokens is not None]
        rows.append(
            [
                group.name,
                ", ".join(str(entry.seed) for entry in group.entries if entry.seed is not None),
                round(fmean(tokens)) if len(tokens) == len(figures) else None,
                figures[0]["pairs"],
                *(over_seeds([rate_of(own, metric) for own in figures]) for metric in ["accuracy", *metrics]),
                all_rules(figures[0]),
            ]
        )
    columns = ["Runs", "Seeds", "Mean tokens trained", "Pairs", "Accuracy", *metrics.values(), "All rules"]
    return Table(columns, rows, "Over seeds", f"{_SPREAD} {notes}")


def _by_setting(groups: Sequence[SeedGroup], notes: str) -> Table:
    """As in the paper: a row for each judge, and a column for each setting and family."""
    everyone = [own for group in groups for own in _headlines(group)]
    settings = in_order((name for own in everyone for name in own["by_setting"]), "by_setting")
    families = in_order({name for own in everyone for name in own["by_family"]} - {OTHER}, "by_family")
    names = ["All", *settings, *(families if len(families) > 1 else [])]

    def part(figures: SlicedFigures, name: str) -> Figures | None:
        return (figures["by_family"] | figures["by_setting"] | {"All": figures}).get(name)

    def accuracy(figures: SlicedFigures, name: str) -> float | None:
        found = part(figures, name)
        return found["accuracy"] if found else None

    rows: list[list[Cell]] = []
    for pairs in dict.fromkeys(group.entries[0].pairs for group in groups):
        # The runs on each set of pairs stand together, above that set's baseline and sizes.
        alike = [group for group in groups if group.entries[0].pairs == pairs]
        for group in alike:
            cells = [over_seeds([accuracy(own, name) for own in _headlines(group)]) for name in names]
            rows.append([group.name + on_unseen(group.entries[0].scores), *cells])
        parts = [part(_headlines(alike[0])[0], name) for name in names]
        rows.append(["all rules together", *(all_rules(own) if own else None for own in parts)])
        rows.append(["pairs", *(own["pairs"] if own else None for own in parts)])
    spread = f"{_SPREAD} " if any(len(group.entries) > 1 for group in groups) else ""
    return Table(["Run", *names], rows if settings != [OTHER] else [], "Accuracy by setting", spread + notes)


def _paired(entries: Sequence[Entry]) -> Table:
    rows: list[list[Cell]] = []
    for first, second in pairings(entries):
        found = compare_runs(first.run, second.run)
        unseen = found["unseen"] and found["unseen"]["pairs"]
        change = (found["unseen"] if unseen else found)["accuracy"]
        name = f"{second.name}, unseen groups" if unseen else second.name
        rows.append(
            [
                name,
                first.name,
                change["pairs"][0],
                *change["rates"][::-1],
                change["difference"],
                change["interval"],
            ]
        )
    caption = (
        "Accuracy on the pairs that both runs finished, without those that either judge trained on. The "
        "intervals allow for the choice of pairs, and not for the seed."
    )
    columns = ["Run", "Against", "Shared pairs", "This run", "The other", "Difference", "95% CI"]
    return Table(columns, rows, "Paired differences", caption)


def _headlines(group: SeedGroup) -> list[SlicedFigures]:
    return [headline(entry.scores) for entry in group.entries]
