"""The one dict from a source's name to its builder. It serves ``data build``, mixes and DATA alike."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from importlib import import_module
from pathlib import Path

from memjudge.data.provenance import BENCHMARK_SOURCE, NON_COMMERCIAL, TEST_ONLY, restricted
from memjudge.data.sources.request import Request
from memjudge.data.splits import Split
from memjudge.errors import MemjudgeError
from memjudge.pairs import Pair

DEFAULT_SYNTHETIC_PAIRS = 1000


@dataclass(frozen=True)
class Source:
    build: Callable[[Request], Iterable[Pair]]
    #: "FILE" or "DIR" if the name is followed by a path, as in ``letta:FILE``.
    reads: str = ""
    #: Where to get that file.
    origin: str = ""
    #: Names from `memjudge.data.provenance`. Every pair carries them.
    restrictions: tuple[str, ...] = ()
    #: False if its pairs come as they are, whatever length is asked for.
    takes_length: bool = True


def _synthetic(request: Request) -> Iterable[Pair]:
    from memjudge.data.sources import synthetic

    return synthetic.build_pairs(
        pairs=request.pairs or DEFAULT_SYNTHETIC_PAIRS,
        length=request.length,
        settings=request.settings or None,
        faults=request.faults or None,
        split=request.split or "train",
        seed=request.seed,
        tokenizer=request.tokenizer,
    )


def _demo(request: Request) -> Iterable[Pair]:
    from memjudge.data.sources.demo import demo_pairs

    return request.select(demo_pairs(request.split or "train"), "demo")


def _in_module(name: str) -> Callable[[Request], Iterable[Pair]]:
    """A module's ``build``, imported only when it is used, so that commands start quickly."""
    return lambda request: import_module(f"memjudge.data.sources.{name}").build(request)


SOURCES: dict[str, Source] = {
    "synthetic": Source(_synthetic),
    "demo": Source(_demo, takes_length=False),
    "rhelm": Source(_in_module("rhelm"), "DIR", "the data folder of github.com/microsoft/RHELM"),
    "letta": Source(
        _in_module("corpora.letta"), "FILE", "core_memory_update.jsonl, from github.com/letta-ai/letta-evals"
    ),
    "longmemeval": Source(
        _in_module("corpora.longmemeval"),
        "FILE",
        "longmemeval_oracle.json, from github.com/xiaowu0162/LongMemEval",
    ),
    "musique": Source(
        _in_module("corpora.musique"),
        "FILE",
        "musique_ans_v1.0_train.jsonl, from github.com/StonyBrookNLP/musique",
    ),
    "locomo": Source(
        _in_module("corpora.locomo"),
        "FILE",
        "locomo10.json, with errors.json beside it, from github.com/dial481/locomo-audit",
        restrictions=(BENCHMARK_SOURCE, NON_COMMERCIAL),
    ),
    "babi": Source(
        _in_module("corpora.babi"),
        "DIR",
        "a folder of bAbI's qa*.txt files, as in github.com/harvardnlp/MemN2N",
        restrictions=(BENCHMARK_SOURCE,),
    ),
    "notes": Source(
        _in_module("notes"), "DIR", "a folder such as the repository's data/notes", takes_length=False
    ),
    "episodes": Source(_in_module("episode_pairs"), "FILE", takes_length=False),
    "bump": Source(
        _in_module("corpora.bump"),
        "FILE",
        "task1_dataset.json, from github.com/dataminr-ai/BUMP",
        restrictions=(TEST_ONLY,),
        takes_length=False,
    ),
    "summedits": Source(
        _in_module("corpora.summedits"),
        "FILE",
        "a file of data/summedits, from github.com/salesforce/factualNLG",
        restrictions=(TEST_ONLY,),
        takes_length=False,
    ),
}


def parse_source(name: str) -> tuple[str, str] | None:
    """``("letta", "facts.jsonl")`` for ``letta:facts.jsonl``; None if this names no source."""
    key, colon, path = name.partition(":")
    if key in SOURCES and bool(colon) == bool(SOURCES[key].reads):
        return key, path
    return None


def source_names() -> str:
    return ", ".join(f"{key}:{source.reads}" if source.reads else key for key, source in SOURCES.items())


def check_source(name: str) -> tuple[str, Path]:
    """The source's key and its path, which exists."""
    parsed = parse_source(name)
    if parsed is None:
        raise MemjudgeError(f"unknown source {name!r}; give one of {source_names()}")
    key, path = parsed[0], Path(parsed[1]).expanduser()
    source = SOURCES[key]
    if source.reads and not (parsed[1] and path.exists()):
        hint = f"; {key} reads {source.origin}" if source.origin else ""
        raise MemjudgeError(f"{name}: no such {'folder' if source.reads == 'DIR' else 'file'}{hint}")
    return key, path


def build_pairs(name: str, request: Request) -> Iterator[Pair]:
    """The pairs of a source such as ``synthetic`` or ``letta:FILE``. A bad request fails at the call."""
    key, path = check_source(name)
    if TEST_ONLY in SOURCES[key].restrictions and request.split not in (None, "test"):
        raise MemjudgeError(f"{name}: is for testing only, and has no {request.split} split")
    pairs = SOURCES[key].build(replace(request, path=path))
    return (_marked(pair, key, request) for pair in pairs)


def source_pairs(name: str, split: Split | None) -> Iterator[Pair] | None:
    """The pairs of DATA that names a source, built with the defaults; None for any other DATA."""
    return build_pairs(name, Request(split=split)) if parse_source(name) else None


def _marked(pair: Pair, key: str, request: Request) -> Pair:
    kind = pair.fault.kind if pair.fault else None
    if request.faults and kind not in request.faults:
        raise MemjudgeError(f"{key} cannot make the fault {', '.join(request.faults)}")
    return restricted(pair if pair.source else replace(pair, source=key), SOURCES[key].restrictions)
