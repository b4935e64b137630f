"""Pairs that hold a model's own mistakes. The worse side is always one that led to a wrong answer."""

import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import groupby

from memjudge.agents.rollouts import Rollout
from memjudge.data.labels import length_label, restricted
from memjudge.data.sources.simulation.mistakes import quote
from memjudge.data.sources.simulation.replay import NO_ANSWER
from memjudge.data.sources.token_counts import TokenCounter
from memjudge.pairs import Fault, Pair
from memjudge.trajectory.layouts import chain, conversation, mem0
from memjudge.trajectory.steps import Step

logger = logging.getLogger(__name__)

#: By the kind of the wrong rollout, what a pair's ``contrast`` column says.
CONTRASTS = {"plain": "rollouts", "withheld": "evidence-withheld", "weak": "weak-model"}


def rollout_pairs(rollouts: Sequence[Rollout], is_mem0: bool, source: str) -> Iterator[Pair]:
    """Each wrong rollout beside a right one of its task. Those that give no pair are counted in the log."""
    right: dict[str, list[Rollout]] = {}
    for rollout in rollouts:
        if rollout.correct and rollout.kind == "plain":
            right.setdefault(rollout.task.id, []).append(rollout)
    counter, made, unpaired = TokenCounter(), set(), Counter[str]()
    for wrong in (rollout for rollout in rollouts if rollout.correct is False):
        pair = _pair(right.get(wrong.task.id, []), wrong, is_mem0)
        if isinstance(pair, str) or pair.id in made:
            unpaired[pair if isinstance(pair, str) else "the same pair was made already"] += 1
            continue
        made.add(pair.id)
        extras = {"contrast": CONTRASTS[wrong.kind], **pair.extras}
        length = length_label(counter.prompt_tokens(pair))
        pair = replace(
            pair, group=wrong.task.group or wrong.task.id, length=length, source=source, extras=extras
        )
        yield restricted(pair, wrong.task.restrictions)
    for reason, count in unpaired.most_common():
        logger.warning("%d wrong episodes give no pair: %s", count, reason)


def _pair(rights: Sequence[Rollout], wrong: Rollout, is_mem0: bool) -> Pair | str:
    """The pair, or why there is none."""
    if not rights:
        return "no rollout of their task was right"
    if wrong.weak_step:
        # The weak rollout branches from the one with its number, and the two differ first at that step.
        shared = wrong.steps[: wrong.weak_step - 1]
        twins = [one for one in rights if one.number == wrong.number and one.steps[: len(shared)] == shared]
        if not twins:
            return "the strong model was wrong without the weak one's update too"
        right = twins[0]
        pair = _step_pair(right, wrong, wrong.weak_step, is_mem0)
    else:
        right = rights[(wrong.number - 1) % len(rights)]
        pair = _outcome_pair(right, wrong, is_mem0)
    if pair.better == pair.worse or right.memory == wrong.memory:
        return "their memory is the right rollout's"
    return replace(pair, extras={"episodes": f"{right.id} {wrong.id}"})


def _outcome_pair(right: Rollout, wrong: Rollout, is_mem0: bool) -> Pair:
    """Two whole runs. The question shows all the text, also what was withheld."""
    question, answers = right.task.question, [one.answer or "" for one in (right, wrong)]
    if is_mem0:
        pair = _dumps(question, right.chunks, right.memory, wrong.memory, "mem0-out")
    else:
        setting = "mixed-drop" if right.steps[0].part else "sequential-drop"
        better, worse = (_chain_text(question, one.steps, one.answer or "") for one in (right, wrong))
        pair = Pair(chain.reading_question("\n\n".join(right.chunks), question), better, worse, setting)
    good, bad = map(quote, answers)
    return replace(
        pair, explanation=f"{{better}}'s memory gives the right answer, {good}; {{worse}}'s gives {bad}."
    )


def _step_pair(strong: Rollout, weak: Rollout, step: int, is_mem0: bool) -> Pair:
    """Both runs up to the step that two models wrote, so that the sides differ in that update alone."""
    question, part = strong.task.question, strong.steps[step - 1].part
    sides = [[one for one in rollout.steps[:step] if one.part == part] for rollout in (strong, weak)]
    read = [one.input for one in sides[0]]
    if is_mem0:
        pair = _dumps(question, read, sides[0][-1].memory, sides[1][-1].memory, "mem0-mem")
        place = "the last turn"
    else:
        better, worse = (chain.sequential_reading(question, _updates(steps), NO_ANSWER) for steps in sides)
        asked = chain.reading_question("\n\n".join(read), question)
        pair = Pair(asked, better, worse, "sequential-noise", fault=Fault("weak-update", len(read)))
        place = f"step {len(read)}"
    explanation = (
        f"The two differ at {place}. {{better}}'s update there leads to the right answer, "
        f"{quote(strong.answer or '')}, and {{worse}}'s to {quote(weak.answer or '')}."
    )
    return replace(pair, explanation=explanation)


def _updates(steps: Sequence[Step]) -> list[chain.Update]:
    """A part's own memory is the last of the whole memory's texts."""
    return [chain.Update(step.input, step.memory[-1]) for step in steps]


def _chain_text(question: str, steps: Sequence[Step], answer: str) -> str:
    if not steps[0].part:
        return chain.sequential_reading(question, _updates(steps), answer)
    *reading, merge = steps
    parts = [_updates(list(own)) for _, own in groupby(reading, lambda step: step.part)]
    return chain.mixed_reading(question, parts, merge.memory[0], answer)


def _dumps(
    question: str, read: Sequence[str], better: Sequence[str], worse: Sequence[str], setting: str
) -> Pair:
    turns = [conversation.Turn(datetime.min, "User", chunk) for chunk in read]
    dumps = [
        mem0.mem0_dump([mem0.Entry(text, datetime.min) for text in memory], question, terse=True)
        for memory in (better, worse)
    ]
    return Pair(conversation.dialogue_question(turns, question, terse=True), dumps[0], dumps[1], setting)
