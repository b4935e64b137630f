"""Having an agent answer from its memory alone, and marking the answer."""

import re
from collections.abc import Sequence
from typing import Protocol

from memjudge.agents.model import AgentModel
from memjudge.agents.prompts import answer_chat
from memjudge.agents.rollouts import Failure, Rollout
from memjudge.trajectory.layouts.chain import final_answer

_ARTICLES = ("a", "an", "the")
_LINKS = ("is", "are", "was", "were", "in", "at", "it", "now", "currently", "still", "and")
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"
_DIGITS = {word: str(number) for number, word in enumerate(_NUMBERS.split())} | {"none": "0"}


class Agent(Protocol):
    def remember(self, rollouts: Sequence[Rollout]) -> None:
        """Read each rollout's chunks, and fill in its steps or its failure."""

    def recall(self, rollout: Rollout) -> list[str]:
        """The part of a rollout's memory that its question is answered from."""

    def forget(self) -> None:
        """Free what is held for the rollouts so far."""


def run_rollouts(agent: Agent, model: AgentModel, rollouts: Sequence[Rollout]) -> None:
    """Read, answer and mark. Answers are greedy, so that rollouts differ by their memories alone."""
    agent.remember(rollouts)
    asked = [rollout for rollout in rollouts if rollout.task.question and not rollout.failure]
    chats = [answer_chat(rollout.task.question, agent.recall(rollout)) for rollout in asked]
    agent.forget()
    for rollout, reply in zip(asked, model.likeliest(chats), strict=True):
        if isinstance(reply, Failure):
            rollout.failure = reply
            continue
        rollout.answer = final_answer(reply.text) or reply.text
        if rollout.task.expected is not None:
            rollout.correct = is_correct(rollout.answer, rollout.task.expected, rollout.task.question)


def is_correct(answer: str, expected: str, question: str) -> bool | None:
    """True for an exact match, but for case, punctuation, articles and words that restate the question.

    None if one holds all the words of the other, as "Ada Quill" does "Ada". That is no match, but it may
    be right, and so must not be the worse side of a pair.
    """
    given, wanted = _words(answer), _words(expected)
    if given == wanted:
        return True
    # To "Where is Ada?", "Ada is in the garden" says just "garden".
    restating = {*_words(question), *_LINKS} - set(wanted)
    is_offered = set(wanted) <= set(_words(question))  # as in "Tea or coffee?", where the other words decide
    if not is_offered and [word for word in given if word not in restating] == wanted:
        return True
    if given and wanted and (set(wanted) <= set(given) or set(given) <= set(wanted)):
        return None
    return False


def _words(text: str) -> list[str]:
    # A number keeps its sign and its decimal point, and loses the commas between its thousands.
    text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", text.casefold())
    words = [_DIGITS.get(word, word) for word in re.findall(r"(?<!\w)-?\d+(?:\.\d+)?\b|\w+", text)]
    return [word for word in words if word not in _ARTICLES] or words
