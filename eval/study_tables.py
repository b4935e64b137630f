"""The tables and the plot of eval/study.py, from whichever of its arms are finished."""

from pathlib import Path
from typing import Any

from memjudge.errors import require_extra
from memjudge.evaluation.comparison import compare_runs
from memjudge.evaluation.rendering import show
from memjudge.evaluation.sources import read_run
from memjudge.files import read_json, writing

HALFWAY = "halfway"  # the held-out pairs, scored after half of an arm's tokens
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
    found = {
        arm: {path.parent.name: read_json(path) for path in sorted(out.glob(f"{arm}/scores/*/scores.json"))}
        for arm in sorted(arms, key=lambda arm: (arm != "untrained", arm))
    }
    held_out = {arm: suites["held-out"] for arm, suites in found.items() if "held-out" in suites}
    transfers = sorted({suite for suites in found.values() for suite in suites} - {"held-out"})
    sections = {
        "Held-out pairs": [["Arm", "Tokens trained", "Pairs", *MEASURES.values()]]
        + [[arm, show(_tokens(out / arm)), *_rates(scores)] for arm, scores in held_out.items()],
        "Gaps in accuracy, in points": [["Arm", *GAPS.values()]]
        + [[arm, *(_change(scores["gaps"][gap]) for gap in GAPS)] for arm, scores in held_out.items()],
        "Swapped minus random order, paired, in points": [["Seed", "Accuracy", "Consistency"]]
        + [row for arm in held_out if (row := _swap_against_random(out, arm, held_out))],
        "Transfer": [["Suite", "Arm", "Pairs", *MEASURES.values()]]
        + [
            [suite, arm, *_rates(found[arm][suite])]
            for suite in transfers
            for arm in found
            if suite in found[arm]
        ],
    }
    lines = ["Percent, with 95% intervals. None of these is a MemoryRewardBench score.", ""]
    if missing := [arm for arm in arms if arm not in held_out]:
        lines += [f"Not yet run: {', '.join(missing)}.", ""]
    for title, (head, *body) in sections.items():
        lines += [
            f"### {title}",
            "",
            *(f"| {' | '.join(row)} |" for row in [head, ["---"] * len(head), *body]),
            "",
        ]
    with writing(out / "results.md") as file:
        file.write("\n".join(lines))
    _plot(held_out, out / "results.svg")
    return "\n".join(lines)


def _interval(scores: dict[str, Any], measure: str) -> list[float] | None:
    return scores["interval" if measure == "accuracy" else f"{measure}_interval"]


def _rates(scores: dict[str, Any]) -> list[str]:
    return [show(scores["pairs"]), *(f"{show(scores[m])} {show(_interval(scores, m))}" for m in MEASURES)]


def _change(change: dict[str, Any] | None) -> str:
    return f"{show(change['difference'])} {show(change['interval'])}" if change else "-"


def _tokens(arm: Path) -> int:
    histories = [read_json(path)["log_history"] for path in arm.glob("*/trainer_state.json")]
    return sum(int(max(line.get("num_tokens", 0) for line in history)) for history in histories)


def _swap_against_random(out: Path, arm: str, finished: dict[str, Any]) -> list[str] | None:
    rival = arm.replace("swap", "random")
    if rival == arm or rival not in finished:
        return None
    changes = compare_runs(*(read_run(out / name / "scores/held-out") for name in (rival, arm)))
    return [arm.partition("seed")[2] or "0", _change(changes["accuracy"]), _change(changes["consistency"])]


def _plot(held_out: dict[str, Any], path: Path) -> None:
    require_extra("matplotlib", "dev")
    from matplotlib.figure import Figure

    figure = Figure(figsize=(10, 1.2 + 0.3 * len(held_out)), layout="constrained")
    axes = figure.subplots(1, len(MEASURES), sharey=True)
    for axis, (measure, title) in zip(axes, MEASURES.items(), strict=True):
        for arm, scores in held_out.items():
            axis.plot(
                [100 * end for end in _interval(scores, measure) or [0, 1]], [arm] * 2, color="#8fb0d6", lw=3
            )
            axis.plot(100 * scores[measure], arm, "o", color="#1f4e86", clip_on=False)
        axis.axvline(50, color="0.7", linestyle=":")
        axis.set(title=title, xlim=(0, 100), xlabel="%")
    axes[0].invert_yaxis()
    figure.savefig(path, metadata={"Date": None})
