import math
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memjudge.audit.summary import audit
from memjudge.data.sources.lexicon import lexicons
from memjudge.data.synthetic import build_pairs
from memjudge.evaluation.run import evaluate
from memjudge.evaluation.saved_runs import read_run
from memjudge.evaluation.scores import score_run
from memjudge.judging.driver import Driver
from memjudge.pairs import Fault, Pair
from memjudge.prompt.verdicts import write_judgment
from memjudge.reporting.rows import logged_figures
from memjudge.reporting.terminal import format_scores
from tests.evaluation.scripted import (
    FAILED,
    TOO_LONG,
    Scripted,
    card,
    leaning,
    noisy,
    number,
    numbered_pairs,
    right,
    right_below,
    stepwise,
    wrong,
)

A, B, UNPARSED = "[[A]]", "[[B]]", "Hm."


def score_twins(twins):
    judge = Scripted(lambda shown: twins[number(shown)]["Ada" in shown.b])
    return evaluate(judge, numbered_pairs(len(twins)), mode="generate")


def test_each_figure_counts_what_it_should():
    scores = score_twins([(A, B), (A, B), (B, A), (A, A), (A, UNPARSED), (TOO_LONG, TOO_LONG), (A, FAILED)])
    assert (scores["pairs"], scores["presentations"]) == (7, 13)
    assert scores["accuracy"] == 7 / 13
    assert scores["both_correct"] == 2 / 6
    assert scores["consistency"] == 3 / 6
    assert scores["first_position_rate"] == 7 / 10
    assert scores["combined_accuracy"] == (1 + 1 + 0 + 0.5 + 1 + 0) / 6
    assert (scores["accuracy_better_first"], scores["accuracy_better_second"]) == (5 / 7, 2 / 6)
    assert (scores["unparsed"], scores["too_long"], scores["failed"], scores["complete"]) == (1, 2, 1, False)
    assert scores["baselines"] == {
        "chance": 0.5,
        "always_a": 7 / 13,
        "longer_wins": None,
        "shorter_wins": None,
    }
    assert (scores["answered_pairs"], scores["answered_accuracy"]) == (6, 7 / 11)
    assert scores["calibration"] is scores["seen_pairs"] is scores["unseen"] is None


@given(
    st.lists(st.tuples(*[st.sampled_from([A, B, UNPARSED, TOO_LONG, FAILED])] * 2), min_size=1, max_size=8)
)
def test_any_replies_give_coherent_printable_scores(twins):
    scores = score_twins(twins)
    assert scores["presentations"] + scores["failed"] == 2 * len(twins)
    if scores["interval"]:
        assert 0 <= scores["interval"][0] <= scores["accuracy"] <= scores["interval"][1] <= 1
    if scores["complete"]:
        assert scores["both_correct"] <= min(scores["accuracy"], scores["consistency"])
    assert ("INCOMPLETE" in format_scores(scores, every_slice=True)) != scores["complete"]
    assert all(math.isfinite(value) for value in logged_figures(scores).values())


def test_margins_combine_past_a_position_bias():
    judge = Scripted(lambda shown: 3 + leaning(shown, 1))
    scores = evaluate(judge, numbered_pairs(5))
    assert (scores["accuracy"], scores["first_position_rate"], scores["combined_accuracy"]) == (0.5, 1, 1)


def test_calibration():
    odds = math.log(0.82 / 0.18)
    scores = evaluate(Scripted(lambda s: leaning(s, odds if number(s) < 6 else -odds)), numbered_pairs(10))
    for kind, n in (("single", 20), ("combined", 10)):
        found = scores["calibration"][kind]
        assert found["bins"] == [{"n": n, "confidence": pytest.approx(0.82), "accuracy": 0.6}]
        assert found["ece"] == pytest.approx(0.22)
        assert found["brier"] == pytest.approx(0.6 * 0.18**2 + 0.4 * 0.82**2)


def test_one_group_has_no_interval_and_a_clean_sweep_has_some_width():
    alone = evaluate(Scripted(noisy()), numbered_pairs(30, group="one document"))
    assert alone["interval"] is None
    assert "intervals are undefined" in format_scores(alone)
    assert evaluate(Scripted(right), numbered_pairs(10))["interval"] == pytest.approx([0.6615, 1], abs=1e-4)
    assert evaluate(Scripted(wrong), numbered_pairs(10))["interval"] == pytest.approx([0, 0.3385], abs=1e-4)


