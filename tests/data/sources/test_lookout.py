from random import Random

from memjudge.data.rules import all_rules_credits, rule_leads
from memjudge.data.sources.simulation.lookout import Lookout
from memjudge.pairs import Pair


def draws(rng, share_with_longer_better):
    """Pairs that only their length tells apart."""
    while True:
        long, short = "The lamp is in the shed" + " now" * rng.randint(1, 9), "The lamp is in the shed"
        sides = (long, short) if rng.random() < share_with_longer_better else (short, long)
        yield Pair("Where is the lamp?", *sides)


def solved(pairs):
    credits = all_rules_credits(
        list(map(rule_leads, pairs)), list(map(str, range(len(pairs)))), [""] * len(pairs)
    )
    return sum(credits) / len(pairs)


def test_pairs_that_the_rules_solve_are_drawn_again():
    stream, lookout = draws(Random(0), 0.8), Lookout()
    assert solved([next(stream) for _ in range(300)]) > 0.75
    assert solved([lookout.pick(next(stream), stream) for _ in range(300)]) < 0.62


def test_a_few_pairs_show_no_lean_and_are_kept_as_drawn():
    stream, others, lookout = draws(Random(0), 1.0), draws(Random(1), 0.0), Lookout()
    first = [next(stream) for _ in range(41)]
    picked = [lookout.pick(pair, others) for pair in first]
    assert picked[:40] == first[:40]
    assert picked[40] != first[40]
