"""Pairs as token ids to train on. Nothing is ever cut: a pair fits whole in both orders, or is counted."""

import logging
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Generic, Protocol, TypeVar

import numpy as np
from tqdm.auto import tqdm

from memjudge.data.explanations import explanation_of
from memjudge.errors import MemjudgeError
from memjudge.models.tokens import Encoder, shared_length
from memjudge.pairs import Pair, Presentation, digest, opposite
from memjudge.prompt.explanations import names_a_position
from memjudge.prompt.verdicts import BRACKETS, VerdictForms, write_judgment

logger = logging.getLogger(__name__)


class AnyExample(Protocol):
    """What planning and the memory estimate need to know of an example, whichever loss it is for."""

    @property
    def pair(self) -> Pair: ...

    @property
    def length(self) -> int:
        """The longest sequence, which has to fit in the model's window."""

    @property
    def sequences(self) -> list[list[int]]:
        """The model's inputs."""

    @property
    def tokens(self) -> int:
        """Tokens through the model, with common beginnings computed once."""

    @property
    def logit_positions(self) -> int:
        """At how many positions the loss needs logits."""

    @property
    def key(self) -> str:
        """A digest of the tokens. Checkpoints hold it, so it must never change."""


ExampleT = TypeVar("ExampleT", bound=AnyExample)


@dataclass(frozen=True)
class TrainingSet(Generic[ExampleT]):
    """Every pair has equally many examples, and they are next to each other."""

    examples: list[ExampleT]
    pairs: list[Pair]
    too_long: list[Pair]

    @property
    def per_pair(self) -> int:
        return len(self.examples) // len(self.pairs)


@dataclass(frozen=True)
class _Presented:
    """A pair in one order, and the judgments that follow its prompt in a forward pass."""

    shown: Presentation
    prompt: np.ndarray
    judgments: tuple[list[int], ...]

    @property
    def pair(self) -> Pair:
        return self.shown.pair

    @property
    def length(self) -> int:
        return len(self.prompt) + max(map(len, self.judgments))

    @property
    def sequences(self) -> list[list[int]]:
        # A judgment's last token is predicted, but never read.
        return [self.prompt.tolist() + judgment[:-1] for judgment in self.judgments]

    @property
    def tokens(self) -> int:
        return len(self.prompt) + self.logit_positions

    @property
    def logit_positions(self) -> int:
        return sum(map(len, self.judgments))


@dataclass(frozen=True)
class Example(_Presented):
    """For SFT and DPO. ``judgments`` holds the right one, and for DPO the rejected one after it."""

    verdict_at: int  # the place of the verdict's token in the right judgment
    wrong_verdict: int  # the token that would stand there for the other side
    first_side_at: int  # where the right judgment first names a side: in its reasons, if they come first

    @cached_property
    def key(self) -> str:
        return digest(self.prompt.tobytes().hex(), str(self.judgments))


@dataclass(frozen=True)
class PromptExample(_Presented):
    """For GRPO. Its judgments are yet to be sampled, so ``judgments`` only stand in for the longest ones."""

    @cached_property
    def key(self) -> str:
        fault = self.pair.fault
        return digest(self.prompt.tobytes().hex(), str(fault and (fault.step, fault.part)))


def judgments_of(
    shown: Presentation, explanation: str, forms: VerdictForms = BRACKETS, verdict_first: bool = True
) -> tuple[str, str]:
    """The right judgment, and one for the other side.

    That is a student's own mistake if there is one. Otherwise it is the same words with the agents
    exchanged, so that neither fluency nor length tells the two apart.
    """
    right, wrong = shown.answer, opposite(shown.answer)
    write = partial(write_judgment, forms=forms, verdict_first=verdict_first)
    mistake = shown.pair.wrong_explanation
    if mistake and not names_a_position(mistake):
        return write(right, explanation), write(wrong, mistake, better=right)
    return write(right, explanation), write(wrong, explanation)


def build_examples(
    pairs: Sequence[Pair], encoder: Encoder, max_length: int, *, rejected: bool
) -> TrainingSet[Example]:
    derived = 0

    def twins_of(pair: Pair) -> list[Example]:
        nonlocal derived
        explanation = explanation_of(pair)
        derived += explanation != pair.explanation
        return [_example(shown, explanation, encoder, rejected) for shown in pair.twins()]

    training_set = _both_orders(pairs, twins_of, encoder, max_length)
    if derived:
        logger.info("%d pairs have no explanation that holds in both orders, and get a derived one.", derived)
    if not encoder.prompt.verdict_first:
        logger.info("Under this prompt, the judge learns to give its reasons before its verdict.")
    return training_set


