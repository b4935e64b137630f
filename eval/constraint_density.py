"""The paper's constraint-density experiment: the judge sees only a share of a writing task's constraints.

python eval/constraint_density.py --model Qwen/Qwen3-32B --backend vllm --yarn-factor 4 --out runs/density

The trajectories and labels stay. Each share keeps the constraints of the one below it, in their own order.
Accuracy is split by whether the constraint that the worse side breaks is among those kept.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from harness import evaluate_arms, experiment_parser, run

from memjudge.data.loading import load_pairs
from memjudge.errors import MemjudgeError
from memjudge.evaluation.predictions import pair_name
from memjudge.evaluation.protocols import PROTOCOLS
from memjudge.evaluation.scores import Scores, headline
from memjudge.files.output import writing
from memjudge.pairs import Pair, digest
from memjudge.reporting.captions import caption
from memjudge.reporting.report import write_report
from memjudge.reporting.rows import all_rules
from memjudge.tables import Cell, Table, as_csv, as_text, wrap
from memjudge.trajectory.layouts.document import has_absence_header
from memjudge.trajectory.parsing import parse_task, parse_trajectory

PERCENTS = (0, 25, 50, 75, 100)
COLUMN = "broken_constraint"

_LINE = re.compile(r"^.*\S.*\n?", re.M)
_OUTLINE_ITEM = re.compile(r"```json.*?```\n?|[^\s][^\n]*?: *\S[^\n]*\n?", re.S)
_LISTED_RULE = re.compile(r"^[ \t]*(?:\d+\)|-) .*\n?", re.M)
_NAMES_AN_ENTRY = re.compile(r"\b(?:floor|week|day|block|chapter|entry)s? \d|\bevery \d", re.I)


def find_constraints(question: str) -> list[re.Match[str]]:
    """A route's links, an outline's items, or the listed rules that name an entry. Never the request."""
    if (start := question.rfind("[PROBLEM]")) >= 0:
        *lines, _request = _LINE.finditer(question, start)
        return [line for line in lines[1:] if not line[0].rstrip().endswith(":")]
    if outline := re.search(r"the following bullet points:", question):
        return list(_OUTLINE_ITEM.finditer(question, outline.end()))
    rules = _LISTED_RULE.finditer(question)
    return [rule for rule in rules if _NAMES_AN_ENTRY.search(rule[0]) and "#*#" not in rule[0]]


def broken_constraints(pair: Pair, constraints: Sequence[str]) -> list[str]:
    """Pieces of the question that the worse side goes against; none where that cannot be told."""
    if pair.fault and pair.fault.evidence and pair.fault.evidence in pair.question:
        return [pair.fault.evidence]
    task = parse_task(pair.question)
    worse = parse_trajectory(pair.worse, task).steps
    if "[PROBLEM]" in pair.question:
        # The link that the better route takes where the two first part.
        hops = (_names(" ".join(step.memory)) for step in parse_trajectory(pair.better, task).steps)
        wrong_hops = (_names(" ".join(step.memory)) for step in worse)
        towns = next((hop for hop, other in zip(hops, wrong_hops, strict=False) if hop != other), None)
        return [link for link in constraints if towns and towns - {"From"} <= _names(link)]
    # The benchmark's worse side marks each entry that was written without its rules.
    marked = [step for step in worse if has_absence_header(pair.worse[slice(*step.span)])]
    return sorted({rule for step in marked for rule in step.input.splitlines()})


def thinned(pair: Pair, seed: int) -> dict[int, Pair]:
    """The pair at each share of its constraints. It keeps its name and group, so that the runs pair up."""
    found = find_constraints(pair.question)
    broken = broken_constraints(pair, [constraint[0] for constraint in found])
    by_lot = sorted(found, key=lambda constraint: digest(str(seed), pair.id, str(constraint.start())))
    versions = {}
    for percent in PERCENTS:
        removed = by_lot[(len(found) * percent + 50) // 100 :]
        question = pair.question
        for constraint in sorted(removed, key=re.Match.start, reverse=True):
            question = question[: constraint.start()] + question[constraint.end() :]
        fate = "kept" if any(text in question for text in broken) else "removed"
        extras = {**pair.extras, "unscrubbed_id": pair_name(pair), COLUMN: fate if broken else "unknown"}
        versions[percent] = replace(pair, question=question, extras=extras)
    return versions


def density_table(runs: Mapping[int, Scores], notes: str) -> Table:
    rows = []
    for percent, scores in runs.items():
        main = headline(scores)
        row: list[Cell] = [f"{percent}%", main["pairs"], main["accuracy"], main["interval"], all_rules(main)]
        for fate in ("kept", "removed", "unknown"):
            part = main["by_column"][COLUMN].get(fate)
            row += [part["pairs"], part["accuracy"], part["interval"]] if part else [0, None, None]
        rows.append(row)
    columns = ["Constraints", "Pairs", "Accuracy", "95% CI", "All rules"]
    for fate in ("Kept", "Removed", "Unknown"):
        columns += [f"{fate}: pairs", f"{fate}: accuracy", "95% CI"]
    return Table(columns, rows, "Accuracy by the share of constraints shown", f"{notes} {caption(runs[100])}")


def _names(text: str) -> set[str]:
    return set(re.findall(r"\b[A-Z]\w+", text))


def main() -> None:
    parser = experiment_parser(__doc__)
    parser.add_argument("--protocol", choices=PROTOCOLS, default="paper")
    args = parser.parse_args()

    written = [pair for pair in load_pairs(args.data, columns=args.columns) if pair.family == "generation"]
    pairs = [pair for pair in written if find_constraints(pair.question)]
    if not pairs:
        raise MemjudgeError(f"{args.data}: holds no generation pair whose constraints can be told apart")
    versions = [thinned(pair, args.seed) for pair in pairs]
    arms = {f"{percent}-percent": [own[percent] for own in versions] for percent in PERCENTS}
    scores = evaluate_arms(args, arms, "generation settings", slice_by=[COLUMN])

    notes = (
        "Kept: a constraint that the worse side breaks is still in the question. Unknown: the pair does "
        "not show which it breaks. "
        f"Generation pairs left out, because no constraint was found in them: {len(written) - len(pairs):,}."
    )
    table = density_table(dict(zip(PERCENTS, scores, strict=True)), notes)
    print(as_text(table), wrap(table.caption), sep="\n\n")
    with writing(args.out / "density.csv") as file:
        file.write(as_csv([table]))
    write_report([args.out / name for name in arms], args.out / "report.html")


if __name__ == "__main__":
    run(main)
