"""What the pairs say: replayed against their worlds, spread over depth, and free of shortcuts."""

import re
import zlib
from collections import Counter
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import chisquare

from memjudge.data.audit import audit
from memjudge.data.rules import LEAK_RULES
from memjudge.data.sources.synthetic import FAULT_KINDS, build_pairs
from memjudge.data.sources.synthetic.build import SETTING_LIMITS
from memjudge.pairs import SETTINGS
from memjudge.prompt import PROMPTS, names_a_position, write_judgment
from memjudge.trajectory.parsing import parse_trajectory
from tests.data.sources.synthetic import replay as checker
from tests.data.sources.synthetic.labels import check_labels


@cache
def built(setting, length, pairs, split="train"):
    return list(build_pairs(pairs=pairs, length=length, settings=[setting], split=split))


def check(pair):
    better, worse = (checker.replay(pair.question, side) for side in (pair.better, pair.worse))
    assert better.findings == []
    (finding,) = worse.findings
    if pair.setting.startswith("mem0") and finding.kind == "dropped":
        entry = checker.mem0_entries(pair.better)[pair.fault.step - 1]
        assert entry == [(finding.names[:2], finding.names[2])]
        finding = finding._replace(step=pair.fault.step)
    assert finding[:3] == (pair.fault.kind, pair.fault.step, pair.fault.part)
    if pair.criterion:
        assert (better.answers_rightly, worse.answers_rightly) == (True, pair.criterion == "process")

    assert pair.fault.evidence and pair.fault.evidence in pair.question
    said = pair.explanation.lower()
    for name in finding.names:
        assert any(option.lower() in said for option in ([name] if isinstance(name, str) else name))
    place = rf"(step|note|entry|section) {finding.step}" + (
        f" of part {finding.part}" if finding.part else ""
    )
    assert re.search(rf"\b{place}\b" if finding.step is not None else "in the merge", said)
    assert set(re.findall(r"\{\w*\}", said)) == {"{better}", "{worse}"}
    assert not names_a_position(pair.explanation)
    assert "{" not in write_judgment("A", pair.explanation, better="B")
    check_labels(pair)
    if pair.family == "reasoning":
        check_how_long_the_damage_lasts(pair)


def check_how_long_the_damage_lasts(pair):
    """The labelled steps are just those after which the two sides hold different facts."""

    def held(step):
        return sorted(checker.facts("\n".join(step.wrote)))

    better, worse = (parse_trajectory(side).steps for side in (pair.better, pair.worse))
    differing = [(b.number, b.part) for b, w in zip(better, worse, strict=True) if held(b) != held(w)]
    labels = pair.step_labels.worse
    assert list(dict.fromkeys((label.step, label.part) for label in labels)) == differing
    assert all(label.inherited == ((label.step, label.part) != differing[0]) for label in labels)


@pytest.mark.parametrize("setting", SETTINGS)
def test_the_better_side_is_clean_and_the_worse_has_the_recorded_fault(setting):
    limits = SETTING_LIMITS[setting]
    pairs = [
        *built(setting, limits.shortest, 300)[:60],
        *built(setting, limits.full_layout_from, 20, "dev"),
        *built(setting, 5000, 12, "test"),
    ]
    for pair in pairs:
        check(pair)
    assert {pair.fault.kind for pair in pairs} <= set(limits.kinds)


@pytest.mark.parametrize("kind", FAULT_KINDS)
def test_each_fault_can_be_asked_for_in_every_setting_that_has_it(kind):
    settings = [s for s in SETTINGS if kind in SETTING_LIMITS[s].kinds]
    pairs = list(build_pairs(pairs=3 * len(settings), length=1500, faults=[kind]))
    assert {(pair.setting, pair.fault.kind) for pair in pairs} == {(setting, kind) for setting in settings}
    for pair in pairs:
        check(pair)


@given(
    st.integers(800, 6000),
    st.integers(),
    st.sampled_from(list(SETTINGS)),
    st.sampled_from(["train", "dev", "test"]),
)
def test_any_request_gives_a_sound_pair(length, seed, setting, split):
    check(*build_pairs(pairs=1, length=length, settings=[setting], seed=seed, split=split))


