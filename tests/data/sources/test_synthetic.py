"""What synthetic pairs say: replayed against their worlds, like the real rows, and free of shortcuts."""

import re
import zlib
from collections import Counter
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memjudge.audit.summary import audit
from memjudge.data.sources.simulation.building import KINDS
from memjudge.data.sources.writing_tasks import WRITING_KINDS
from memjudge.data.synthetic import build_pairs
from memjudge.pairs import SETTINGS
from memjudge.prompt.builtin import PROMPTS
from memjudge.prompt.explanations import names_a_position
from tests.data.sources import replay
from tests.data.sources.labels import DRAFT, check_labels, parsed


@cache
def built(setting, length, pairs, split="train"):
    return list(build_pairs(pairs=pairs, length=length, settings=[setting], split=split))


def check(pair):
    check_labels(pair)
    assert not names_a_position(pair.explanation)
    assert replay.faulty_steps(pair.question, pair.better) == set()
    labels = [label for label in pair.step_labels.worse if pair.family != "generation" or not label.inherited]
    assert replay.faulty_steps(pair.question, pair.worse) == {(label.step, label.part) for label in labels}
    if pair.family == "reasoning":
        assert replay.is_true_answer(pair.question, parsed(pair)[0].answer)


@pytest.mark.parametrize("setting", SETTINGS)
def test_every_kind_of_fault_is_made_and_labelled_exactly(setting):
    for kind in (KINDS | WRITING_KINDS)[setting]:
        for pair in build_pairs(pairs=2, length=2000, settings=[setting], faults=[kind]):
            assert pair.fault.kind == kind
            check(pair)


@pytest.mark.parametrize(
    ("setting", "kind"),
    [("sequential-noise", "dropped"), ("mixed-noise", "dropped"), ("mixed-noise", "merge-loss")],
)
def test_a_noise_pair_has_an_omission_if_it_is_asked_for(setting, kind):
    for pair in build_pairs(pairs=5, length=2000, settings=[setting], faults=[kind]):
        assert pair.fault.kind == kind
        check(pair)


@given(
    st.integers(800, 6000),
    st.integers(),
    st.sampled_from(list(SETTINGS)),
    st.sampled_from(["train", "dev", "test"]),
)
def test_any_request_gives_a_sound_pair(length, seed, setting, split):
    check(*build_pairs(pairs=1, length=length, settings=[setting], seed=seed, split=split))


@pytest.mark.parametrize("setting", ["mixed-drop", "amem-mem", "generation-sequential"])
def test_a_128k_pair_is_sound_and_does_not_repeat_itself(setting):
    (pair,) = built(setting, 128_000, 1, "test")  # the split with the fewest words
    check(pair)
    text = pair.better if pair.family == "generation" else pair.question
    lines = [line for line in replay.sentences(text) if len(line) > 45]
    assert len(set(lines)) > 0.85 * len(lines) > 500
    assert len(zlib.compress(text.encode())) > len(text) / 10
    assert not PROMPTS["default"].escapes([pair.question, pair.better, pair.worse])


@pytest.mark.parametrize("setting", ["sequential-noise", "mixed-noise"])
def test_the_sides_of_a_noise_pair_differ_only_in_their_drafts(setting):
    pairs = built(setting, 3500, 30)
    for pair in pairs:
        assert DRAFT.sub("", pair.better) == DRAFT.sub("", pair.worse)
        assert all(any(step.drafts for step in side.steps) for side in parsed(pair))
    assert 7 < sum(len(pair.better) > len(pair.worse) for pair in pairs) < 23


@pytest.mark.parametrize("split", ["train", "dev", "test"])
def test_some_noise_pairs_ask_which_subject_has_a_value(split):
    asking_which = [pair for pair in built("mixed-noise", 3500, 30, split) if pair.question.endswith("?")]
    assert 3 < len(asking_which) < 20
    for pair in asking_which:
        check(pair)


def test_both_amem_sides_say_an_old_value_again_and_either_may_list_more_keywords():
    pairs = list(build_pairs(pairs=12, length=1500, settings=["amem-out"], faults=["stale"]))
    for pair in pairs:
        [(_, old)] = replay.facts(pair.step_labels.worse[0].wrote)
        assert f"(earlier: {old})" in pair.better.lower()
    assert 1 < sum(pair.better.count("', '") > pair.worse.count("', '") for pair in pairs) < 11


def test_a_drop_side_can_read_less_and_either_side_can_be_untidy():
    pairs = built("sequential-drop", 3500, 40)
    unread = [pair for pair in pairs if "never reads" in pair.explanation]
    assert len(unread) > 3 and not any(pair.fault.evidence in pair.worse for pair in unread)
    assert any(len(pair.worse) < 0.7 * len(pair.better) for pair in unread)
    for side in ("better", "worse"):
        texts = [getattr(pair, side) for pair in pairs]
        assert any(text.count("<updated_memory>") > text.count("</updated_memory>") for text in texts)
        assert any("<updated_memory>\n<problem>" in text for text in texts)
        assert any("I have compared this with my previous memory." in text for text in texts)


@pytest.mark.slow
@pytest.mark.parametrize("setting", SETTINGS)
def test_no_cheap_rule_solves_a_setting(setting):
    rules = audit(built(setting, 2500, 300, "test"))["rules"]
    assert rules.pop("all_rules") < 0.8
    assert {rule: score for rule, score in rules.items() if not 0.3 <= score <= 0.7} == {}


def test_splits_share_no_name_and_no_wording():
    names, frames = {}, {}
    for split in ("train", "dev", "test"):
        pairs = list(build_pairs(pairs=20, length=3000, split=split))
        text = "\n".join(pair.question + "\n" + pair.better for pair in pairs)
        patterns = (replay.NAME, replay.PERSON, replay.VALUE["city"])
        names[split] = {
            word for pattern in patterns for name in pattern.findall(text) for word in name.split()
        }
        # The words between a frame's slots, wherever they are long enough to be its own.
        frames[split] = {
            frame
            for name in ("state", "change", "rumour", "scene", "wordy")
            for frame in replay.LISTS[name]
            if len(fixed := max(re.split(r"\{\w+\}", frame), key=len)) > 22 and fixed[1:] in text
        }
        names[split] = {word for word in names[split] if word[0].isupper()}
    for seen in (names, frames):
        counts = Counter(item for items in seen.values() for item in items)
        assert min(map(len, seen.values())) > 3
        assert [item for item, splits in counts.items() if splits > 1] == []
