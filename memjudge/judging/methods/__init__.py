"""The ways to judge. To add one, put a subclass of `Method` or `ScoringMethod` in `METHODS`."""

from collections.abc import Mapping, Sequence
from typing import Any

from memjudge.backends.classifier import CONTRADICTION
from memjudge.backends.protocol import Completion, ModelInfo, Odds
from memjudge.checkers.entailment import EntailmentChecker
from memjudge.errors import MemjudgeError
from memjudge.judging.methods.base import Method, ScoringMethod, log_odds_of
from memjudge.judging.methods.stepwise import Stepwise
from memjudge.judging.results import Reply
from memjudge.models.card import JudgeCard, choose_prompt
from memjudge.pairs import OTHER, Comparison
from memjudge.prompt import Choice, Prompt, escape_control_tokens
from memjudge.prompt.builtin import POINTWISE_PROMPTS, PROMPTS


class Pairwise(Method):
    """The model sees the question and both trajectories, and names the better one."""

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


class Pointwise(ScoringMethod):
    """The model sees the question and one trajectory. The score is log P(Yes) - log P(No)."""

    prompts = POINTWISE_PROMPTS
    finds_fault = True

    def requests_about(self, question: str, trajectory: str, family: str = OTHER) -> list[Choice]:
        return [Choice(self.prompt.fill(family, question=question, trajectory=trajectory))]


class Scalar(ScoringMethod):
    """An existing reward model reads the question as a user's turn, and a trajectory as the assistant's."""

    prompts = {"default": Prompt("{question}")}  # noqa: RUF012

    def requests_about(self, question: str, trajectory: str, family: str = OTHER) -> list[Choice]:
        # A chat template would drop whatever stands between or before tags such as <think>.
        reply = escape_control_tokens(trajectory)
        return [Choice(self.prompt.fill(family, question=question), opening=reply, options=None)]


METHODS: dict[str, type[Method]] = {
    "pairwise": Pairwise,
    "pointwise": Pointwise,
    "stepwise": Stepwise,
    "scalar": Scalar,
}


#: An entailment model has no prompt. This stands for one in its card and its runs.
NO_PROMPT = Prompt("{premise}\n{hypothesis}")


def method_for(
    model: ModelInfo, asked: str | None, prompt: str | None, thinking: bool | None, compact: bool | None
) -> tuple[str, Method]:
    """The method by which an open model judges, and its name."""
    if "labels" not in model.settings:
        name = method_name(asked, model.card, model.has_head)
        return name, choose_method(name, model.card, prompt, thinking, compact)
    if asked not in (None, "stepwise") or prompt or thinking or compact:
        raise MemjudgeError(
            f"{model.model} is an entailment model, which judges by the stepwise method and has no prompt; "
            "leave out --method, --prompt, --thinking and --compact"
        )
    return "stepwise", entailment_method(model.settings, model.card)


def entailment_method(settings: Mapping[str, Any], card: JudgeCard | None) -> Stepwise:
    """``settings`` are a classifier's."""
    checker = EntailmentChecker(CONTRADICTION in settings["labels"], settings["multilingual"])
    return Stepwise(NO_PROMPT, card, checker)


def method_name(asked: str | None, card: JudgeCard | None, has_head: bool = False) -> str:
    """A trained judge and a reward model keep their own method. Any other model takes the one asked for."""
    own = "scalar" if has_head else card.method if card else None
    name = asked or own or "pairwise"
    if name not in METHODS:
        raise MemjudgeError(f"unknown method {name!r}; choose from {', '.join(METHODS)}")
    if own and name != own:
        raise MemjudgeError(f"this model judges by the {own} method, not {name}; leave out --method")
    if name == "scalar" and not has_head:
        raise MemjudgeError("--method scalar needs a sequence-classification reward model")
    return name


def choose_method(
    name: str,
    card: JudgeCard | None,
    prompt: str | None = None,
    thinking: bool | None = None,
    compact: bool | None = None,
) -> Method:
    """The method of that name, with the prompt that it is to use."""
    return METHODS[name](choose_prompt(card, prompt, thinking, METHODS[name].prompts, compact), card)
