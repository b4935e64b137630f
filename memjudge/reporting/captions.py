"""What a table must say about its run: the data, the method, and anything that qualifies its figures."""

from collections.abc import Mapping
from typing import Any

from memjudge.data import benchmark
from memjudge.data.labels import training_notices
from memjudge.evaluation.scores import FEWEST_FOR_RULES, Figures, Scores, headline
from memjudge.pairs import OTHER
from memjudge.reporting.rows import cheap_rules, rate_of, when_answered
from memjudge.tables import count, show

DEV_NOTE = "These dev pairs choose the checkpoint, so their score may flatter it."

_SOURCES = {
    benchmark.NAME: "MemoryRewardBench",
    "demo": "built-in demo",
    "synthetic": "synthetic",
    "rhelm": "RHELM-derived",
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
    if run.get("compact"):
        words.append("compact view")
    if run["votes"] > 1:
        words.append(f"majority of {run['votes']} at temperature {run['sampling']['temperature']:g}")
    if run["thinking"]:
        words.append("thinking")
    return ", ".join(words)


def name_judge(run: Mapping[str, Any]) -> str:
    if run.get("folds"):
        return f"{run['model']}, pooled over {len(run['folds'])} folds"
    return run["model"] if run["step"] is None else f"{run['model']}, step {run['step']}"


def caption(scores: Scores) -> str:
    """For a table that travels by itself."""
    run = scores["run"]
    words = f"Judge: {name_judge(run)}. Data: {name_data(run)}. Method: {name_method(run)}."
    return " ".join([words, *cautions(scores)])


def cautions(scores: Scores) -> list[str]:
    """All that a reader must know before quoting these scores."""
    kinds = (unanswered_notes, _training_notes, _counting_notes, _change_notes)
    return [note for notes in kinds for note in notes(scores)]


def unanswered_notes(scores: Scores) -> list[str]:
    """On the presentations that got no verdict."""
    notes = []
    if not scores["complete"]:
        notes.append(f"INCOMPLETE: {shortfall(scores)}; they are left out, not counted as wrong.")
    if scores["too_long"] or scores["filtered"] or scores["unparsed"]:
        cut_off = f" ({scores['cut_off']:,} of those cut off at the token limit)" if scores["cut_off"] else ""
        blocked = f"{scores['filtered']:,} blocked by a content filter, " if scores["filtered"] else ""
        notes.append(
            f"Counted as wrong, of {count(scores['presentations'], 'presentation')}: {scores['too_long']:,} "
            f"too long for the model, {blocked}{scores['unparsed']:,} with no clear verdict{cut_off}."
        )
    return notes


def _training_notes(scores: Scores) -> list[str]:
    notes = []
    if seen := scores["seen_pairs"]:
        left = scores["pairs"] - seen
        advice = f"the score to quote is on the {left:,} unseen" if left else "none is held out"
        notes.append(
            f"{seen:,} of the {count(scores['pairs'], 'pair')} share a group or a question with the "
            f"judge's training or dev data; {advice}."
        )
    if benchmark.NAME in scores["run"]["sources"]:
        notes += training_notices(scores["run"]["restricted_sources"])
    return notes


def _counting_notes(scores: Scores) -> list[str]:
    notes = []
    if scores["tied"]:
        notes.append(
            f"Exact ties earn half: {scores['tied']:,} of {count(scores['presentations'], 'presentation')}."
        )
    if scores["run"]["order_free"]:
        notes.append("The order cannot matter to this method, so its consistency holds by construction.")
    if scores["groups"] == 1:
        notes.append("All pairs are in one group, so intervals are undefined.")
    return notes


def _change_notes(scores: Scores) -> list[str]:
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
    rules = [f"{name} {show(rate)}" for name, rate in cheap_rules(figures).items()]
    return ", ".join(rules) or f"none, on fewer than {FEWEST_FOR_RULES} pairs"


def unseen_suffix(scores: Scores) -> str:
    """What a title ends in when its figures leave out the pairs that the judge trained on."""
    return "" if headline(scores) is scores else ", unseen groups"


def answered_suffix(figures: Figures) -> str:
    """What follows the headline when the judge could not answer every pair."""
    rate = when_answered(figures)
    if rate.value is None:
        return ""
    return f" ({rate} on the {count(figures['answered_pairs'], 'pair')} that it could answer)"


def calibration_note(scores: Scores) -> str | None:
    calibration = headline(scores)["calibration"]
    if calibration is None:
        return None
    single = calibration["single"]
    return (
        f"Calibration{unseen_suffix(scores)}: expected error {show(single['ece'])} points, Brier score "
        f"{single['brier']:.3f}, on {count(single['n'], 'verdict')}."
    )


def fault_step_note(scores: Scores) -> str | None:
    found = headline(scores)["fault_step"]
    if found is None:
        return None
    named, scope = rate_of(found, "named"), unseen_suffix(scores)
    if scores["windows"]:
        return f"Of {count(found['explanations'], 'verdict')}{scope}, {named} blame the faulty step."
    return (
        f"Of {count(found['explanations'], 'explanation')}{scope}, {named} name the faulty step, "
        f"and {show(found['named_first'])}% name it first."
    )
