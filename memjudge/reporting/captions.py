"""What a table must say about its run: the data, the method, and anything that qualifies its figures."""

from collections.abc import Mapping
from typing import Any

from memjudge.data import benchmark
from memjudge.data.provenance import training_notices
from memjudge.evaluation.score_types import Figures, Scores
from memjudge.pairs import OTHER
from memjudge.tables import count, show

_SOURCES = {
    benchmark.NAME: "MemoryRewardBench",
    "demo": "built-in demo",
    "synthetic": "synthetic",
    "rhelm": "RHELM-derived",
}
_BASELINES = {
    "chance": "chance",
    "always_a": "always A",
    "longer_wins": "longer wins",
    "shorter_wins": "shorter wins",
}


def name_data(run: Mapping[str, Any]) -> str:
    """Goes by where the pairs came from, never by what their file is called."""
    sources = run["sources"]
    parts = [
        count(number, "pair" if source == OTHER else f"{_SOURCES.get(source, repr(source))} pair")
        for source, number in sources.items()
    ]
    if run["whole_benchmark"]:
        name = f"MemoryRewardBench, all {count(sum(sources.values()), 'pair')}"
    elif list(sources) == [benchmark.NAME]:
        name = f"{parts[0]} (not the whole benchmark) from {run['data']}"
    else:
        warning = "a mix" if benchmark.NAME in sources else "not the benchmark"
        name = f"{', '.join(parts)} ({warning}) from {run['data']}"
    if run["limit"]:
        name += ", a stratified sample"
    return f"{name}, scrubbed" if run["scrub"] else name


def name_method(run: Mapping[str, Any]) -> str:
    words = [run["method"]]
    if run["order_free"]:
        words.append("each trajectory scored alone")
    else:
        words.append("both orders" if run["protocol"] == "swap" else "one random order")
    if run["method"] != "scalar":  # a reward model has neither verdict tokens nor a prompt
        words.append("verdicts from logits" if run["mode"] == "logits" else "generated verdicts")
        if run["prompt"]:
            words.append(f"{run['prompt']} prompt")
    if run["votes"] > 1:
        words.append(f"majority of {run['votes']} at temperature {run['sampling']['temperature']:g}")
    if run["thinking"]:
        words.append("thinking")
    return ", ".join(words)


def name_judge(run: Mapping[str, Any]) -> str:
    return run["model"] if run["step"] is None else f"{run['model']}, step {run['step']}"


def caption(scores: Scores) -> str:
    """For a table that travels by itself."""
    run = scores["run"]
    words = f"Judge: {name_judge(run)}. Data: {name_data(run)}. Method: {name_method(run)}."
    return " ".join([words, *cautions(scores)])


def cautions(scores: Scores) -> list[str]:
    """All that a reader must know before quoting these scores."""
    return [*_on_what_is_left_out(scores), *_on_training(scores), *_on_counting(scores), *_on_changes(scores)]


def _on_what_is_left_out(scores: Scores) -> list[str]:
    notes = []
    if not scores["complete"]:
        notes.append(f"INCOMPLETE: {shortfall(scores)}; they are left out, not counted as wrong.")
    if scores["filtered"]:
        notes.append(
            f"The server's content filter blocked {count(scores['filtered'], 'presentation')}; they are "
            "left out, not counted as wrong."
        )
    return notes


def _on_training(scores: Scores) -> list[str]:
    notes = []
    if seen := scores["seen_pairs"]:
        left = scores["pairs"] - seen
        advice = f"the score to quote is on the {left:,} unseen" if left else "none is held out"
        notes.append(
            f"{seen:,} of the {count(scores['pairs'], 'pair')} share a group or a question with the "
            f"judge's training data; {advice}."
        )
    if benchmark.NAME in scores["run"]["sources"]:
        notes += training_notices(scores["run"]["restricted_sources"])
    return notes


def _on_counting(scores: Scores) -> list[str]:
    notes = []
    if scores["too_long"] or scores["unparsed"]:
        cut_off = f" ({scores['cut_off']:,} of those cut off at the token limit)" if scores["cut_off"] else ""
        notes.append(
            f"Counted as wrong, of {count(scores['presentations'], 'presentation')}: {scores['too_long']:,} "
            f"too long for the model, {scores['unparsed']:,} with no clear verdict{cut_off}."
        )
    if scores["tied"]:
        notes.append(
            f"Exact ties earn half: {scores['tied']:,} of {count(scores['presentations'], 'presentation')}."
        )
    if scores["run"]["order_free"]:
        notes.append("The order cannot matter to this method, so its consistency holds by construction.")
    if scores["groups"] == 1:
        notes.append("All pairs are in one group, so intervals are undefined.")
    return notes


def _on_changes(scores: Scores) -> list[str]:
    """Where the judge was not shown the text as it is, or not asked as the protocol says."""
    notes = []
    windows = scores["windows"] or {}
    if windows.get("split") or windows.get("narrowed"):
        notes.append(
            f"To fit their limit, {windows.get('split', 0):,} windows were split and "
            f"{windows.get('narrowed', 0):,} narrowed by retrieval; {windows.get('asked', 0):,} were judged."
        )
    if scores["escaped_pairs"]:
        notes.append(
            f"In {count(scores['escaped_pairs'], 'pair')}, text that looks like a section marker or a "
            "control token was escaped with a backslash."
        )
    if scores["thought"] and not scores["run"]["thinking"]:
        notes.append(f"{show(scores['thought'])}% of the replies held thinking, which was not asked for.")
    elif scores["thought"] == 0 and scores["run"]["thinking"]:
        notes.append("Thinking was asked for, but no reply shows any.")
    for change, number in scores["altered_requests"].items():
        notes.append(f"Not the protocol's settings: {count(number, 'presentation')} {change}.")
    return notes


def shortfall(scores: Scores) -> str:
    total = count(scores["run"]["presentations"], "presentation")
    return f"of {total}, {scores['failed']:,} failed and {scores['missing']:,} are missing"


def name_baselines(figures: Figures) -> str:
    simple: Mapping[str, Any] = figures["baselines"]
    words = [", ".join(f"{name} {show(simple[key])}" for key, name in _BASELINES.items())]
    if leak := figures["best_shortcut"]:
        words.append(f"best shortcut {show(leak['accuracy'])} ({leak['rule']})")
    if lexical := figures["lexical"]:
        if rule := lexical["best_rule"]:
            words.append(f"best lexical rule {show(rule['accuracy'])} ({rule['rule']})")
        if lexical["accuracy"] is not None:
            words.append(f"all rules together {show(lexical['accuracy'])}")
    return "; ".join(words)
