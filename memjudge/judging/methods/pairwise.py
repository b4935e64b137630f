"""The model sees the question and both trajectories, and names the better one."""

from collections.abc import Sequence

from memjudge.backends.protocol import Completion, Odds, Reply
from memjudge.judging.methods.base import Method, log_odds_of
from memjudge.pairs import Comparison
from memjudge.prompt import PROMPTS, Choice


class Pairwise(Method):
    prompts = PROMPTS

    def requests(self, shown: Comparison) -> list[Choice]:
        return [Choice(self.prompt.chat(shown), *self.prompt.verdicts.choice())]

    def reply(self, shown: Comparison, odds: Sequence[Odds]) -> Reply:
        [margin] = log_odds_of(odds)
        return Reply.from_margin(margin, None)

    def written_reply(self, shown: Comparison, completions: Sequence[Completion]) -> Reply:
        [written] = completions
        forms = self.prompt.verdicts
        return Reply.from_text(written.text, shown, None, written.cut_off, written.in_thought, forms)
