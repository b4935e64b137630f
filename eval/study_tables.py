"""The tables and the plot of eval/study.py, from whichever of its arms are finished."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from memjudge.evaluation.comparison import compare_runs
from memjudge.evaluation.metrics import interval_key
from memjudge.evaluation.saved_runs import read_run
from memjudge.files.output import writing
from memjudge.files.text import read_json
from memjudge.tables import show

HALFWAY = "halfway"  # the held-out pairs, scored after half of an arm's tokens
# The suites that every trained arm is scored on.
COMPARED = {
    "held-out": "Held-out pairs",
    HALFWAY: "Held-out pairs, after half of the tokens",
    "twice-as-long": "Pairs twice as long",
}
MEASURES = {
    "accuracy": "Accuracy",
    "consistency": "Consistency",
    "first_position_rate": "Says A",
    "combined_accuracy": "Both orders combined",
}
GAPS = {
    "process_minus_outcome": "Process - outcome",
    "sequential_minus_mixed": "Sequential - mixed reading",
    "sequential_minus_parallel": "Sequential - parallel writing",
}


def write_results(out: Path, arms: list[str]) -> str:
    found: dict[str, dict[str, Any]] = {}  # by suite, then by arm
    for arm in sorted(arms, key=lambda arm: (arm != "untrained", arm)):
        for path in sorted(out.glob(f"{arm}/scores/*/scores.json")):
            if (scores := read_json(path))["complete"]:
                found.setdefault(path.parent.name, {})[arm] = scores
    held_out, head = found.get("held-out", {}), ["Pairs", *MEASURES.values()]
    compared = {suite: found[suite] for suite in COMPARED if suite in found}
    sections = {
        "Held-out pairs": [["Arm", "Tokens trained", *head]]
        + [[arm, show(_tokens(out / arm)), *_rates(scores)] for arm, scores in held_out.items()],
        **{
            COMPARED[suite]: [["Arm", *head]] + [[arm, *_rates(scores)] for arm, scores in by_arm.items()]
            for suite, by_arm in compared.items()
            if suite != "held-out"
        },
        "Gaps in held-out accuracy, in points": [["Arm", *GAPS.values()]]
        + [[arm, *(_change(scores["gaps"][gap]) for gap in GAPS)] for arm, scores in held_out.items()],
        "Swapped minus random order, paired, in points": [["Pairs", "Seed", "Accuracy", "Consistency"]]
        + [row for suite, by_arm in compared.items() for row in _swap_against_random(out, suite, by_arm)],
        "Transfer": [["Suite", "Arm", *head]]
        + [
            [suite, arm, *_rates(scores)]
            for suite in sorted(found.keys() - COMPARED.keys())
            for arm, scores in found[suite].items()
        ],
    }
    lines = ["Percent, with 95% intervals. None of these is a MemoryRewardBench score.", ""]
    if missing := [arm for arm in arms if arm not in held_out]:
        lines += [f"Not yet run: {', '.join(missing)}.", ""]
    for title, (columns, *body) in sections.items():
        lines += [
            f"### {title}",
            "",
            *(f"| {' | '.join(row)} |" for row in [columns, ["---"] * len(columns), *body]),
            "",
        ]
    with writing(out / "results.md") as file:
        file.write("\n".join(lines))
    _plot(compared, out / "results.svg")
    return "\n".join(lines)


def _rates(scores: dict[str, Any]) -> list[str]:
    return [show(scores["pairs"]), *(f"{show(scores[m])} {show(scores[interval_key(m)])}" for m in MEASURES)]


def _change(change: dict[str, Any] | None) -> str:
    return f"{show(change['difference'])} {show(change['interval'])}" if change else "-"


def _tokens(arm: Path) -> int:
    return sum(read_json(path)["num_input_tokens_seen"] for path in arm.glob("*/trainer_state.json"))


def _swap_against_random(out: Path, suite: str, finished: dict[str, Any]) -> Iterator[list[str]]:
    for arm in finished:
        if (rival := arm.replace("swap", "random")) != arm and rival in finished:
            changes = compare_runs(*(read_run(out / name / "scores" / suite) for name in (rival, arm)))
            seed = arm.partition("seed")[2] or "0"
            yield [suite, seed, _change(changes["accuracy"]), _change(changes["consistency"])]


def _plot(compared: dict[str, dict[str, Any]], path: Path) -> None:
    from matplotlib.figure import Figure

    arms = list(compared["held-out"])
    figure = Figure(figsize=(10, 1.6 + 0.42 * len(arms)), layout="constrained")
    axes = figure.subplots(1, len(MEASURES), sharey=True)
    for axis, (measure, title) in zip(axes, MEASURES.items(), strict=True):
        for number, (suite, by_arm) in enumerate(compared.items()):
            shown = {arms.index(arm) + (number - 1) / 4: by_arm[arm] for arm in arms if arm in by_arm}
            style = {"color": f"C{number}", "clip_on": False}
            for height, scores in shown.items():
                ends = [100 * end for end in scores[interval_key(measure)] or [0, 1]]
                axis.plot(ends, [height] * 2, alpha=0.45, lw=2.5, **style)
            rates = [100 * scores[measure] for scores in shown.values()]
            axis.plot(rates, list(shown), "os^"[number], ms=4.5, label=COMPARED[suite], **style)
        axis.axvline(50, color="0.7", linestyle=":")
        axis.set(title=title, xlim=(0, 100), xlabel="%")
    axes[0].set_yticks(range(len(arms)), arms)
    axes[0].invert_yaxis()
    figure.legend(*axes[0].get_legend_handles_labels(), loc="outside upper center", ncols=3, frameon=False)
    figure.savefig(path, metadata={"Date": None})
