"""Checks a built pair's step labels against its own three texts, through the trajectory parser."""

from memjudge.trajectory.parsing import parse_task, parse_trajectory


def parsed(pair):
    task = parse_task(pair.question)
    return parse_trajectory(pair.better, task), parse_trajectory(pair.worse, task)


def check_labels(pair):
    better, worse = parsed(pair)
    labels = pair.step_labels.worse
    assert pair.step_labels.better == ()
    assert (labels[0].kind, labels[0].evidence, labels[0].inherited) == (
        pair.fault.kind,
        pair.fault.evidence,
        False,
    )
    assert "{better}" in pair.explanation and "{worse}" in pair.explanation
    steps = {(step.number, step.part): step for step in worse.steps}
    sound = {(step.number, step.part): step for step in better.steps}
    for label in labels:
        assert label.evidence in pair.question
        place = label.step, label.part
        if worse.layout == "mem0" and label.step is None:
            assert not label.wrote
            continue
        assert not label.wrote or label.wrote in steps[place].wrote
        if worse.layout != "mem0":
            assert steps[place].wrote != sound[place].wrote
        if label.kind in ("corrupted", "exchanged", "invented"):
            assert not any(label.wrote in step.wrote for step in better.steps)
    if worse.layout == "chain":
        # An untrue statement is labelled at every step that holds it.
        for wrong in {label.wrote for label in labels if label.kind in ("corrupted", "invented", "noise")}:
            labelled = {(label.step, label.part) for label in labels if label.wrote == wrong}
            assert labelled == {place for place, step in steps.items() if wrong in step.wrote}
        right, given = (text.rpartition("\\boxed{")[2] for text in (pair.better, pair.worse))
        assert (right != given) == (pair.criterion == "outcome")
