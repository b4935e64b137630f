"""An agent's logged episode, as the stepwise method reads it."""

import re
from functools import cache

from memjudge.data.episodes import Episode
from memjudge.judging.methods.stepwise.cut import CutTrajectory, cut_view
from memjudge.trajectory.parsing import parse_task
from memjudge.trajectory.sentences import sentences
from memjudge.trajectory.view import Step, Task, Trajectory

_NO_SPAN = (0, 0)  # an episode is not one text


def cut_episode(episode: Episode, question: str = "") -> CutTrajectory:
    """``question`` stands in for the episode's own. A file of Mem0's needs it to hold the conversation."""
    question = question or episode.question or ""
    if has_inputs(episode):
        task = parse_task(question) if "\n" in question.strip() else Task(question, ())
        return cut_view(task, Trajectory("chain", _updates(episode)))
    task = conversation_task(question)
    if not episode.is_dump:
        return cut_view(task, Trajectory("chain", _updates(episode)))
    entries = [
        Step(f"entry {number}", _NO_SPAN, tuple(sentences(memory)), number=number)
        for number, memory in enumerate(episode.steps[0].memory, 1)
    ]
    return cut_view(task, Trajectory("mem0", tuple(entries)))


def conversation_task(text: str) -> Task:
    """A turn a line. A turn that happens to ask something is still a turn, unless it is labelled."""
    if re.search(r"^\s*(?:Question|Query):", text, re.M):
        return parse_task(text)
    return Task("", tuple(line.strip() for line in text.splitlines() if line.strip()))


def has_inputs(episode: Episode) -> bool:
    return any(step.input for step in episode.steps)


def _updates(episode: Episode) -> tuple[Step, ...]:
    steps = []
    before: tuple[str, ...] = ()
    statements_of = cache(sentences)  # most of a memory is carried over, and is split only once
    for number, step in enumerate(episode.steps, 1):
        wrote = tuple(statement for text in step.memory for statement in statements_of(text))
        # A log can begin after some memories were stored. Those show only when they are changed.
        replaced = [text for change in step.changes or () for text in statements_of(change.old or "")]
        before += tuple(text for text in replaced if text not in before)
        steps.append(Step(f"step {number}", _NO_SPAN, wrote, step.input or None, before, number))
        before = wrote
    return tuple(steps)
