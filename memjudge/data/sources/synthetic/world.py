"""A world whose facts are known, the text that tells them, and the styles in which agents note them."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from memjudge.data.sources.synthetic.lexicon import Lexicon, sentence

Key = tuple[str, str]

# Well under the number of names that the smallest split can make.
_MAX_SUBJECTS = 200


class Fact(NamedTuple):
    subject: str
    attribute: str
    value: str

    @property
    def key(self) -> Key:
        return self.subject, self.attribute

    @property
    def topic(self) -> str:
        return f"the {self.attribute} of {self.subject}"

    def having(self, value: str) -> "Fact":
        return self._replace(value=value)


class Rumour(NamedTuple):
    """A fact that the text mentions only to deny it."""

    fact: Fact


class World:
    """Subjects whose attributes change. The latest fact told about an attribute is its true value."""

    def __init__(self, rng: Random, lexicon: Lexicon) -> None:
        self.rng = rng
        self.lexicon = lexicon
        self.attributes = list(lexicon.attributes)
        self.truth: dict[Key, str] = {}
        self._subjects: list[str] = []
        self._reserved: set[Key] = set()
        self._background: list[Key] = []
        self._scenes: set[str] = set()

    def reserve(self, attribute: str | None = None) -> Fact:
        """A fact about a new subject. ``background`` leaves that attribute of it alone."""
        subject, attribute = self._new_subject(), attribute or self.rng.choice(self.attributes)
        self._reserved.add((subject, attribute))
        return Fact(subject, attribute, self.value(attribute))

    def same_subject(self, fact: Fact) -> Fact:
        """Reserve another attribute of the fact's subject."""
        free = [attribute for attribute in self.attributes if (fact.subject, attribute) not in self._reserved]
        attribute = self.rng.choice(free)
        self._reserved.add((fact.subject, attribute))
        return Fact(fact.subject, attribute, self.value(attribute))

    def same_value(self, fact: Fact) -> Fact:
        """Reserve a new subject that has the fact's attribute and value."""
        return self.reserve(fact.attribute).having(fact.value)

    def value(self, attribute: str, *avoid: str | None) -> str:
        while (value := self.lexicon.draw(self.rng, self.lexicon.attributes[attribute])) in avoid:
            pass
        return value

    def versions(self, fact: Fact, count: int, *avoid: str | None) -> list[Fact]:
        """The fact with ``count`` different values."""
        values: list[str] = []
        for _ in range(count):
            values.append(self.value(fact.attribute, *avoid, *values))
        return [fact.having(value) for value in values]

    def background(self) -> Fact:
        """More about the subject in hand, a change to something told before, or news of another subject."""
        while True:
            roll = self.rng.random()
            if self._background and roll < 0.2:
                key = self.rng.choice(self._background)
                return Fact(*key, self.value(key[1], self.truth[key]))
            if self._background and roll < 0.75:
                subject = self._background[-1][0]
            elif len(self._subjects) < _MAX_SUBJECTS and (roll < 0.93 or not self._subjects):
                subject = self._new_subject()
            else:
                subject = self.rng.choice(self._subjects)
            key = subject, self.rng.choice(self.attributes)
            if key not in self.truth and key not in self._reserved:
                self._background.append(key)
                return Fact(*key, self.value(key[1]))

    def tell(self, fact: Fact | Rumour) -> str:
        """The clause that makes a fact true, or that denies a rumour."""
        if isinstance(fact, Rumour):
            return self.lexicon.draw(self.rng, "rumour", **fact.fact._asdict())
        frame = "change" if fact.key in self.truth else "state"
        self.truth[fact.key] = fact.value
        return self.lexicon.draw(self.rng, frame, **fact._asdict())

    def aside(self, about: Sequence[Key] = (), prose: str = "scene") -> str:
        """A clause that changes nothing: a new scene, or now and then a false rumour ``about`` something."""
        if about and self.rng.random() < 0.12:
            key = self.rng.choice(about)
            return self.tell(Rumour(Fact(*key, self.value(key[1], self.truth.get(key)))))
        while (scene := self.lexicon.draw(self.rng, prose)) in self._scenes:
            pass
        self._scenes.add(scene)
        return scene

    def _new_subject(self) -> str:
        while (subject := self.lexicon.draw(self.rng, "subject")) in self._subjects:
            pass
        self._subjects.append(subject)
        return subject


@dataclass
class Style:
    """An agent's harmless habits. Both sides of a pair draw theirs alike."""

    rng: Random
    lexicon: Lexicon

    def __post_init__(self) -> None:
        self.wordiness = self.rng.choice([0.0, 0.25, 0.5, 0.75, 1.0])
        self.paraphrasing = self.rng.choice([0.0, 0.25, 0.5, 0.75])
        self.bullets = self.rng.random() < 0.3

    def is_wordy(self) -> bool:
        return self.rng.random() < self.wordiness

    def say(self, frame: str, /, **slots: str) -> str:
        return sentence(self.lexicon.draw(self.rng, frame, **slots))

    def note(self, fact: Fact) -> str:
        return self.restate("wordy" if self.is_wordy() else "terse", fact)

    def restate(self, frame: str, fact: Fact) -> str:
        """The fact in a frame of this sort, at times with another name for its attribute."""
        if self.rng.random() < self.paraphrasing:
            fact = fact._replace(attribute=self.lexicon.synonyms[fact.attribute])
        return self.say(frame, **fact._asdict())

    def join(self, lines: Sequence[str]) -> str:
        """The lines in any order, as a list or as a paragraph."""
        lines = self.rng.sample(lines, len(lines))
        return "\n".join(f"- {line}" for line in lines) if self.bullets else " ".join(lines)
