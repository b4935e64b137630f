"""What is kept of an evaluation: one prediction for each presentation, and what made them. No I/O."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from memjudge.backends.protocol import Reply, Status
from memjudge.data.audit import cheap_shortcuts
from memjudge.pairs import OTHER, SETTINGS, Pair, Verdict
from memjudge.trajectory.difference import find_difference

FORMAT_VERSION = 1
_QUESTION_HEAD, _QUESTION_TAIL = 120, 240


@dataclass(frozen=True)
class RunInfo:
    """What made a run. Every line repeats it, so a predictions file can be scored by itself."""

    model: str
    data: str
    protocol: str
    mode: str
    presentations: int  # how many the finished run holds
    fingerprint: str | None = None
    backend: str | None = None
    settings: dict[str, Any] = field(default_factory=dict)
    trained: bool = False  # whether the judge has a card, which lists the groups it has seen
    step: int | None = None
    prompt: str | None = None  # a built-in prompt's name, or "custom"
    thinking: bool = False
    prompt_id: str | None = None
    sampling: dict[str, Any] | None = None
    data_id: str | None = None
    sources: dict[str, int] = field(default_factory=dict)
    whole_benchmark: bool = False
    limit: int | None = None
    scrub: bool = False
    versions: dict[str, str] = field(default_factory=dict)
    method: str = "pairwise"
    order_free: bool = False  # the method scores each trajectory alone, so the order cannot matter


@dataclass(frozen=True)
class Prediction:
    """A reply, with as much of its pair as scores and reports need; never the whole texts."""

    pair: str
    copy: int  # 0, unless the data repeats this pair
    answer: Verdict
    status: Status | Literal["tied"]
    group: str
    setting: str
    better_chars: int
    worse_chars: int
    verdict: Verdict | None = None
    margin: float | None = None
    prompt_tokens: int | None = None
    output: str | None = None
    explanation: str | None = None
    error: str | None = None
    length: str | None = None
    source: str | None = None
    task: str | None = None
    question_type: str | None = None
    characteristics: list[str] = field(default_factory=list)
    fault_kind: str | None = None
    fault_step: int | None = None
    fault_part: int | None = None
    shortcuts: dict[str, float] = field(default_factory=dict)  # 1 or 0 for each rule that picks a side
    seen: bool = False
    escaped: bool = False
    excerpts: dict[str, str] | None = None  # unless the verdict is right
    # From a judge that reads step by step:
    blamed: list[int | None] | None = None  # the step and part that it blames; a merge has neither
    steps: list[dict[str, Any]] | None = None  # side, place, score and aspect, where the sides differ most
    windows: dict[str, int] | None = None  # how many were asked, split and narrowed

    @property
    def key(self) -> tuple[str, int, Verdict]:
        return self.pair, self.copy, self.answer

    @property
    def correct(self) -> bool:
        return self.verdict == self.answer

    @property
    def altered(self) -> bool:
        """On a reply that came, ``error`` says what the server refused, such as the temperature."""
        return bool(self.error) and self.status in ("ok", "unparsed")

    @property
    def family(self) -> str:
        return SETTINGS.get(self.setting, (OTHER, None))[0]

    @property
    def criterion(self) -> str | None:
        return SETTINGS.get(self.setting, (OTHER, None))[1]


@dataclass(frozen=True)
class Run:
    info: RunInfo
    predictions: list[Prediction]


def pair_name(pair: Pair) -> str:
    """A pair's id as it was before any scrubbing, so that runs with and without can be paired."""
    return str(pair.extras.get("unscrubbed_id") or pair.id)


def describe_pair(pair: Pair) -> dict[str, Any]:
    """The labels, lengths and shortcuts in a prediction."""
    characteristics = pair.extras.get("characteristics") or []
    return {
        "pair": pair_name(pair),
        "group": pair.group,
        "setting": pair.setting,
        "better_chars": len(pair.better),
        "worse_chars": len(pair.worse),
        "length": pair.length,
        "source": pair.source,
        "task": _label(pair.extras, "task"),
        "question_type": _label(pair.extras, "question_type"),
        "characteristics": sorted(
            map(str, characteristics if isinstance(characteristics, list | tuple) else [characteristics])
        ),
        "fault_kind": pair.fault and pair.fault.kind,
        "fault_step": pair.fault and pair.fault.step,
        "fault_part": pair.fault and pair.fault.part,
        "shortcuts": {rule: credit for rule, credit in cheap_shortcuts([pair]).items() if credit != 0.5},
    }


def excerpt_pair(pair: Pair) -> dict[str, str]:
    """What the report shows of a pair that the judge got wrong."""
    question = pair.question
    if len(question) > _QUESTION_HEAD + _QUESTION_TAIL:
        question = f"{question[:_QUESTION_HEAD]} \u2026 {question[-_QUESTION_TAIL:]}"
    return {"question": question, **asdict(find_difference(pair))}


def describe_reply(reply: Reply) -> dict[str, Any]:
    """The fields of a prediction that come from the judge."""
    return {
        "status": reply.status,
        "verdict": reply.verdict,
        "margin": None if reply.margin is None else float(reply.margin),
        "prompt_tokens": reply.prompt_tokens,
        "output": reply.text,
        "explanation": reply.explanation,
        "error": reply.error,
    }


def count_sources(pairs: Iterable[Pair]) -> dict[str, int]:
    return dict(sorted(Counter(pair.source or OTHER for pair in pairs).items()))


def by_pair(predictions: Iterable[Prediction]) -> list[list[Prediction]]:
    """The predictions of each pair, better-first before better-second, in an order that is the data's own."""
    pairs: dict[tuple[str, int], list[Prediction]] = {}
    for prediction in sorted(predictions, key=lambda prediction: prediction.key):
        pairs.setdefault(prediction.key[:2], []).append(prediction)
    return list(pairs.values())


def _label(extras: Mapping[str, Any], key: str) -> str | None:
    value = extras.get(key)
    return value[:200] if isinstance(value, str) and value else None
