"""Letting a judge decide which update is written: the best of several, or the first that it passes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from memjudge.agents.rollouts import Draft, Failure, JudgedDraft
from memjudge.agents.writing import AgentModel, Update, rewrite_chat, write_drafts
from memjudge.errors import MemjudgeError
from memjudge.judging.judge import Judge
from memjudge.judging.records import Record
from memjudge.judging.results import Check, Reply, why_unanswered
from memjudge.logs.episode import Episode
from memjudge.trajectory.steps import Change, Step

DEFAULT_DRAFTS = 4
_UNREADABLE = "It is not the JSON that was asked for."
_UNEXPLAINED = "It loses or changes something that matters, or adds something that was not read."


@dataclass(frozen=True)
class BestOf:
    """Samples ``drafts`` updates, and keeps the one that the judge scores highest."""

    judge: Judge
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
        scored = judge_drafts(self.judge, [(updates[index], own) for index, own in rivals.items()])
        for (index, drafts), scores in zip(rivals.items(), scored, strict=True):
            results[index] = scores if isinstance(scores, Failure) else _best(drafts, scores)
        return [results[index] for index in range(len(updates))]


@dataclass(frozen=True)
class Rewrite:
    """Has a faulty update written again, with the judge's reason. If all ``drafts`` fail, keeps the best."""

    judge: Judge
    drafts: int

    def __post_init__(self) -> None:
        if not self.judge.can_find_fault:
            raise MemjudgeError(
                f"a {self.judge.info.method} judge ranks updates but cannot call one bad; "
                "use --gate best, or a stepwise or pointwise judge"
            )

    def __call__(self, model: AgentModel, updates: Sequence[Update]) -> list[Draft | Failure]:
        failures: dict[int, Failure] = {}
        drafts: list[list[Draft]] = [[] for _ in updates]
        scores: list[list[JudgedDraft]] = [[] for _ in updates]
        due = dict(enumerate(updates))
        for draw in range(1, self.drafts + 1):
            written = dict(zip(due, write_drafts(model, list(due.values()), draw), strict=True))
            failures |= {index: draft for index, draft in written.items() if isinstance(draft, Failure)}
            new = {index: draft for index, draft in written.items() if isinstance(draft, Draft)}
            scored = judge_drafts(self.judge, [(updates[index], [draft]) for index, draft in new.items()])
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


def judge_drafts(
    judge: Judge, choices: Sequence[tuple[Update, Sequence[Draft]]]
) -> list[list[JudgedDraft] | Failure]:
    """For each update, what the judge makes of its drafts. All of them go to the judge together.

    A pairwise judge's score is a draft's mean probability of beating the others.
    """
    groups = [[_record(update, draft) for draft in drafts] for update, drafts in choices]
    if judge.can_score:
        checks = judge.score_each(record for group in groups for record in group)
        return [_from_checks(drafts, [next(checks) for _ in drafts]) for _, drafts in choices]
    return [
        Failure(ranking.status, why_unanswered(ranking))
        if isinstance(ranking, Reply)
        else [JudgedDraft(draft.text, score) for draft, score in zip(drafts, ranking.scores, strict=True)]
        for (_, drafts), ranking in zip(choices, judge.rank_each(groups), strict=True)
    ]


def _record(update: Update, draft: Draft) -> Record:
    """One step, with only what the agent saw there. What a merge reads is the memories that it joins."""
    before = update.before if update.input else ()
    step = Step(input=update.input or "\n".join(update.before), memory=tuple(draft.memory), number=1)
    initial = tuple(Change(None, text) for text in before)
    return Record("", Episode("update", (step,), update.question, initial=initial))


def _from_checks(drafts: Sequence[Draft], checks: Sequence[Check]) -> list[JudgedDraft] | Failure:
    judged = []
    for draft, check in zip(drafts, checks, strict=True):
        if check.error:
            return Failure(check.status, check.error)
        if check.score is None:
            return Failure("unparsed", f"the judge cannot check an update: {check.not_checked}")
        fault = (check.reason or _UNEXPLAINED) if check.faulty else None
        judged.append(JudgedDraft(draft.text, check.score, fault=_UNREADABLE if draft.unparsed else fault))
    return judged


def _passed_or_best(drafts: Sequence[Draft], judged: Sequence[JudgedDraft]) -> Draft:
    return _best(drafts, judged) if judged[-1].fault else _keep(len(drafts) - 1, drafts, judged)


def _best(drafts: Sequence[Draft], judged: Sequence[JudgedDraft]) -> Draft:
    """A reply that can be read beats one that cannot. Of equals, the first is kept."""
    index = max(range(len(drafts)), key=lambda index: (not drafts[index].unparsed, judged[index].score))
    return _keep(index, drafts, judged)


def _keep(kept: int, drafts: Sequence[Draft], judged: Sequence[JudgedDraft]) -> Draft:
    return replace(
        drafts[kept], judged=[replace(one, kept=index == kept) for index, one in enumerate(judged)]
    )