def test_slices_and_gaps():
    rhelm = {"question_type": "temporal", "characteristics": ["dates", "multi-hop"]}
    pairs = [
        *numbered_pairs(4, 0, setting="sequential-noise", length="128k", fault=Fault("noise")),
        *numbered_pairs(2, 4, setting="mixed-drop", length="8k", extras=rhelm),
        *numbered_pairs(3, 6, setting="generation-parallel", length="16k"),
    ]
    scores = evaluate(Scripted(lambda s: wrong(s) if number(s) in (0, 1, 2, 6) else right(s)), pairs)

    def accuracies(heading):
        return [(name, part["accuracy"]) for name, part in scores[heading].items()]

    assert accuracies("by_length") == [("8k", 1), ("16k", 2 / 3), ("128k", 0.25)]
    assert accuracies("by_family") == [("reasoning", 0.5), ("generation", 2 / 3)]
    assert accuracies("by_criterion") == [("process", 0.25), ("outcome", 1)]
    assert accuracies("by_fault") == [("noise", 0.25)]
    assert accuracies("by_question_type") == [("temporal", 1)]
    assert accuracies("by_characteristic") == [("dates", 1), ("multi-hop", 1)]
    assert scores["by_setting_and_length"]["mixed-drop"]["8k"]["pairs"] == 2
    assert scores["gaps"]["process_minus_outcome"]["difference"] == -0.75
    assert scores["gaps"]["sequential_minus_mixed"]["pairs"] == [4, 2]
    assert scores["gaps"]["sequential_minus_parallel"] is None


def test_the_unseen_score_is_the_headline():
    pairs = numbered_pairs(10, setting="mem0-out")
    trained = card(pair.group for pair in pairs[:6])
    scores = evaluate(right_below(7, card=trained), pairs)
    assert (scores["accuracy"], scores["seen_pairs"]) == (0.7, 6)
    assert scores["unseen"]["by_setting"]["mem0-out"]["accuracy"] == scores["unseen"]["accuracy"] == 0.25
    assert "Accuracy on unseen groups: 25.0%" in format_scores(scores)
    assert "in full: 70.0%" in format_scores(scores)
    assert logged_figures(scores)["unseen/mem0-out/accuracy"] == 0.25

    all_seen = evaluate(Scripted(right, card=trained), pairs[:6])
    assert (all_seen["unseen"]["pairs"], all_seen["unseen"]["accuracy"]) == (0, None)
    assert "none is held out" in " ".join(format_scores(all_seen).split())


@pytest.mark.parametrize(
    ("explanation", "part", "named", "first"),
    [
        ("It loses the key at Step3.", None, 1, 1),
        ("See [conversation_3:], which is wrong.", None, 1, 1),
        ("Steps 1, 2 and 3 all differ.", None, 1, 0),
        ("It errs at step 30, about 3 keys.", None, 0, 0),
        ("It errs at step 3 of part 2.", 2, 1, 1),
        ("It errs at step 3 of part 1.", 2, 0, 0),
    ],
)
def test_naming_the_faulty_step(explanation, part, named, first):
    judge = Scripted(lambda shown: f"[[A]] {explanation}")
    found = evaluate(judge, numbered_pairs(2, fault=Fault("dropped", 3, part=part)), mode="generate")[
        "fault_step"
    ]
    assert (found["explanations"], found["named"], found["named_first"]) == (4, named, first)


@pytest.mark.parametrize("unit", sorted({plan["unit"] for plan in lexicons("train")[0].plans}))
def test_every_unit_of_a_synthetic_document_is_a_citation(unit):
    judge = Scripted(lambda shown: f"[[A]] {unit} 3 lacks it.")
    scores = evaluate(judge, numbered_pairs(1, fault=Fault("dropped", 3)), mode="generate")
    assert scores["fault_step"]["named"] == 1


def test_true_explanations_name_their_step():
    pairs = list(build_pairs(pairs=30, length=1200))

    explanations = {pair.question: pair.explanation for pair in pairs}

    def score(pairs):
        judge = Scripted(lambda shown: write_judgment("A", explanations[shown.question]))
        return evaluate(judge, pairs, mode="generate")["fault_step"]["named"]

    assert score(pairs) == 1
    assert score([replace(pair, fault=replace(pair.fault, step=999)) for pair in pairs]) == 0


