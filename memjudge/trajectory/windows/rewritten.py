"""Windows on a memory that each step writes anew. Only what a step changed is in question."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain

from memjudge.trajectory.layouts.chain import MERGE
from memjudge.trajectory.view import Task, Trajectory
from memjudge.trajectory.windows.base import NEARLY_AS_WELL, SAME_MATTER, Cutter, scaled
from memjudge.trajectory.windows.retrieval import best_of, overlap
from memjudge.trajectory.windows.source import ReadText, pieces, source_of
from memjudge.trajectory.windows.window import Window

#: A step is asked about this many excerpts that it might have had to keep, and one more for every 40 it read.
_FEWEST_TO_KEEP = 4
_EXCERPTS_FOR_ONE_MORE = 40
_LEAST_RELEVANCE = 0.3


class RewrittenMemory(Cutter):
    def __init__(self, task: Task, trajectory: Trajectory) -> None:
        places: dict[str, int] = {}

        self._cut_up: set[int] = set()  # the pieces of statements that were too long for one window

        @cache  # most statements are carried over from step to step
        def places_of(statement: str) -> list[int]:
            own = [places.setdefault(piece, len(places)) for piece in pieces([statement], 0)]
            self._cut_up.update(own if len(own) > 1 else ())
            return own

        def numbered(statements: Sequence[str]) -> list[int]:
            return list(chain.from_iterable(map(places_of, statements)))

        self._before = [numbered(step.before) for step in trajectory.steps]
        self._after = [numbered(step.wrote) for step in trajectory.steps]
        super().__init__(task, trajectory, list(places), are_turns=False)

    def windows(self) -> Iterator[Window]:
        shares = self._shares()
        for step in range(len(self.steps)):
            before, after = Counter(self._before[step]), Counter(self._after[step])
            for statement in after - before:
                if statement not in before:
                    yield self._faithful(step, statement)
                yield self._concise(step, statement)
            for statement in before:
                if statement not in after:
                    yield self._preserved(step, statement)
            for source, share in shares.get(step, ()):
                yield from self._kept(step, source, share)

    def _shares(self) -> dict[int, list[tuple[ReadText, range]]]:
        """The text that each step answers for. It comes from the question, where the steps read from that."""
        readers = {step: source for step in range(len(self.steps)) if (source := self.read_by(step))}
        in_context = {excerpt.text for excerpt in self.context.excerpts}
        found = [excerpt.text in in_context for source in readers.values() for excerpt in source.excerpts]
        if 2 * sum(found) > len(found):
            parts = self.context.shares(list(readers.values()))
            return {step: [(self.context, part)] for step, part in zip(readers, parts, strict=True)}
        shares = {step: [(source, range(len(source.excerpts)))] for step, source in readers.items()}
        # No step is known to have read the question's own text, so the last one answers for it.
        last = len(self.steps) - 1
        shares.setdefault(last, []).append((self.context, range(len(self.context.excerpts))))
        return shares

    def _faithful(self, step: int, statement: int) -> Window:
        text = self.written.texts[statement]
        memory = self._nearest(text, self._before[step])
        source = self.read_by(step)
        found = self.support(source, text) if source else []
        read = source.quote(found) if source else ()
        narrowed = source is not None and len(found) < len(source.excerpts)
        if overlap(text, read + memory) < SAME_MATTER:  # it may come from further away
            far = self.context.quote(self.support(self.context, text))
            if overlap(text, far) > overlap(text, read):
                read, narrowed = far, True
        split = statement in self._cut_up
        return Window(step, "faithful", text, self.question, read, memory, (text,), split, narrowed)

    def _concise(self, step: int, statement: int) -> Window:
        text = self.written.texts[statement]
        others = list(self._after[step])
        others.remove(statement)
        return Window(step, "concise", text, self.question, memory=self._nearest(text, others), wrote=(text,))

    def _preserved(self, step: int, statement: int) -> Window:
        text = self.written.texts[statement]
        wrote = self._nearest(text, self._after[step])
        if self.steps[step].place == MERGE:  # what a later chain holds can replace what an earlier one does
            before = self._before[step]
            source = source_of(self.texts(before[before.index(statement) + 1 :]))
        else:
            source = self.read_by(step) or self.context
        found = source.index.nearest(" ".join([text, *wrote]), 2, within=NEARLY_AS_WELL)
        narrowed = len(found) < len(source.excerpts)
        read = source.quote(found)
        return Window(step, "preserved", text, self.question, read, (text,), wrote, narrowed=narrowed)

    def _kept(self, step: int, source: ReadText, share: range) -> Iterator[Window]:
        relevance = self.relevance if source is self.context else scaled(source.index.scores(self.ask))
        most = _FEWEST_TO_KEEP + len(share) // _EXCERPTS_FOR_ONE_MORE
        if self.ask:
            chosen = best_of(relevance, most, share, within=NEARLY_AS_WELL)
            chosen = chosen[:1] + [place for place in chosen[1:] if relevance[place] >= _LEAST_RELEVANCE]
            # The next hop of a question is named by what the memory has found so far.
            found_so_far = " ".join([self.ask, *self.texts(self._before[step])])
            chosen += best_of(source.index.scores(found_so_far), most // 2, share, within=0.8)
            # What matters need share no word with the question, so no step goes wholly unasked.
            chosen = chosen or list(share[:most])
        else:  # with no question, anything may matter
            chosen = list(share)
        chosen = sorted(set(chosen))
        for place in chosen:
            read, nearest = self.coverage(source, place, share, self._after[step])
            subject, narrowed = source.excerpts[place].text, len(chosen) < len(share)
            yield Window(
                step, "kept", subject, self.question, read, (), self.texts(nearest), narrowed=narrowed
            )

    def _nearest(self, text: str, among: Sequence[int]) -> tuple[str, ...]:
        return self.texts(sorted(self.written.nearest(text, 2, among, within=0.8), key=among.index))
