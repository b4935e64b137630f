"""Letting a judge decide which update is written: the best of several, or the first that it passes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from memjudge.agents.draft_scores import DraftScore, can_find_fault, score_drafts
from memjudge.agents.model import AgentModel
from memjudge.agents.prompts import rewrite_chat
from memjudge.agents.rollouts import Failure, JudgedDraft
from memjudge.agents.writing import Draft, Update, write_drafts
from memjudge.errors import MemjudgeError
from memjudge.judging.driver import Driver


@dataclass(frozen=True)
class BestOf:
    """Samples ``drafts`` updates, and keeps the one that the judge scores highest."""

    judge: Driver
    drafts: int

    def __call__(self, model: AgentModel, updates: Sequence[Update]) -> list[Draft | Failure]:
        draws = [write_drafts(model, updates, draw) for draw in range(1, self.drafts + 1)]
        results: dict[int, Draft | Failure] = {}
        rivals: dict[int, list[Draft]] = {}
        for index, own in enumerate(zip(*draws, strict=True)):
            # The best of fewer drafts would be another experiment, so one failure stops the rollout.
            if failures := [draft for draft in own if isinstance(draft, Failure)]:
                results[index] = failures[0]
            else:
                rivals[index] = list(own)
        scored = score_drafts(self.judge, [(updates[index], own) for index, own in rivals.items()])
        for (index, drafts), scores in zip(rivals.items(), scored, strict=True):
            results[index] = scores if isinstance(scores, Failure) else _best(drafts, scores)
        return [results[index] for index in range(len(updates))]


@dataclass(frozen=True)
class Rewrite:
    """Has a faulty update written again, with the judge's reason. If all ``drafts`` fail, keeps the best."""

    judge: Driver
    drafts: int

    def __post_init__(self) -> None:
        if not can_find_fault(self.judge):
            raise MemjudgeError(
                f"a {self.judge.info.method} judge ranks updates but cannot call one bad; "
                "use --gate best, or a stepwise or pointwise judge"
            )

    def __call__(self, model: AgentModel, updates: Sequence[Update]) -> list[Draft | Failure]:
        failures: dict[int, Failure] = {}
        drafts: list[list[Draft]] = [[] for _ in updates]
        scores: list[list[DraftScore]] = [[] for _ in updates]
        due = dict(enumerate(updates))
        for draw in range(1, self.drafts + 1):
            written = dict(zip(due, write_drafts(model, list(due.values()), draw), strict=True))
            failures |= {index: draft for index, draft in written.items() if isinstance(draft, Failure)}
            new = {index: draft for index, draft in written.items() if isinstance(draft, Draft)}
            scored = score_drafts(self.judge, [(updates[index], [draft]) for index, draft in new.items()])
            due = {}
            for (index, draft), found in zip(new.items(), scored, strict=True):
                if isinstance(found, Failure):
                    failures[index] = found
                    continue
                drafts[index].append(draft)
                scores[index] += found
                if fault := found[0].fault:
                    update = updates[index]
                    due[index] = replace(update, chat=rewrite_chat(update.chat, draft.text, fault))
        return [
            failures.get(index) or _passed_or_best(drafts[index], scores[index])
            for index in range(len(updates))
        ]


def _passed_or_best(drafts: Sequence[Draft], scores: Sequence[DraftScore]) -> Draft:
    return _best(drafts, scores) if scores[-1].fault else _keep(len(drafts) - 1, drafts, scores)


def _best(drafts: Sequence[Draft], scores: Sequence[DraftScore]) -> Draft:
    """A reply that can be read beats one that cannot. Of equals, the first is kept."""
    index = max(range(len(drafts)), key=lambda index: (not drafts[index].unparsed, scores[index].score))
    return _keep(index, drafts, scores)


def _keep(kept: int, drafts: Sequence[Draft], scores: Sequence[DraftScore]) -> Draft:
    judged = [
        JudgedDraft(draft.text, found.score, index == kept, found.fault)
        for index, (draft, found) in enumerate(zip(drafts, scores, strict=True))
    ]
    return replace(drafts[kept], judged=judged)
