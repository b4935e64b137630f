"""What the figures come to, in a sentence or two. Only a gap whose interval excludes zero is called one."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

from memjudge.errors import MemjudgeError
from memjudge.evaluation.comparison import compare_arms, compare_runs, share_a_pair
from memjudge.evaluation.metrics import METRICS
from memjudge.evaluation.scores import Scores, headline
from memjudge.reporting.captions import DEV_NOTE, answered_suffix
from memjudge.reporting.rows import cheap_rules, rate_of
from memjudge.reporting.runs import Arm, Entry, group_by_seed
from memjudge.tables import count, show


def best_method(entries: Sequence[Entry]) -> list[str]:
    """For each set of data: the best method against the next best."""
    arms = [arm for arm in group_by_seed(entries) if all(own["accuracy"] is not None for own in arm.figures)]
    arms.sort(key=lambda arm: -fmean(own["accuracy"] or 0 for own in arm.figures))
    sentences, has_rival = [], set()
    for place, best in enumerate(arms):
        rivals = [arm for arm in arms[place + 1 :] if share_a_pair(best.entries[0].run, arm.entries[0].run)]
        if rivals and best.name not in has_rival:
            opening = (
                f"Of the {len(rivals) + 1}, the two that score highest are compared. " if rivals[1:] else ""
            )
            sentences.append(opening + _better_arm(rivals[0], best))
            has_rival |= {arm.name for arm in rivals}
    if not sentences and len({arm.entries[0].path for arm in arms}) > 1:
        return ["These runs share no finished pair, so their figures do not compare."]
    return sentences


def better_of_two(comparison: Mapping[str, Any], names: Sequence[str]) -> str:
    """Which of two runs or arms is better, by how much and on which pairs; or that neither is."""
    found = comparison["conclusion"]
    pairs = f"the {count(found['pairs'], 'shared pair')}"
    if found["unseen_only"]:
        pairs += " that neither has seen"
    elif comparison["seen_pairs"]:
        pairs += ", which a judge has seen in training"
    behind, ahead = names
    difference, interval = found["difference"], found["interval"]
    if difference < 0:
        ahead, behind, difference = behind, ahead, -difference
        interval = interval and [-interval[1], -interval[0]]
    points = f"{show(difference)} points {show(interval) if interval else '(with no interval)'}"
    if found["better"] is not None:
        return f"The better one is {ahead}: it beats {behind} by {points}, on {pairs}."
    if not difference:
        return f"Neither is better: {behind} and {ahead} score the same on {pairs}."
    return f"Neither is clearly better: {ahead} leads {behind} by {points}, which could be luck, on {pairs}."


def sum_up(entry: Entry) -> str:
    """How good one judge is, what its training gained, and where it is weakest."""
    accuracy = _accuracy(entry.scores) + (f" {DEV_NOTE}" if entry.is_on_dev else "")
    sentences = [accuracy, _choice_of_step(entry), _gain(entry), _weakest_setting(entry.scores)]
    return " ".join(filter(None, sentences))


def _better_arm(first: Arm, second: Arm) -> str:
    names = [first.name, second.name]
    if len(first.entries) == len(second.entries) == 1:
        return better_of_two(compare_runs(first.entries[0].run, second.entries[0].run), names)
    try:
        comparison = compare_arms({arm.name: [entry.run for entry in arm.entries] for arm in (first, second)})
    except MemjudgeError as error:  # such as seeds that gave one judge; the tables still hold
        return f"{second.name} scores highest, but it cannot be tested against {first.name} ({error})."
    return better_of_two(comparison, names)


def _accuracy(scores: Scores) -> str:
    main = headline(scores)
    if main["accuracy"] is None:
        return "No request was answered, so there is no score."
    pairs = count(main["pairs"], "pair" if main is scores else "unseen pair")
    sentence = f"The judge is right {rate_of(main)} of the time, on {pairs}{answered_suffix(main)}"
    rules = {name: rate for name, rate in cheap_rules(main).items() if rate is not None}
    if not rules or not main["interval"]:
        return f"{sentence}. Those are too few to set it against cheap rules."
    best = max(rules.values())
    low, high = main["interval"]
    verdict = "beats" if low > best else "is below" if high < best else "is not clearly apart from"
    return f"{sentence}. That {verdict} the best cheap rule's {show(best)}%."


def _choice_of_step(entry: Entry) -> str | None:
    if not entry.curves:
        return None
    if not entry.chosen_by:
        return f"Step {entry.step} is the last that was scored; no dev pairs chose it."
    metric = METRICS[entry.chosen_by].title.lower() if entry.chosen_by in METRICS else entry.chosen_by
    for curve in entry.curves:
        if curve.series == "dev" and curve.shown_step and 0 in curve.steps:
            before, after = (rate_of(curve.steps[n], entry.chosen_by).value for n in (0, curve.shown_step))
            if before is not None and after is not None and after <= before:
                verdict = "only ties with" if after == before else "is below"
                return (
                    f"On the dev pairs, no checkpoint beat the untrained model: step {entry.step} {verdict} "
                    f"step 0 ({metric} {show(after)} against {show(before)})."
                )
    return f"The dev pairs chose step {entry.step}, by {metric}."


def _gain(entry: Entry) -> str | None:
    untrained = entry.curves[0].untrained if entry.curves else None
    if not untrained or not entry.step or not share_a_pair(untrained, entry.run):
        return None
    return better_of_two(compare_runs(untrained, entry.run), ["step 0", f"step {entry.step}"])


def _weakest_setting(scores: Scores) -> str | None:
    settings = {name: part for name, part in headline(scores)["by_setting"].items() if part["pairs"]}
    accuracies = {name: part["accuracy"] or 0 for name, part in settings.items()}
    if len(set(accuracies.values())) < 2:
        return None
    lowest = min(accuracies.values())
    name, *alike = [name for name, accuracy in accuracies.items() if accuracy == lowest]
    if alike:
        return f"Its weakest settings are {', '.join([name, *alike])}, at {show(lowest)}%."
    part = settings[name]
    return f"Its weakest setting is {name}: {rate_of(part)} on {count(part['pairs'], 'pair')}."
