"""What the two kinds of memory share when they are cut into windows."""

from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np

from memjudge.trajectory.view import Task, Trajectory
from memjudge.trajectory.windows.retrieval import Index, best_of, overlap
from memjudge.trajectory.windows.source import ReadText, source_of
from memjudge.trajectory.windows.window import Window

QUESTION_CHARACTERS = 600
#: A window quotes this many excerpts at most. The shares below are of the best match's score.
MOST_EXCERPTS = 3
NEARLY_AS_WELL = 0.5
_CANDIDATES = 8
_LEAST_MATCH = 0.35
#: The share of its terms that a statement must have in common with a text to be about the same thing.
SAME_MATTER = 0.5


class Cutter:
    """``written`` holds what the trajectory wrote, piece by piece. A subclass yields the windows."""

    def __init__(self, task: Task, trajectory: Trajectory, written: Sequence[str], are_turns: bool) -> None:
        self.steps = trajectory.steps
        self.are_turns = are_turns
        self.context = source_of(task.passages, are_turns)
        self.written = Index(written)
        self.ask = " ".join(task.ask.split())
        self.question = self.ask
        if len(self.ask) > QUESTION_CHARACTERS:
            half = QUESTION_CHARACTERS // 2
            self.question = f"{self.ask[:half]} ... {self.ask[-half:]}"

    def windows(self) -> Iterator[Window]:
        raise NotImplementedError

    @cached_property
    def relevance(self) -> np.ndarray:
        """How far each excerpt of the context bears on the question, from 0 to 1."""
        return scaled(self.context.index.scores(self.ask))

    def read_by(self, step: int) -> ReadText | None:
        read = self.steps[step].read
        return None if read is None else source_of((read,), self.are_turns)

    def support(self, source: ReadText, statement: str, among: Sequence[int] | None = None) -> list[int]:
        """The excerpts that would show whether a statement is true.

        They are its best match, then those that hold the words which are still unaccounted for, and then
        later ones on the same matter, since those may have changed it.
        """
        scores = source.index.scores(statement)
        candidates = best_of(scores, _CANDIDATES, among, within=_LEAST_MATCH)
        found = candidates[:1]
        for place in candidates[1:]:
            quoted = [source.index.texts[chosen] for chosen in found]
            adds_words = overlap(statement, [*quoted, source.index.texts[place]]) > overlap(statement, quoted)
            if adds_words and len(found) < MOST_EXCERPTS - 1:
                found.append(place)
        later = [place for place in candidates if place > found[0] and place not in found]
        return found + best_of(scores, MOST_EXCERPTS - len(found), later, within=0.8)

    def texts(self, places: Sequence[int]) -> tuple[str, ...]:
        return tuple(self.written.texts[place] for place in places)

    def coverage(
        self, source: ReadText, subject: int, share: Sequence[int], held: Sequence[int] | None
    ) -> tuple[tuple[str, ...], list[int]]:
        """An excerpt as a window quotes it, and the statements among ``held`` that might keep it.

        A memory is right to lack what the text later changed. So where the nearest statement comes from a
        later excerpt of the ``share``, that is quoted too.
        """
        text = source.index.texts[subject]
        nearest = self.written.nearest(text, 2, held, within=0.7)
        quoted = [subject]
        for statement in self.texts(nearest[:1]):
            for origin in best_of(source.index.scores(statement), 1, share):
                from_subject, from_origin = (
                    overlap(statement, [source.index.texts[p]]) for p in (subject, origin)
                )
                if origin > subject and SAME_MATTER * from_origin < from_subject < from_origin:
                    quoted.append(origin)
        return source.quote(quoted, self.texts(nearest)), nearest


def scaled(scores: np.ndarray) -> np.ndarray:
    return scores / scores.max() if scores.any() else scores
