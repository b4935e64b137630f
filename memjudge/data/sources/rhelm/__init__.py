"""Pairs over RHELM's conversations, emails and attachments (github.com/microsoft/RHELM, MIT licence)."""

from collections.abc import Iterator

from memjudge.data.sources.request import Request
from memjudge.data.sources.rhelm.building import build_pairs
from memjudge.pairs import Pair


def build(request: Request) -> Iterator[Pair]:
    options = {"settings": request.settings, "seed": request.seed, "tokenizer": request.tokenizer}
    return build_pairs(request.path, pairs=request.pairs, length=request.length, **options)  # type: ignore[arg-type]
