"""Windows on a memory or a document that each step adds to: notes, entries, sections or lines."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cached_property

from memjudge.trajectory.view import Task, Trajectory
from memjudge.trajectory.windows.base import MOST_EXCERPTS, NEARLY_AS_WELL, SAME_MATTER, Cutter
from memjudge.trajectory.windows.retrieval import best_of, overlap, terms
from memjudge.trajectory.windows.source import ReadText, pieces
from memjudge.trajectory.windows.window import Window

#: A document's long section is judged a paragraph at a time, of this many characters.
_PARAGRAPH = 500
_MOST_SINGLE_STATEMENTS = 12
#: Shares of a statement's terms: those that make it look like another, and those that tie it to the task.
_LOOKALIKE = 0.6
_ON_THE_TASK = 0.2


class AppendedMemory(Cutter):
    def __init__(self, task: Task, trajectory: Trajectory) -> None:
        self._layout = trajectory.layout
        written: list[str] = []
        self._own: list[range] = []
        for step in trajectory.steps:
            start = len(written)
            written += pieces(step.wrote, 0)
            self._own.append(range(start, len(written)))
        self._step_of = [step for step, own in enumerate(self._own) for _ in own]
        super().__init__(task, trajectory, written, are_turns=self._layout in ("mem0", "amem"))

    def windows(self) -> Iterator[Window]:
        for step in range(len(self.steps)):
            yield from self._faithful(step)
            yield from self._concise(step)
            if source := self.read_by(step):
                yield from self._kept_by_step(step, source)
        yield from self._kept_anywhere()

    def _faithful(self, step: int) -> Iterator[Window]:
        parts = self._parts(self.texts(self._own[step]))
        own_source = self.read_by(step)
        source = own_source or self.context
        for text in parts:
            if own_source and len(source.excerpts) <= MOST_EXCERPTS:
                found = list(range(len(source.excerpts)))
            else:
                found = self.support(source, text, None if own_source or self.are_turns else self._unread)
            yield Window(
                step,
                "faithful",
                text,
                self.question,
                source.quote(found, [text]),
                self._said_just_before(step, text),
                (text,),
                split=len(parts) > 1,
                narrowed=len(found) < len(source.excerpts),
            )

    def _parts(self, statements: Sequence[str]) -> list[str]:
        """What is judged at a time: a statement, or a paragraph of a document's free prose."""
        if self._layout != "document":
            return list(statements)
        if len(statements) > _MOST_SINGLE_STATEMENTS:
            return pieces(statements, _PARAGRAPH)
        on_the_task = list(filter(self._is_on_the_task, statements))
        return on_the_task + pieces((text for text in statements if text not in on_the_task), _PARAGRAPH)

    def _is_on_the_task(self, statement: str) -> bool:
        own = set(terms(statement))
        return len(own & self._context_terms) >= _ON_THE_TASK * len(own)

    def _said_just_before(self, step: int, text: str) -> tuple[str, ...]:
        """A document has to agree with itself, so its windows hold the like sentence of the step before."""
        if self._layout != "document" or step == 0:
            return ()
        nearest = self.texts(self.written.nearest(text, 1, self._own[step - 1]))
        return nearest if overlap(text, nearest) >= SAME_MATTER / 3 else ()

    def _concise(self, step: int) -> Iterator[Window]:
        """The statement of this step that is most like an earlier one, or that only copies a turn."""
        candidates = []
        for statement in self._own[step]:
            text = self.written.texts[statement]
            # Where a step's own rules ask for a statement, it is no repeat of another step's.
            first = self._own[step].start if self._is_asked_for(step, text) else 0
            earlier = self.texts(self.written.nearest(text, 1, range(first, statement)))
            if earlier and (likeness := self._likeness(text, earlier[0])) >= _LOOKALIKE:
                candidates.append((likeness, len(text), text, earlier))
        if candidates:
            _, _, text, earlier = max(candidates)
            yield Window(step, "concise", text, self.question, memory=earlier, wrote=(text,))
        elif self._layout == "mem0" and (whole := " ".join(self.steps[step].wrote)) in self._raw_turns:
            yield Window(step, "concise", whole, self.question, read=(whole,), wrote=(whole,))

    def _is_asked_for(self, step: int, statement: str) -> bool:
        """Whether the rules of this part of a document hold all that a statement takes from the task."""
        rules = self.steps[step].read
        if self._layout != "document" or not rules:
            return False
        taken = set(terms(statement)) & self._context_terms
        return bool(taken) and taken <= set(terms(rules))

    def _likeness(self, text: str, other: str) -> float:
        """Wordy and terse notes of one fact are alike in the words that come from the context."""
        own, others = set(terms(text)), set(terms(other))
        if self._layout != "document" and own & self._context_terms:  # a document's prose is its own
            own, others = own & self._context_terms, others & self._context_terms
        return len(own & others) / max(len(own), len(others), 1)

    @cached_property
    def _context_terms(self) -> set[str]:
        return {term for text in self.context.index.texts for term in terms(text)}

    @cached_property
    def _raw_turns(self) -> set[str]:
        excerpts = self.context.excerpts
        turns = ([excerpts[place].text for place in passage] for passage in self.context.of_passage)
        return {" ".join(turn) for turn in turns if turn and len(turn) <= MOST_EXCERPTS}

    def _kept_by_step(self, step: int, source: ReadText) -> Iterator[Window]:
        everything = range(len(source.excerpts))
        chosen = self._worth_keeping(source, everything)
        for place in chosen:
            read, nearest = self.coverage(source, place, [place], self._own[step])
            wrote = self.texts(nearest or self._own[step][:1])
            subject, narrowed = source.excerpts[place].text, len(chosen) < len(everything)
            yield Window(step, "kept", subject, self.question, read, (), wrote, narrowed=narrowed)

    def _kept_anywhere(self) -> Iterator[Window]:
        """The passages that no step is known to have read. Any statement may keep them."""
        context, unread = self.context, self._unread
        everything = range(len(context.excerpts))
        if self.are_turns:  # a dialogue's memory answers for every turn
            passages = sorted({context.excerpts[place].passage for place in unread})
            chosen = [p for n in passages for p in self._worth_keeping(context, context.of_passage[n])]
        elif len(unread) < len(everything):
            # Each step has its own rules. The others, such as a route's unused links, need not be written.
            chosen = []
        else:
            chosen = sorted(best_of(self.relevance, MOST_EXCERPTS, within=NEARLY_AS_WELL))
            chosen = chosen or unread[:MOST_EXCERPTS]  # what matters need share no word with the question
        for place in chosen:
            read, nearest = self.coverage(context, place, everything, None)
            wrote = self.texts(sorted(nearest))
            placed = bool(nearest) and overlap(self.written.texts[nearest[0]], read) >= SAME_MATTER
            step = self._step_of[nearest[0]] if placed else self._step_after(place)
            narrowed = len(chosen) < len(unread)
            subject = context.excerpts[place].text
            yield Window(
                step, "kept", subject, self.question, read, (), wrote, narrowed=narrowed, unplaced=not placed
            )

    @cached_property
    def _unread(self) -> list[int]:
        """The context's excerpts that no step is known to have read, such as rules that name no entry."""
        sources = filter(None, map(self.read_by, range(len(self.steps))))
        was_read = {excerpt.text for source in sources for excerpt in source.excerpts}
        return [place for place, excerpt in enumerate(self.context.excerpts) if excerpt.text not in was_read]

    def _worth_keeping(self, source: ReadText, passage: Sequence[int]) -> list[int]:
        """A document must meet every rule. Of a turn, the opening and whatever bears on the question."""
        if self._layout == "document":
            return list(passage)
        asked = best_of(source.index.scores(self.ask), 2, passage, within=NEARLY_AS_WELL)
        return sorted({*passage[:1], *asked})

    def _step_after(self, place: int) -> int:
        """Where an entry on this excerpt would stand, if entries follow the text's order."""
        return min(bisect_left(self._origins, place), len(self.steps) - 1)

    @cached_property
    def _origins(self) -> list[int]:
        """The excerpt that each step most likely comes from, sorted."""
        found = (self.context.index.nearest(" ".join(step.wrote), 1) for step in self.steps)
        return sorted(places[0] for places in found if places)
