"""The cache of replies. A long job resumes by running again, and is asked only for what is new.

Each model has one SQLite file. Its name is a digest of all that decides the model's answers, so a model
that changes gets another file. A server does not show its weights, so `same_model` tests it instead.
"""

import hashlib
import json
import logging
import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import asdict
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Any, TypeVar

import memjudge
from memjudge.backends.protocol import Backend, Completion, Odds, Sampling, Wrapper, ask, cache_is_bypassed
from memjudge.backends.same_model import SampledBackend, model_ids
from memjudge.errors import first_line
from memjudge.files.log import Log
from memjudge.pairs import digest

logger = logging.getLogger(__name__)

Request = TypeVar("Request")

_SECONDS_FOR_LOCK = 60
_LIBRARIES = ("torch", "transformers", "peft", "vllm")
_CODE_THAT_ANSWERS = ("backends/*.py", "models/*.py", "prompt/chat.py")
_TABLES = """
    PRAGMA synchronous = OFF;
    CREATE TABLE IF NOT EXISTS model (name TEXT PRIMARY KEY);
    CREATE TABLE IF NOT EXISTS replies (request BLOB PRIMARY KEY, reply TEXT);
"""


def cache_folder() -> Path:
    """Where memjudge keeps what can be computed again."""
    if named := os.environ.get("MEMJUDGE_CACHE"):
        return Path(named).expanduser()
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "memjudge"


class ReplyCache:
    """One model's replies. Several processes may share it. If its file cannot be used, work goes on."""

    def __init__(
        self, name: str, identity: object, folder: Path | None = None, is_served: bool = False
    ) -> None:
        """``identity`` is a JSON value of all that decides the model's answers. ``name`` is for people."""
        self._name = name
        stem = _key([identity, memjudge.__version__ if is_served else _versions()]).hex()[:32]
        self.path = (folder or cache_folder() / "replies") / f"{stem}.sqlite"
        self._is_broken = False

    def through(
        self,
        requests: Sequence[Request],
        compute: Callable[[list[Request]], Iterable[tuple[int, Any]]],
        *,
        keep: Callable[[Any], bool] = lambda reply: reply is not None,
    ) -> Iterator[tuple[int, Any]]:
        """``(index, reply)`` for each request. ``compute`` gets those that have no reply yet, each once.

        Requests are JSON values or dataclasses, and replies are JSON values.
        """
        if cache_is_bypassed.get():
            yield from compute(list(requests))
            return
        with closing(self._connect()) as database:
            waiting: dict[bytes, list[int]] = {}
            for index, key in enumerate(map(_key, requests)):
                if rows := self._run(database, "SELECT reply FROM replies WHERE request = ?", key):
                    yield index, json.loads(rows[0][0])
                else:
                    waiting.setdefault(key, []).append(index)
            keys = list(waiting)
            missing = [requests[waiting[key][0]] for key in keys]
            for place, reply in compute(missing) if missing else ():
                if keep(reply):
                    self._run(database, "REPLACE INTO replies VALUES (?, ?)", keys[place], json.dumps(reply))
                for index in waiting[keys[place]]:
                    yield index, reply

    def clear(self) -> None:
        with closing(self._connect()) as database:
            self._run(database, "DELETE FROM replies")

    def _connect(self) -> sqlite3.Connection:
        """A connection for one call, so that threads share none, and the file can be deleted meanwhile."""
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # replies quote users' text
            # SQLite's default journal also works on a cluster's shared disk, which its WAL mode does not.
            database = sqlite3.connect(
                self.path, _SECONDS_FOR_LOCK, isolation_level=None, check_same_thread=False
            )
        except (OSError, sqlite3.Error) as error:
            self._give_up(error)
            return sqlite3.connect(":memory:", check_same_thread=False)
        for statement in _TABLES.split(";"):
            self._run(database, statement)
        if not self._run(database, "SELECT name FROM model"):
            self._run(database, "REPLACE INTO model VALUES (?)", self._name)
        return database

    def _run(self, database: sqlite3.Connection, statement: str, *values: object) -> list[Any]:
        if self._is_broken:
            return []
        try:
            return database.execute(statement, values).fetchall()
        except sqlite3.Error as error:
            self._give_up(error)
            return []

    def _give_up(self, error: Exception) -> None:
        if not self._is_broken:
            logger.warning(
                "%s: %s; replies are not cached. Delete it, or set MEMJUDGE_CACHE to another folder",
                self.path,
                first_line(error),
            )
        self._is_broken = True


