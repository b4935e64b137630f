"""What an agent is given, the record of what it did, and whether its answer is right."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field

import regex

from memjudge.backends.protocol import Status
from memjudge.text.words import words
from memjudge.trajectory.steps import Step


@dataclass(frozen=True)
class AgentTask:
    """A text to read, a chunk at a time. With no question, the agent keeps a general memory of it."""

    id: str
    question: str
    chunks: Sequence[str] = field(repr=False)
    #: The right answer, if it is known.
    expected: str | None = None
    #: The indexes of the chunks that the answer rests on, and all the chunks without those passages.
    evidence: Sequence[int] = ()
    without_evidence: Sequence[str] = field(default=(), repr=False)
    group: str = ""
    #: Names from `memjudge.data.provenance`.
    restrictions: Sequence[str] = ()


@dataclass(frozen=True)
class Failure:
    """Why a rollout stopped. Only the status "failed" can be mended by running it again."""

    status: Status
    error: str


@dataclass(frozen=True)
class JudgedDraft:
    """An update that a judge was shown."""

    text: str
    score: float
    kept: bool = False
    #: What the judge found wrong with it.
    fault: str | None = None


@dataclass(frozen=True)
class Draft:
    """A model's reply to an update, and the memory that it leaves."""

    text: str
    memory: list[str]
    #: The reply ran out of tokens.
    cut_off: bool = False
    #: The reply was not the JSON that Mem0 asks for, so nothing was stored.
    unparsed: bool = False
    #: On the draft that a gate keeps: all those that its judge saw.
    judged: list[JudgedDraft] = field(default_factory=list)


@dataclass(eq=False)
class Rollout:
    """One run of an agent on a task. The agent fills in the steps, or the failure."""

    task: AgentTask
    #: Rollouts with different numbers sample differently.
    number: int = 1
    #: Whether the agent reads the text without its evidence.
    withheld: bool = False
    #: The step, from 1, that a weaker model writes.
    weak_step: int | None = None
    #: A step's memory is the whole of it: one text, one for each part begun so far, or Mem0's entries.
    steps: list[Step] = field(default_factory=list)
    #: For each step, the draft that was kept.
    kept: list[Draft] = field(default_factory=list)
    answer: str | None = None
    failure: Failure | None = None

    @property
    def kind(self) -> str:
        return "withheld" if self.withheld else "weak" if self.weak_step else "plain"

    @property
    def id(self) -> str:
        return f"{self.task.id}-{self.number if self.kind == 'plain' else self.kind}"

    @property
    def chunks(self) -> Sequence[str]:
        return self.task.without_evidence if self.withheld else self.task.chunks

    @property
    def memory(self) -> list[str]:
        return list(self.steps[-1].memory) if self.steps else []

    @property
    def correct(self) -> bool | None:
        """None without an expected answer, and for an answer that may be right in other words."""
        if self.answer is None or self.task.expected is None:
            return None
        return is_correct(self.answer, self.task.expected, self.task.question)

    def add_step(self, chunk: str, memory: Sequence[str], draft: Draft, part: int | None = None) -> None:
        """A merge reads no chunk. ``part`` is the parallel agent's, from 1."""
        self.steps.append(Step(input=chunk, memory=tuple(memory), part=part))
        self.kept.append(draft)


# Marking an answer

_ARTICLES = ("a", "an", "the")
# Words that only turn an answer into a sentence, in English and then in Chinese and Japanese.
_LINKS = [
    *["is", "are", "was", "were", "in", "at", "it", "he", "she", "they", "now", "currently", "still", "and"],
    *"他她它们是在的了はにです",
]
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"
_DIGITS = {word: str(number) for number, word in enumerate(_NUMBERS.split())} | {"none": "0"}
_UNIT = regex.compile(r"[\p{Sc}%\u00b0]")
_WITH_SYMBOLS = regex.compile(
    r"""(
        (?<![a-z\d]) -?\d+(?:\.\d+)? (?![a-z\d])     # a number keeps its sign and its decimal point
      | (?<![a-z\d]) [a-z]+ [+#]+ (?![a-z\d])        # C++, C#, A+
      | (?<![a-z\d]) [a-z]{1,2} - (?![\w-])          # A-
      | [\p{Sc}\p{Sm}\p{So}%]                        # a currency, an operator or an emoji
    )""",
    regex.VERBOSE,
)


def is_correct(answer: str, expected: str, question: str) -> bool | None:
    """True for an exact match, but for case, punctuation, articles and words that restate the question.

    None if one holds all the words of the other, as "Ada Quill" does "Ada". That is no match, but it may
    be right, and so must not be the worse side of a pair.
    """
    given, wanted = _words(answer), _words(expected)
    if not (_UNIT.search(answer) and _UNIT.search(expected)):  # "$5" says "5", but not "\u20ac5"
        given, wanted = ([word for word in own if not _UNIT.match(word)] or own for own in (given, wanted))
    if given == wanted:
        return True
    # To "Where is Ada?", "Ada is in the garden" says just "garden".
    restating = {*_words(question), *_LINKS} - set(wanted)
    is_offered = set(wanted) <= set(_words(question))  # as in "Tea or coffee?", where the other words decide
    if not is_offered and [word for word in given if word not in restating] == wanted:
        return True
    if given and wanted and (set(wanted) <= set(given) or set(given) <= set(wanted)):
        return None
    return False


def _words(text: str) -> list[str]:
    """A text's words, with the symbols that change what they mean."""
    text = unicodedata.normalize("NFKC", text).casefold().replace("\N{MINUS SIGN}", "-")
    text = regex.sub(r"(?<=\d),(?=\d{3}(?!\d))", "", text)  # the commas between thousands
    found = []
    for index, piece in enumerate(_WITH_SYMBOLS.split(text)):
        found += [piece] if index % 2 else [_DIGITS.get(word, word) for word in words(piece)]
    # The last word is no article, as in "Plan A".
    return [word for word in found[:-1] if word not in _ARTICLES] + found[-1:]
