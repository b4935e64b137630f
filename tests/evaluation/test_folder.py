import json
import random
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memjudge.backends.protocol import Sampling
from memjudge.data.pair_file import write_pairs
from memjudge.errors import MemjudgeError
from memjudge.evaluation.protocols import present
from memjudge.evaluation.run import evaluate
from memjudge.evaluation.saved_runs import read_run
from memjudge.evaluation.scores import score_run
from memjudge.judging.driver import Driver
from memjudge.pairs import Pair
from memjudge.prompt.builtin import PROMPTS
from memjudge.prompt.loading import load_prompt
from tests.evaluation.scripted import (
    FAILED,
    TOO_LONG,
    Scripted,
    lines_of,
    noisy,
    number,
    numbered_pairs,
    right,
    write_rows,
)

PAIRS = numbered_pairs(5)


def test_a_folder_says_what_made_it_and_scores_the_same_again(tmp_path):
    scores = evaluate(Scripted(noisy()), PAIRS, tmp_path)
    assert json.loads((tmp_path / "scores.json").read_text()) == scores == score_run(read_run(tmp_path))
    assert [(line["format_version"], line["run"]) for line in lines_of(tmp_path)] == [(1, scores["run"])] * 10
    assert load_prompt(str(tmp_path / "prompt.json")) == PROMPTS["default"]


def test_a_finished_folder_keeps_the_versions_that_made_it(tmp_path, monkeypatch):
    first = evaluate(Scripted(right), PAIRS, tmp_path)
    monkeypatch.setattr("memjudge.evaluation.run.versions", lambda backend: {"memjudge": "99"})
    assert evaluate(Scripted(right), PAIRS, tmp_path) == first


def test_lines_stay_short_on_long_pairs(tmp_path):
    steps = "".join(f"Step {n}:\n{'The key is somewhere. ' * 200}\n" for n in range(1, 60))
    pair = Pair("word " * 50000, f"{steps}Ada has it.", f"{steps}Ben has it.")
    evaluate(Scripted(lambda shown: 1), [pair], tmp_path)
    assert (tmp_path / "predictions.jsonl").stat().st_size < 4000
    [excerpts] = [line["excerpts"] for line in lines_of(tmp_path) if line["answer"] == "B"]
    assert (excerpts["place"], excerpts["better"], excerpts["worse"]) == (
        "step 59",
        "Ada has it.",
        "Ben has it.",
    )


def test_only_failed_requests_are_retried(tmp_path):
    replies = {0: FAILED, 1: 0, 2: TOO_LONG}
    first = evaluate(Scripted(lambda shown: replies.get(number(shown), right(shown))), PAIRS, tmp_path)
    assert (first["failed"], first["complete"], first["accuracy"]) == (2, False, 0.5)
    judge = Scripted(right)
    second = evaluate(judge, PAIRS, tmp_path)
    assert [number(shown) for shown in judge.asked] == [0, 0]
    assert (second["complete"], second["accuracy"], len(lines_of(tmp_path))) == (True, 0.6, 10)
    assert evaluate(judge, PAIRS[::-1], tmp_path) == second and len(judge.asked) == 2


@settings(max_examples=30)
@given(share=st.floats(0, 1), junk=st.sampled_from([b"", b"\0" * 40]))
def test_a_file_cut_anywhere_resumes_to_the_same_scores(tmp_path_factory, share, junk):
    out = tmp_path_factory.mktemp("cut")
    whole = evaluate(Scripted(noisy()), PAIRS, out)
    text = (out / "predictions.jsonl").read_bytes()
    kept = text[: int(share * len(text))]
    (out / "predictions.jsonl").write_bytes(kept + junk)
    lines = kept.count(b"\n") + (text[len(kept) :].startswith(b"\n"))
    if lines:
        partial = score_run(read_run(out))
        assert (partial["missing"], partial["complete"]) == (10 - lines, lines == 10)
    judge = Scripted(noisy())
    assert evaluate(judge, PAIRS, out) == whole
    assert (len(judge.asked), len(lines_of(out))) == (10 - lines, 10)


def test_an_interrupted_run_keeps_its_lines_and_no_stale_scores(tmp_path):
    def interrupted(shown):
        if number(shown) == 1:
            raise KeyboardInterrupt
        return right(shown)

    evaluate(Scripted(lambda shown: FAILED), PAIRS, tmp_path)
    with pytest.raises(KeyboardInterrupt):
        evaluate(Scripted(interrupted), PAIRS, tmp_path)
    assert len(lines_of(tmp_path)) == 6
    assert not (tmp_path / "scores.json").exists()