def cached_models() -> Iterator[tuple[Path, str, int]]:
    """Each file of the cache, with its model's name and its number of replies."""
    for path in sorted((cache_folder() / "replies").glob("*.sqlite")):
        try:
            with closing(sqlite3.connect(path, _SECONDS_FOR_LOCK)) as database:
                query = "SELECT (SELECT name FROM model), count(*) FROM replies"
                name, count = database.execute(query).fetchone()
        except sqlite3.Error:
            name, count = "(unreadable)", 0
        yield path, name, count


class CachedBackend(Wrapper):
    """A backend that is asked only what it has not yet answered. A request that failed is asked again."""

    def __init__(self, backend: Backend, folder: Path | None = None) -> None:
        super().__init__(backend)
        info = backend.info
        identity = [info.backend, info.fingerprint, info.settings, info.server]
        self._cache = ReplyCache(info.model, identity, folder, is_served=bool(info.server))
        #: What is asked for new replies. For a server, this is set once it has been tested.
        self._trusted: Backend | None = None if info.server else backend

    def _answers(self, requests: Sequence[Any], sampling: Sampling | None) -> Iterator[tuple[int, Any]]:
        if cache_is_bypassed.get() or not requests or not (trusted := self._trusted or self._test_server()):
            yield from ask(self.backend, requests, sampling)
            return

        def ask_missing(missing: list[tuple[Any, Sampling | None]]) -> Iterator[tuple[int, dict[str, Any]]]:
            for place, answer in ask(trusted, [request for request, _ in missing], sampling):
                yield place, asdict(answer)

        jobs = [(request, sampling) for request in requests]
        for index, reply in self._cache.through(jobs, ask_missing, keep=lambda one: one["status"] == "ok"):
            yield index, (Completion if sampling else Odds)(**reply)

    def _test_server(self) -> Backend | None:
        """Forget a server's replies if it has changed.

        None while it answers none of the test, since its old replies may then be another model's.
        """
        sampled = SampledBackend(self.backend, self._cache.path.with_suffix(".json"))
        changed = sampled.has_changed()
        if changed is None:
            return None
        if changed:
            logger.info("%s no longer answers as it did, so its cached replies are dropped", self.info.model)
        if changed or not sampled.samples:
            self._cache.clear()
            sampled.forget()
        self._trusted = sampled
        return sampled


def with_old_replies(backend: Backend, path: Path) -> Backend:
    """The backend, with the replies that memjudge 0.2 kept beside an agent's run, if ``path`` has any."""
    ids = model_ids(backend.info)
    lines = [line for _, line in Log(path).read() if line.get("model") in ids]
    return _OldReplies(backend, {line["request"]: line["answer"] for line in lines}) if lines else backend


class _OldReplies(Wrapper):
    def __init__(self, backend: Backend, replies: dict[str, Any]) -> None:
        super().__init__(backend)
        self._replies = replies

    def _answers(self, requests: Sequence[Any], sampling: Sampling | None) -> Iterator[tuple[int, Any]]:
        new = []
        for index, request in enumerate(requests):
            key = digest(json.dumps([asdict(part) for part in (request, sampling) if part]))
            if key in self._replies and not cache_is_bypassed.get():
                yield index, (Completion if sampling else Odds)(**self._replies[key])
            else:
                new.append(index)
        for place, answer in ask(self.backend, [requests[index] for index in new], sampling):
            yield new[place], answer


def _key(value: object) -> bytes:
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=asdict).encode()).digest()


def _versions() -> dict[str, str]:
    """Of what runs a model here. A new release may tokenise or compute in another way."""
    # Researchers edit their copy, so our own code counts by its text, and not by its version.
    home = Path(memjudge.__file__).parent
    code = sorted(path for pattern in _CODE_THAT_ANSWERS for path in home.glob(pattern))
    found = {"memjudge": digest(*(path.read_text(encoding="utf-8") for path in code))}
    for library in _LIBRARIES:
        with suppress(PackageNotFoundError):
            found[library] = version(library)
    return found
