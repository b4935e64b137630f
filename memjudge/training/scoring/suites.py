"""The pairs that are scored during training, and the checks that keep dev pairs apart from the rest."""

import logging
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from memjudge.data import benchmark
from memjudge.data.labels import refuse_test_only
from memjudge.data.loading import split_name
from memjudge.data.overlap import Seen
from memjudge.data.splits import assign_groups, stratified_sample
from memjudge.errors import MemjudgeError
from memjudge.evaluation.predictions import require_columns
from memjudge.pairs import Pair

logger = logging.getLogger(__name__)

Data = str | Path | Sequence[Pair]
Load = Callable[[str], list[Pair]]

_GIVEN_PAIRS = "given pairs"
_NAME = re.compile(r"\w[\w.-]*")


@dataclass(frozen=True)
class Suite:
    """Pairs that are scored into ``folder/step-N``."""

    folder: str
    label: str  # the user's short name for it, which a folder can take
    data: str  # where the pairs came from
    pairs: list[Pair]
    chooses_best: bool = False
    limit: int | None = None
    scrub: bool = False
    slice_by: Sequence[str] = ()

    @property
    def log_prefix(self) -> str:
        """Loggers show ``eval_dev/accuracy`` as ``eval/dev/accuracy``."""
        return "eval_" if self.folder == "eval" else f"eval_{self.folder.removeprefix('eval-')}/"

    def without(self, trained: Seen) -> "Suite":
        """Dev pairs are no use once trained on. Other suites keep such pairs, and score them apart."""
        pairs = [pair for pair in self.pairs if pair not in trained]
        if not pairs:
            raise MemjudgeError(
                f"{self.data}: every dev pair shares a group or a question with the training pairs"
            )
        if left_out := len(self.pairs) - len(pairs):
            logger.warning("%s: leaving out %d dev pairs that overlap with training.", self.data, left_out)
        return replace(self, pairs=pairs)

    def apart_from(self, others: Sequence["Suite"]) -> "Suite":
        """With a folder that none of them has. Only one suite chooses the best checkpoint."""
        taken = {other.folder for other in others}
        folder, number = self.folder, 1
        while folder in taken:
            folder = f"eval-{self.label}-{number}" if number > 1 else f"eval-{self.label}"
            number += 1
        chooses_best = self.chooses_best and not any(other.chooses_best for other in others)
        return replace(self, folder=folder, chooses_best=chooses_best)


@dataclass(frozen=True)
class Suites:
    scored: list[Suite]
    thresholds: Suite | None  # the dev pairs on which a stepwise judge's thresholds are set
    dev_pairs: list[Pair]  # all from which those that choose the best checkpoint are drawn


def load_suites(
    eval_data: Mapping[str, Data],
    dev_data: Data | None,
    threshold_data: Data | None,
    load: Load,
    *,
    limit: int | None,
    scrub: bool,
    slice_by: Sequence[str],
) -> Suites:
    """The first of ``eval_data`` is scored into ``eval/``. ``threshold_data`` "auto" is the dev pairs."""

    def whole(folder: str, label: str, data: Data) -> Suite:
        if isinstance(data, str | Path):
            return Suite(folder, label, str(data), load(str(data)), scrub=scrub)
        if scrub:
            raise MemjudgeError("scrub applies on loading; use load_pairs(..., scrub=True)")
        return Suite(folder, label, _GIVEN_PAIRS, list(data))

    def held_out(folder: str, data: Data, tests: Sequence[Suite]) -> Suite:
        if isinstance(data, str | Path) and (_split(str(data)) == "test" or str(data) == benchmark.NAME):
            raise MemjudgeError(f"{data}: a checkpoint or a threshold is never chosen on test pairs")
        suite = whole(folder, folder, data)
        _refuse_test_pairs(suite, tests)
        return suite

    suites: list[Suite] = []
    for label, data in eval_data.items():
        if not _NAME.fullmatch(label) or (suites and label in ("dev", "unseen")):
            raise MemjudgeError(f"--eval_data: {label!r} cannot name a suite; give another NAME=DATA")
        suites.append(whole(f"eval-{label}" if suites else "eval", label, data))

    # A dev split that is scored anyway can choose the best checkpoint too.
    dev = None
    if suites and _split(suites[0].data) == "dev" and (dev_data is None or str(dev_data) == suites[0].data):
        dev = suites[0] = replace(suites[0], chooses_best=True)
        _refuse_test_pairs(dev, suites[1:])
    elif dev_data is not None:
        dev = replace(held_out("dev", dev_data, suites), chooses_best=True)
        suites.append(dev)

    thresholds = None
    if dev and (threshold_data == "auto" or str(threshold_data) == dev.data):
        thresholds = _sampled(dev, limit)
    elif threshold_data not in (None, "auto"):
        thresholds = held_out("dev", threshold_data, [suite for suite in suites if suite is not dev])

    if suites and slice_by:
        everything = [pair for suite in suites for pair in suite.pairs]
        require_columns(everything, slice_by, ", ".join(suite.data for suite in suites))
    scored = [replace(_sampled(suite, limit), slice_by=slice_by) for suite in suites]
    return Suites(scored, thresholds, dev.pairs if dev else [])


