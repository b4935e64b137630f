"""A judge as the reward for trl's ``GRPOTrainer``, so that it can train a memory agent."""

import json
from collections.abc import Sequence
from itertools import groupby
from typing import Any

import torch.distributed as dist

from memjudge.errors import MemjudgeError
from memjudge.judging.judge import Judge


class JudgeReward:
    """Rewards a completion with its mean probability of beating the other completions of its prompt.

    The judge reads the prompt as its question, or the data set's ``question_column`` if one is named.
    """

    def __init__(self, judge: Judge, question_column: str | None = None) -> None:
        self.judge = judge
        self.question_column = question_column

    def __call__(self, prompts: Sequence[Any], completions: Sequence[Any], **columns: Any) -> list[float]:
        if self.question_column and self.question_column not in columns:
            raise MemjudgeError(
                f"the data set has no column {self.question_column!r} for the judge's question"
            )
        questions = columns[self.question_column] if self.question_column else prompts
        own = [
            (_text(prompt), _text(question), _text(completion))
            for prompt, question, completion in zip(prompts, questions, completions, strict=True)
        ]
        # trl deals a batch out in order, so one prompt's completions may lie on several processes.
        shares = _from_every_process(own)
        process = dist.get_rank() if len(shares) > 1 else 0
        batch = [row for share in shares for row in share]
        groups = [(key[1], [row[2] for row in rows]) for key, rows in groupby(batch, lambda row: row[:2])]

        scores: dict[int, list[float]] = {}
        problem = None
        try:
            for number in range(process, len(groups), len(shares)):
                scores[number] = self.judge.rank(*groups[number]).scores
        except MemjudgeError as error:
            problem = str(error)  # Raised on every process, or the others would wait for this one.
        for their_scores, their_problem in _from_every_process((scores, problem)):
            if their_problem:
                raise MemjudgeError(their_problem)
            scores |= their_scores
        rewards = [score for number in range(len(groups)) for score in scores[number]]
        start = sum(map(len, shares[:process]))
        return rewards[start : start + len(own)]


def _from_every_process(value: Any) -> list[Any]:
    if not (dist.is_available() and dist.is_initialized()):
        return [value]
    values = [None] * dist.get_world_size()
    dist.all_gather_object(values, value)
    return values


def _text(turns: str | list[dict[str, Any]]) -> str:
    """A string, or a chat's messages in order. An agent may keep its memory in tool calls, so those stay."""
    if isinstance(turns, str):
        return turns
    pieces = []
    for turn in turns:
        content = turn.get("content") or ""
        pieces += [content] if isinstance(content, str) else [part.get("text") for part in content]
        calls = turn.get("tool_calls") or []
        pieces += [json.dumps(call.get("function", call), ensure_ascii=False) for call in calls]
    return "\n\n".join(filter(None, pieces))
