"""The real ``mem0ai`` package as an agent, with its store in this process and its telemetry off.

Mem0 calls its model in the middle of ``add``, one call at a time. So each ``add`` runs twice. The first is
stopped at that call, before anything is stored, and gives us Mem0's prompt. All rollouts' prompts then go
to our backend in one batch, and through any gate. The second ``add`` gets the reply that was kept.
"""

import json
import logging
import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from importlib.metadata import version
from importlib.util import find_spec
from tempfile import TemporaryDirectory
from typing import Any
from uuid import uuid4

from memjudge.agents.rollouts import Draft, Failure, Rollout
from memjudge.agents.writing import Update, Writer
from memjudge.backends.endpoint import Endpoint
from memjudge.backends.protocol import BackendOptions
from memjudge.errors import MemjudgeError, first_line, require_extra
from memjudge.prompt import Chat, escape_control_tokens

DEFAULT_EMBEDDER = "sentence-transformers/all-MiniLM-L6-v2"
#: Mem0's own defaults, for a reply and for a search.
MAX_NEW_TOKENS = 2000
TOP_K = 20

_NOTHING_TO_STORE = '{"memory": []}'
_TODAY = re.compile(r"## Observation Date\n.*\n\n## Current Date\n.*(?=\n\n# Output:\Z)")
_DATE = re.compile(r"\b\d{4}-\d\d-\d\d\b")
_UNDATED = "2024-07-26"


def in_json_mode(options: BackendOptions) -> BackendOptions:
    """The options with the request for JSON that Mem0 itself makes of a server."""
    if options.backend != "openai":
        return options
    return replace(
        options, extra_body={"response_format": {"type": "json_object"}, **(options.extra_body or {})}
    )


def mem0_versions() -> dict[str, str]:
    """Mem0 adds entity boosts if it finds spaCy, and keyword search if it finds fastembed."""
    require_extra("mem0", "mem0")
    return {"mem0ai": version("mem0ai")} | {
        name: version(name) for name in ("spacy", "fastembed") if find_spec(name)
    }


class _PromptReady(BaseException):
    """Stops an ``add``. Mem0 would catch an `Exception`, and log it as its model's failure."""


class _Relay:
    """Stands where Mem0's model does."""

    reply: str | None = None

    def generate_response(self, messages: list[dict[str, str]], **_: object) -> str:
        if self.reply is None:
            raise _PromptReady(*(message["content"] for message in messages))
        return self.reply


class _ServedEmbedder:
    """Stands where Mem0's embedder does, so that its server gets only its own key."""

    def __init__(self, model: str, server: BackendOptions) -> None:
        self._model = model
        self._endpoint = Endpoint(server.base_url or "", server)

    def embed(self, text: str, memory_action: str | None = None) -> list[float]:
        return self.embed_batch([text])[0]

    def embed_batch(self, texts: list[str], memory_action: str | None = None) -> list[list[float]]:
        lines = [text.replace("\n", " ") for text in texts]  # as Mem0's own does
        request = {"model": self._model, "input": lines, "encoding_format": "float"}
        found = self._endpoint.request(f"{self._endpoint.api}/embeddings", request)["data"]
        return [item["embedding"] for item in sorted(found, key=lambda item: item["index"])]


