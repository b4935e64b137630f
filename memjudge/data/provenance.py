"""What a pair's origin forbids or colours: it travels with the pair, in the column ``restrictions``."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from memjudge.errors import MemjudgeError
from memjudge.pairs import Pair

COLUMN = "restrictions"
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
    return replace(pair, extras={**pair.extras, COLUMN: " ".join(names)})


def restrictions_of(pair: Pair) -> list[str]:
    cell = str(pair.extras.get(COLUMN, ""))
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
