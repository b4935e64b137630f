"""Which pairs a judge has seen, and which results may be joined."""

import json
import shutil
from dataclasses import replace

import pytest

from memjudge.data.loading import load_pairs
from memjudge.data.overlap import Seen
from memjudge.errors import MemjudgeError
from memjudge.evaluation.run import evaluate, scored_on
from memjudge.judging.driver import Driver
from memjudge.pairs import Fault
from memjudge.reporting.export import write_readme
from memjudge.reporting.runs import read_entries
from tests.conftest import ROOT
from tests.evaluation.scripted import (
    Scripted,
    card,
    lines_of,
    numbered_pairs,
    right,
    training_folder,
    write_rows,
    written,
    wrong,
)

CASES = ROOT / "tests/cases"
PAIRS = numbered_pairs(4)


@pytest.mark.parametrize("lists_questions", [True, False])
@pytest.mark.parametrize("file", ["leak_own_group_column.jsonl", "leak_trailing_newline.jsonl"])
def test_trained_pairs_are_seen_under_any_group_or_spacing(tmp_path, file, lists_questions):
    seen = Seen.of(load_pairs(CASES / "leak_train.jsonl"))
    trained = replace(card(seen.groups, 1), questions=sorted(seen.questions) if lists_questions else [])
    scores = evaluate(Scripted(right, card=trained), CASES / file, tmp_path / "eval/step-1")
    assert (scores["seen_pairs"], scores["pairs"]) == (20, 20)
    write_readme(tmp_path / "README.md", str(tmp_path), trained, "float32")
    text = (tmp_path / "README.md").read_text()
    assert "20 of the 20 pairs share a group or a question" in text and "No pair shares" not in text


def test_other_labels_in_one_folder_are_refused(tmp_path):
    evaluate(Scripted(right), CASES / "labels_v1.jsonl", tmp_path)
    with pytest.raises(MemjudgeError, match=r"another set of labels .*labels_v1.* not .*labels_v2"):
        evaluate(Scripted(right), CASES / "labels_v2.jsonl", tmp_path)


def test_a_folder_that_recorded_no_labels_resumes_with_the_new_ones(tmp_path):
    evaluate(Scripted(right), CASES / "labels_v1.jsonl", tmp_path)
    lines = lines_of(tmp_path)
    for line in lines:
        del line["run"]["labels_id"], line["leads"]
    write_rows(tmp_path / "predictions.jsonl", lines[:-1])
    judge = Scripted(right)
    resumed = evaluate(judge, CASES / "labels_v2.jsonl", tmp_path)
    assert len(judge.asked) == 1 and resumed == evaluate(judge, CASES / "labels_v2.jsonl")


@pytest.mark.parametrize(
    "change",
    [
        {"worse": "Cy"},
        {"group": "g"},
        {"source": "mine"},
        {"fault": Fault("stale")},
        {"extras": {"question_type": "when"}},
        {"extras": {"characteristics": ["dates"]}},
    ],
)
def test_any_text_or_label_makes_other_data(tmp_path, change):
    edited = [replace(PAIRS[0], **change), *PAIRS[1:]]
    scores = evaluate(Scripted(right), PAIRS, tmp_path / "eval/step-2")
    assert scored_on(scores, PAIRS[::-1]) and not scored_on(scores, edited)
    evaluate(Scripted(right), edited, tmp_path / "eval/step-1")
    [entry] = read_entries([tmp_path])
    assert entry.curves[0].left_out == [1]


def test_released_scores_are_known_by_their_pairs(tmp_path):
    saved = ROOT / "tests/released/saved"
    scores = json.loads((saved / "run/dev/step-2/scores.json").read_text())
    assert scored_on(scores, load_pairs(saved / "dev.jsonl"))
    assert not scored_on(scores, load_pairs(saved / "test.jsonl"))


def test_a_comparison_says_where_the_labels_differ(cli, tmp_path):
    evaluate(Scripted(right), PAIRS, tmp_path / "a")
    evaluate(Scripted(right), [replace(PAIRS[0], setting="mem0-out"), *PAIRS[1:]], tmp_path / "b")
    assert "The runs label 1 pair differently" in cli("compare", tmp_path / "a", tmp_path / "b")[1]


