"""The text that an agent worked from, sentence by sentence, with who said each and which step read it."""

import re
import textwrap
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import groupby
from math import log

from memjudge.text.retrieval import Index
from memjudge.text.sentences import sentences
from memjudge.text.words import terms, words
from memjudge.trajectory.steps import Task, Trajectory
from memjudge.trajectory.windows import Excerpt, english

#: In characters. A sentence or a statement is cut only past the longest.
LONGEST_PIECE = 500
_SHORT_TURN = 200
_SHORT_SENTENCE = 120

_DATE = r"(?:\[([^\[\]\n]{4,40})\] *)?"
_SPEAKER = r"[^\s:(\[][^\s:(]{0,60}(?: [^\s:(]{1,20}){0,3}"  # such as "Dr. Lee", or an e-mail address
_TURN = re.compile(rf"{_DATE}({_SPEAKER})(?: \(([^()\n]{{4,40}})\))?: +{_DATE}(.*)", re.S)
_CAPITALISED = re.compile(r"(?<=[\w,] )[A-Z]\w+")


class ReadText:
    """A *place* is a sentence's index. `read_text` lets the two sides of a pair share one of these."""

    def __init__(self, parts: Sequence[str], is_conversation: bool | None = None) -> None:
        lines = [[line.strip() for line in part.splitlines() if line.strip()] for part in parts]
        if is_conversation is None:
            is_conversation = _is_conversation([line for own in lines for line in own])
        self.is_conversation = is_conversation
        self.excerpts: list[Excerpt] = []
        self.of_part: list[range] = []
        self.turn_of: list[range] = []  # for each place, the places of its turn or paragraph
        last = Excerpt("")
        for own in lines:
            part_start = len(self.excerpts)
            for line in own:
                last = _as_turn(line, last) if self.is_conversation else Excerpt(line)
                found = [replace(last, text=text) for text in pieces(sentences(last.text))]
                turn = range(len(self.excerpts), len(self.excerpts) + len(found))
                self.excerpts += found
                self.turn_of += [turn] * len(found)
            self.of_part.append(range(part_start, len(self.excerpts)))

    @cached_property
    def index(self) -> Index:
        return Index([f"{excerpt.speaker} {excerpt.text}" for excerpt in self.excerpts])

    @cached_property
    def _sentences_with(self) -> Counter[str]:
        return Counter(term for text in self.index.texts for term in set(terms(text)))

    @cached_property
    def speakers(self) -> list[str]:
        return list(dict.fromkeys(excerpt.speaker for excerpt in self.excerpts if excerpt.speaker))

    @cached_property
    def names(self) -> frozenset[str]:
        found = (name for excerpt in self.excerpts for name in _CAPITALISED.findall(excerpt.text))
        return frozenset([*found, *self.speakers])

    @cached_property
    def places_of(self) -> dict[str, list[int]]:
        places = defaultdict(list)
        for place, excerpt in enumerate(self.excerpts):
            places[excerpt.text].append(place)
        return dict(places)

    def has(self, term: str) -> bool:
        return term in self._sentences_with

    def rarity(self, some_terms: Iterable[str]) -> float:
        """How much these terms tell, in all. The rarer in the text, the more."""
        return sum(
            log(1 + (len(self.excerpts) + 1) / max(self._sentences_with[t], 1)) for t in sorted(some_terms)
        )

    def by_assistant(self, place: int) -> bool:
        return self.excerpts[place].speaker.lower() in english.ASSISTANTS

    def quote(self, places: Iterable[int]) -> tuple[Excerpt, ...]:
        """These sentences in the text's order, with those of one turn joined."""
        turns = (list(own) for _, own in groupby(sorted(set(places)), lambda place: self.turn_of[place]))
        return tuple(
            replace(self.excerpts[own[0]], text=" ".join(self.excerpts[place].text for place in own))
            for own in turns
        )

    def with_context(self, place: int, end: int) -> list[int]:
        """A sentence with those that it leans on, and any correction that follows it before ``end``."""
        turn = self.turn_of[place]
        leans = english.REFERS_BACK.match(self.excerpts[place].text) and place > turn.start
        found = [place - 1, place] if leans else [place]
        if not self.is_conversation:
            return found
        if self.size(turn) <= _SHORT_TURN:
            found = list(turn)
        elif place + 1 in turn and self.size([place + 1]) <= _SHORT_SENTENCE:
            found.append(place + 1)
        speaker = self.excerpts[place].speaker
        following = [
            p for p in range(found[-1] + 1, min(place + 8, end)) if self.excerpts[p].speaker == speaker
        ]
        corrections = [p for p in following[:2] if english.CORRECTION.search(self.excerpts[p].text[:25])]
        return [*self.question_before(found[0]), *found, *corrections]

    def question_before(self, place: int) -> list[int]:
        """The other speaker's question, if this sentence may answer it: "Two, both boys" needs that."""
        last = self.turn_of[place].start - 1
        if last < 0 or place > last + 2 or self.excerpts[last].speaker == self.excerpts[place].speaker:
            return []
        return [last] if english.is_question(self.excerpts[last].text) else []

    def size(self, places: Iterable[int]) -> int:
        return sum(len(self.excerpts[place].text) for place in places)

    def shares(self, readers: Sequence["ReadText"]) -> list[range]:
        """The places that fell to each of some steps, which read this text in order.

        What no step read goes to the step that passed it over. That is how evidence that an agent was never
        shown is still asked about.
        """
        shares, end = [], 0
        for reader in readers:
            start = end
            for excerpt in reader.excerpts:
                found = self.places_of.get(excerpt.text, [])
                if (following := bisect_left(found, end)) < len(found):
                    end = found[following] + 1
            shares.append(range(start, end))
        return shares

    def share_copied(self, statements: Iterable[str]) -> float:
        """The share of the text that these statements repeat word for word. A very short text has none."""
        written = {run for statement in statements for run in _runs_of_words(statement)}
        runs = [run for excerpt in self.excerpts for run in _runs_of_words(excerpt.text)]
        return sum(run in written for run in runs) / len(runs) if runs and len(self.excerpts) > 2 else 0.0


