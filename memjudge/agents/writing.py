"""Making the memory updates that are due. Every agent writes through this, so any gate fits any agent."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from memjudge.agents.model import AgentModel, Written
from memjudge.agents.rollouts import Failure, JudgedDraft
from memjudge.prompt import Chat


def _whole_reply(reply: str) -> list[str]:
    return [reply]


@dataclass(frozen=True)
class Update:
    """One write that is due."""

    chat: Chat
    #: What the agent knows: the question if it has seen one, its memory, and the chunk (none for a merge).
    question: str
    before: Sequence[str]
    input: str
    #: The number of its rollout.
    rollout: int = 1
    is_weak: bool = False
    #: The memory that a reply would leave, or None for a reply that cannot be read.
    apply: Callable[[str], list[str] | None] = _whole_reply


@dataclass(frozen=True)
class Draft:
    """A model's reply to an update."""

    text: str
    memory: list[str]
    cut_off: bool
    unparsed: bool
    #: On the draft that a gate keeps: all those that its judge saw.
    judged: list[JudgedDraft] = field(default_factory=list)


class Gate(Protocol):
    def __call__(self, model: AgentModel, updates: Sequence[Update]) -> list[Draft | Failure]:
        """For each update, the draft to keep."""


def write_drafts(model: AgentModel, updates: Sequence[Update], draw: int = 1) -> list[Draft | Failure]:
    """One draft of each update. With no gate it is draw 1, so a gated run's first draft is that one too."""
    replies: dict[int, Written | Failure] = {}
    for rollout in dict.fromkeys(update.rollout for update in updates):
        own = [index for index, update in enumerate(updates) if update.rollout == rollout]
        written = model.sample([updates[index].chat for index in own], f"rollout {rollout}, draw {draw}")
        replies.update(zip(own, written, strict=True))
    return [_as_draft(update, replies[index]) for index, update in enumerate(updates)]


def _as_draft(update: Update, reply: Written | Failure) -> Draft | Failure:
    if isinstance(reply, Failure):
        return reply
    memory = update.apply(reply.text)
    if memory is None:
        return Draft(reply.text, list(update.before), reply.cut_off, unparsed=True)
    return Draft(reply.text, memory, reply.cut_off, unparsed=False)


@dataclass(frozen=True)
class Writer:
    model: AgentModel
    gate: Gate = write_drafts
    #: Writes the steps that are marked weak. No gate sees those, since their mistakes are wanted.
    weak_model: AgentModel | None = None

    def write(self, updates: Sequence[Update]) -> list[Draft | Failure]:
        usual = iter(self.gate(self.model, [update for update in updates if not update.is_weak]))
        weak = iter(
            write_drafts(self.weak_model or self.model, [update for update in updates if update.is_weak])
        )
        return [next(weak if update.is_weak else usual) for update in updates]
