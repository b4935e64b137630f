"""The tables of eval/method_study.py, from whichever of its judges are finished."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import mean
from typing import Any

from memjudge.evaluation.metrics import interval_key
from memjudge.files.text import read_json
from memjudge.tables import Cell, Table, show

HELD_OUT = "held-out"

Finished = dict[str, Any]  # the scores of one test, by the name of each seed's folder


def method_tables(out: Path, methods: Sequence[str], tests: Sequence[str]) -> list[Table]:
    held_out = {method: _finished(out / method, HELD_OUT) for method in methods}
    seeds = sorted({seed for finished in held_out.values() for seed in finished})
    by_seed: list[list[Cell]] = [
        [
            name,
            _trained(out / method),
            *(_figure(held_out[method].get(seed), measure) for seed in seeds),
            mean(scores[measure] for scores in held_out[method].values()),
        ]
        for name, method, measure in _readings(methods)
        if held_out[method]
    ]
    any_scores = next(scores for finished in held_out.values() for scores in finished.values())
    by_seed += [[name, "", *[""] * len(seeds), value] for name, value in _lexical(any_scores).items()]

    others = [test for test in tests if test != HELD_OUT]
    first = {(m, test): _finished(out / m, test).get("seed-0") for m in methods for test in others}
    by_test: list[list[Cell]] = [
        [name, *(_figure(first[method, test], measure) for test in others)]
        for name, method, measure in _readings(methods)
    ]
    rules = [_lexical(next(filter(None, (first[m, test] for m in methods)), None)) for test in others]
    by_test += [[name, *(own[name] for own in rules)] for name in rules[0]]
    return [
        Table(["Method", "Tokens trained", *seeds, "Mean"], by_seed, f"{any_scores['pairs']} held-out pairs"),
        Table(["Method", *others], by_test, "Other tests, seed 0"),
    ]


def _readings(methods: Sequence[str]) -> Iterator[tuple[str, str, str]]:
    """Each row's name, method and measure. Only a pairwise judge's verdict depends on the order."""
    for method in methods:
        if method == "pairwise":
            yield "pairwise, one order", method, "accuracy"
            yield "pairwise, both orders combined", method, "combined_accuracy"
        else:
            yield method, method, "accuracy"


def _finished(folder: Path, test: str) -> Finished:
    found = {path.parts[-3]: read_json(path) for path in folder.glob(f"seed-*/{test}/scores.json")}
    return {seed: scores for seed, scores in found.items() if scores["complete"]}


def _trained(folder: Path) -> str:
    states = folder.glob("seed-*/judge/trainer_state.json")
    return f"{mean(read_json(path)['num_input_tokens_seen'] for path in states):,.0f}"


def _figure(scores: Any, measure: str) -> str:
    if not scores:
        return "not run"
    too_long = f" ({scores['too_long']} presentations too long)" if scores["too_long"] else ""
    return f"{show(scores[measure])} {show(scores[interval_key(measure)])}{too_long}"


def _lexical(scores: Any) -> dict[str, Cell]:
    lexical = (scores and scores["lexical"]) or {}
    return {
        "best lexical rule": (lexical.get("best_rule") or {}).get("accuracy"),
        "all lexical rules": lexical.get("accuracy"),
    }
