"""What is kept of an evaluation: one prediction for each presentation, and what made them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal
from weakref import WeakKeyDictionary

from pydantic import Field, StrictBool, StrictInt

from memjudge.audit.rules import LEAK_RULES, credit, rule_margins
from memjudge.data import benchmark
from memjudge.data.overlap import Seen
from memjudge.errors import MemjudgeError
from memjudge.evaluation.excerpts import Differences, excerpt_pair
from memjudge.files.run_store import RunFormat
from memjudge.judging.results import JudgeInfo, Reply
from memjudge.pairs import OTHER, SETTINGS, Pair, Verdict, digest

FORMAT_VERSION = 1
# Every line repeats the run's sources, so a source for each pair would make the file's size quadratic.
_MAX_NAMED_SOURCES = 12
_LONGEST_LABEL = 200
# Reading a long pair is slow, and training scores the same pairs at every checkpoint.
_LEADS: WeakKeyDictionary[Pair, dict[str, float]] = WeakKeyDictionary()
_EXCERPTS: WeakKeyDictionary[Pair, tuple[dict[str, str], Differences]] = WeakKeyDictionary()

Number = Annotated[float, Field(strict=True, allow_inf_nan=False)]
#: A presentation's name in a run: its pair's id, which copy of that pair, and the right verdict.
Key = tuple[str, int, Verdict]
PairKey = tuple[str, int]


@dataclass(frozen=True)
class RunInfo:
    """What made a run. Every line repeats it, so a predictions file can be scored by itself."""

    model: str
    data: str
    protocol: str
    mode: str
    presentations: StrictInt  # how many the finished run holds
    fingerprint: str | None = None
    backend: str | None = None
    settings: dict[str, Any] = field(default_factory=dict)
    trained: bool = False  # whether the judge has a card, which lists what it has seen
    step: int | None = None
    prompt: str | None = None  # a built-in prompt's name, or "custom"
    thinking: bool = False
    prompt_id: str | None = None
    sampling: dict[str, Any] | None = None
    data_id: str | None = None  # of the texts, orders, settings, lengths and groups
    sources: dict[str, int] = field(default_factory=dict)
    whole_benchmark: bool = False
    limit: int | None = None
    scrub: bool = False
    versions: dict[str, str] = field(default_factory=dict)
    method: str = "pairwise"
    order_free: bool = False  # the method scores each trajectory alone, so the order cannot matter
    votes: int = 1
    labels_id: str | None = None  # of all the pairs' labels; older files lack it
    restricted_sources: dict[str, list[str]] = field(default_factory=dict)  # in the judge's training data
    compact: bool = False
    folds: list[str] = field(default_factory=list)  # of a pooled run: each fold's judge


@dataclass(frozen=True)
class StepScore:
    side: Verdict
    place: str
    score: Number
    aspect: str | None = None


@dataclass(frozen=True)
class Prediction:
    """A reply, with as much of its pair as scores and reports need; never the whole texts."""

    pair: str
    copy: StrictInt  # 0, unless the data repeats this pair
    answer: Verdict
    status: Literal["ok", "tied", "unparsed", "too_long", "filtered", "failed"]
    group: str
    setting: str
    better_chars: int
    worse_chars: int
    verdict: Verdict | None = None
    margin: Number | None = None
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
    columns: dict[str, list[str]] = field(default_factory=dict)  # the user's own, to slice by
    shortcuts: dict[str, Number] = field(default_factory=dict)  # 1 or 0 for each leak that picks a side
    leads: dict[str, Number] | None = None  # of every cheap rule; older files lack them
    seen: StrictBool = False
    escaped: bool = False
    cut_off: bool = False  # the reply reached the token limit
    thought: bool | None = None  # whether a generated reply held thinking
    served_model: str | None = None  # the model that a server says answered
    votes: dict[str, int] | None = None  # how many samples said A, B or neither
    excerpts: dict[str, str] | None = None  # unless the verdict is right
    differences: Differences | None = None  # on one line of each pair that has excerpts
    # From a judge that reads step by step:
    blamed: list[int | None] | None = None  # the step and part that it blames; a merge has neither
    steps: list[StepScore] | None = None  # where the sides differ most
    windows: dict[str, int] | None = None  # how many were asked, split and narrowed

    def __post_init__(self) -> None:
        if (self.status == "ok") != (self.verdict is not None):
            raise ValueError("a line has a verdict exactly when its status is 'ok'")

    @property
    def key(self) -> Key:
        return self.pair, self.copy, self.answer

    @property
    def correct(self) -> bool:
        return self.verdict == self.answer

    @property
    def credit(self) -> float:
        """1 for the right verdict, a half for an exact tie, and otherwise 0."""
        return 0.5 if self.status == "tied" else float(self.verdict == self.answer)

    @property
    def answered(self) -> bool:
        """False where the judge never got to answer."""
        return self.status not in ("too_long", "filtered", "failed")

    @property
    def altered(self) -> bool:
        """On a reply that came, ``error`` says what the server refused, such as the temperature."""
        return bool(self.error) and self.status in ("ok", "tied", "unparsed")

    @property
    def family(self) -> str:
        return SETTINGS.get(self.setting, (OTHER, None))[0]

    @property
    def criterion(self) -> str | None:
        return SETTINGS.get(self.setting, (OTHER, None))[1]


#: The predictions for one pair: one, or both orders with the better-first one ahead.
Judged = Sequence[Prediction]


@dataclass(frozen=True)
class Run:
    info: RunInfo
    predictions: list[Prediction]

    @property
    def orders(self) -> int:
        """How many predictions a finished pair has."""
        return 2 if self.info.protocol == "swap" else 1

    def finished(self) -> dict[PairKey, Judged]:
        """The pairs with no request that failed or is missing."""
        pairs = without_failures(by_pair(self.predictions))
        return {pair[0].key[:2]: pair for pair in pairs if len(pair) == self.orders}


RUN_FORMAT = RunFormat(
    "memjudge eval",
    Prediction,
    RunInfo,
    size="presentations",
    identity={
        "protocol": "protocol",
        "mode": "mode",
        "method": "--method",
        "votes": "--votes",
        "scrub": "--scrub",
        "limit": "--limit",
        "sampling": "seed or sampling",
        "data_id": "data set",
        "presentations": "data set",
        "labels_id": "set of labels",
        "backend": "backend",
        "fingerprint": "model",
        "thinking": "--thinking",
        "compact": "--compact",
        "prompt_id": "prompt",
        "settings": "model set-up",
    },
    named_by={"data_id": "data", "labels_id": "data", "fingerprint": "model", "prompt_id": "prompt"},
    unrecorded=("labels_id",),
    version=FORMAT_VERSION,
)


def pair_name(pair: Pair) -> str:
    """A pair's id as it was before any scrubbing, so that runs with and without can be paired."""
    return str(pair.extras.get("unscrubbed_id") or pair.id)


