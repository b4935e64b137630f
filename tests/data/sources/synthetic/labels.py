"""Checks a built pair's step labels against the parsed view, which is what a step judge trains on."""

from memjudge.trajectory.parsing import parse_task, parse_trajectory
from memjudge.trajectory.sentences import sentences


def check_labels(pair):
    task = parse_task(pair.question)
    worse = parse_trajectory(pair.worse, task)
    steps = {(step.number, step.part): step for step in worse.steps}
    assert pair.step_labels.better == ()
    first = pair.step_labels.worse[0]
    assert (first.kind, first.evidence, first.inherited) == (pair.fault.kind, pair.fault.evidence, False)
    if worse.layout == "mem0" and first.kind == "dropped":
        assert (first.step, first.wrote) == (None, "")
    else:
        assert (first.step, first.part) == (pair.fault.step, pair.fault.part)
    for label in pair.step_labels.worse:
        assert sentences(label.evidence) == [label.evidence]
        assert any(label.evidence in passage for passage in task.passages)
        if label.wrote:
            assert label.wrote in steps[label.step, label.part].wrote
        else:
            assert label.kind in ("dropped", "late", "merge-loss")
    # These are made on reading the evidence, so the step's own text shows them.
    if first.kind in ("skipped", "late", "noise", "broken-constraint") and worse.layout != "mem0":
        assert first.evidence in steps[first.step, first.part].read
