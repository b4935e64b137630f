"""What a judge says of itself, and what it gives back."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from math import isfinite
from typing import Any, TypedDict

from memjudge.backends.protocol import Odds, Status
from memjudge.faults import Aspect
from memjudge.models.card import JudgeCard
from memjudge.pairs import Comparison, Presentation, Verdict
from memjudge.prompt import Prompt
from memjudge.prompt.verdicts import BRACKETS, VerdictForms, read_judgment


@dataclass(frozen=True)
class JudgeInfo:
    """A model with its method and prompt. Equal infos give the same verdicts, up to rounding."""

    model: str
    fingerprint: str
    backend: str
    prompt: Prompt
    card: JudgeCard | None = None
    settings: dict[str, Any] = field(default_factory=dict)
    method: str = "pairwise"
    order_free: bool = False  # each trajectory is scored alone, so the order cannot matter
    former_fingerprints: tuple[str, ...] = ()

    def is_same_model(self, stored: str | None) -> bool:
        """Whether a fingerprint in a file, from this release or the first, is this model's."""
        return stored in (self.fingerprint, *self.former_fingerprints)


class StepScore(TypedDict):
    """A step that counted against one side of a comparison."""

    side: Verdict
    place: str
    score: float
    aspect: str


@dataclass(frozen=True)
class Reply:
    """A judge's answer to one comparison."""

    status: Status
    verdict: Verdict | None = None
    margin: float | None = None  # log P(A) - log P(B), or A's score minus B's
    text: str | None = None  # all that was generated
    explanation: str | None = None
    prompt_tokens: int | None = None
    error: str | None = None
    # From a stepwise judge: the number and part of the step that it blames, and how it read the sides.
    blamed: tuple[int | None, int | None] | None = None
    steps: list[StepScore] | None = None
    windows: dict[str, int] | None = None
    cut_off: bool = False  # the reply reached the token limit
    thought: bool | None = None  # whether the model thought first; None for a verdict from logits
    served_model: str | None = field(default=None, compare=False)  # the model that a server says answered

    @classmethod
    def from_margin(cls, margin: float, prompt_tokens: int | None) -> "Reply":
        """From a verdict's log-odds. Where they are even, the model has named no side."""
        if not isfinite(margin):
            return cls("failed", prompt_tokens=prompt_tokens, error="the verdict's logits are not finite")
        if margin == 0:
            return cls("unparsed", margin=0.0, prompt_tokens=prompt_tokens)
        return cls("ok", "A" if margin > 0 else "B", margin, prompt_tokens=prompt_tokens)

    @classmethod
    def from_text(
        cls,
        text: str,
        shown: Comparison | Presentation,
        prompt_tokens: int | None,
        cut_off: bool,
        in_thought: bool = False,
        forms: VerdictForms = BRACKETS,
    ) -> "Reply":
        sources = (shown.a, shown.b)
        judgment = read_judgment(text, cut_off=cut_off, in_thought=in_thought, sources=sources, forms=forms)
        if judgment is None:
            return cls("unparsed", text=text, prompt_tokens=prompt_tokens, cut_off=cut_off)
        return cls("ok", judgment.verdict, None, text, judgment.explanation, prompt_tokens, cut_off=cut_off)


@dataclass(frozen=True)
class Preference:
    winner: Verdict | None  # None on an exact tie, as between identical trajectories
    probability_a: float  # that A is better, from the mean log-odds of both orders
    consistent: bool  # whether both orders pick the same trajectory
    explanation: str | None  # None if not asked for, or if the judge wrote none for the winner

    @property
    def probability(self) -> float:
        """The winner's probability."""
        return max(self.probability_a, 1 - self.probability_a)


@dataclass(frozen=True)
class Ranking:
    order: list[int]  # indices, best first
    scores: list[float]  # each trajectory's mean probability of beating the others

    @property
    def best(self) -> int:
        return self.order[0]


@dataclass(frozen=True)
class Finding:
    """One fault that a step judge found."""

    aspect: Aspect
    statement: str  # what was written or removed; for an omission, the passage that was not kept
    evidence: tuple[str, ...]  # the turns or passages, or else the statements, that it was checked against
    reason: str  # a short sentence that quotes neither
    score: float  # from 0 to 1, and under the check's threshold
    id: str | None = None  # the entry's id in the memory store


@dataclass(frozen=True)
class StepCheck:
    #: The number that the trajectory shows. Where numbers repeat or are missing, steps count from 1.
    number: int
    place: str
    #: From 0 to 1: that of its worst window. None if it had nothing to check, or none of it could be checked.
    score: float | None
    faulty: bool
    faults: list[Finding] = field(default_factory=list)  # the worst first
    not_checked: str | None = None  # why some of the step was not read
    read: str = ""
    added: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    aspect: str | None = None  # of its worst window
    evidence: str | None = None  # a sentence on its worst fault, with the quotations


@dataclass(frozen=True)
class Check:
    """One trajectory, judged alone. Only a step judge fills in the steps."""

    #: The higher, the better. None if a request failed, or the judge cannot read the text's language.
    score: float | None
    faulty: bool = False
    first_fault: int | None = None  # a step's number
    steps: list[StepCheck] = field(default_factory=list)
    missing: list[Finding] = field(default_factory=list)  # what a dump has no entry for
    threshold: float | None = None  # a step that scores under this is faulty
    rates: dict[str, float] = field(default_factory=dict)  # what the score is made of
    windows: dict[str, int] = field(default_factory=dict)  # counts: asked, narrowed, unanswered, ...
    not_checked: str | None = None  # why some of the trajectory was not read
    status: Status = "ok"  # or that of the first request that got no answer
    error: str | None = None
    reason: str | None = None  # a sentence on the worst fault


def first_unanswered(odds: Iterable[Odds]) -> Odds | None:
    return next((answer for answer in odds if answer.status != "ok"), None)


def why_unanswered(answer: Odds | Reply) -> str:
    if answer.status == "too_long":
        size = f" ({answer.prompt_tokens} tokens)" if answer.prompt_tokens else ""
        return f"the question and trajectories{size} do not fit the judge's window; nothing is cut"
    cause = answer.error or "its reply holds no clear answer"
    return cause if cause.startswith("the judge failed") else f"the judge failed: {cause}"