def by_pair(predictions: Iterable[Prediction]) -> list[Judged]:
    """The predictions of each pair, in an order that does not depend on when they arrived."""
    pairs: dict[PairKey, list[Prediction]] = {}
    for prediction in sorted(predictions, key=lambda prediction: prediction.key):
        pairs.setdefault((prediction.pair, prediction.copy), []).append(prediction)
    return list(pairs.values())


def without_failures(pairs: Iterable[Judged]) -> list[Judged]:
    """A failed request says nothing of the judge, and will be asked again. All else counts in a score."""
    return [kept for pair in pairs if (kept := [p for p in pair if p.status != "failed"])]


def data_id(presentations: Iterable[tuple[str, Verdict, Pair | Prediction]]) -> str:
    """From each presentation's pair id, right verdict and labels. Stored runs hold it."""
    lines = (f"{name} {answer} {p.setting} {p.length} {p.group}" for name, answer, p in presentations)
    return digest(*sorted(lines))


def restricted_sources_of(parts: Iterable[Mapping[str, Any]]) -> dict[str, list[str]]:
    """For each restriction, the sources that have it in any of a judge's stages, or of a study's folds."""
    sources: dict[str, set[str]] = {}
    for part in parts:
        for restriction, names in part.get("restricted_sources", {}).items():
            sources.setdefault(restriction, set()).update(names)
    return {restriction: sorted(names) for restriction, names in sources.items()}


def count_sources(pairs: Iterable[Pair | Prediction]) -> dict[str, int]:
    """Past the commonest few, sources are counted together. The scores still have a slice for each."""
    counts = Counter(pair.source or OTHER for pair in pairs)
    commonest = sorted(counts, key=lambda source: (-counts[source], source))[:_MAX_NAMED_SOURCES]
    named: Counter[str] = Counter()
    for source, number in counts.items():
        named[source if source in commonest or source == benchmark.NAME else OTHER] += number
    return dict(sorted(named.items()))


def same_data(first: Mapping[str, Any], second: Mapping[str, Any]) -> bool:
    """Whether two runs' fields name the same presentations, with the same labels as far as is recorded."""
    labels = {run.get("labels_id") for run in (first, second)} - {None}
    return first["data_id"] == second["data_id"] and len(labels) < 2


