"""A way to judge of your own: ask two questions about each trajectory, and let the worse answer decide.

python examples/custom_method.py eval --method checklist --model MODEL --data demo:test --out runs/checklist
"""

from collections.abc import Sequence

from memjudge.cli.main import main
from memjudge.judging.methods import METHODS, ScoringMethod
from memjudge.prompt import Choice, Prompt

CHECKS = ("Is every fact in the memory true?", "Does the memory hold all that the task needs?")


class Checklist(ScoringMethod):
    prompts = {"default": Prompt("{question}\nMemory:\n{trajectory}\n{check} Answer Yes or No.")}  # noqa: RUF012

    def requests_about(self, question: str, trajectory: str, family: str = "other") -> list[Choice]:
        return [Choice(self.prompt.fill(question=question, trajectory=trajectory, check=c)) for c in CHECKS]

    def score(self, log_odds: Sequence[float]) -> float:
        return min(log_odds)


METHODS["checklist"] = Checklist

if __name__ == "__main__":
    main()