@pytest.mark.parametrize(
    ("info", "call", "cause"),
    [
        ({"fingerprint": "weights-2"}, {}, "another model (scripted [weights-1], not scripted [weights-2])"),
        ({}, {"model": Driver(Scripted(right), prompt="brief")}, "another prompt"),
        ({}, {"model": Driver(Scripted(right), thinking=True), "max_new_tokens": 512}, "another --thinking"),
        ({"settings": {"max_length": 100}}, {}, "max_length=8192, not 100"),
        ({}, {"data": numbered_pairs(5, start=1)}, "another data set"),
        ({}, {"data": numbered_pairs(5, setting="mem0-out")}, "another data set"),
        ({}, {"protocol": "paper"}, "another protocol (swap, not paper)"),
        ({}, {"mode": "logits"}, "another mode"),
        ({}, {"limit": 2}, "another --limit"),
        ({}, {"scrub": True}, "another --scrub"),
        ({}, {"max_new_tokens": 9}, "max_new_tokens=512, not 9"),
    ],
)
def test_another_run_is_refused_and_nothing_is_lost(tmp_path, info, call, cause):
    evaluate(Scripted(right), PAIRS, tmp_path, mode="generate")
    before = {path: path.read_bytes() for path in tmp_path.glob("[!.]*")}
    with pytest.raises(MemjudgeError, match=re.escape(cause)):
        evaluate(
            out=tmp_path, **{"model": Scripted(right, **info), "data": PAIRS, "mode": "generate", **call}
        )
    assert {path: path.read_bytes() for path in tmp_path.glob("[!.]*")} == before


def test_a_second_writer_is_refused(tmp_path):
    def meanwhile(shown):
        with pytest.raises(MemjudgeError, match="another run is writing"):
            evaluate(Scripted(right), PAIRS, tmp_path)
        return right(shown)

    assert evaluate(Scripted(meanwhile), PAIRS, tmp_path)["complete"]


@pytest.mark.parametrize("text", ['{"mine": 1}\n', '{"mine": 1', "notes"])
def test_someone_elses_predictions_are_not_overwritten(tmp_path, text):
    (tmp_path / "predictions.jsonl").write_text(text)
    with pytest.raises(MemjudgeError, match=r"predictions\.jsonl:1"):
        evaluate(Scripted(right), PAIRS, tmp_path)
    assert (tmp_path / "predictions.jsonl").read_text() == text


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda row, first: first, "repeats line 1"),
        (lambda row, first: {**row, "verdict": "C"}, "'verdict' cannot be 'C'"),
        (lambda row, first: {**row, "margin": float("nan")}, "'margin' cannot be nan"),
        (lambda row, first: {**row, "status": "too_long"}, "a verdict exactly when"),
        (lambda row, first: {**row, "format_version": 2}, "needs a newer memjudge"),
        (lambda row, first: {**row, "run": {**row["run"], "fingerprint": "x"}}, "from another run"),
        (lambda row, first: {k: v for k, v in row.items() if k != "group"}, "'group' is missing"),
    ],
)
def test_a_damaged_line_is_named(tmp_path, damage, cause):
    evaluate(Scripted(right), PAIRS, tmp_path)
    rows = lines_of(tmp_path)
    rows[2] = damage(rows[2], rows[0])
    with pytest.raises(MemjudgeError, match=f"predictions.jsonl:3: .*{cause}"):
        read_run(write_rows(tmp_path / "predictions.jsonl", rows))


@pytest.mark.parametrize("protocol", ["swap", "paper"])
def test_a_repeated_pair_counts_each_time(tmp_path, protocol):
    scores = evaluate(Scripted(right), [*PAIRS, PAIRS[0], PAIRS[0]], tmp_path, protocol=protocol)
    assert (scores["pairs"], scores["groups"], scores["complete"]) == (7, 5, True)
    assert score_run(read_run(tmp_path)) == scores


def test_the_paper_protocol_orders_each_file_as_the_harness_does():
    files = [numbered_pairs(40, 0, setting="mem0-out"), numbered_pairs(40, 40, setting="mixed-drop")]
    expected = {}
    for rows in map(list, files):
        random.seed(42)
        random.shuffle(rows)
        for pair in rows:
            sides = [pair.better, pair.worse]
            random.shuffle(sides)
            expected[pair.question] = sides[0]
    judge = Scripted(right)
    scores = evaluate(judge, files[0] + files[1], protocol="paper")
    assert {shown.question: shown.a for shown in judge.asked} == expected
    assert judge.sampling == Sampling(max_new_tokens=16384, temperature=0.7, top_p=0.95, seed=42)
    assert scores["consistency"] is scores["both_correct"] is scores["combined_accuracy"] is None
    assert present(files[0], "paper", limit=7).keys() < present(files[0], "paper").keys()
    assert present(files[0], "paper", seed=1).keys() != present(files[0], "paper").keys()


@pytest.mark.parametrize(
    ("backend", "protocol", "mode"),
    [("vllm", "swap", "logits"), ("vllm", "paper", "generate"), ("openai", "swap", "generate")],
)
def test_the_default_mode(backend, protocol, mode):
    judge = Scripted(right, backend=backend)
    assert evaluate(judge, PAIRS, protocol=protocol)["run"]["mode"] == mode
    assert (judge.sampling is None) == (mode == "logits")


def test_pairs_that_were_scrubbed_earlier_are_still_called_scrubbed(cli, tmp_path):
    marked = [replace(pair, worse="Based on the absence of the required events: none") for pair in PAIRS]
    write_pairs(data := tmp_path / "pairs.jsonl", marked)
    assert cli("data", "split", data, "--scrub", "--out", tmp_path / "split")[0] == 0
    assert evaluate(Scripted(right), tmp_path / "split")["run"]["scrub"]
    assert not evaluate(Scripted(right), data)["run"]["scrub"]