class Predictor:
    """Makes one run's predictions from its replies. ``judge`` is None if another program gathered those."""

    def __init__(self, judge: JudgeInfo | None, slice_by: Sequence[str] = ()) -> None:
        self._judge, self._slice_by = judge, slice_by
        card = judge.card if judge else None
        self._seen = card.seen if card else Seen()
        self._facts: dict[PairKey, dict[str, Any]] = {}
        self._has_differences: set[PairKey] = set()

    def predict(self, key: Key, pair: Pair, reply: Reply, votes: dict[str, int] | None = None) -> Prediction:
        name, copy, answer = key
        fields = {**self._describe_pair(key, pair), **_describe_reply(reply), "votes": votes}
        if reply.verdict != answer:
            if pair not in _EXCERPTS:
                _EXCERPTS[pair] = excerpt_pair(pair)
            fields["excerpts"], differences = _EXCERPTS[pair]
            if (name, copy) not in self._has_differences:
                fields["differences"] = differences
            if reply.status != "failed":  # a failed line is dropped when the run is resumed
                self._has_differences.add((name, copy))
        return Prediction(name, copy, answer, **fields)

    def refresh(self, saved: Prediction, pair: Pair) -> Prediction:
        """A saved reply with what is known of its pair now, such as a new column to slice by."""
        if saved.differences:
            self._has_differences.add((saved.pair, saved.copy))
        return replace(saved, **self._describe_pair(saved.key, pair))

    def _describe_pair(self, key: Key, pair: Pair) -> dict[str, Any]:
        if key[:2] not in self._facts:
            if pair not in _LEADS:
                _LEADS[pair] = rule_margins(pair)
            leads, texts = _LEADS[pair], (pair.question, pair.better, pair.worse)
            self._facts[key[:2]] = {
                **labels_of(pair),
                "columns": columns_of(pair, self._slice_by),
                "better_chars": len(pair.better),
                "worse_chars": len(pair.worse),
                "shortcuts": {rule: credit(lead) for rule, lead in leads.items() if rule in LEAK_RULES},
                "leads": leads,
                "seen": pair in self._seen,
                "escaped": self._judge is not None and self._judge.prompt.escapes(texts),
            }
        return self._facts[key[:2]]


def _describe_reply(reply: Reply) -> dict[str, Any]:
    return {
        "status": reply.status,
        "verdict": reply.verdict,
        "margin": None if reply.margin is None else float(reply.margin),
        "prompt_tokens": reply.prompt_tokens,
        "output": reply.text,
        "explanation": reply.explanation,
        "error": reply.error,
        "cut_off": reply.cut_off,
        "thought": reply.thought,
        "served_model": reply.served_model,
        "blamed": None if reply.blamed is None else list(reply.blamed),
        "steps": None if reply.steps is None else [StepScore(**step) for step in reply.steps],
        "windows": reply.windows,
    }


def labels_of(pair: Pair) -> dict[str, Any]:
    """By the names of a `Prediction`'s fields."""
    return {
        "group": pair.group,
        "setting": pair.setting,
        "length": pair.length,
        "source": pair.source,
        "task": _text(pair.extras.get("task")),
        "question_type": _text(pair.extras.get("question_type")),
        "characteristics": _values(pair.extras.get("characteristics")),
        "fault_kind": pair.fault and pair.fault.kind,
        "fault_step": pair.fault and pair.fault.step,
        "fault_part": pair.fault and pair.fault.part,
    }


def columns_of(pair: Pair, names: Sequence[str]) -> dict[str, list[str]]:
    """The pair's values in these columns. A list puts the pair in a slice for each of its items."""
    if not names:
        return {}
    cells = {**labels_of(pair), **pair.extras}
    return {name: _values(cells.get(name)) for name in names}


def require_columns(pairs: Sequence[Pair], names: Sequence[str], data: object) -> None:
    for name in names:
        if not any(columns_of(pair, [name])[name] for pair in pairs):
            known = sorted({column for pair in pairs for column in pair.extras})
            found = ", ".join(repr(column[:30]) for column in known[:20]) or "none"
            raise MemjudgeError(f"{data}: no pair has a value in {name!r} to slice by (its columns: {found})")


def _text(cell: object) -> str | None:
    return cell[:_LONGEST_LABEL] if isinstance(cell, str) and cell else None


def _values(cell: object) -> list[str]:
    values = set()
    for item in cell if isinstance(cell, list | tuple) else [cell]:
        if isinstance(item, float) and item.is_integer():
            item = int(item)  # pandas turns a column of whole numbers into floats when one is missing
        if item is not None and item == item:  # NaN is not equal to itself
            values.add(str(item).strip()[:_LONGEST_LABEL])
    return sorted(values - {""})