def test_a_source_for_each_pair_keeps_the_file_linear(tmp_path):
    def size(count):
        pairs = [replace(pair, source=f"log-{pair.id}") for pair in numbered_pairs(count, 100)]
        scores = evaluate(Scripted(right), pairs, tmp_path / str(count))
        assert len(scores["by_source"]) == sum(scores["run"]["sources"].values()) == count
        return (tmp_path / f"{count}/predictions.jsonl").stat().st_size

    assert size(200) < 10.1 * size(20)


def test_no_command_replaces_a_file_that_the_user_brought(cli, tmp_path):
    pairs = shutil.copy(CASES / "characteristics.csv", tmp_path / "pairs.csv")
    run = tmp_path / "run"
    run.mkdir()
    (run / "scores.json").write_text("mine")
    evaluate(Scripted(right), pairs, run)
    assert (run / "scores.json.old-1").read_text() == "mine"

    before = {path: path.read_bytes() for path in (pairs, run / "predictions.jsonl")}
    for words in (
        ["report", run, "--out", pairs],
        ["score", run, "--loom-results", pairs],
        ["score", run, "--loom-results", run / "predictions.jsonl"],
        ["score", run / "predictions.jsonl", "--loom-results", run / "predictions.jsonl"],
    ):
        status, _, err = cli(*words)
        assert status == 1 and "another name" in err
    assert {path: path.read_bytes() for path in before} == before
    for _ in range(2):  # what we wrote ourselves can be written again
        assert cli("report", run, "--out", tmp_path / "tables.csv")[0] == 0
        assert cli("score", run, "--loom-results", tmp_path / "results.csv")[0] == 0


def test_a_server_that_has_changed_its_model_since_the_last_attempt_is_refused(tmp_path):
    def served(name):
        return Scripted(lambda shown: written(right(shown), served_model=name), backend="openai")

    evaluate(served("v1"), PAIRS, tmp_path)
    write_rows(tmp_path / "predictions.jsonl", lines_of(tmp_path)[:3])
    with pytest.raises(MemjudgeError, match=r"now answers as 'v2'.* came from 'v1'"):
        evaluate(served("v2"), PAIRS, tmp_path)
    assert len(lines_of(tmp_path)) == 3


@pytest.mark.parametrize("lines", [3, 8])
def test_another_judge_under_the_same_name_and_address_is_refused(tmp_path, lines):
    evaluate(Scripted(right, backend="openai"), PAIRS, tmp_path)
    write_rows(tmp_path / "predictions.jsonl", lines_of(tmp_path)[:lines])
    with pytest.raises(MemjudgeError, match="no longer answers as it did"):
        evaluate(Scripted(wrong, backend="openai"), PAIRS, tmp_path)
    assert len(lines_of(tmp_path)) == lines
    assert evaluate(Scripted(right, backend="openai"), PAIRS, tmp_path)["complete"]


def test_the_pairs_that_chose_a_checkpoint_are_seen():
    trained = replace(card([PAIRS[0].group]), dev_groups=[PAIRS[1].group])
    scores = evaluate(Scripted(right, card=trained), PAIRS)
    assert (scores["seen_pairs"], scores["unseen"]["pairs"]) == (2, 2)


def test_they_are_seen_in_a_run_that_an_earlier_release_scored_too(cli, tmp_path):
    training_folder(tmp_path, {"eval": PAIRS, "dev": PAIRS[:1]}, {1: 2}, seed=1)
    (tmp_path / "best.json").write_text('{"step": 1}')
    scores = json.loads(cli("score", tmp_path, "--json")[1])
    assert (scores["seen_pairs"], scores["unseen"]["accuracy"]) == (1, 1 / 3)


def test_the_compact_view_is_recorded_and_never_joined_with_the_plain(tmp_path):
    run = evaluate(Driver(Scripted(lambda shown: 1), compact=True), PAIRS, tmp_path)["run"]
    assert (run["compact"], run["prompt"]) == (True, "default")
    with pytest.raises(MemjudgeError, match="another --compact"):
        evaluate(Scripted(right), PAIRS, tmp_path)


def test_a_former_fingerprint_resumes_once_and_is_then_replaced(tmp_path):
    evaluate(Scripted(right, fingerprint="old"), PAIRS, tmp_path)
    renamed = Scripted(right, fingerprint="new", former_fingerprints=("old",))
    assert evaluate(renamed, PAIRS, tmp_path)["complete"]
    with pytest.raises(MemjudgeError, match="another model"):
        evaluate(Scripted(right, fingerprint="other base", former_fingerprints=("old",)), PAIRS, tmp_path)
