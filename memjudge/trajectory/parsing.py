"""The one parser, from text to steps. Each layout is asked in turn whether the text is its own."""

from dataclasses import replace
from itertools import pairwise

from memjudge.text.sentences import sentences
from memjudge.trajectory.layouts import amem, chain, conversation, document, mem0, plain
from memjudge.trajectory.steps import Step, Task, Trajectory


def parse_task(question: str) -> Task:
    """What a question asks, and the passages that the agent worked from."""
    return (
        chain.parse_question(question)
        or conversation.parse_question(question)
        or document.parse_question(question)
        or plain.parse_question(question)
    )


def parse_trajectory(text: str, task: Task | None = None) -> Trajectory:
    """A trajectory's steps. Given the ``task``, each step has what it read, wherever that can be known."""
    task = task or Task("", ())
    return (
        mem0.parse(text)
        or amem.parse(text, task.passages)
        or chain.parse(text, task)
        or document.parse(text, task.passages)
        or plain.parse(text, task.passages)
    )


def split_steps(text: str) -> list[Step]:
    """Only each step's place and text, which is many times as fast. The step that answers is among them."""
    steps = (
        mem0.find_steps(text)
        or amem.find_steps(text)
        or chain.find_steps(text)
        or document.find_steps(text)
        or plain.find_steps(text)
    )
    if not steps:
        return split_lines(text)
    starts = [step.span[0] for step in steps]
    # Each runs up to the next, so that no text is left out.
    found = [
        replace(step, span=(start, end), text=text[start:end])
        for step, (start, end) in zip(steps, pairwise([*starts, len(text)]), strict=True)
    ]
    opening = Step("the opening", (0, starts[0]), text=text[: starts[0]])
    return [opening, *found] if statements(opening.text) else found


def count_steps(text: str) -> int:
    """About as many as `split_steps` finds, from a count of the first kind of heading that occurs."""
    # Seeing that a word is absent is much faster than any search.
    headings = {"{": mem0.ENTRY, "[": amem.NOTE, "Step": chain.HEADING, "Based": document.SECTION}
    for word, heading in (headings | document.UNITS).items():
        if word in text and (count := len(heading.findall(text))):
            return count
    return sum(bool(line.strip()) for line in text.split("\n"))


def split_lines(text: str) -> list[Step]:
    return [replace(line, text=text[slice(*line.span)]) for line in plain.find_lines(text)]


def prose(text: str) -> str:
    """What a step's text says, in any layout, without its tags, headers, echoes and markers."""
    for layout in (mem0, amem):
        said: str | None = layout.prose(text)
        if said is not None:
            return said
    return plain.without_markup(document.without_markup(chain.without_markup(text)))


def statements(text: str) -> list[str]:
    """A step's prose, sentence by sentence. Unlike ``Step.memory``, it includes what the step read."""
    return sentences(prose(text))
