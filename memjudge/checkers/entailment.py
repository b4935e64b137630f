"""An entailment model as a checker. Each window becomes a few questions: a premise, and a hypothesis."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from scipy.special import expit

from memjudge.backends.classifier import CONTRADICTION, ENTAILMENT
from memjudge.checkers.language import is_english
from memjudge.checkers.phrasing import as_premise, as_said, as_statement
from memjudge.prompt import Chat, Choice
from memjudge.text.words import overlap, words
from memjudge.trajectory.windows import Window, english

#: For each question, the log-odds at which a Yes is as likely right as a No. Set on real, clean notes.
EVEN_AT = {
    "supported": -2.0,  # the evidence entails a statement
    "repeated": -1.0,  # an older statement entails it
    "held": 0.0,  # the memory entails a passage, or a statement that was removed
    "outdated": 2.0,  # the text contradicts a statement that stays, or an earlier passage
    "replaced": 1.25,  # the text contradicts a statement that was removed
    "small talk": 1.0,  # a turn needs no note
}
#: Log-odds are divided by this, so that doubts about sound windows still rank.
_TEMPERATURE = 1.3

# Such a model misjudges in known ways, which the words can set right. These are added to its log-odds.
_NO_WORD_FOUND = -1.0  # it overlooks one wrong word: this is for a statement whose words are all missing
_ALL_HEARSAY = -10.0  # it overlooks who spoke: this is for one whose words are all another speaker's
_CUE_OF_CHANGE = 1.5  # it takes "also" for "instead"
# A search of a whole text, as for the entries of a dump, finds a near match for anything. So there the words
# count for more: those that are in none of the excerpts, and those that are not in the best one.
_NOT_FOUND_BY_SEARCH = -5.0
_NOT_IN_ONE_PLACE = -7.0
_USUAL_LOSS = 4.0  # a true entry may lose this much by those, so it is given back
_MOST_GAIN = 2.0  # two names that change places have all the words too
_REPEAT_IN_A_DUMP = -5.0

#: An answer can take several hops, which such a model cannot follow. One whose words are held gets this.
_ANSWER_IN_MEMORY = 0.55
#: No note entails a passage of more words, and one of less weight is not worth a request.
_MOST_WORDS_TO_ENTAIL = 30
_LEAST_WEIGHT = 0.3
_SMALL_TALK = "It tells nothing about the speaker."


class Question(NamedTuple):
    name: str  # a key of `EVEN_AT`
    premise: str
    hypothesis: str


@dataclass(frozen=True)
class EntailmentChecker:
    #: A grounding model has no label for contradiction. It is asked whether the denial is entailed.
    has_contradiction: bool = True
    multilingual: bool = False

    def can_read(self, window: Window) -> bool:
        return self.multilingual or is_english(window)

    def requests(self, window: Window, family: str) -> list[Choice]:
        return list(map(self._request, questions(window)))

    def soundness(self, window: Window, log_odds: Sequence[float]) -> float:
        chances = [
            float(expit((value + _correction(question, window) - EVEN_AT[question.name]) / _TEMPERATURE))
            for question, value in zip(questions(window), log_odds, strict=True)
        ]
        yes = max(chances, default=0.0)
        if window.aspect in ("concise", "current"):  # there a Yes is the fault
            return 1 - yes
        if window.aspect == "answer":
            return max(yes, _ANSWER_IN_MEMORY * overlap(window.subject, window.memory))
        return max(yes, window.covered)

    def right_answers(self, window: Window, family: str, is_sound: bool) -> list[tuple[Choice, bool]]:
        asked = {question.name: self._request(question) for question in questions(window)}
        if window.aspect in ("concise", "current"):
            return [(request, not is_sound) for request in asked.values()]
        if not is_sound:
            return [(request, False) for request in asked.values()]
        # One Yes makes a window sound, and a label does not say which. The words mostly do.
        reason = "supported"
        if window.aspect == "preserved":
            reason = "replaced" if window.people.is_spoken else "unknown"
        elif window.aspect == "kept" and not (window.memory or english.asked_terms(window.question)):
            reason = "small talk"
        return [(asked[reason], True)] if reason in asked else []

    def _request(self, question: Question) -> Choice:
        label, hypothesis = ENTAILMENT, question.hypothesis
        if question.name in ("outdated", "replaced") and self.has_contradiction:
            label = CONTRADICTION
        elif question.name in ("outdated", "replaced"):
            hypothesis = f"This is no longer true: {hypothesis}"
        return Choice(Chat("", question.premise), hypothesis, (label, "other"))


def questions(window: Window) -> list[Question]:
    """One with no premise is not asked, and so is a No."""
    found = _on_a_passage(window) if window.aspect == "kept" else _on_a_statement(window)
    return [question for question in found if question.premise]


def _on_a_statement(window: Window) -> list[Question]:
    claim = as_statement(window.subject, window.people)
    read, memory = as_premise(window.read, window.people, claim), _joined(window.memory, window)
    if window.aspect == "faithful" and window.is_update:  # or the old value would count against the new
        return [Question("supported", f"Earlier: {memory} Update: {read}", claim)]
    if window.aspect == "faithful":
        return [Question("supported", f"{memory} {read}".strip(), claim)]
    if window.aspect == "concise":
        return [Question("repeated", memory, claim)]
    if window.aspect == "current":
        # "The 21st, not the 12th" is plainer beside the note that was made of it.
        new = _joined(window.wrote, window) if window.people.is_spoken else ""
        return [Question("outdated", f"{read} {new}".strip(), claim)]
    if window.aspect == "preserved":
        holders = [note for note in window.wrote if overlap(window.subject, [note]) >= 0.3]
        return [Question("held", _joined(holders, window), claim), Question("replaced", read, claim)]
    return [Question("supported", memory, f'The answer to "{window.question}" is: {claim}')]


def _on_a_passage(window: Window) -> list[Question]:
    """The reasons for which a memory may lack a passage's words."""
    if window.covered == 1 or window.weight < _LEAST_WEIGHT:
        return []
    *question, passage = window.read
    said = as_said(passage, window.people)
    found = [Question("outdated", as_premise(window.later, window.people, said), said)]
    if len(words(window.subject)) <= _MOST_WORDS_TO_ENTAIL:
        found.append(Question("held", _joined(window.memory, window), said))
    if passage.speaker and not (window.wrote or window.is_condition):
        # Here "I" and "you" stay as they are: they are the best sign of whom a turn is about.
        asked = "".join(f"Asked: {excerpt.text} Reply: " for excerpt in question)
        found.append(Question("small talk", asked + passage.text, _SMALL_TALK))
    return found


def _joined(notes: Iterable[str], window: Window) -> str:
    return " ".join(as_statement(note, window.people) for note in notes)


def _correction(question: Question, window: Window) -> float:
    """What to add to a question's log-odds."""
    if window.aspect == "concise" and window.searched:
        return _REPEAT_IN_A_DUMP
    if question.name in ("outdated", "replaced") and window.aspect != "kept":
        text = " ".join(excerpt.text for excerpt in window.read)
        return _CUE_OF_CHANGE * (bool(english.CHANGE.search(text)) - bool(english.ADDITION.search(text)))
    if window.aspect != "faithful":
        return 0.0
    missing = 1 - overlap(question.hypothesis, [question.premise])
    change = _NO_WORD_FOUND * missing + _ALL_HEARSAY * window.hearsay
    if not window.searched:
        return change
    claim = english.without_lead_in(window.subject)
    shares = (overlap(claim, [f"{turn} {turn.listener} user"]) for turn in window.read)
    by_words = _NOT_FOUND_BY_SEARCH * missing + _NOT_IN_ONE_PLACE * (1 - max(shares, default=0))
    return change + min(by_words + _USUAL_LOSS, _MOST_GAIN)