@pytest.mark.parametrize("setting", SETTINGS)
def test_a_128k_pair_is_sound_and_does_not_repeat_itself(setting):
    (pair,) = built(setting, 128_000, 1, "test")  # the split with the fewest words
    check(pair)
    text = pair.better if pair.family == "generation" else pair.question
    lines = [line for line in checker.sentences(text) if len(line) > 45]
    assert len(set(lines)) > 0.85 * len(lines) > 500
    assert len(zlib.compress(text.encode())) > len(text) / 8
    assert not PROMPTS["default"].escapes([pair.question, pair.better, pair.worse])


def depth(pair):
    """Where the fault lies among the steps, as the range of depths that its step covers."""
    side = pair.better if pair.fault.kind == "dropped" else pair.worse
    steps = [(step.number, step.part) for step in parse_trajectory(side).steps if step.number is not None]
    at = steps.index((pair.fault.step, pair.fault.part))
    return at / len(steps), (at + 1) / len(steps)


@pytest.mark.parametrize("setting", SETTINGS)
def test_the_fault_is_as_likely_at_any_depth(setting):
    spans = [depth(pair) for pair in built(setting, 1500, 120) if pair.fault.step is not None]
    quarters = [
        sum(max(0, min(end, (q + 1) / 4) - max(start, q / 4)) / (end - start) for start, end in spans)
        for q in range(4)
    ]
    assert chisquare(quarters).pvalue > 0.002, quarters


def assert_no_leak(rules):
    scores = {rule: rules[rule] for rule in (*LEAK_RULES, "ngram_classifier")}
    assert {rule: score for rule, score in scores.items() if not 0.4 <= score <= 0.6} == {}


@pytest.mark.parametrize("setting", SETTINGS)
def test_no_leak_gives_away_the_label_of_the_shortest_pairs(setting):
    assert_no_leak(audit(built(setting, SETTING_LIMITS[setting].shortest, 300))["rules"])


@pytest.mark.slow
@pytest.mark.parametrize("setting", SETTINGS)
def test_no_leak_gives_away_the_label_of_long_pairs(setting):
    assert_no_leak(audit(list(build_pairs(pairs=400, length=8000, settings=[setting])))["rules"])


@pytest.mark.slow
@pytest.mark.parametrize("setting", SETTINGS)
def test_no_lexical_rule_solves_a_setting(setting):
    seed = 78 if setting == "sequential-drop" else 77  # as in docs/synthetic.md
    rules = audit(list(build_pairs(pairs=300, length=2500, settings=[setting], seed=seed, split="test")))[
        "rules"
    ]
    assert_no_leak(rules)
    assert rules.pop("all_rules") < 0.7
    assert {rule: score for rule, score in rules.items() if not 0.38 <= score <= 0.62} == {}


def test_splits_share_no_name_and_no_wording():
    names, frames = {}, {}
    for split in ("train", "dev", "test"):
        pairs = list(build_pairs(pairs=30, length=3000, split=split))
        text = "\n".join(pair.question + "\n" + pair.better for pair in pairs)
        patterns = (checker.NAME, checker.PERSON, checker.VALUE["city"])
        names[split] = {
            word for pattern in patterns for name in pattern.findall(text) for word in name.split()
        }
        # The words between a frame's slots, wherever they are long enough to be its own.
        frames[split] = {
            frame
            for name in ("state", "change", "rumour", "scene", "wordy", "remark")
            for frame in checker.LISTS[name]
            if len(fixed := max(re.split(r"\{\w+\}", frame), key=len)) > 22 and fixed[1:] in text
        }
        names[split] = {word for word in names[split] if word[0].isupper()}
    for seen in (names, frames):
        counts = Counter(item for items in seen.values() for item in items)
        assert min(map(len, seen.values())) > 5
        assert [item for item, splits in counts.items() if splits > 1] == []


def test_either_side_may_be_the_wordier_and_both_vary():
    pairs = built("amem-mem", 1500, 120)
    assert sum(len(pair.better) > len(pair.worse) for pair in pairs) == 60
    sides = [(parse_trajectory(pair.better).steps, parse_trajectory(pair.worse).steps) for pair in pairs]
    differing = [sum(a.wrote != b.wrote for a, b in zip(*both, strict=True)) for both in sides]
    assert sum(differing) > 4 * len(pairs)
