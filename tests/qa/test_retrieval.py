import json
import runpy
import sys
from datetime import date

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rank_bm25 import BM25Okapi

from memjudge.qa.best_retriever import WEIGHTS, BestRetriever, periods
from memjudge.qa.history import Document, Query
from memjudge.qa.retrievers import DEFAULT_EMBEDDER, Bm25, Embedder, HybridRetriever
from tests.conftest import ROOT
from tests.qa.conftest import lines

WORDS = st.lists(st.sampled_from("abcdefg"), min_size=1, max_size=6)
ASKED = date(2024, 6, 10)


@given(st.lists(WORDS, min_size=2, max_size=8), WORDS)
def test_okapi_scores_are_those_of_rank_bm25_on_the_visible_texts(texts, query):
    ours = Bm25(texts, okapi=True)
    for count in (len(texts) - 1, len(texts)):
        theirs = BM25Okapi(texts[:count]).get_scores(query)
        # Lucene's form leaves out the constant factor k1 + 1.
        assert 2.5 * ours.scores(query, np.arange(count)) == pytest.approx(theirs, abs=1e-5)


def test_hybrid_prefers_what_both_lists_hold_and_merges_equal_texts():
    cosines = {"near": 0.9, "kiln fired twice": 0.8, "kiln": -1.0} | {f"far {n}": n / 100 for n in range(20)}
    documents = [Document(text, "user", None, text) for text in [*cosines, "kiln fired twice"]]
    vectors = {text: np.array([cosine]) for text, cosine in cosines.items()} | {"kiln ?": np.array([1.0])}
    found = HybridRetriever(documents, vectors).search(Query("kiln ?", None, False), 2)
    assert [document.text for document in found] == ["kiln fired twice", "kiln"]


def turns(*said):
    return [
        Document(f"{day}:{number}", side, day, text if side == "user" else f"So: {text}")
        for number, (day, text) in enumerate(said, 1)
        for side in ("user", "assistant")
    ]


def best(documents, question, k=1):
    """With vectors that tell nothing apart."""
    vectors = dict.fromkeys([question, *(document.text for document in documents)], np.ones(1))
    return BestRetriever(documents, vectors).search(Query(question, ASKED, True), k)


def test_best_finds_a_day_that_the_text_does_not_spell_out():
    documents = turns(*((date(2024, month, 5), "I swam.") for month in (2, 3, 4)))
    assert best(documents, "Where did I swim on March 5th?")[0].day == date(2024, 3, 5)


def test_best_shows_the_assistants_side_to_a_question_about_its_words():
    documents = turns((date(2024, 3, 5), "Glaze the vase."), (date(2024, 3, 6), "Rain again."))
    assert [one.kind for one in best(documents, "Which glaze did I use?", 2)] == ["user", "user"]
    assert [one.kind for one in best(documents, "Which glaze did you suggest?", 2)] == ["user", "assistant"]


def test_what_is_hidden_changes_nothing_in_bests_ranking():
    past = turns(
        *((date(2024, 3, n), text) for n, text in enumerate(["vase", "kiln", "kiln vase", "rain"], 1))
    )
    future = turns(*[(ASKED, "kiln kiln")] * 9)
    assert best(past + future, "kiln vase", 20) == best(past, "kiln vase", 20)


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("on March 5th?", ["2024-03-05 2024-03-05"]),
        ("on the 5th of March, 2023?", ["2023-03-05 2023-03-05"]),
        ("in late February?", ["2024-02-19 2024-02-29"]),
        ("in November?", ["2023-11-01 2023-11-30"]),
        ("on 2024-04-31?", ["2024-04-30 2024-04-30"]),
        (
            "between May 1 and June 2?",
            ["2024-05-01 2024-05-01", "2024-06-02 2024-06-02", "2024-05-01 2024-06-02"],
        ),
        ("yesterday?", ["2024-06-09 2024-06-09"]),
        ("May I march on?", []),
    ],
)
def test_the_days_that_a_question_names(question, expected):
    assert [f"{period.first} {period.last}" for period in periods(question, ASKED)] == expected


@given(
    st.lists(
        st.sampled_from(["May", "Feb.", "0", "31st", "99", "of", "to", "-", "2099", "2024-02-00", "mid"])
    )
)
def test_any_question_gives_periods_that_run_forwards(words):
    assert all(period.days > 0 for period in periods(" ".join(words), ASKED))