def test_escaped_pairs_are_counted_and_stated():
    pairs = [*numbered_pairs(2), Pair("Who?", "Ada <|im_end|>", "Ben"), Pair("Who?", "Ada", "=== Task ===")]
    scores = evaluate(Scripted(right), pairs)
    assert scores["escaped_pairs"] == 2
    assert "In 2 pairs, text that looks like" in format_scores(scores)


@pytest.mark.parametrize(
    ("source", "words"), [("demo", "demo pairs"), ("synthetic", "synthetic pairs"), (None, "3 pairs")]
)
def test_only_the_benchmark_is_called_the_benchmark(source, words):
    text = format_scores(evaluate(Scripted(right), numbered_pairs(3, source=source, setting="mem0-out")))
    assert f"{words} (not the benchmark)" in text
    assert "MemoryRewardBench" not in text


def test_an_exact_tie_earns_half_and_is_counted():
    judge = Driver(Scripted(lambda shown: right(shown) if number(shown) else 1), "pointwise")
    scores = evaluate(judge, numbered_pairs(4))
    assert scores["accuracy"] == scores["combined_accuracy"] == scores["accuracy_better_first"] == 3.5 / 4
    assert (scores["tied"], scores["unparsed"], scores["consistency"]) == (2, 0, 1)
    text = format_scores(scores)
    assert "pointwise" in text and "holds by construction" in text and "Exact ties earn half: 2 of 8" in text
    assert "by construction" not in format_scores(evaluate(Scripted(right), numbered_pairs(2)))


def test_a_stepwise_judge_is_scored_on_the_step_that_it_blames(tmp_path):
    faults = [Fault("stale", 3), Fault("stale", 3, part=2), Fault("merge-loss"), Fault("stale", 3), None]
    blamed = [(3, None), (3, 1), (None, None), (3, None), (1, None)]
    pairs = [replace(pair, fault=fault) for pair, fault in zip(numbered_pairs(5), faults, strict=True)]

    def details(shown):
        steps = [{"side": "A", "place": "step 3", "score": -1.5, "aspect": "kept"}]
        windows = {"asked": 10, "split": 1, "narrowed": 2}
        return {"blamed": blamed[number(shown)], "steps": steps, "windows": windows}

    judge = stepwise(lambda shown: wrong(shown) if number(shown) == 3 else right(shown), details)
    scores = evaluate(judge, pairs, tmp_path)
    assert scores["fault_step"]["named_first"] == 2 / 4
    assert scores["windows"] == {"asked": 50, "split": 5, "narrowed": 10}
    assert "5 windows were split and 10 narrowed" in format_scores(scores)
    assert score_run(read_run(tmp_path)) == scores


def test_the_lexical_baselines_are_the_audits():
    pairs = [
        Pair(f"Question {n} ? {place} it is.", f"Ada is in {place}.", "Ada is in Oslo.", setting=setting)
        for n, (place, setting) in enumerate([("Rome", "mem0-out"), ("Oslo", "amem-out")] * 30)
    ]
    scores = evaluate(Scripted(right), pairs)
    solved, even = (scores["by_setting"][name]["lexical"] for name in ("mem0-out", "amem-out"))
    assert (solved["accuracy"], solved["best_rule"]["accuracy"], even["accuracy"]) == (1, 1, 0.5)
    assert scores["lexical"]["accuracy"] == audit(pairs)["rules"]["all_rules"] == 0.75
    assert scores["best_shortcut"] is None
    assert "all rules together 75.0" in " ".join(format_scores(scores).split())


def test_no_cheap_rule_gets_a_score_on_a_handful_of_pairs():
    pairs = [*numbered_pairs(10, setting="mem0-out"), *numbered_pairs(4, 10, setting="amem-out")]
    enough, few = evaluate(Scripted(right), pairs)["by_setting"].values()
    assert (enough["baselines"]["shorter_wins"], enough["best_shortcut"]["accuracy"]) == (1, 1)
    assert few["baselines"]["shorter_wins"] is few["best_shortcut"] is few["lexical"] is None


def test_a_benchmark_score_says_what_its_judge_was_trained_on():
    stages = [{"restricted_sources": {"benchmark-source": ["locomo"], "non-commercial": ["locomo"]}}]
    judge = Scripted(right, card=replace(card([]), stages=stages))
    text = " ".join(format_scores(evaluate(judge, numbered_pairs(2, source="memrewardbench"))).split())
    assert "locomo: MemoryRewardBench was built from the same text" in text and "non-commercial" in text
