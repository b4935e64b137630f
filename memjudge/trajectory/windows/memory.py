"""An agent's memory, followed from step to step. Every layout is read as changes to it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from memjudge.text.retrieval import Index, best_of
from memjudge.text.words import content_words, overlap, terms, words
from memjudge.trajectory.steps import Trajectory
from memjudge.trajectory.windows import People, english
from memjudge.trajectory.windows.source import ReadText, pieces

# How alike two texts are, as the share of one's terms that the other has.
TOUCHES = 0.25
SAME_MATTER = 0.5
MOST_OF = 0.7
REWORDED = 0.85

#: Shares of the notes that are drawn from one speaker, of a sample of this many.
_MOSTLY, _NEARLY_ALL, _NOTES_SAMPLED = 0.65, 0.9, 100


class Update(NamedTuple):
    start: tuple[str, ...] | None  # the memory that the step starts from; None for the last step's
    added: tuple[str, ...]
    removed: tuple[str, ...]


class Memory:
    """It knows every statement of the trajectory, and holds those of the step that it has come to.

    A *selection* is an array with a truth value for each statement.
    """

    def __init__(self, trajectory: Trajectory, text: ReadText, has_readings: bool) -> None:
        self.updates = list(updates_of(trajectory))
        self.statements = statements_of(self.updates)
        self.people = _people(text, self.statements, has_readings)
        #: The places in the text that each statement was drawn from.
        self.drawn_from: dict[str, set[int]] = {}
        #: Statements that speak of the task, and so are evidence of nothing.
        self.remarks: set[str] = set()
        self._index = Index(self.statements)
        self._number_of = {statement: number for number, statement in enumerate(self.statements)}
        self._copies = np.zeros(len(self.statements), dtype=int)
        self._drawn_on: dict[int, list[str]] = defaultdict(list)

    def begin(self, update: Update) -> np.ndarray:
        """Make a step's removals, and select what was held before. Its additions come one by one."""
        if update.start is not None:
            self._copies[:] = 0
            for statement in update.start:
                self.add(statement)
        before = self.held() | self.select(update.removed)  # a log can remove what it never showed
        for number in map(self._number_of.__getitem__, update.removed):
            self._copies[number] = max(self._copies[number] - 1, 0)
        return before

    def add(self, statement: str) -> None:
        self._copies[self._number_of[statement]] += 1

    def link(self, statement: str, places: set[int]) -> None:
        self.drawn_from[statement] = places
        for place in places:
            self._drawn_on[place].append(statement)

    def holds(self, statement: str) -> bool:
        return statement in self._number_of and self._copies[self._number_of[statement]] > 0

    def held(self) -> np.ndarray:
        return self._copies > 0

    def select(self, statements: Iterable[str]) -> np.ndarray:
        selection = np.zeros(len(self.statements), dtype=bool)
        selection[[self._number_of[statement] for statement in statements]] = True
        return selection

    def notes_on(self, places: Iterable[int]) -> list[str]:
        """The statements that are held, and were drawn from these places."""
        drawn = (statement for place in places for statement in self._drawn_on.get(place, ()))
        return list(filter(self.holds, dict.fromkeys(drawn)))

    def nearest(self, text: str, among: np.ndarray, most: int, within: float = 0.0) -> tuple[str, ...]:
        best = best_of(self._index.scores(self._without_owner(text)) * among, most + 2, within=within)
        return tuple(self.statements[n] for n in best if self.statements[n] not in self.remarks)[:most]

    def share_in(self, text: str, others: Sequence[str]) -> float:
        return overlap(self._without_owner(text), others)

    def topic_of(self, statement: str) -> str:
        return "".join(content_words(self._without_owner(statement))[:1])

    def _without_owner(self, text: str) -> str:
        """Most notes name the owner, so that is no sign of being on the same matter."""
        names = ("user", "User", self.people.owner, self.people.user_name)
        return " ".join(word for word in words(text) if word not in names)


