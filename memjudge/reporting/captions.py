"""What a table must say about its run: the data, the protocol, and anything that qualifies its figures."""

from typing import Any

from memjudge.data import benchmark
from memjudge.pairs import OTHER
from memjudge.tables import count, show

_SOURCES = {
    benchmark.NAME: "MemoryRewardBench",
    "demo": "built-in demo",
    "synthetic": "synthetic",
    "rhelm": "RHELM-derived",
}


def name_data(run: dict[str, Any]) -> str:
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


def name_method(run: dict[str, Any]) -> str:
    order = "both orders" if run["protocol"] == "swap" else "one random order"
    verdicts = "verdicts from logits" if run["mode"] == "logits" else "generated verdicts"
    words = [order, verdicts, run["prompt"] and f"{run['prompt']} prompt", run["thinking"] and "thinking"]
    return ", ".join(filter(None, words))


def name_judge(run: dict[str, Any]) -> str:
    return run["model"] if run["step"] is None else f"{run['model']}, step {run['step']}"


def caption(scores: dict[str, Any]) -> str:
    """For a table that travels by itself."""
    run = scores["run"]
    words = f"Judge: {name_judge(run)}. Data: {name_data(run)}. Protocol: {name_method(run)}."
    return " ".join([words, *cautions(scores)])


def cautions(scores: dict[str, Any]) -> list[str]:
    """All that a reader must know before quoting these scores."""
    notes = []
    if not scores["complete"]:
        notes.append(f"INCOMPLETE: {shortfall(scores)}; they are left out, not counted as wrong.")
    if scores["seen_pairs"]:
        left = scores["unseen"]["pairs"]
        notes.append(
            f"{scores['seen_pairs']:,} of the {count(scores['pairs'], 'pair')} share a group with the "
            "judge's training data; "
            + (f"the score to quote is on the {left:,} unseen." if left else "none is held out.")
        )
    if scores["too_long"] or scores["unparsed"]:
        notes.append(
            f"Counted as wrong, of {count(scores['presentations'], 'presentation')}: {scores['too_long']:,} "
            f"too long for the model, {scores['unparsed']:,} with no clear verdict."
        )
    if scores["escaped_pairs"]:
        notes.append(
            f"In {count(scores['escaped_pairs'], 'pair')}, text that looks like a section marker or a "
            "control token was escaped with a backslash."
        )
    for change, number in scores["altered_requests"].items():
        notes.append(f"Not the protocol's settings: {count(number, 'presentation')} {change}.")
    if scores["groups"] == 1:
        notes.append("All pairs are in one group, so intervals are undefined.")
    return notes


def shortfall(scores: dict[str, Any]) -> str:
    total = count(scores["run"]["presentations"], "presentation")
    return f"of {total}, {scores['failed']:,} failed and {scores['missing']:,} are missing"


def name_baselines(scores: dict[str, Any]) -> str:
    names = {"chance": "chance", "always_a": "always A", "longer_wins": "longer wins"}
    names["shorter_wins"] = "shorter wins"
    words = ", ".join(f"{name} {show(scores['baselines'][key])}" for key, name in names.items())
    if best := scores["best_shortcut"]:
        words += f"; best shortcut {show(best['accuracy'])} ({best['rule']})"
    return words
