"""A trajectory's text, cut at its steps. It parses no further than it is asked to, and so is cheap."""

from dataclasses import dataclass

from memjudge.trajectory.layouts import amem, chain, document, mem0, plain
from memjudge.trajectory.sentences import sentences


@dataclass(frozen=True)
class StepText:
    """A step as it is written. The other fields are those of the parsed view's `Step`."""

    place: str
    text: str
    number: int | None = None
    part: int | None = None


def split_steps(text: str) -> list[StepText]:
    """The steps, notes, entries or sections, the step that answers too; failing those, the lines."""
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
        StepText(step.place, text[start:end], step.number, step.part)
        for step, start, end in zip(steps, starts, [*starts[1:], len(text)], strict=True)
    ]
    opening = text[: starts[0]]
    return [StepText("the opening", opening), *found] if statements(opening) else found


def count_steps(text: str) -> int:
    """About as many as `split_steps` finds, from a count of the first kind of heading that occurs."""
    # Seeing that a word is absent is much faster than any search.
    headings = {"{": mem0.ENTRY, "[": amem.NOTE, "Step": chain.HEADING, "Based": document.SECTION}
    for word, heading in (headings | document.UNITS).items():
        if word in text and (count := len(heading.findall(text))):
            return count
    return sum(bool(line.strip()) for line in text.split("\n"))


def split_lines(text: str) -> list[StepText]:
    return [StepText(line.place, text[slice(*line.span)], line.number) for line in plain.find_lines(text)]


def prose(text: str) -> str:
    """What a step's text says, in any layout, without its tags, headers, echoes and markers."""
    for layout in (mem0, amem):
        said: str | None = layout.prose(text)
        if said is not None:
            return said
    return plain.without_markup(document.without_markup(chain.without_markup(text)))


def statements(text: str) -> list[str]:
    """A step's prose, sentence by sentence. Unlike ``Step.wrote``, it includes what the step read."""
    return sentences(prose(text))