def updates_of(trajectory: Trajectory) -> Iterator[Update]:
    cut = cache(lambda text: pieces([text]))  # most statements are carried over from step to step

    def counted(texts: Iterable[str | None]) -> Counter[str]:
        return Counter(piece for text in texts if text for piece in cut(text))

    for step in trajectory.steps:
        if step.changes is not None:
            start = tuple(counted(step.before).elements()) or None
            old = counted(change.old for change in step.changes)
            new = counted(change.new for change in step.changes)
        elif trajectory.layout == "chain":
            old, new = counted(step.before), counted(step.memory)
            start = tuple(old.elements())
        else:
            start, old, new = None, Counter(), counted(step.memory)
        yield Update(start, tuple((new - old).elements()), tuple((old - new).elements()))


def statements_of(updates: Iterable[Update]) -> list[str]:
    return list(dict.fromkeys(text for update in updates for texts in update for text in texts or ()))


def counterparts(own: Sequence[str], others: Sequence[str]) -> dict[str, str]:
    """For statements that two trajectories word differently, the other's. Each is the other's nearest."""
    mine, theirs = Index(sorted(set(own) - set(others))), Index(sorted(set(others) - set(own)))
    found = {}
    for number, text in enumerate(mine.texts):
        for other in (theirs.texts[place] for place in theirs.nearest(text, 1)):
            first, second = english.without_lead_in(text), english.without_lead_in(other)
            is_alike = min(overlap(first, [second]), overlap(second, [first])) >= SAME_MATTER
            if is_alike and mine.nearest(other, 1) == [number]:
                found[text] = second
    return found


def _people(text: ReadText, statements: Sequence[str], has_readings: bool) -> People:
    """Whose memory this is: the user's, or else that of the speaker from whom most notes are drawn."""
    if not text.is_conversation:
        return People(names=text.names)
    if user := next((name for name in text.speakers if name.lower() in english.USERS), None):
        people = People(user, names=text.names, is_spoken=True, mostly_about=user)
        name = _user_name(text, statements, people)
        return People(user, name, text.names | {name}, is_spoken=True, mostly_about=user)

    speakers = [name for name in text.speakers if name.lower() not in english.ASSISTANTS]
    votes: Counter[str] = Counter()
    for statement in statements[:: len(statements) // _NOTES_SAMPLED + 1]:
        named = [word for word in words(statement)[:1] if word in speakers]
        nearest = (text.excerpts[place] for place in text.index.nearest(statement, 3))
        told = [found for found in nearest if not english.is_question(found.text)]
        # The other speaker often echoes a fact, and does not say "I" then.
        told.sort(key=lambda found: not english.FIRST_PERSON.search(found.text))
        votes.update(named or [found.speaker for found in told[:1]])
    main = max(speakers, key=votes.__getitem__, default="")
    share = 1.0 if len(speakers) == 1 else votes[main] / max(votes.total(), 1)
    # Notes that say "I" are someone's. A dump often has some of the other's facts, with no name on them.
    says_i = 2 * sum(bool(english.FIRST_PERSON.search(note)) for note in statements) > len(statements)
    owner = main if share > (0.5 if says_i else _MOSTLY if has_readings else _NEARLY_ALL) else ""
    return People(owner, names=text.names, is_spoken=True, mostly_about=main if share > _MOSTLY else owner)


def _user_name(text: ReadText, statements: Sequence[str], people: People) -> str:
    """The name that the notes use for the user, if any."""
    openings = Counter(own[0] for statement in statements if (own := words(statement)))
    said = (excerpt.text for excerpt in text.excerpts if excerpt.speaker == people.owner)
    if given := [name for sentence in said for name in english.names_introduced(sentence) if openings[name]]:
        return given[0]
    # An application can know the name, although the user never says it. Most notes then open with it.
    if not openings or any(english.is_about_the_owner(statement, people) for statement in statements):
        return ""
    [(name, count)] = openings.most_common(1)
    is_unknown_name = english.may_be_a_name(name) and not any(map(text.has, terms(name)))
    return name if is_unknown_name and count > max(len(statements) / 2, 1) else ""
