"""Drawing a mix's pairs from its sources by weight, and ordering them from short to long."""

import logging
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from tqdm import tqdm

from memjudge.data.labels import parse_length
from memjudge.data.mix_file import Mix, read_mix
from memjudge.data.sources import Request, build_pairs
from memjudge.data.splits import Split, stratified_sample
from memjudge.errors import MemjudgeError
from memjudge.pairs import Pair, digest
from memjudge.trajectory.markers import scrub_pair

logger = logging.getLogger(__name__)

_CHARS_PER_TOKEN = 4


def load_mix(path: Path, split: Split | None, load: Callable[[str], list[Pair]]) -> list[Pair]:
    """The mix's pairs, stage by stage and shuffled within each, with the stage in ``extras["stage"]``."""
    mixes, split = read_mix(path), split or "train"
    if split not in mixes:
        raise MemjudgeError(
            f"{path}: has no {split} pairs; a mix is for training, with an optional dev section"
        )
    mix, pairs = mixes[split], []
    quotas = _apportion(mix.pairs, [source.weight for source in mix.sources])
    # Sources that are read come first, so that a wrong name stops us before minutes of building.
    for number in sorted(range(len(quotas)), key=lambda number: bool(mix.sources[number].lengths)):
        source, quota = mix.sources[number], quotas[number]
        if source.lengths:
            built = _build(mix, number, quota, split)
            drawn = list(tqdm(built, f"building {source.data}", quota, unit="pair", disable=None))
        else:
            found = load(source.data) if quota else []
            found = [pair for pair in found if not source.settings or pair.setting in source.settings]
            drawn = stratified_sample(found, quota, mix.seed)
        if len(drawn) < quota:
            logger.warning(
                "warning: %s: %s has %d pairs where its weight asks for %d; none is repeated",
                *(path, source.data, len(drawn), quota),
            )
        for pair in drawn:
            pair = replace(pair, extras={**pair.extras, "stage": _stage(pair, mix)})
            pairs.append(scrub_pair(pair) if source.scrub else pair)
    return sorted(pairs, key=lambda pair: (pair.extras["stage"], digest(str(mix.seed), "order", pair.id)))


def _build(mix: Mix, number: int, quota: int, split: Split) -> Iterator[Pair]:
    source = mix.sources[number]
    for length, count in zip(source.lengths, _apportion(quota, [1] * len(source.lengths)), strict=True):
        if not count:
            continue
        seed = int(digest(str(mix.seed), split, str(number), str(length))[:8], 16)
        request = Request(Path(), count, length, source.settings, (), split, seed, mix.tokenizer)
        yield from build_pairs(source.data, request)


def _stage(pair: Pair, mix: Mix) -> int:
    """The first stage that takes the pair's length.

    Pairs without a length label, such as general preferences, are spread over that stage and all later
    ones: they guard against forgetting only if they keep coming.
    """
    last = max(len(mix.curriculum) - 1, 0)
    estimate = (len(pair.question) + len(pair.better) + len(pair.worse)) // _CHARS_PER_TOKEN
    tokens = parse_length(pair.length) if pair.length else estimate
    first = next((stage for stage, ceiling in enumerate(mix.curriculum) if tokens <= ceiling), last)
    return first if pair.length else first + int(digest("stage", pair.id), 16) % (last - first + 1)


def _apportion(total: int, weights: Sequence[float]) -> list[int]:
    """Whole numbers that sum to ``total``, by largest remainder."""
    exact = [total * (weight / sum(weights)) for weight in weights]
    counts = [math.floor(share) for share in exact]
    for index in sorted(range(len(exact)), key=lambda i: counts[i] - exact[i])[: total - sum(counts)]:
        counts[index] += 1
    return counts
