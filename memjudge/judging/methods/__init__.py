"""The ways to judge. To add one, put a subclass of `Method` or `ScoringMethod` in `METHODS`."""

from memjudge.errors import MemjudgeError
from memjudge.judging.methods.base import Method, ScoringMethod
from memjudge.judging.methods.pairwise import Pairwise
from memjudge.judging.methods.pointwise import Pointwise
from memjudge.judging.methods.scalar import Scalar
from memjudge.judging.methods.stepwise import Stepwise
from memjudge.models.card import JudgeCard, choose_prompt

__all__ = ["METHODS", "Method", "ScoringMethod", "choose_method", "method_name"]

METHODS: dict[str, type[Method]] = {
    "pairwise": Pairwise,
    "pointwise": Pointwise,
    "stepwise": Stepwise,
    "scalar": Scalar,
}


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
    name: str, card: JudgeCard | None, prompt: str | None = None, thinking: bool | None = None
) -> Method:
    """The method of that name, with the prompt that it is to use."""
    return METHODS[name](choose_prompt(card, prompt, thinking, METHODS[name].prompts), card)
