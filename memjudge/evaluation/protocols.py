"""Which presentations a protocol shows, and how the judge answers them."""

import random
from collections import Counter
from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, get_args

from memjudge.backends.protocol import Sampling
from memjudge.data.splits import stratified_sample
from memjudge.errors import MemjudgeError
from memjudge.evaluation.predictions import Key, pair_name
from memjudge.judging.judge import Judge
from memjudge.judging.results import Reply
from memjudge.pairs import Comparison, Pair, Presentation, Verdict

Protocol = Literal["swap", "paper"]
Mode = Literal["generate", "logits"]
PROTOCOLS, MODES = get_args(Protocol), get_args(Mode)
PAPER_SAMPLING = Sampling(max_new_tokens=16384, temperature=0.7, top_p=0.95, seed=42)
# A presentation is saved once all its votes are in, so a kill loses at most the work on this many.
_AT_A_TIME = 128

#: As each comparison finishes: its index, the reply or the majority's, and any count of votes.
Answers = Generator[tuple[int, Reply, dict[str, int] | None], None, None]


@dataclass(frozen=True)
class Asking:
    """How the user wants the judge to answer. None leaves a choice to the protocol and the judge."""

    protocol: str
    mode: str | None
    max_new_tokens: int | None
    seed: int
    votes: int
    temperature: float | None

    def __post_init__(self) -> None:
        if self.protocol not in PROTOCOLS:
            raise MemjudgeError(f"unknown protocol {self.protocol!r}; choose from {', '.join(PROTOCOLS)}")
        if self.mode is not None and self.mode not in MODES:
            raise MemjudgeError(f"unknown mode {self.mode!r}; choose from {', '.join(MODES)}")
        if self.votes < 1 or (self.max_new_tokens is not None and self.max_new_tokens < 1):
            raise MemjudgeError("--votes and --max-new-tokens each take a positive number")
        if self.temperature is not None and not 0 <= self.temperature <= 100:
            raise MemjudgeError(f"--temperature runs from 0 to 100, and cannot be {self.temperature}")
        if self.votes > 1 and self.temperature == 0:
            raise MemjudgeError("--votes needs a --temperature above 0, or every vote would be the same")
        if self.mode == "logits" and (flag := self._flag_of_generation()):
            raise MemjudgeError(f"{flag} needs --mode generate")

    def sampling(self, judge: Judge) -> Sampling | None:
        """How the judge is to write, or None if its verdicts are read from logits."""
        if (self.mode or self._default_mode(judge)) == "logits":
            return None
        sampling = choose_sampling(self.protocol, judge.info.prompt.thinking, self.max_new_tokens, self.seed)
        if self.temperature is not None:
            return replace(sampling, temperature=self.temperature)
        return replace(sampling, temperature=PAPER_SAMPLING.temperature) if self.votes > 1 else sampling

    def _default_mode(self, judge: Judge) -> Mode:
        if self._flag_of_generation() or not judge.info.prompt.verdict_first:
            return "generate"
        if judge.info.card and judge.info.prompt.thinking:  # it was trained to think
            return "generate"
        # A method that scores each trajectory takes odds wherever it can: written answers would often tie.
        if judge.info.order_free and judge.gives_odds and not judge.info.prompt.thinking:
            return "logits"
        return "generate" if self.protocol == "paper" or judge.info.backend == "openai" else "logits"

    def _flag_of_generation(self) -> str | None:
        given = {
            "--votes": self.votes > 1,
            "--temperature": self.temperature is not None,
            "--max-new-tokens": self.max_new_tokens is not None,
        }
        return next((flag for flag, is_given in given.items() if is_given), None)


def choose_sampling(protocol: str, thinking: bool, max_new_tokens: int | None, seed: int) -> Sampling:
    """The paper's settings under its protocol; otherwise greedy, with room to think if the judge does."""
    sampling = PAPER_SAMPLING if protocol == "paper" else Sampling()
    room = PAPER_SAMPLING.max_new_tokens if thinking else sampling.max_new_tokens
    return replace(sampling, max_new_tokens=max_new_tokens or room, seed=seed)


def present(
    pairs: Sequence[Pair], protocol: str, limit: int | None = None, seed: int = PAPER_SAMPLING.seed
) -> dict[Key, Presentation]:
    """The presentations of a run, with twins next to each other.

    Orders are drawn before ``limit`` applies, so a limited run is a part of the whole one.
    """
    if limit is not None and limit < 1:
        raise MemjudgeError(f"the limit must be at least 1, not {limit}")
    orders = [[answer] for answer in _paper_order(pairs, seed)] if protocol == "paper" else None
    wanted = Counter(map(pair_name, stratified_sample(pairs, limit)))
    copies: Counter[str] = Counter()
    shown: dict[Key, Presentation] = {}
    for index, pair in enumerate(pairs):
        name = pair_name(pair)
        if copies[name] < wanted[name]:
            for twin in pair.twins():
                if orders is None or twin.answer in orders[index]:
                    shown[name, copies[name], twin.answer] = twin
            copies[name] += 1
    return shown


def _paper_order(pairs: Sequence[Pair], seed: int) -> list[Verdict]:
    """As the authors' harness does for each family's file: seed, shuffle the rows, then shuffle each pair."""
    answers: dict[int, Verdict] = {}
    for family in {pair.family for pair in pairs}:
        generator = random.Random(seed)
        rows = [index for index, pair in enumerate(pairs) if pair.family == family]
        generator.shuffle(rows)
        for index in rows:
            order = [0, 1]
            generator.shuffle(order)
            answers[index] = "A" if order[0] == 0 else "B"
    return [answers[index] for index in range(len(pairs))]


def ask_judge(
    judge: Judge, shown: Sequence[Comparison], sampling: Sampling | None, votes: int = 1
) -> Answers:
    if sampling is None or votes == 1:
        for index, reply in judge.compare_each(shown, sampling):
            yield index, reply, None
        return
    # No two values of --seed share a sample.
    seeds = range(sampling.seed * votes, (sampling.seed + 1) * votes)
    for start in range(0, len(shown), _AT_A_TIME):
        part = shown[start : start + _AT_A_TIME]
        ballots: list[list[Reply]] = [[] for _ in part]
        for seed in seeds:
            for index, reply in judge.compare_each(part, replace(sampling, seed=seed)):
                ballots[index].append(reply)
                if len(ballots[index]) == votes:
                    yield start + index, *_majority(ballots[index])


def _majority(replies: Sequence[Reply]) -> tuple[Reply, dict[str, int]]:
    """The first reply on the winning side. One with no verdict abstains, and an even vote is a tie."""
    for_a, for_b = ([reply for reply in replies if reply.verdict == side] for side in "AB")
    counts = {"A": len(for_a), "B": len(for_b), "neither": len(replies) - len(for_a) - len(for_b)}
    if failure := next((reply for reply in replies if reply.status == "failed"), None):
        return failure, counts  # a majority of the rest would not be the one that was asked for
    if len(for_a) != len(for_b):
        return max(for_a, for_b, key=len)[0], counts
    if for_a:
        return replace(for_a[0], status="tied", verdict=None, margin=None), counts
    return next((reply for reply in replies if reply.status == "tied"), replies[0]), counts
