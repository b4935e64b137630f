"""Reading the ``FILE.progress`` in which earlier releases kept the replies of ``data explain``.

Nothing writes one now: the backend's cache keeps the replies. They cannot be moved there, since the cache
goes by a request's text and holds the model's own words, and this file has neither.
"""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from memjudge.backends.protocol import Sampling
from memjudge.errors import MemjudgeError
from memjudge.files.log import Log
from memjudge.judging.results import JudgeInfo, Reply
from memjudge.pairs import Pair, Verdict, digest

#: A pair's id, how often it was cut down, whether it had a hint, and the right verdict.
ReplyKey = tuple[str, int, bool, Verdict]
Replies = dict[ReplyKey, Reply]


class StoredProgress:
    """The replies beside ``out``, if there are any. The file is never changed."""

    def __init__(self, out: Path, pairs: Sequence[Pair]) -> None:
        self._path = out.with_name(f"{out.name}.progress")
        # Each by role:
        self._models: dict[str, dict[str, Any]] = {}
        self.names: dict[str, str] = {}
        self.replies: dict[str, Replies] = {}
        for index, (number, line) in enumerate(Log(self._path).read()):
            try:
                if index == 0:
                    self._require_same_data(line, pairs)
                else:
                    self._take(line)
            except (KeyError, TypeError):
                raise MemjudgeError(
                    f"{self._path}:{number}: not a line that memjudge data explain wrote; "
                    "remove the line, or the file to start again"
                ) from None

    def require_same_model(self, role: str, info: JudgeInfo, sampling: Sampling) -> None:
        if not self.replies.get(role):
            return
        old = self._models[role]
        is_same = {
            "model": info.is_same_model(old.get("model")),
            "prompt": old.get("prompt") == info.prompt.id,
            "set-up": old.get("set-up") == [info.backend, json.loads(json.dumps(info.settings))],
            "--max-new-tokens": old.get("--max-new-tokens") == sampling.max_new_tokens,
        }
        if cause := next((name for name, same in is_same.items() if not same), None):
            raise MemjudgeError(
                f"{self._path}: its {role}, {old['name']}, had another {cause}; choose another --out"
            )

    def _require_same_data(self, line: dict[str, Any], pairs: Sequence[Pair]) -> None:
        def with_fault(pair: Pair) -> str:  # a fault shapes the hint and the excerpt
            fault = pair.fault and [pair.fault.kind, pair.fault.step, pair.fault.part, pair.fault.evidence]
            return f"{pair.id} {json.dumps(fault)}"

        if line["data"] != digest(*sorted(set(map(with_fault, pairs)))):
            raise MemjudgeError(f"{self._path}: holds replies about other data; choose another --out")

    def _take(self, line: dict[str, Any]) -> None:
        if "is" in line:
            self._models[line["role"]] = line["is"]
            self.names[line["role"]] = line["is"]["name"]
            self.replies.setdefault(line["role"], {})
            return
        attempt = line["attempt"]
        key = line["pair"], attempt["cut"], attempt["hinted"], line["slot"]
        self.replies[attempt["role"]][key] = Reply(**line["answer"])