def build_prompts(
    pairs: Sequence[Pair], encoder: Encoder, max_length: int, room: int, judgments: int
) -> TrainingSet[PromptExample]:
    """With room for this many judgments in a forward pass, of ``room`` tokens each."""
    longest = tuple([number] * room for number in range(judgments))  # which have no token in common

    def twins_of(pair: Pair) -> list[PromptExample]:
        return [PromptExample(shown, _prompt_of(shown, encoder), longest) for shown in pair.twins()]

    logger.info("A pair's length includes %d tokens for its judgment (--max_completion_length).", room)
    training_set = _both_orders(pairs, twins_of, encoder, max_length)
    if stepless := sum(pair.fault is None or pair.fault.step is None for pair in training_set.pairs):
        logger.info("%d pairs record no faulty step, so naming a step earns nothing on them.", stepless)
    return training_set


def _both_orders(
    pairs: Sequence[Pair], twins_of: Callable[[Pair], list[ExampleT]], encoder: Encoder, max_length: int
) -> TrainingSet[ExampleT]:
    """Two examples for each pair: first the one whose answer is A, then its twin."""
    usable = with_different_sides(pairs)
    progress = tqdm(usable, "Tokenising", unit="pair", delay=2, leave=False, disable=None)
    training_set = keep_fitting(list(map(twins_of, progress)), max_length, len(pairs))
    if escaped := sum(encoder.prompt.escapes((pair.question, pair.better, pair.worse)) for pair in usable):
        logger.warning("%d pairs hold a section marker or control token, which is escaped.", escaped)
    return training_set


def _prompt_of(shown: Presentation, encoder: Encoder) -> np.ndarray:
    return np.array(encoder.prompt_ids(shown), dtype=np.int32)


def _example(shown: Presentation, explanation: str, encoder: Encoder, rejected: bool) -> Example:
    forms, verdict_first = encoder.prompt.verdicts, encoder.prompt.verdict_first
    right, wrong = map(encoder.judgment_ids, judgments_of(shown, explanation, forms, verdict_first))

    # The verdict and the first name of a side are found by changing them, and seeing where the tokens part.
    for_other_side = partial(write_judgment, opposite(shown.answer), explanation, forms=forms)
    other_verdict = encoder.judgment_ids(for_other_side(better=shown.answer, verdict_first=verdict_first))
    other_names = encoder.judgment_ids(for_other_side(verdict_first=verdict_first))
    verdict_at = shared_length(right, other_verdict)
    return Example(
        shown,
        prompt=_prompt_of(shown, encoder),
        judgments=(right, wrong) if rejected else (right,),
        verdict_at=verdict_at,
        wrong_verdict=other_verdict[verdict_at],
        first_side_at=shared_length(right, other_names),
    )


def with_different_sides(pairs: Sequence[Pair]) -> list[Pair]:
    usable = [pair for pair in pairs if pair.better.strip() != pair.worse.strip()]
    if len(usable) < len(pairs):
        logger.warning("Leaving out %d pairs whose two trajectories are the same.", len(pairs) - len(usable))
    if not usable:
        raise MemjudgeError("there are no pairs to train on")
    return usable


def keep_fitting(by_pair: Sequence[list[ExampleT]], max_length: int, given: int) -> TrainingSet[ExampleT]:
    """The pairs whose examples all fit. ``given`` is how many pairs the user gave, for the log."""
    kept: TrainingSet[ExampleT] = TrainingSet([], [], [])
    needs = [max(example.length for example in own) for own in by_pair]
    for own, need in zip(by_pair, needs, strict=True):
        if need <= max_length:
            kept.examples.extend(own)
            kept.pairs.append(own[0].pair)
        else:
            kept.too_long.append(own[0].pair)

    if not kept.pairs:
        raise MemjudgeError(
            f"none of the {len(by_pair)} pairs fits in {max_length} tokens (the shortest needs "
            f"{min(needs)}), and trajectories are never cut; raise --max_length, stretch the model's window "
            "with --yarn_factor, or use shorter pairs"
        )
    logger.info("%d of %d training pairs fit in %d tokens.", len(kept.pairs), given, max_length)
    if kept.too_long:
        logger.warning(
            "Leaving out %d pairs that are too long:\n%s", len(kept.too_long), _tally(kept.too_long)
        )
    return kept


def count_by_slice(pairs: Sequence[Pair]) -> dict[str, dict[str, int]]:
    """Pairs by setting, then by length."""
    slices = Counter((pair.setting, pair.length or "unlabelled") for pair in pairs)
    counts: dict[str, dict[str, int]] = {}
    for (setting, length), count in sorted(slices.items()):
        counts.setdefault(setting, {})[length] = count
    return counts


def _tally(pairs: Sequence[Pair]) -> str:
    return "\n".join(
        f"  {setting}: " + ", ".join(f"{count} ({length})" for length, count in by_length.items())
        for setting, by_length in count_by_slice(pairs).items()
    )
