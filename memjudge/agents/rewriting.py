"""The benchmark's reading agents, which write their whole memory anew after each chunk."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from memjudge.agents.rollouts import Draft, Failure, Rollout
from memjudge.agents.writing import Update, Writer, merge_chat, update_chat


@dataclass
class _Chain:
    """A run of chunks that is read with a memory of its own."""

    rollout: Rollout
    indexes: range
    drafts: list[Draft] = field(default_factory=list)

    @property
    def is_due(self) -> bool:
        return len(self.drafts) < len(self.indexes) and not self.rollout.failure

    def next_update(self) -> Update:
        index = self.indexes[len(self.drafts)]
        question, chunk = self.rollout.task.question, self.rollout.chunks[index]
        before = self.drafts[-1].memory if self.drafts else []
        chat = update_chat(question, "\n".join(before), chunk)
        is_weak = self.rollout.weak_step == index + 1
        return Update(chat, question, before, chunk, self.rollout.number, is_weak)


@dataclass(frozen=True)
class RewritingAgent:
    """With one part, the sequential agent. With more, the parallel one, which merges its parts' memories."""

    writer: Writer
    parts: int = 1

    def remember(self, rollouts: Sequence[Rollout]) -> None:
        """Fill in each rollout's steps. The next step of every chain goes to the model in one batch."""
        chains = {rollout: self._chains(rollout) for rollout in rollouts}
        while due := [chain for own in chains.values() for chain in own if chain.is_due]:
            drafts = self.writer.write([chain.next_update() for chain in due])
            for chain, draft in zip(due, drafts, strict=True):
                if isinstance(draft, Failure):
                    chain.rollout.failure = draft
                else:
                    chain.drafts.append(draft)
        for rollout in rollouts:
            if not rollout.failure:
                _add_steps(rollout, chains[rollout])
        self._merge([rollout for rollout in rollouts if len(chains[rollout]) > 1 and not rollout.failure])

    def recall(self, rollout: Rollout) -> list[str]:
        """What the agent answers from."""
        return rollout.memory

    def forget(self) -> None:
        """The rollouts hold all of this agent's memory, so there is nothing to free."""

    def _chains(self, rollout: Rollout) -> list[_Chain]:
        count = len(rollout.chunks)
        starts = sorted({count * part // self.parts for part in range(self.parts + 1)})
        return [_Chain(rollout, range(start, end)) for start, end in pairwise(starts)]

    def _merge(self, rollouts: Sequence[Rollout]) -> None:
        updates = []
        for rollout in rollouts:
            question = rollout.task.question
            chat = merge_chat(question, rollout.memory)
            updates.append(Update(chat, question, rollout.memory, "", rollout.number))
        for rollout, draft in zip(rollouts, self.writer.write(updates), strict=True):
            if isinstance(draft, Failure):
                rollout.failure = draft
            else:
                rollout.add_step("", draft.memory, draft)


def _add_steps(rollout: Rollout, chains: Sequence[_Chain]) -> None:
    """Part after part. The earlier parts' memories stay in the whole memory until the merge."""
    earlier: list[str] = []
    for number, chain in enumerate(chains, 1):
        part = number if len(chains) > 1 else None
        for index, draft in zip(chain.indexes, chain.drafts, strict=True):
            rollout.add_step(rollout.chunks[index], earlier + draft.memory, draft, part)
        earlier = earlier + chain.drafts[-1].memory
