"""The file of episodes that a run writes as it goes, and takes up again when it resumes."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path

from memjudge.agents.cache import ReplyCache
from memjudge.agents.rollouts import AgentStep, Rollout
from memjudge.errors import MemjudgeError
from memjudge.files.log import Log
from memjudge.files.output import locked
from memjudge.files.validation import validated


@dataclass
class _Run:
    settings: dict[str, object]


@dataclass
class _Row:
    id: str
    steps: list[AgentStep]
    answer: str | None
    correct: bool | None
    agent: _Run


class EpisodeFile:
    """Get one from ``hold_episodes``."""

    def __init__(self, path: Path, replies: ReplyCache) -> None:
        self.path = path
        self.replies = replies
        self._log = Log(path)
        self._settings: dict[str, object] = {}

    def resume(self, rollouts: Sequence[Rollout], settings: Mapping[str, object]) -> list[Rollout]:
        """Fill in the rollouts that the file has, and give the rest. Its ``settings`` must match."""
        self._settings = json.loads(json.dumps(settings))
        left = {rollout.id: rollout for rollout in rollouts}
        for line, values in self._log.read():
            row = validated(_Row, values, f"{self.path}:{line}")
            # A setting that only one side has, such as a weak model added later, changes no episode here.
            for name, value in row.agent.settings.items():
                if self._settings.get(name) != value:
                    raise MemjudgeError(f"{self.path}: was made with another {name}; choose another --out")
            if row.id not in left:
                raise MemjudgeError(
                    f"{self.path}:{line}: this episode is a repeat, or one that this command would not run; "
                    "give the same data and at least as many tasks and rollouts, or choose another --out"
                )
            rollout = left.pop(row.id)
            rollout.steps, rollout.answer, rollout.correct = row.steps, row.answer, row.correct
        return list(left.values())

    def add(self, rollouts: Sequence[Rollout]) -> None:
        """Write those that finished."""
        if rows := [self._row(rollout) for rollout in rollouts if not rollout.failure]:
            self._log.append(*rows)

    def _row(self, rollout: Rollout) -> dict[str, object]:
        task = rollout.task
        steps = [
            {key: value for key, value in asdict(step).items() if value or key in ("input", "memory")}
            for step in rollout.steps
        ]
        return {
            "id": rollout.id,
            "question": task.question,
            "steps": steps,
            "answer": rollout.answer,
            "expected": task.expected,
            "correct": rollout.correct,
            "group": task.group or None,
            "restrictions": " ".join(task.restrictions),
            "agent": {"kind": rollout.kind, "weak_step": rollout.weak_step, "settings": self._settings},
        }


def replies_path(out: Path) -> Path:
    return out.with_name(f"{out.name}.progress")


@contextmanager
def hold_episodes(out: Path) -> Iterator[EpisodeFile]:
    """Lock ``out``, and open the models' replies beside it."""
    if out.suffix.lower() != ".jsonl" or out.is_dir():
        raise MemjudgeError(
            f"{out}: episodes are written as JSON lines; give a file name that ends in .jsonl"
        )
    with locked(out.with_name(f".{out.name}.lock"), f"{out}: another run is writing this file", remove=True):
        if not all("agent" in values for _, values in Log(out).read()):
            raise MemjudgeError(f"{out}: exists, and memjudge agent did not write it; choose another --out")
        yield EpisodeFile(out, ReplyCache(replies_path(out)))
