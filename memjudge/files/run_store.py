"""The results of ``memjudge eval``, ``qa`` and ``agent``: a line for each, and in a folder, the scores too.

Every line repeats what made the run, so a file can be scored by itself, and two runs are never joined.
One writer holds a run at a time, and a killed run goes on from the lines that it left.
"""

import json
import platform
import subprocess
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass, field, fields, is_dataclass
from functools import cache, cached_property
from importlib.metadata import PackageNotFoundError, distribution, version
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

import memjudge
from memjudge.errors import MemjudgeError
from memjudge.files.log import Log
from memjudge.files.output import locked, set_aside, write_json
from memjudge.files.text import validated

PREDICTIONS_FILE = "predictions.jsonl"
SCORES_FILE = "scores.json"

_LIBRARIES = {"transformers": ["torch", "transformers", "peft"], "vllm": ["torch", "transformers", "vllm"]}


class Keyed(Protocol):
    @property
    def key(self) -> Hashable: ...


Prediction = TypeVar("Prediction", bound=Keyed)
Info = TypeVar("Info")


@dataclass(frozen=True)
class RunFormat(Generic[Prediction, Info]):
    """One kind of run: the dataclasses of its predictions and of what made them."""

    command: str  # that writes it, for messages
    prediction: type[Prediction]
    info: type[Info]
    #: The fields of the info that must be equal within one run, each with the words that a message uses.
    identity: Mapping[str, str]
    #: The field of the info that says how many predictions the finished run holds. Without, a run can grow.
    size: str | None = None
    #: For a field that is a digest, the field that says in words what it is of.
    named_by: Mapping[str, str] = field(default_factory=dict)
    #: Fields that earlier lines may lack, as those of an older release do. None there matches anything.
    unrecorded: tuple[str, ...] = ()
    #: Whether a later line may replace an earlier one, as a grade does its answer.
    has_revisions: bool = False
    version: int | None = None
    #: The key that holds the info in a line, and the info's fields.
    info_key: str = "run"
    fields_of: Callable[[Info], Mapping[str, Any]] = vars
    #: Whether a run is only its file of lines, and no folder.
    is_one_file: bool = False

    def mismatch(self, old: Info, new: Mapping[str, Any]) -> str | None:
        """The first way in which the fields in ``new`` belong to another run than ``old``."""
        saved = self.fields_of(old)
        for key, words in self.identity.items():
            before = saved.get(key)
            now = new.get(key, before)
            if before == now or (before is None and key in self.unrecorded):
                continue
            if name := self.named_by.get(key):
                return f"another {words} ({saved[name]} [{before}], not {new[name]} [{now}])"
            return f"another {words} ({_difference(before, now)})"
        return None

    def line(self, prediction: Prediction, info: Info) -> dict[str, Any]:
        head = {"format_version": self.version} if self.version else {}
        return {**head, **vars(prediction), self.info_key: info}

    def read(self, path: Path) -> list[tuple[Prediction, Info]]:
        """Each prediction, with what made it. A last line that a kill cut short counts as missing."""
        found: dict[Hashable, tuple[Prediction, Info]] = {}
        numbers: dict[Hashable, int] = {}
        info: Info | None = None
        written = None
        for number, row in Log(path).read():
            where = f"{path}:{number}"
            self._require_ours(row, where)
            if info is None or row[self.info_key] != written:
                written = row[self.info_key]
                above, info = info, validated(self.info, written, f"{where}: {self.info_key}")
                if above and (cause := self.mismatch(above, self.fields_of(info))):
                    raise MemjudgeError(f"{where}: from another run; the lines above have {cause}")
            prediction = validated(self.prediction, row, where)
            if numbers.setdefault(prediction.key, number) != number and not self.has_revisions:
                raise MemjudgeError(f"{where}: repeats line {numbers[prediction.key]}")
            found[prediction.key] = prediction, info
            if self.size and len(found) > getattr(info, self.size):
                raise MemjudgeError(f"{where}: the run has only {getattr(info, self.size)} {self.size}")
        if not found and path.exists() and not self.starts_like_a_line(path):
            raise MemjudgeError(f"{path}:1: not a line that {self.command} wrote")
        return list(found.values())

    def starts_like_a_line(self, path: Path) -> bool:
        """True also of an empty file, and of the zero bytes that a crash can leave."""
        first_key = "format_version" if self.version else next(iter(self.prediction.__annotations__))
        opening = f'{{"{first_key}": '.encode()
        with open(path, "rb") as file:
            return opening.startswith(file.read(len(opening)).rstrip(b"\0"))

    def _require_ours(self, row: Mapping[str, Any], where: str) -> None:
        if self.info_key not in row or (self.version and "format_version" not in row):
            raise MemjudgeError(f"{where}: not a line that {self.command} wrote")
        if row.get("format_version") != self.version:
            raise MemjudgeError(f"{where}: format version {row['format_version']!r} needs a newer memjudge")


