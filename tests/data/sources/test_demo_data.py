from itertools import combinations

from memjudge import load_pairs
from memjudge.data.sources.demo import HELD_OUT_FAULT, demo_pairs
from memjudge.pairs import SETTINGS


def facts(trajectory):
    return [tuple(line.split()[2:5:2]) for line in trajectory.splitlines() if not line.startswith("Answer")]


def test_the_better_side_is_true_and_the_worse_departs_at_the_recorded_step():
    for pair in demo_pairs("train", 200, facts=3):
        better, worse = facts(pair.better), facts(pair.worse)
        assert all(word in pair.question for fact in better for word in fact)
        assert [step for step, (x, y) in enumerate(zip(better, worse, strict=True), 1) if x != y] == [
            pair.fault.step
        ]
        assert all(word in pair.fault.evidence for word in better[pair.fault.step - 1])
        assert f"step {pair.fault.step}" in pair.explanation
        assert len(pair.better.split()) == len(pair.worse.split())
        if pair.family == "reasoning":
            assert (pair.better.split()[-1] == pair.worse.split()[-1]) == (pair.criterion == "process")


def test_the_held_out_fault_adds_no_word_and_repeats_none():
    for pair in demo_pairs("test", 50, facts=3, faults=[HELD_OUT_FAULT]):
        better, worse = facts(pair.better), facts(pair.worse)
        assert [name for name, _ in better] == [name for name, _ in worse]
        assert sorted(value for _, value in better) == sorted(value for _, value in worse)
        changed = [step for step, (x, y) in enumerate(zip(better, worse, strict=True), 1) if x != y]
        assert len(changed) == 2 and changed[0] == pair.fault.step


def test_splits_share_no_name_value_or_wording():
    def parts(pairs):
        words = {word for pair in pairs for fact in facts(pair.better) + facts(pair.worse) for word in fact}
        patterns = {
            tuple(w for w in p.fault.evidence.replace(":", "")[:-1].split() if w not in words) for p in pairs
        }
        return words | patterns

    splits = [load_pairs(f"demo:{split}") for split in ("train", "dev", "test")]
    assert all({pair.setting for pair in pairs} == set(SETTINGS) for pairs in splits)
    assert all(parts(one).isdisjoint(parts(other)) for one, other in combinations(splits, 2))
    assert len(splits[2]) >= 100
