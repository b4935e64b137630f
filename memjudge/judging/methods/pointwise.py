"""The model sees the question and one trajectory. The score is log P(Yes) - log P(No)."""

from memjudge.judging.methods.base import ScoringMethod
from memjudge.pairs import OTHER
from memjudge.prompt import Choice
from memjudge.prompt.builtin import POINTWISE_PROMPTS


class Pointwise(ScoringMethod):
    prompts = POINTWISE_PROMPTS

    def requests_about(self, question: str, trajectory: str, family: str = OTHER) -> list[Choice]:
        return [Choice(self.prompt.fill(family, question=question, trajectory=trajectory))]
