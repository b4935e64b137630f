"""An existing reward model reads the question as a user's turn, and a trajectory as the assistant's."""

from memjudge.judging.methods.base import ScoringMethod
from memjudge.pairs import OTHER
from memjudge.prompt import Choice, Prompt
from memjudge.prompt.template import escape_control_tokens


class Scalar(ScoringMethod):
    prompts = {"default": Prompt("{question}")}  # noqa: RUF012

    def requests_about(self, question: str, trajectory: str, family: str = OTHER) -> list[Choice]:
        # A chat template would drop whatever stands between or before tags such as <think>.
        reply = escape_control_tokens(trajectory)
        return [Choice(self.prompt.fill(family, question=question), opening=reply, options=None)]