@lru_cache(maxsize=16)
def read_text(parts: tuple[str, ...]) -> ReadText:
    return ReadText(parts)


def what_was_read(task: Task, trajectory: Trajectory) -> tuple[ReadText, list[Sequence[int]]]:
    """The whole text, and the places in it that each step answers for."""
    inputs = [step.input for step in trajectory.steps]
    context = read_text(task.passages)
    if not any(inputs):
        if trajectory.layout == "chain" and len(inputs) == len(task.passages):
            return context, list(context.of_part)
        return context, [()] * len(inputs)
    if task.passages:
        readers = [ReadText([text], context.is_conversation) for text in inputs]
        found = [excerpt.text in context.places_of for reader in readers for excerpt in reader.excerpts]
        if 2 * sum(found) > len(found) and trajectory.layout == "document":
            places = context.places_of
            return context, [[places[e.text][0] for e in r.excerpts if e.text in places] for r in readers]
        if 2 * sum(found) > len(found):
            return context, list(context.shares(readers))
    text = read_text((*task.passages, *inputs))
    return text, list(text.of_part[len(task.passages) :])


def pieces(statements: Iterable[str]) -> list[str]:
    """The statements, with overlong ones cut. No text is lost."""
    return [
        piece
        for text in statements
        for piece in ([text] if len(text) <= LONGEST_PIECE else textwrap.wrap(text, LONGEST_PIECE))
    ]


def _is_conversation(lines: Sequence[str]) -> bool:
    """Paragraphs can have titles too, but those differ, and a conversation's speakers come back."""
    turns = [turn for line in lines if (turn := _TURN.fullmatch(line))]
    speakers = {turn[2].lower() for turn in turns}
    if speakers & english.USERS:
        return True
    is_spoken = any(english.FIRST_PERSON.search(turn[5]) for turn in turns)
    is_dated = any(english.NAMES_A_DATE.search(turn[1] or turn[3] or "") for turn in turns[:1] + turns[-1:])
    return 2 * len(turns) > len(lines) and (
        is_dated or (len(speakers) <= max(2, len(turns) // 2) and is_spoken)
    )


def _as_turn(line: str, last: Excerpt) -> Excerpt:
    """A line without a speaker goes on with the turn before it."""
    turn = _TURN.fullmatch(line)
    if not turn:
        return replace(last, text=line)
    listener = last.listener if turn[2] == last.speaker else last.speaker
    return Excerpt(turn[5], turn[2], listener, turn[1] or turn[3] or turn[4] or "")


def _runs_of_words(text: str, length: int = 4) -> Collection[tuple[str, ...]]:
    own = words(text.lower())
    return [tuple(own[start : start + length]) for start in range(max(len(own) - length, 0) + 1)]
