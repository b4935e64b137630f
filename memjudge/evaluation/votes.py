"""Sampling several judgments of each presentation, and taking the majority."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from memjudge.backends.protocol import Reply, Sampling
from memjudge.judging.driver import Driver
from memjudge.judging.presenting import PairJudge, present_to
from memjudge.pairs import Presentation

# A presentation is saved once all its votes are in, so a kill loses at most the work on this many.
_AT_A_TIME = 128


def vote(
    judge: Driver | PairJudge, shown: Sequence[Presentation], sampling: Sampling, votes: int
) -> Iterator[tuple[int, Reply, dict[str, int]]]:
    """Each presentation's index, its majority's reply, and the count of its votes."""
    # No two values of --seed share a sample.
    seeds = range(sampling.seed * votes, (sampling.seed + 1) * votes)
    for start in range(0, len(shown), _AT_A_TIME):
        part = shown[start : start + _AT_A_TIME]
        ballots: list[list[Reply]] = [[] for _ in part]
        for seed in seeds:
            for index, reply in present_to(judge, part, replace(sampling, seed=seed)):
                ballots[index].append(reply)
                if len(ballots[index]) == votes:
                    yield start + index, *majority(ballots[index])


def majority(replies: Sequence[Reply]) -> tuple[Reply, dict[str, int]]:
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
