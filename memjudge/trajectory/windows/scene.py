"""What the windows of one trajectory are cut from: its text, its memory, and what matters in the text."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from memjudge.text.words import words
from memjudge.trajectory.layouts.document import names_an_entry
from memjudge.trajectory.steps import Task, Trajectory
from memjudge.trajectory.windows import Window, english
from memjudge.trajectory.windows.importance import FACT, Passage, what_matters
from memjudge.trajectory.windows.memory import Memory, counterparts, statements_of, updates_of
from memjudge.trajectory.windows.source import what_was_read

_QUESTION_CHARACTERS = 600
_OPENING_SENTENCES = 8


@dataclass(frozen=True)
class Moment:
    """Where a step stands."""

    reads: Sequence[int]  # the places in the text that it read; none if that is not known
    end: int  # how far the text has been read by then
    old: np.ndarray  # selects the statements that the memory held before it


class Scene:
    def __init__(self, task: Task, trajectory: Trajectory, rival: Trajectory | None) -> None:
        self.ask = task.ask
        self.layout = trajectory.layout
        self.is_document = trajectory.layout == "document"
        self.text, self.readings = what_was_read(task, trajectory)
        self.memory = Memory(trajectory, self.text, any(self.readings))
        #: In a comparison, the other side's wording of a statement.
        self.rivals = counterparts(self.memory.statements, statements_of(updates_of(rival))) if rival else {}
        self.passages = self._what_matters()
        #: For each place that matters, the numbers of its passages.
        self.passages_at: dict[int, list[int]] = defaultdict(list)
        for number, passage in enumerate(self.passages):
            for place in passage.places:
                self.passages_at[place].append(number)

        opening = " ".join(excerpt.text for excerpt in self.text.excerpts[:_OPENING_SENTENCES])
        self.window = partial(
            Window, question=_shortened(task.ask), people=self.memory.people, opening=opening
        )

    def moment(self, reads: Sequence[int], old: np.ndarray) -> Moment:
        """A step whose reading is not known may have read all of the text."""
        return Moment(reads, reads[-1] + 1 if reads else len(self.text.excerpts), old)

    def is_on_another_subject(self, statement: str, place: int) -> bool:
        """Whether the sentence at ``place`` is plainly about someone or something else than the statement."""
        excerpt = self.text.excerpts[place]
        if english.FIRST_PERSON.search(excerpt.text):
            other_speakers = set(self.text.speakers) - {excerpt.speaker}
            return not other_speakers.isdisjoint(words(statement)[:1])
        return english.name_different_things(statement, excerpt.text)

    def _what_matters(self) -> list[Passage]:
        if not (self.is_document and any(self.readings)):
            return what_matters(self.text, self.ask, self.memory.people.mostly_about)
        text = self.text
        ruled = {place for reads in self.readings for place in reads}
        # A rule for an entry that was never written counts too. A route's unused links do not.
        for place, excerpt in enumerate(text.excerpts):
            if names_an_entry(excerpt.text):
                ruled.update(text.turn_of[place])
        return [Passage((place,), text.excerpts[place], FACT) for place in sorted(ruled)]


def _shortened(question: str) -> str:
    text, half = " ".join(question.split()), _QUESTION_CHARACTERS // 2
    return text if len(text) <= _QUESTION_CHARACTERS else f"{text[:half]} ... {text[-half:]}"