class Mem0Agent:
    """``embedder`` is a sentence-transformers model, or a model of ``server``."""

    def __init__(
        self, writer: Writer, embedder: str = DEFAULT_EMBEDDER, server: BackendOptions | None = None
    ) -> None:
        self.writer = writer
        self._embedder = embedder
        self._users: dict[Rollout, str] = {}
        _import_without_telemetry()
        if not server:
            require_extra("sentence_transformers", "mem0")
        with self._one_line_errors():
            self._memory = _open_memory(embedder, server)
        self._memory.llm = self._relay = _Relay()

    def remember(self, rollouts: Sequence[Rollout]) -> None:
        """Fill in each rollout's steps. Mem0 does not see the question, so neither does a gate."""
        self._users |= {rollout: uuid4().hex for rollout in rollouts}
        while due := [one for one in rollouts if len(one.steps) < len(one.chunks) and not one.failure]:
            drafts = self.writer.write([self._next_update(rollout) for rollout in due])
            for rollout, draft in zip(due, drafts, strict=True):
                if isinstance(draft, Failure):
                    rollout.failure = draft
                else:
                    self._store(rollout, draft)

    def recall(self, rollout: Rollout) -> list[str]:
        return self.search(rollout, rollout.task.question, TOP_K)

    def search(self, rollout: Rollout, query: str, k: int, steps: int | None = None) -> list[str]:
        """Mem0's ``k`` best entries. With ``steps``, only of those that so many steps had stored."""
        filters: dict[str, object] = {"user_id": self._users[rollout]}
        if steps is not None:
            filters["step"] = {"lte": steps}
        with self._one_line_errors():
            found = self._memory.search(query, filters=filters, top_k=k)
        return [entry["memory"] for entry in found["results"]]

    def forget(self) -> None:
        """Empty the store, whose searches slow down with every rollout that it holds."""
        self._users.clear()
        logging.disable(logging.WARNING)  # or Mem0 warns of each reset, twice
        try:
            self._memory.reset()
        finally:
            logging.disable(logging.NOTSET)

    def close(self) -> None:
        self._memory.close()

    def _next_update(self, rollout: Rollout) -> Update:
        number = len(rollout.steps) + 1
        try:
            self._add(rollout, reply=None)
        except _PromptReady as ready:
            system, user = ready.args
        else:
            raise MemjudgeError(f"mem0ai {version('mem0ai')} did not ask its model; install version 2.2")
        chat = Chat(system, escape_control_tokens(_dated(user, rollout.chunks[:number])))
        chunk, before = rollout.chunks[number - 1], rollout.memory
        return Update(
            chat, "", before, chunk, rollout.number, rollout.weak_step == number, partial(_after, before)
        )

    def _store(self, rollout: Rollout, draft: Draft) -> None:
        chunk = rollout.chunks[len(rollout.steps)]
        added = self._add(rollout, _NOTHING_TO_STORE if draft.unparsed else draft.text)
        memory = rollout.memory + [event["memory"] for event in added]
        # Mem0 only logs a text that it could not embed or insert.
        if not set(draft.memory) <= set(memory):
            rollout.failure = Failure("failed", "Mem0 could not embed or store an entry")
            return
        rollout.add_step(chunk, memory, draft)

    def _add(self, rollout: Rollout, reply: str | None) -> list[dict[str, Any]]:
        """Give Mem0 the rollout's next chunk, and get its events."""
        self._relay.reply = reply
        done = len(rollout.steps)
        with self._one_line_errors():
            result = self._memory.add(
                rollout.chunks[done], user_id=self._users[rollout], metadata={"step": done + 1}
            )
        return result["results"]

    @contextmanager
    def _one_line_errors(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # Mem0 passes on whatever its embedder raises
            cause = first_line(error)
            raise MemjudgeError(f"Mem0 failed, with the embedder {self._embedder}: {cause}") from None


def _import_without_telemetry() -> None:
    """Mem0 reads both variables once, as it is imported, and by default makes a folder in the home."""
    if "mem0" not in sys.modules:
        require_extra("mem0", "mem0")
        os.environ["MEM0_TELEMETRY"] = "False"
        with TemporaryDirectory() as folder:
            os.environ["MEM0_DIR"] = folder
            import mem0.memory.main  # noqa: F401

            del os.environ["MEM0_DIR"]
    if sys.modules["mem0.memory.telemetry"].MEM0_TELEMETRY:
        raise MemjudgeError("mem0 was imported with its telemetry on; set MEM0_TELEMETRY=False before that")


def _open_memory(model: str, server: BackendOptions | None) -> Any:
    from mem0 import Memory
    from mem0.utils.factory import EmbedderFactory

    if server:
        embedder = _ServedEmbedder(model, server)
    else:
        embedder = EmbedderFactory.create("huggingface", {"model": model}, None)
    size = len(embedder.embed("How many numbers?", "search"))
    store = {"provider": "qdrant", "config": {"path": ":memory:", "embedding_model_dims": size}}
    replaced = {"provider": "openai", "config": {"api_key": "unused"}}  # before any call
    memory = Memory.from_config(
        {"embedder": replaced, "llm": replaced, "vector_store": store, "history_db_path": ":memory:"}
    )
    memory.embedding_model = embedder
    return memory


def _dated(prompt: str, read: Sequence[str]) -> str:
    """Mem0's prompt with the text's latest date for today's, which would change every prompt every day."""
    dates = next((found for chunk in reversed(read) if (found := _DATE.findall(chunk))), [_UNDATED])
    return _TODAY.sub(f"## Observation Date\n{dates[0]}\n\n## Current Date\n{dates[0]}", prompt)


def _after(before: Sequence[str], reply: str) -> list[str] | None:
    """The entries that Mem0 would hold after this reply. None if it is not the JSON that was asked for."""
    from mem0.memory.utils import extract_json, remove_code_blocks

    text = remove_code_blocks(reply)
    for candidate in (text, extract_json(text)):
        try:
            texts = [item.get("text") for item in json.loads(candidate, strict=False)["memory"]]
        except json.JSONDecodeError:
            continue
        except (AttributeError, KeyError, TypeError, RecursionError):
            return None
        new = [text for text in texts if text]
        if not all(isinstance(text, str) for text in new):
            return None
        return [*before, *(text for text in dict.fromkeys(new) if text not in before)]
    return None
