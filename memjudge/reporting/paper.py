"""The paper's 13 judges, beside runs on the whole benchmark and no others."""

import csv
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from importlib.resources import files
from statistics import fmean

from memjudge.data.benchmark import PUBLISHED_COUNTS
from memjudge.data.labels import BENCHMARK_SOURCE
from memjudge.evaluation.protocols import PAPER_SAMPLING
from memjudge.evaluation.scores import Scores
from memjudge.pairs import SETTINGS
from memjudge.reporting.rows import accuracy_across, rate_of
from memjudge.tables import NamedRows, Rate, Row, Table, count, show

PAPER_NOTE = "Published figures are from Table 3 of arXiv 2601.11969v2."
_SLICES = ["reasoning", "dialogue", "generation", *SETTINGS]


def published(file: str = "paper_results.csv") -> list[dict[str, str]]:
    """The rows of a table of published figures that ships in this package."""
    text = files(__package__).joinpath(file).read_text(encoding="utf-8")
    return list(csv.DictReader(line for line in text.splitlines() if not line.startswith("#")))


def published_cells(system: Mapping[str, str], slices: Iterable[str]) -> Row:
    return {"All": Rate(float(system["all"]) / 100), **{name: float(system[name]) / 100 for name in slices}}


def ranked(rows: NamedRows) -> NamedRows:
    """Our runs among the published systems, by their cell under All."""

    def overall(row: Row) -> float:
        assert isinstance(row["All"], Rate)
        return row["All"].value or 0

    return sorted(rows, key=lambda named: -overall(named[1]))


def published_results() -> NamedRows:
    """For the one table. The paper gives each setting's accuracy, from which the criteria's follow."""
    sizes = {setting: sum(counts) for setting, counts in PUBLISHED_COUNTS.items()}
    rows = []
    for judge in published():
        cells: Row = {"Pairs": sum(sizes.values())}
        for criterion in ("process", "outcome"):
            settings = [name for name, (_, own) in SETTINGS.items() if own == criterion]
            rates = [float(judge[name]) / 100 for name in settings]
            cells[criterion.capitalize()] = fmean(rates, [sizes[name] for name in settings])
        cells |= {"Generation": float(judge["generation"]) / 100, "Overall": float(judge["all"]) / 100}
        rows.append((judge["model"], cells))
    return rows


def departures(scores: Scores) -> str:
    """How a run on the whole benchmark differs from the paper's, or may."""
    run = scores["run"]
    sampled_otherwise = run["sampling"] and {**run["sampling"], "seed": 42} != asdict(PAPER_SAMPLING)
    checks = {
        "incomplete": not scores["complete"],
        f"{count(scores['filtered'], 'presentation')} blocked by a content filter": scores["filtered"],
        f"{len(run['folds'])} judges, each trained on the other folds of the benchmark": run["folds"],
        "the compact view": run["compact"],
        f"trained on the groups of {count(scores['seen_pairs'] or 0, 'pair')}": scores["seen_pairs"],
        "trained on text that the benchmark was built from": run["restricted_sources"].get(BENCHMARK_SOURCE),
        "scrubbed pairs": run["scrub"],
        f"the {run['method']} method": run["method"] != "pairwise",
        "both orders": run["protocol"] == "swap" and not run["order_free"],
        "verdicts from logits": run["mode"] == "logits",
        f"the majority of {run['votes']} verdicts": run["votes"] > 1,
        "other sampling settings": sampled_otherwise,
        "memjudge's prompt": run["prompt"] not in (None, "custom"),
        "a user's prompt": run["prompt"] == "custom",
        "memjudge's verdict parser": run["mode"] == "generate",
    }
    found = [departure for departure, applies in checks.items() if applies]
    found += sorted(scores["altered_requests"])
    return "; ".join([*found, f"possibly thinking, which {_thinking(scores)}"])


def _thinking(scores: Scores) -> str:
    if scores["thought"] is not None:
        here = f"{show(scores['thought'], 0)}% of the replies held"
    elif scores["run"]["backend"] == "LOOM-Eval":
        here = "this run does not record"
    else:
        here = f"was {'on' if scores['run']['thinking'] else 'off'} here"
    return f"{here} and is not known for the paper's judges"


def paper_table(runs: Mapping[str, Scores]) -> Table | None:
    """The runs that covered the whole benchmark, by name, ranked among the paper's judges."""
    runs = {name: s for name, s in runs.items() if s["run"]["whole_benchmark"] and s["accuracy"] is not None}
    if not runs:
        return None
    rows: NamedRows = []
    for name, scores in runs.items():
        slices = scores["by_family"] | scores["by_setting"]
        rates = accuracy_across({key: slices.get(key) for key in _SLICES})
        rows.append((f"{name} *", {"All": rate_of(scores), **rates}))
    for judge in published():
        mark = " \u2020" if judge["amem_exchanged"] == "yes" else ""
        rows.append((judge["model"] + mark, published_cells(judge, _SLICES)))
    caption = (
        f"Accuracy on all 2,400 pairs of MemoryRewardBench. {PAPER_NOTE} \u2020 The paper prints this "
        "model's two A-Mem figures the other way round; only so do they give its dialogue average. "
    ) + " ".join(
        f"* {name} differs from the paper's protocol: {departures(scores)}." for name, scores in runs.items()
    )
    return Table.of("Judge", ranked(rows), "Beside the paper's judges", caption, digits=2)
