"""Drawing a mix's pairs from its sources by weight, and ordering them from short to long."""

import logging
import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from tqdm import tqdm

from memjudge.data.labels import parse_length
from memjudge.data.mix_file import Mix, read_mix
from memjudge.data.paths import parse_data
from memjudge.data.sources.registry import build_pairs, check_source
from memjudge.data.sources.request import Request
from memjudge.data.splits import Split, stratified_sample
from memjudge.errors import MemjudgeError
from memjudge.pairs import Pair, digest
from memjudge.trajectory.markers import scrub_pair

logger = logging.getLogger(__name__)

_CHARS_PER_TOKEN = 4
# The value names its writer, so that no column of a user's can pass for a curriculum.
_STAGE_COLUMN, _STAGE = "curriculum_stage", re.compile(r"mix:(\d{1,9})")


def curriculum_stage(pair: Pair) -> int | None:
    """The stage in which a mix put this pair, from 0. None if it came from no mix."""
    stage = _STAGE.fullmatch(str(pair.extras.get(_STAGE_COLUMN)))
    return int(stage[1]) if stage else None


def at_stage(pair: Pair, stage: int) -> Pair:
    # Programs written for the first release read "stage".
    return replace(pair, extras={**pair.extras, "stage": stage, _STAGE_COLUMN: f"mix:{stage}"})


def load_mix(path: Path, split: Split | None, load: Callable[..., list[Pair]]) -> list[Pair]:
    """The mix's pairs, stage by stage and shuffled within each. ``load`` takes DATA and ``columns``."""
    mixes, split = read_mix(path), split or "train"
    if split not in mixes:
        raise MemjudgeError(
            f"{path}: has no {split} pairs; a mix is for training, with an optional dev section"
        )
    mix, pairs = mixes[split], []
    quotas = _apportion(mix.pairs, [source.weight for source in mix.sources])
    wanted = [number for number, quota in enumerate(quotas) if quota]
    # A missing corpus or a wrong name should stop us before minutes of building.
    for number in wanted:
        if mix.sources[number].length:
            try:
                check_source(parse_data(mix.sources[number].data)[0])
            except MemjudgeError as error:
                raise MemjudgeError(f"{path}: {error}") from None
    for number in sorted(wanted, key=lambda number: bool(mix.sources[number].length)):
        source, quota = mix.sources[number], quotas[number]
        if source.length:
            built = _build(mix, number, quota, split)
            drawn = list(tqdm(built, f"building {source.data}", quota, unit="pair", disable=None))
        else:
            found = load(source.data, columns=source.columns) if source.columns else load(source.data)
            found = [pair for pair in found if not source.settings or pair.setting in source.settings]
            drawn = stratified_sample(found, quota, mix.seed)
        if len(drawn) < quota:
            logger.warning(
                "warning: %s: %s has %d pairs where its weight asks for %d; none is repeated",
                *(path, source.data, len(drawn), quota),
            )
        for pair in drawn:
            pair = at_stage(pair, _stage(pair, mix))
            pairs.append(scrub_pair(pair) if source.scrub else pair)
    return sorted(pairs, key=lambda pair: (curriculum_stage(pair), digest(str(mix.seed), "order", pair.id)))


def _build(mix: Mix, number: int, quota: int, split: Split) -> Iterator[Pair]:
    """Synthetic pairs come from the mix's own split. A corpus is used whole, unless a split is named."""
    source = mix.sources[number]
    name, named_split = parse_data(source.data)
    reads_a_path = ":" in name
    for length, count in zip(source.length, _apportion(quota, [1] * len(source.length)), strict=True):
        if count:
            request = Request(
                pairs=count,
                length=length,
                settings=source.settings,
                split=named_split or (None if reads_a_path else split),
                seed=int(digest(str(mix.seed), split, str(number), str(length))[:8], 16),
                tokenizer=mix.tokenizer,
            )
            yield from build_pairs(name, request)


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