def named_data(words: Sequence[str]) -> dict[str, str]:
    """``NAME=DATA`` words as a mapping. DATA without a name is called after its file."""
    named: dict[str, str] = {}
    for word in words:
        name, equals, data = word.partition("=")
        if not equals or not _NAME.fullmatch(name) or Path(word).exists():
            name, data = label_for(word), word
        if name in named:
            raise MemjudgeError(f"--eval_data: two suites are called {name!r}; name them, as in NAME=DATA")
        named[name] = data
    return named


def label_for(data: Data) -> str:
    if not isinstance(data, str | Path):
        return "pairs"
    without_suffixes = re.sub(r"\.[^:]*", "", Path(data).name)
    return "-".join(re.findall(r"\w+", without_suffixes)) or "pairs"


def _sampled(suite: Suite, limit: int | None) -> Suite:
    return replace(suite, pairs=stratified_sample(suite.pairs, limit), limit=limit) if limit else suite


def _split(data: str) -> str | None:
    return None if data == _GIVEN_PAIRS else split_name(data)


def _refuse_test_pairs(dev: Suite, tests: Sequence[Suite]) -> None:
    """By their content, so that no other name for them gets through."""
    refuse_test_only(dev.pairs, dev.data)
    # Pairs that were passed in have no name to say which split they are.
    may_be_a_split = _split(dev.data) == "dev" or dev.data == _GIVEN_PAIRS
    from_benchmark = any(pair.source == benchmark.NAME for pair in dev.pairs)
    if benchmark.is_whole_benchmark(dev.pairs) or (from_benchmark and not may_be_a_split):
        raise MemjudgeError(
            f"{dev.data}: holds MemoryRewardBench's pairs, and a checkpoint is never chosen on test pairs; "
            f"use {benchmark.NAME}:dev"
        )

    in_dev = Seen.of(dev.pairs) if tests else Seen()
    for test in tests:
        if from_benchmark and benchmark.is_whole_benchmark(test.pairs):
            splits = assign_groups(test.pairs)
            if any(splits[pair.group] == "test" and pair in in_dev for pair in test.pairs):
                raise MemjudgeError(
                    f"{dev.data}: holds pairs of {benchmark.NAME}:test, and a checkpoint is never chosen on "
                    f"test pairs; use {benchmark.NAME}:dev, or score your own test split as --eval_data"
                )
        common = sum(pair in in_dev for pair in test.pairs)
        # A whole data set can be scored beside its own dev split, as it can beside its training split.
        is_superset = may_be_a_split and _split(test.data) != "test" and common < len(test.pairs)
        if common and not is_superset:
            raise MemjudgeError(
                f"{dev.data}: overlaps with {common} pairs of {test.data}, and a checkpoint is never chosen "
                "on test pairs; give other --dev_data, or none"
            )
