"""A whole run: which rollouts there are, running them, the file of their episodes, and how they ended."""

import json
import logging
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from random import Random
from typing import Any, Protocol, TypedDict

from tqdm import tqdm

from memjudge.agents.rollouts import AgentTask, Draft, Failure, JudgedDraft, Rollout
from memjudge.agents.writing import AgentModel, answer_chat
from memjudge.backends.cache import with_old_replies
from memjudge.backends.protocol import Backend
from memjudge.backends.same_model import model_id, pinned
from memjudge.errors import MemjudgeError
from memjudge.files.run_store import RunFormat, RunStore
from memjudge.files.text import validated
from memjudge.stats import Tally, rate, rate_interval
from memjudge.trajectory.layouts.chain import final_answer

logger = logging.getLogger(__name__)


class Agent(Protocol):
    def remember(self, rollouts: Sequence[Rollout]) -> None:
        """Read each rollout's chunks, and fill in its steps or its failure."""

    def recall(self, rollout: Rollout) -> list[str]:
        """The part of a rollout's memory that its question is answered from."""

    def forget(self) -> None:
        """Free what is held for the rollouts so far."""


def plan_rollouts(
    tasks: Sequence[AgentTask], count: int = 1, *, withhold: bool = False, weak: bool = False
) -> list[Rollout]:
    """``count`` plain rollouts of each task. The two other kinds begin as the first of them does."""
    if withhold and (whole := sum(not (task.evidence and task.without_evidence) for task in tasks)):
        problem = "no marked evidence, or nothing else to read"
        if whole == len(tasks):
            raise MemjudgeError(f"the evidence cannot be withheld: these tasks have {problem}")
        logger.warning("%d tasks are not run without their evidence: they have %s", whole, problem)
    rollouts = []
    for task in tasks:
        rollouts += [Rollout(task, number) for number in range(1, count + 1)]
        if withhold and task.evidence and task.without_evidence:
            rollouts.append(Rollout(task, withheld=True))
        if weak:
            # A step that reads evidence is the likeliest to decide the answer.
            index = Random(task.id).choice(task.evidence or range(len(task.chunks)))
            rollouts.append(Rollout(task, weak_step=index + 1))
    return rollouts


def run_in_batches(
    agent: Agent, model: AgentModel, rollouts: Sequence[Rollout], file: "EpisodeFile", batch_size: int
) -> None:
    with tqdm(total=len(rollouts), unit="episode", leave=False, disable=None) as progress:
        for start in range(0, len(rollouts), batch_size):
            batch = rollouts[start : start + batch_size]
            _read_and_answer(agent, model, batch)
            file.add(batch)
            progress.update(len(batch))


def _read_and_answer(agent: Agent, model: AgentModel, rollouts: Sequence[Rollout]) -> None:
    """Answers are greedy, so that rollouts differ by their memories alone."""
    agent.remember(rollouts)
    asked = [rollout for rollout in rollouts if rollout.task.question and not rollout.failure]
    chats = [answer_chat(rollout.task.question, agent.recall(rollout)) for rollout in asked]
    agent.forget()
    for rollout, reply in zip(asked, model.likeliest(chats), strict=True):
        if isinstance(reply, Failure):
            rollout.failure = reply
        else:
            rollout.answer = final_answer(reply.text) or reply.text


# How the rollouts ended


class Outcomes(TypedDict):
    episodes: int
    right: int
    wrong: int
    #: Neither an exact match nor plainly wrong.
    unclear: int
    #: Of the three above, and of those that stopped for good, as with a prompt that is too long.
    exact_match: float | None
    interval: list[float] | None
    #: The rollouts that stopped, by their status.
    unfinished: dict[str, int]
    steps: int
    cut_off: int
    unparsed: int
    #: Steps at which a gate kept another draft than the first.
    overruled: int


def match_tallies(rollouts: Sequence[Rollout]) -> list[Tally]:
    """For `memjudge.stats`: the rollouts with a known answer, but for those that can be run again."""
    return [
        (one.task.group or one.task.id, float(bool(one.correct)), 1.0)
        for one in rollouts
        if one.task.expected is not None and one.task.question
        if not (one.failure and one.failure.status == "failed")
    ]


def outcomes(rollouts: Sequence[Rollout]) -> Outcomes:
    finished = [rollout for rollout in rollouts if not rollout.failure]
    kept = [draft for rollout in finished for draft in rollout.kept]
    marks = Counter(rollout.correct for rollout in finished)
    tallies = match_tallies(rollouts)
    return Outcomes(
        episodes=len(finished),
        right=marks[True],
        wrong=marks[False],
        unclear=len(match_tallies(finished)) - marks[True] - marks[False],
        exact_match=rate(tallies),
        interval=rate_interval(tallies),
        unfinished=dict(Counter(str(one.failure.status) for one in rollouts if one.failure)),
        steps=len(kept),
        cut_off=sum(draft.cut_off for draft in kept),
        unparsed=sum(draft.unparsed for draft in kept),
        overruled=sum(bool(draft.judged) and not draft.judged[0].kept for draft in kept),
    )


