"""A pair's labels, from the many ways in which files spell them: its length, setting and restrictions."""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from memjudge.errors import MemjudgeError
from memjudge.pairs import OTHER, Pair

# Lengths

_LENGTH = re.compile(r"(\d{1,3}(?:[,_ \u00a0\u202f]\d{3}){1,2}|\d{1,9})(\.\d{1,9})?\s*([km]?)(?:\s*tokens)?")


def parse_length(length: str | int | float) -> int:
    """Tokens, from ``8k``, ``8K``, ``8000`` or ``8,000``.

    A k is 1,000, so that an 8k prompt leaves room for a judgment in a window of 8,192.
    """
    if match := _LENGTH.fullmatch(str(length).strip().lower()):
        whole, fraction, unit = match.groups("")
        # 8.000 is eight thousand in much of the world.
        if unit or (len(fraction) != 4 and not fraction.strip(".0")):
            tokens = round(float(re.sub(r"\D", "", whole) + fraction) * {"": 1, "k": 10**3, "m": 10**6}[unit])
            if tokens > 0:
                return tokens
    raise MemjudgeError(f"{str(length)[:40]!r} is not a length; write it like 8k or 8000")


def length_label(tokens: int) -> str:
    """``8k`` for 8,000 or 8,192. Any other count goes to the next of 1k, 2k, 4k..., as in the benchmark."""
    for unit in (1000, 1024):
        if tokens % unit == 0:
            return f"{tokens // unit}k"
    return f"{2 ** max(0, math.ceil(math.log2(tokens / 1024)))}k"


def length_order(label: str | None) -> tuple[float, str]:
    """A sort key: short before long, and what is no length last."""
    try:
        return parse_length(label or ""), ""
    except MemjudgeError:
        return math.inf, label or ""


# Settings


@lru_cache(maxsize=1024)
def setting_of(task: str | None, subtask: str | None = None) -> str:
    """The setting that ``subtask`` names, else ``task``, else both together; ``other`` if none does."""
    task_words, subtask_words = _words(task), _words(subtask)
    both = task_words | subtask_words
    for words in (subtask_words, task_words, both):
        if setting := _setting(words):
            return setting
    # The release's generation tasks are the bare words.
    if task_words in ({"sequential"}, {"parallel"}) and not both & {"qa", "longmit", "babilong"}:
        return f"generation-{min(task_words)}"
    return OTHER


def _words(label: str | None) -> set[str]:
    text = " ".join(re.findall(r"mem0|[a-z]+", (label or "").lower())).replace("sequantial", "sequential")
    return set(re.sub(r"\b(a|self|wrong) (mem|correct|answer)", r"\1\2", text).split())


def _setting(words: set[str]) -> str | None:
    def pick(**spellings: set[str]) -> str | None:
        named = [name for name, spelt in spellings.items() if words & spelt]
        return named[0] if len(named) == 1 else None

    store = pick(mem0={"mem0"}, amem={"amem"})
    damage = pick(out={"out", "easy", "outcome"}, mem={"mem", "hard", "process"})
    if store and damage:
        return f"{store}-{damage}"
    reading = pick(sequential={"sequential", "s"}, mixed={"mixed", "parallel", "p", "m"})
    fault = pick(noise={"noise", "selfcorrect", "selfcorrection"}, drop={"drop", "wronganswer"})
    if reading and fault:
        return f"{reading}-{fault}"
    writing = pick(sequential={"sequential", "longproc"}, parallel={"parallel"})
    if writing and words & {"generation", "gen", "longeval", "longgenbench", "longproc"}:
        return f"generation-{writing}"
    return None


# Restrictions: what a pair's source forbids, or makes doubtful. They travel with the pair, as a column.

BENCHMARK_SOURCE = "benchmark-source"
NON_COMMERCIAL = "non-commercial"
TEST_ONLY = "test-only"

_NOTICES = {
    BENCHMARK_SOURCE: "MemoryRewardBench was built from the same text, so a score on it may be too high",
    NON_COMMERCIAL: "its licence allows non-commercial use only",
    TEST_ONLY: "it is for testing only",
}


def restricted(pair: Pair, restrictions: Sequence[str]) -> Pair:
    """The pair with these restrictions added. They are one string, which any file format keeps."""
    if not restrictions:
        return pair
    names = sorted({*restrictions_of(pair), *restrictions})
    return replace(pair, extras={**pair.extras, "restrictions": " ".join(names)})


def restrictions_of(pair: Pair) -> list[str]:
    cell = str(pair.extras.get("restrictions", ""))
    return [name for name in _NOTICES if name in cell]


def restricted_sources(pairs: Iterable[Pair]) -> dict[str, list[str]]:
    """For each restriction that some pair has, the names of those pairs' sources. A judge's card keeps it."""
    sources: dict[str, set[str]] = {}
    for pair in pairs:
        for name in restrictions_of(pair):
            sources.setdefault(name, set()).add(pair.source or "unnamed")
    return {name: sorted(sources[name]) for name in sorted(sources)}


def training_notices(sources: dict[str, list[str]]) -> list[str]:
    """A sentence for each restriction in `restricted_sources`, to stand beside a judge's score."""
    return [
        f"Trained on text from {', '.join(sources[name])}: {notice}."
        for name, notice in _NOTICES.items()
        if sources.get(name)
    ]


def refuse_test_only(pairs: Iterable[Pair], data: object) -> None:
    """Stop if any of these pairs, which DATA names, may not be trained on or choose a checkpoint."""
    if sources := restricted_sources(pairs).get(TEST_ONLY):
        raise MemjudgeError(
            f"{data}: holds pairs from {', '.join(sources)}, which are for testing only; "
            "give them as --eval_data, or to memjudge eval"
        )
