"""Pairs as token ids to train on. Nothing is ever cut: a pair fits whole in both orders, or is counted."""

import logging
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from tqdm.auto import tqdm

from memjudge.data.explanations import explanation_of
from memjudge.errors import MemjudgeError
from memjudge.models.tokens import Encoder
from memjudge.pairs import Pair, Presentation, digest, opposite
from memjudge.prompt import names_a_position, write_judgment

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Example:
    """One presentation. ``judgments`` holds the right one, and for DPO the rejected one after it."""

    shown: Presentation
    prompt: np.ndarray
    judgments: tuple[list[int], ...]

    @property
    def length(self) -> int:
        return len(self.prompt) + max(map(len, self.judgments))

    @property
    def tokens(self) -> int:
        """Tokens through the model, with the prompt shared."""
        return len(self.prompt) + sum(map(len, self.judgments))

    @cached_property
    def key(self) -> str:
        return digest(self.prompt.tobytes().hex(), str(self.judgments))


def rows_of(examples: Sequence[Example]) -> tuple[list[list[int]], list[list[int]]]:
    """A batch's input sequences, and the judgment that each predicts: the right ones, then the rejected."""
    rows = [(e.prompt, e.judgments[side]) for side in range(len(examples[0].judgments)) for e in examples]
    return [prompt.tolist() + judgment[:-1] for prompt, judgment in rows], [judgment for _, judgment in rows]


def judgments_of(shown: Presentation, explanation: str) -> tuple[str, str]:
    """The right judgment, and one for the other side.

    That is a student's own mistake if there is one. Otherwise it is the same words with the agents
    exchanged, so that neither fluency nor length tells the two apart.
    """
    right, wrong, mistake = shown.answer, opposite(shown.answer), shown.pair.wrong_explanation
    if mistake and not names_a_position(mistake):
        return write_judgment(right, explanation), write_judgment(wrong, mistake, better=right)
    return write_judgment(right, explanation), write_judgment(wrong, explanation)


def build_examples(
    pairs: Sequence[Pair], encoder: Encoder, max_length: int, *, rejected: bool
) -> tuple[list[Example], list[Pair]]:
    """Examples, twins next to each other with answer A first, and the pairs that do not fit."""
    examples: list[Example] = []
    too_long: list[Pair] = []
    needs = []
    usable = [pair for pair in pairs if pair.better.strip() != pair.worse.strip()]
    if len(usable) < len(pairs):
        logger.warning("Leaving out %d pairs whose two trajectories are the same.", len(pairs) - len(usable))
    if not usable:
        raise MemjudgeError("there are no pairs to train on")
    derived = 0
    for pair in tqdm(usable, "Tokenising", unit="pair", delay=2, leave=False):
        explanation = explanation_of(pair)
        derived += explanation != pair.explanation
        twins = [
            Example(
                shown,
                np.array(encoder.prompt_ids(shown), dtype=np.int32),
                tuple(map(encoder.judgment_ids, judgments_of(shown, explanation)[: 1 + rejected])),
            )
            for shown in pair.twins()
        ]
        needs.append(max(twin.length for twin in twins))
        if needs[-1] <= max_length:
            examples += twins
        else:
            too_long.append(pair)
    if not examples:
        raise MemjudgeError(
            f"none of the {len(usable)} pairs fits in {max_length} tokens (the shortest needs {min(needs)}), "
            "and trajectories are never cut; raise --max_length, stretch the model's window with "
            "--yarn_factor, or use shorter pairs"
        )
    logger.info("%d of %d training pairs fit in %d tokens.", len(examples) // 2, len(pairs), max_length)
    if too_long:
        logger.warning("Leaving out %d pairs that are too long:\n%s", len(too_long), _tally(too_long))
    if derived:
        logger.info("%d pairs have no explanation that holds in both orders, and get a derived one.", derived)
    if escaped := sum(encoder.prompt.escapes((p.question, p.better, p.worse)) for p in usable):
        logger.warning("%d pairs hold a section marker or control token, which is escaped.", escaped)
    return examples, too_long


def count_by_slice(pairs: Sequence[Pair]) -> dict[str, dict[str, int]]:
    """Pairs by setting, then by length."""
    counts: dict[str, dict[str, int]] = {}
    for (setting, length), n in sorted(Counter((p.setting, p.length or "unlabelled") for p in pairs).items()):
        counts.setdefault(setting, {})[length] = n
    return counts


def _tally(pairs: Sequence[Pair]) -> str:
    return "\n".join(
        f"  {setting}: " + ", ".join(f"{n} ({length})" for length, n in by_length.items())
        for setting, by_length in count_by_slice(pairs).items()
    )