class RunStore(Generic[Prediction, Info]):
    """A run at ``path``, which stays as it was until something is written."""

    def __init__(self, path: Path, form: RunFormat[Prediction, Info]) -> None:
        self.path = path
        self._format = form
        self._log = Log(path if form.is_one_file else path / PREDICTIONS_FILE)

    def hidden_file(self, name: str) -> Path:
        """A place for what the run needs in order to resume."""
        if self._format.is_one_file:
            return self.path.with_name(f".{self.path.name}.{name}")
        return self.path / f".{name}"

    def locked(self) -> AbstractContextManager[None]:
        """Be the run's only writer."""
        is_file = self._format.is_one_file
        refusal = f"{self.path}: another run is writing to this {'file' if is_file else 'folder'}"
        return locked(self.hidden_file("lock"), refusal, remove=is_file)

    @cached_property
    def saved(self) -> list[tuple[Prediction, Info]]:
        """The lines that the run held when it was opened."""
        return self._format.read(self._log.path)

    def require_same(self, new: Mapping[str, Any], advice: str = "choose another --out") -> None:
        """Stop if the saved lines were made otherwise than these fields of the info say."""
        if self.saved and (cause := self._format.mismatch(self.saved[-1][1], new)):
            raise MemjudgeError(f"{self.path} holds a run with {cause}; {advice}")

    def start(self, lines: Iterable[tuple[Prediction, Info]], beside: Mapping[str, Any] = {}) -> None:
        """Make these a folder's only lines, and write the JSON files ``beside`` them, by name.

        Old scores go first, so that they never describe other lines.
        """
        for name in (SCORES_FILE, *beside):
            if (self.path / name).is_file() and not self._log.path.exists():  # no run of ours wrote it
                set_aside(self.path / name)
        (self.path / SCORES_FILE).unlink(missing_ok=True)
        self.replace(lines)
        for name, content in beside.items():
            write_json(self.path / name, content)

    def replace(self, lines: Iterable[tuple[Prediction, Info]]) -> None:
        self._log.replace(self._format.line(*line) for line in lines)

    def append(self, prediction: Prediction, info: Info) -> None:
        self._log.append(self._format.line(prediction, info))

    def finish(self, scores: Mapping[str, Any]) -> None:
        write_json(self.path / SCORES_FILE, scores)


@contextmanager
def hold(path: str | Path, form: RunFormat[Prediction, Info]) -> Iterator[RunStore[Prediction, Info]]:
    """Lock a folder for writing."""
    path = Path(path)
    if path.exists() and not path.is_dir():
        raise MemjudgeError(f"{path}: is a file; --out names a folder")
    store = RunStore(path, form)
    with store.locked():
        yield store


def _difference(before: Any, now: Any) -> str:
    """Of two dicts or dataclasses, only the first part that differs."""
    if is_dataclass(before) and is_dataclass(now):
        compared = [part.name for part in fields(before) if part.compare]
        before, now = ({name: getattr(side, name) for name in compared} for side in (before, now))
    if isinstance(before, dict) and isinstance(now, dict):
        for part in before | now:
            if before.get(part) != now.get(part):
                nested = isinstance(before.get(part), dict) and isinstance(now.get(part), dict)
                return ("" if nested else f"{part}=") + _difference(before.get(part), now.get(part))
    return f"{before}, not {now}"


def versions(backend: str) -> dict[str, str]:
    """Which code makes a run: ours, and the libraries of this backend."""
    found = {"memjudge": memjudge.__version__, "python": platform.python_version()}
    if commit := revision(Path(memjudge.__file__).parent.parent):
        found["memjudge_commit"] = commit
    for library in _LIBRARIES.get(backend, [backend]):
        with suppress(PackageNotFoundError):
            found[library] = version(library)
    return found


@cache
def revision(home: Path) -> str | None:
    """The commit of the package in ``home``, a checkout or an install from git. Edits add ``-dirty``."""
    with suppress(OSError, subprocess.SubprocessError, PackageNotFoundError):
        if (home / ".git").exists():
            command = "git --no-optional-locks describe --always --dirty --abbrev=40 --exclude=*"
            done = subprocess.run(command.split(), cwd=home, capture_output=True, text=True, timeout=30)
            return done.stdout.strip()
        origin = json.loads(distribution("memjudge").read_text("direct_url.json") or "{}")
        return origin.get("vcs_info", {}).get("commit_id")
    return None
