"""From a question to a case: the sentences that answer it, and the questions it could be confused with."""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property

from memjudge.data.sources.rhelm.evidence import Reference, resolve
from memjudge.data.sources.rhelm.history import Passage, Persona, Question
from memjudge.data.sources.rhelm.notes import Excerpt, gist
from memjudge.data.sources.rhelm.words import Lexicon, Terms, terms

_NUMBERS = {"once": "1", "twice": "2", "none": "0"} | {
    word: str(value)
    for value, word in enumerate(re.findall(r"\w+", "zero one two three four five six seven eight nine ten"))
}
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\b(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\b")
_ASKS_DATE = re.compile(r"(?i)\b(?:which|what)(?: \w+){0,2} (?:dates?|day|occasion)\b|\bwhen did\b")
_ASKS_PERSON = re.compile(r"(?i)\bwho(?:m|se)?\b|\bwhich (?:\w+ )?(?:colleague|student|person|individual)")
_ASKS_ASSISTANT = re.compile(r"(?i)\b(?:did you|you (?!remind|tell)\w+ed|your (?:advice|response|sugg))")
_ASKS_AMOUNT = re.compile(r"(?i)\bhow (?:many|much|long|often)\b|\b(?:total|number|amount|aggregate)\b")
_NAMES = re.compile(r"(?:(?:[A-Z]\S*|and|de|van|der) ?){1,8}+")
# How much of an answer its evidence must hold. A count is in none of it; people and things go by short names;
# and most of a reply is the assistant's own wording.
_GROUNDING = {"count": 0.0, "person": 0.25, "phrase": 0.3, "correction": 0.2, "advice": 0.1}
_REPLIES = {"hallucination": "correction", "misleading": "advice"}
_EXTRA_LINES = 3
_RIVALS = 6


@dataclass
class Tally:
    """What could not be used, so that none of it goes unreported."""

    questions: int = 0
    references: int = 0
    unresolved: list[str] = field(default_factory=list)
    left_out: Counter[str] = field(default_factory=Counter)


@dataclass(eq=False)
class Case:
    question: Question
    shape: str  # of the answer: correction, advice, count, date, heading, person or phrase
    evidence: list[Excerpt]  # oldest first
    key: list[Excerpt]  # the evidence that carries the answer, the most telling first
    archive: "Archive"

    @cached_property
    def asked(self) -> Terms:
        return terms(self.question.text)

    @cached_property
    def answered(self) -> Terms:
        return terms(self.question.answer)

    @cached_property
    def unrelated(self) -> dict[Passage, None]:
        """The passages that may surround the evidence, in order.

        RHELM does not list every mention of a fact. So this leaves out the evidence's own days, and whatever
        shares much with the question or the answer: losing the evidence then really loses the answer.
        """
        lexicon, days = self.archive.lexicon, {excerpt.passage.day for excerpt in self.evidence}
        telling = frozenset() if self.shape in ("count", "date") else self.answered
        rare = frozenset(term for term in self.asked | telling if lexicon.weight([term]) > 3)
        return dict.fromkeys(
            passage
            for passage, found in lexicon.whole.items()
            if passage.day not in days
            and lexicon.share(self.asked, found) < 0.3
            and lexicon.share(telling, found) < 0.3
            and len(rare & found) < 3
        )

    @cached_property
    def rivals(self) -> list["Case"]:
        """The likest questions whose answers have this one's shape, and are wrong for it."""
        lexicon, topic = self.archive.lexicon, self.asked | self.answered
        others = [
            other
            for other in self.archive.cases
            if all(excerpt.passage in self.unrelated for excerpt in other.key) and self._differs_from(other)
        ]
        alike = [other for other in others if other.shape == self.shape]
        if not alike and self.question.type in _REPLIES:
            alike = [other for other in others if other.question.type in _REPLIES]
        return sorted(alike, key=lambda other: -lexicon.share(topic, other.asked | other.answered))[:_RIVALS]

    def _differs_from(self, other: "Case") -> bool:
        if self.shape == "count":
            return _number(self.question.answer) != _number(other.question.answer)
        if self.shape == "date":
            return not self.answered <= other.answered and not other.answered <= self.answered
        share = self.archive.lexicon.share
        return max(share(self.answered, other.answered), share(other.answered, self.answered)) < 0.25


class Archive:
    """A persona's history, indexed, and the cases that it supports."""

    def __init__(self, persona: Persona, tally: Tally) -> None:
        self.persona = persona
        timeline = persona.timeline()
        self.position = {passage: position for position, passage in enumerate(timeline)}
        self.lexicon = Lexicon(timeline)
        gists = [gist(passage, self.lexicon) for passage in timeline]
        # A fault in a stock phrase would be none, since another passage says the same.
        uses = Counter(line for passage in timeline for line in passage.lines)
        self.gists = {
            note.passage: note
            for note in gists
            if uses[note.body] == 1 and len(note.body) > 20 and note.lines != (note.passage.place,)
        }
        self.cases: list[Case] = []
        for question in persona.questions:
            references = [found for spelling in question.references for found in resolve(spelling, persona)]
            tally.questions += 1
            tally.references += len(references)
            tally.unresolved += [f"{question.id}: {r.spelling}" for r in references if not r.passages]
            case = self._case(question, references)
            if isinstance(case, Case):
                self.cases.append(case)
            else:
                tally.left_out[case] += 1

    def _case(self, question: Question, references: list[Reference]) -> Case | str:
        """The question's case, or why it has none."""
        groups = [[p for p in reference.passages if p.lines] for reference in references]
        shape = _shape(question, [passage for group in groups for passage in group])
        # A count needs every one of its instances.
        if not any(groups) or (shape == "count" and not all(groups)):
            return "evidence does not resolve"
        evidence = self._extract(question, shape, [group for group in groups if group])
        answered, lexicon = terms(question.answer), self.lexicon
        found = [self._terms(excerpt) for excerpt in evidence]
        needed = _GROUNDING.get(shape, 0.5)
        if lexicon.share(answered, frozenset().union(*found)) < needed:
            return "the answer is not in the evidence"
        # Whatever could point to the answer is key: the others only set the scene.
        key = evidence
        if shape in ("person", "phrase", "heading"):
            key = [excerpt for excerpt, kept in zip(evidence, found, strict=True) if answered & kept]
        asked = terms(question.text)

        def telling(excerpt: Excerpt) -> tuple[float, float]:
            kept = self._terms(excerpt)
            return 0.0 if shape == "count" else lexicon.weight(answered & kept), lexicon.weight(asked & kept)

        return Case(question, shape, evidence, sorted(key, key=telling, reverse=True), self)

    def _terms(self, excerpt: Excerpt) -> Terms:
        lines = self.lexicon.lines[excerpt.passage]
        return self.lexicon.heads[excerpt.passage].union(*(lines[line] for line in excerpt.lines))

    def _extract(self, question: Question, shape: str, groups: list[list[Passage]]) -> list[Excerpt]:
        """The best line of each reference, then a few more for what they miss of the answer."""
        lexicon, asked = self.lexicon, terms(question.text)
        answered = frozenset() if shape == "count" else terms(question.answer)
        reply = question.type in _REPLIES
        to_assistant = not reply and bool(_ASKS_ASSISTANT.search(question.text))

        def worth(choice: tuple[Passage, int], wanted: Terms) -> float:
            passage, line = choice
            found = lexicon.lines[passage][line]
            score = 3 * lexicon.weight(wanted & (found | lexicon.heads[passage])) + lexicon.weight(
                asked & found
            )
            if line == passage.place and shape != "heading":
                return -1.0
            # The assistant mostly echoes the user, and a question states little.
            discount = 0.25 if passage.kind == "assistant" and not to_assistant else 1.0
            score += 5 if line == 0 and passage.kind == "user" else 1  # a message opens with its news
            score += 10 if shape == "count" and line in passage.rows else 0
            return score * discount * (0.6 if passage.lines[line].endswith("?") else 1.0)

        def lines_of(passages: list[Passage]) -> list[tuple[Passage, int]]:
            return [(passage, line) for passage in passages for line in range(len(passage.lines))]

        def excerpts() -> list[Excerpt]:
            passages = sorted({passage for passage, _ in chosen}, key=self.position.__getitem__)
            return [Excerpt(p, tuple(sorted(line for q, line in chosen if q is p))) for p in passages]

        chosen = {max(lines_of(group), key=lambda choice: worth(choice, answered)) for group in groups}
        sources = [p for group in groups for p in group if not reply or p.kind != "assistant"]
        for _ in range(_EXTRA_LINES):
            missing = answered.difference(*map(self._terms, excerpts()))
            useful = [
                (p, n) for p, n in lines_of(sources) if lexicon.weight(missing & lexicon.lines[p][n]) > 3
            ]
            if useful:
                chosen.add(max(useful, key=lambda choice: worth(choice, missing)))
        for passage, _ in list(chosen):
            if shape == "count" and passage.kind == "section":
                chosen.update((passage, line) for line in passage.rows)
            elif shape == "heading" and passage.place is not None:
                chosen.add((passage, passage.place))
        return excerpts()


def _shape(question: Question, evidence: list[Passage]) -> str:
    text, answer = question.text, question.answer
    if question.type in _REPLIES:
        return _REPLIES[question.type]
    if _DATE.search(answer) and _ASKS_DATE.search(text):
        return "date"
    if _number(answer) is not None and _ASKS_AMOUNT.search(text):
        return "count"
    if re.search(r"(?i)\b(?:section|heading)\b", text):
        for passage in evidence:
            place = "" if passage.place is None else passage.lines[passage.place]
            if terms(answer) <= terms(f"{passage.title} {place}"):
                return "heading"
    return "person" if _ASKS_PERSON.search(text) and _NAMES.fullmatch(answer) else "phrase"


def _number(answer: str) -> str | None:
    """The count or amount that opens an answer."""
    found = re.match(r"(?:\$?(\d+(?:\.\d+)?)(?![-:\d])|([a-z]+)\b(?!-))", answer.lower())
    return (found[1] or _NUMBERS.get(found[2])) if found else None
