"""The sources of pairs, by name. They serve ``data build``, mixes and DATA alike.

Add an entry to `SOURCES` for one of your own, as ``examples/custom_source.py`` does.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from importlib import import_module
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, Any, TypeVar

from tokenizers import Tokenizer

from memjudge.data.labels import BENCHMARK_SOURCE, NON_COMMERCIAL, TEST_ONLY, restricted
from memjudge.data.splits import Split, stratified_sample
from memjudge.errors import MemjudgeError
from memjudge.faults import FAULTS
from memjudge.pairs import SETTINGS, Pair

if TYPE_CHECKING:
    from memjudge.data.sources.corpus import Document

DEFAULT_SYNTHETIC_PAIRS = 1000
MAX_LENGTH = 2**18
_CORPORA = ("babi", "letta", "locomo", "longmemeval", "musique", "rhelm")

Corpus = TypeVar("Corpus")


@dataclass(frozen=True)
class Request:
    """The flags of ``memjudge data build``. What is None or empty is left to the source."""

    #: What follows the colon in ``NAME:FILE``.
    path: Path = Path()
    pairs: int | None = None
    #: Tokens in the whole prompt.
    length: int = 8000
    settings: Sequence[str] = ()
    faults: Sequence[str] = ()
    split: Split | None = None
    seed: int = 0
    #: A model's name or folder, or its loaded tokenizer. None estimates the lengths.
    tokenizer: str | Tokenizer | None = None
    #: The requests of one mix share this, so that a corpus is read once for all its lengths.
    corpora_read: dict[Path, Any] = field(default_factory=dict, compare=False, repr=False)
    #: For ``episodes:``, the conversation of a log that lacks it.
    chat: Path | None = None

    def __post_init__(self) -> None:
        for what, given, known in (("setting", self.settings, SETTINGS), ("fault", self.faults, FAULTS)):
            if unknown := [name for name in given if name not in known]:
                raise MemjudgeError(f"unknown {what} {unknown[0]!r}; choose from {', '.join(known)}")
        if self.length > MAX_LENGTH:
            raise MemjudgeError(f"a length of {self.length:,} tokens is past the limit of {MAX_LENGTH:,}")

    def read(self, reader: Callable[[Path], Corpus]) -> Corpus:
        if self.path not in self.corpora_read:
            self.corpora_read[self.path] = reader(self.path)
        return self.corpora_read[self.path]

    def kinds_by_setting(
        self, source: str, can_make: Mapping[str, Sequence[str]], usual: Sequence[str] = ()
    ) -> dict[str, list[str]]:
        """The settings to build, each with its kinds of fault, given all that the source ``can_make``.

        Without ``settings``, these are the ``usual`` settings (or all) that have one of the ``faults``.
        """
        if missing := [setting for setting in self.settings if setting not in can_make]:
            raise MemjudgeError(
                f"{source} gives no {missing[0]} pairs; its settings are {', '.join(can_make)}"
            )
        chosen = {
            setting: [kind for kind in can_make[setting] if not self.faults or kind in self.faults]
            for setting in self.settings or usual or can_make
        }
        for kind in self.faults:
            if not any(kind in kinds for kinds in chosen.values()):
                raise MemjudgeError(f"{source} cannot make the fault {kind} in {', '.join(chosen)}")
        for setting in self.settings:
            if not chosen[setting]:
                has = ", ".join(can_make[setting])
                raise MemjudgeError(f"{setting} has none of the faults asked for; from {source} it has {has}")
        return {setting: kinds for setting, kinds in chosen.items() if kinds}

    def select(self, pairs: Sequence[Pair], source: str) -> list[Pair]:
        """Those that are asked for, of a source whose pairs are fixed."""
        can_make: dict[str, dict[str, None]] = {}
        for pair in pairs:
            can_make.setdefault(pair.setting, {})[_kind(pair)] = None
        wanted = self.kinds_by_setting(source, {setting: list(kinds) for setting, kinds in can_make.items()})
        found = [pair for pair in pairs if _kind(pair) in wanted.get(pair.setting, ())]
        if self.pairs and self.pairs > len(found):
            raise MemjudgeError(f"{source} has {len(found)} such pairs, and {self.pairs} are asked for")
        return stratified_sample(found, self.pairs, self.seed)


def _kind(pair: Pair) -> str:
    return pair.fault.kind if pair.fault else "unknown"


@dataclass(frozen=True)
class Download:
    """A corpus at a fixed revision of a Hub data set or, with ``github_sha256``, a GitHub repository."""

    repo: str
    revision: str
    #: Empty for the whole data set.
    file: str = ""
    github_sha256: str = ""

    def check(self) -> str | None:
        """Stop unless it can be had. Gives the revision to fetch; None is the latest."""
        from memjudge.files import hub

        file = PurePosixPath(self.file or "README.md")
        if not self.github_sha256:
            return hub.available_revision(self.repo, file, self.revision)
        hub.check_github_file(self.repo, file, self.revision)
        return self.revision

    def fetch(self) -> Path:
        from memjudge.files import hub

        file = PurePosixPath(self.file)
        if self.github_sha256:
            return hub.fetch_github_file(self.repo, file, self.revision, self.github_sha256)
        return hub.fetch_files(self.repo, [file], self.check())[0]

    def local_copy(self, key: str) -> Path:
        """Where a mix looks for the corpus before it downloads it."""
        return Path("corpora", PurePosixPath(self.file).name or key)


@dataclass(frozen=True)
class Source:
    build: Callable[[Request], Iterable[Pair]]
    #: "FILE" or "DIR" if the name is followed by a path, as in ``letta:FILE``.
    reads: str = ""
    #: Where to get that file.
    origin: str = ""
    #: Names from `memjudge.data.labels`. Every pair carries them.
    restrictions: tuple[str, ...] = ()
    #: False if its pairs come as they are, whatever length is asked for.
    takes_length: bool = True
    #: What is read when the name is given without a path.
    download: Download | None = None


def _demo(request: Request) -> Iterable[Pair]:
    from memjudge.data.sources.demo import demo_pairs

    return request.select(demo_pairs(request.split or "train"), "demo")


def _imported(module: str, function: str = "build") -> Callable[[Request], Iterable[Pair]]:
    """A function of a module in `memjudge.data`, imported only when it is used, so commands start quickly."""
    return lambda request: getattr(import_module(f"memjudge.data.{module}"), function)(request)


SOURCES: dict[str, Source] = {
    "synthetic": Source(_imported("synthetic")),
    "demo": Source(_demo, takes_length=False),
    "rhelm": Source(
        _imported("sources.rhelm"),
        "DIR",
        "the data folder of github.com/microsoft/RHELM",
        download=Download("microsoft/RHELM", "d0e8e0cc7be6b7042819175ddef550d217c7c5a9"),
    ),
    "letta": Source(
        _imported("sources.letta"),
        "FILE",
        "core_memory_update.jsonl, from github.com/letta-ai/letta-evals",
        download=Download(
            "letta-ai/letta-evals",
            "a207c56",
            "letta-leaderboard/core-memory-update-agent/datasets/core_memory_update.jsonl",
            github_sha256="1cc912ad19353ffd1106728b045179a64d3d9586fc62006e6ccf69d9dedbe223",
        ),
    ),
    "longmemeval": Source(
        _imported("sources.longmemeval"),
        "FILE",
        "longmemeval_oracle.json, from github.com/xiaowu0162/LongMemEval",
        download=Download(
            "xiaowu0162/longmemeval-cleaned",
            "98d7416c24c778c2fee6e6f3006e7a073259d48f",
            "longmemeval_oracle.json",
        ),
    ),
    "musique": Source(
        _imported("sources.musique"),
        "FILE",
        "musique_ans_v1.0_train.jsonl, from github.com/StonyBrookNLP/musique",
        # A mirror: the authors publish it only on Google Drive.
        download=Download(
            "dgslibisey/MuSiQue", "c8f4f8c9465fb69d31a8eae894c3fd509c4ca321", "musique_ans_v1.0_train.jsonl"
        ),
    ),
    "locomo": Source(
        _imported("sources.locomo"),
        "FILE",
        "locomo10.json, with errors.json beside it, from github.com/dial481/locomo-audit",
        restrictions=(BENCHMARK_SOURCE, NON_COMMERCIAL),
    ),
    "babi": Source(
        _imported("sources.babi"),
        "DIR",
        "a folder of bAbI's qa*.txt files, as in github.com/harvardnlp/MemN2N",
        restrictions=(BENCHMARK_SOURCE,),
    ),
    "notes": Source(
        _imported("sources.notes"), "DIR", "a folder such as the repository's data/notes", takes_length=False
    ),
    "episodes": Source(_imported("sources.episodes"), "FILE", takes_length=False),
    "bump": Source(
        _imported("sources.summaries", "bump_pairs"),
        "FILE",
        "task1_dataset.json, from github.com/dataminr-ai/BUMP",
        restrictions=(TEST_ONLY,),
        takes_length=False,
    ),
    "summedits": Source(
        _imported("sources.summaries", "summedits_pairs"),
        "FILE",
        "a file of data/summedits, from github.com/salesforce/factualNLG",
        restrictions=(TEST_ONLY,),
        takes_length=False,
    ),
}


def parse_source(name: str) -> tuple[str, str] | None:
    """``("letta", "facts.jsonl")`` for ``letta:facts.jsonl``; None if this names no source.

    The path is empty for a source that reads none, and for a corpus that is to be downloaded.
    """
    key, colon, path = name.partition(":")
    source = SOURCES.get(key)
    if source is None:
        return None
    if colon:
        return (key, path) if source.reads else None
    return (key, "") if source.download or not source.reads else None


def source_names() -> str:
    def spelling(key: str, source: Source) -> str:
        if source.download:
            return f"{key}[:{source.reads}]"
        return f"{key}:{source.reads}" if source.reads else key

    return ", ".join(spelling(key, source) for key, source in SOURCES.items())


def check_source(name: str, *, fetch: bool = True) -> tuple[str, Path]:
    """The source's key and its path, which exists. A corpus that is named without a path is downloaded.

    With ``fetch`` off, this only makes sure that it could be.
    """
    parsed = parse_source(name)
    if parsed is None:
        raise MemjudgeError(f"unknown source {name!r}; give one of {source_names()}")
    key, path = parsed[0], Path(parsed[1]).expanduser()
    source = SOURCES[key]
    if source.download and name == key:
        try:
            if fetch:
                return key, source.download.fetch()
            source.download.check()
        except MemjudgeError as error:
            raise MemjudgeError(
                f"{error}. To use your own copy of {source.origin}, give {key}:{source.reads}, "
                f"or save it as {source.download.local_copy(key)} for a mix"
            ) from None
    elif source.reads and not (parsed[1] and path.exists()):
        hint = f"; {key} reads {source.origin}" if source.origin else ""
        if source.download:
            hint += f", which is downloaded if you give just {key}"
        raise MemjudgeError(f"{name}: no such {'folder' if source.reads == 'DIR' else 'file'}{hint}")
    return key, path


def build_pairs(name: str, request: Request) -> Iterator[Pair]:
    """The pairs of a source such as ``synthetic`` or ``letta:FILE``. A bad request fails at the call."""
    key, path = check_source(name)
    if TEST_ONLY in SOURCES[key].restrictions and request.split not in (None, "test"):
        raise MemjudgeError(f"{name}: is for testing only, and has no {request.split} split")
    if request.chat and key != "episodes":
        raise MemjudgeError(f"{name}: only episodes:FILE takes --chat")
    pairs = SOURCES[key].build(replace(request, path=path))
    return (_marked(pair, key, request) for pair in pairs)


def read_documents(key: str, path: Path) -> "list[Document] | None":
    """The documents of one of the public corpora. None for any other source."""
    return import_module(f"memjudge.data.sources.{key}").read(path) if key in _CORPORA else None


def _marked(pair: Pair, key: str, request: Request) -> Pair:
    kind = pair.fault.kind if pair.fault else None
    if request.faults and kind not in request.faults:
        raise MemjudgeError(f"{key} cannot make the fault {', '.join(request.faults)}")
    return restricted(pair if pair.source else replace(pair, source=key), SOURCES[key].restrictions)