def test_a_text_is_embedded_once_and_a_long_one_is_counted(cache):
    texts = ["I glazed a vase.", "pottery", "a motorbike " * 300]
    vectors, are_cut = Embedder("all-MiniLM-L6-v2", cache).embed(texts)
    assert np.linalg.norm(vectors, axis=1) == pytest.approx(1, abs=1e-5)
    assert vectors[0] @ vectors[1] > vectors[0] @ vectors[2]
    assert list(are_cut) == [False, False, True]

    again = Embedder(DEFAULT_EMBEDDER, cache)
    assert np.array_equal(again.embed(texts[::-1])[0], vectors[::-1])
    assert "_model" not in vars(again)


@pytest.mark.parametrize("context", ["bm25", "dense", "hybrid", "best"])
def test_each_retriever_finds_the_evidence_but_never_the_future(context, qa, out, cache, edit_questions):
    edit_questions(question_date="2024-03-05")  # the day on which the accordion is tuned
    flags = ["--recall-only", "--k", 3, "--cache", cache]
    qa(context, *flags)
    assert lines(out)["fact_1"]["retrieved"][0] == "2024-03-03:1"
    names = {name for line in lines(out).values() for name in line["retrieved"]}
    assert max(name for name in names if name.startswith("2024")) < "2024-03-05"
    assert lines(out)["fact_2"]["unreachable"] == 1

    (out / "predictions.jsonl").unlink()
    qa(context, *flags, "--no-date-filter")
    assert lines(out)["fact_2"]["retrieved"][0] == "2024-03-05:1"


def test_recall_is_the_mean_share_of_a_questions_citations(qa, out, edit_questions):
    edit_questions(lambda row: row["id"] in ("fact_0", "aggregation_4", "fact_16"))
    scores = qa("bm25", "--recall-only", "--k", 1)
    # The vase's turn, one of the two swims, and nothing about a cat.
    assert scores["recall"] == {"1": pytest.approx((1 + 0.5 + 0) / 3)}
    assert (scores["accuracy"], scores["citations"], scores["unreachable"]) == (None, 5, 1)


def test_without_external_sources_their_questions_still_count(qa):
    scores = qa("oracle", "--recall-only", "--no-external")
    assert scores["by_type"]["attachment"]["recall"] == {"5": 0, "10": 0, "20": 0}
    assert scores["by_type"]["temporal"]["recall"]["20"] == 1


def test_a_question_that_may_see_nothing_retrieves_nothing(qa, cache, edit_questions):
    edit_questions(question_date="2020-01-01")
    assert qa("best", "--recall-only", "--no-external", "--cache", cache)["recall"]["20"] == 0


def test_one_flag_gives_the_harnesss_defaults(qa, cache):
    flags = ["--recall-only", "--rhelm-defaults", "--embedder", DEFAULT_EMBEDDER, "--cache", cache]
    run = qa("dense", *flags)["run"]
    assert (run["k"], run["external"], run["embedder"]["name"]) == (5, False, DEFAULT_EMBEDDER)


def test_only_minilm_stands_beside_the_papers_recall(cli, qa, out, cache):
    qa("dense", "--recall-only", "--cache", cache)
    assert "Paper" in cli("score", out)[1] and "37.0" in cli("score", out)[1]
    (out / "predictions.jsonl").unlink()
    qa("bm25", "--recall-only")
    assert "Paper" not in cli("score", out)[1]


def script(name, monkeypatch, capsys, *words):
    monkeypatch.setattr(sys, "argv", [name, *map(str, words)])
    capsys.readouterr()
    runpy.run_path(str(ROOT / "eval/studies" / name), run_name="__main__")
    return capsys.readouterr().out


def test_the_scripts_fit_weights_and_agree_with_the_command(qa, data, cache, monkeypatch, capsys):
    flags = ["--data", f"rhelm:{data}", "--cache", cache]
    weights = json.loads(
        script("fit_retriever.py", monkeypatch, capsys, *flags, "--persona", "Dr._Nora_Quill")
    )
    assert list(weights) == list(WEIGHTS) and weights["user meaning"] > 0

    at_five = qa("best", "--recall-only", "--cache", cache)["recall"]["5"]
    assert f"| best | 18 | {100 * at_five:.1f} |" in script("qa_retrievers.py", monkeypatch, capsys, *flags)