def require_finished(rollouts: Sequence[Rollout]) -> None:
    if failures := [rollout.failure for rollout in rollouts if rollout.failure]:
        can_retry = any(failure.status == "failed" for failure in failures)
        raise MemjudgeError(
            f"incomplete: {len(failures)} of {len(rollouts)} episodes stopped and are not written, the first "
            f"because {failures[0].error}" + ("; the same command runs them again" if can_retry else "")
        )


# The file of episodes


@dataclass
class _StepRow:
    input: str
    memory: list[str]
    part: int | None = None
    cut_off: bool = False
    unparsed: bool = False
    drafts: list[JudgedDraft] = field(default_factory=list)


@dataclass
class _Episode:
    id: str
    question: str
    steps: list[dict[str, Any]]  # each a `_StepRow`, without the keys that do not apply
    answer: str | None
    expected: str | None
    correct: bool | None
    group: str | None
    restrictions: str

    @property
    def key(self) -> str:
        return self.id


@dataclass
class _Origin:
    kind: str
    weak_step: int | None
    settings: dict[str, Any]


# Every setting that an episode records. These are named as their flags are.
_FLAGS = "agent parts length chunk_tokens split thinking gate drafts max_new_tokens temperature top_p seed"
_EPISODES = RunFormat(
    "memjudge agent",
    _Episode,
    _Origin,
    identity={
        **{name: name for name in ("model", "judge", "embedder", "version of Mem0")},
        **{name: f"--{name.replace('_', '-')}" for name in _FLAGS.split()},
        "prompt": "wording of the prompts",
        "weak model": "weak model",
    },
    unrecorded=("weak model",),  # adding one changes no episode that is there
    info_key="agent",
    fields_of=lambda origin: origin.settings,
    is_one_file=True,
)


class EpisodeFile(RunStore[_Episode, _Origin]):
    """The rollouts that have finished. An unfinished one runs again, on the cache's replies."""

    def __init__(self, path: Path) -> None:
        if path.suffix.lower() != ".jsonl" or path.is_dir():
            raise MemjudgeError(f"{path}: episodes are JSON lines; give a file name that ends in .jsonl")
        super().__init__(path, _EPISODES)
        self._settings: dict[str, Any] = {}

    def pin(self, role: str, backend: Backend) -> Backend:
        """The backend, once it is known to be the one that played this role in the episodes so far."""
        backend = with_old_replies(backend, self.path.with_name(f"{self.path.name}.progress"))
        return pinned(backend, self.hidden_file(f"{role}.json"), self.path if self.saved else None)

    def model_id(self, backend: Backend) -> str:
        return model_id(backend.info, saved=self.saved[-1][1].settings if self.saved else None)

    def resume(self, rollouts: Sequence[Rollout], settings: Mapping[str, object]) -> list[Rollout]:
        """Fill in the rollouts that the file has, and give the rest."""
        assert settings.keys() <= _EPISODES.identity.keys()
        self._settings = json.loads(json.dumps(settings))  # as they will be read back
        self.require_same(dict.fromkeys(_EPISODES.identity) | self._settings)
        left = {rollout.id: rollout for rollout in rollouts}
        marked_anew = []
        for episode, origin in self.saved:
            if (rollout := left.pop(episode.id, None)) is None:
                raise MemjudgeError(
                    f"{self.path} holds the episode {episode.id}, which this command would not run; "
                    "give the same data and at least as many tasks and rollouts, or choose another --out"
                )
            for step in validated(list[_StepRow], episode.steps, f"{self.path}: the steps of {episode.id}"):
                draft = Draft("", step.memory, step.cut_off, step.unparsed, step.drafts)
                rollout.add_step(step.input, step.memory, draft, step.part)
            rollout.answer = episode.answer
            marked_anew.append((replace(episode, correct=rollout.correct), origin))
        if marked_anew != self.saved:  # an earlier release marked some answers wrongly
            self.replace(marked_anew)
        return list(left.values())

    def add(self, rollouts: Sequence[Rollout]) -> None:
        """Write those that finished."""
        for rollout in rollouts:
            if not rollout.failure:
                self.append(_episode_of(rollout), _Origin(rollout.kind, rollout.weak_step, self._settings))


def _episode_of(rollout: Rollout) -> _Episode:
    steps = []
    for step, draft in zip(rollout.steps, rollout.kept, strict=True):
        row = _StepRow(step.input, list(step.memory), step.part, draft.cut_off, draft.unparsed, draft.judged)
        always = ("input", "memory")
        steps.append({key: value for key, value in asdict(row).items() if value or key in always})
    task = rollout.task
    return _Episode(
        id=rollout.id,
        question=task.question,
        steps=steps,
        answer=rollout.answer,
        expected=task.expected,
        correct=rollout.correct,
        group=task.group or None,
        restrictions=" ".join(task.restrictions),
    )
