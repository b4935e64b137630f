"""A user's own metric, and slices by a user's own columns."""

import json
import runpy

import pytest

from memjudge.errors import MemjudgeError
from memjudge.evaluation.metrics import METRICS, Metric
from memjudge.evaluation.run import evaluate
from memjudge.reporting.rows import logged_figures
from memjudge.reporting.terminal import format_scores
from tests.conftest import ROOT
from tests.evaluation.scripted import Scripted, leaning, number, numbered_pairs, right, write_rows, wrong


@pytest.fixture(autouse=True)
def metrics_as_they_were():
    before = set(METRICS)
    yield
    for name in set(METRICS) - before:
        del METRICS[name]


def test_the_example_of_a_metric_is_in_scores_tables_and_logs(cli, tmp_path, monkeypatch, capsys):
    leads = [3, 3, 3, -3, 0.1, -0.1]
    judge = Scripted(lambda shown: leaning(shown, leads[number(shown)]))
    evaluate(judge, numbered_pairs(6, setting="mem0-out"), tmp_path / "run")
    monkeypatch.setattr("sys.argv", ["custom_metric.py", "score", str(tmp_path / "run"), "--json"])
    with pytest.raises(SystemExit, match="0"):
        runpy.run_path(str(ROOT / "examples/custom_metric.py"), run_name="__main__")

    scores = json.loads(capsys.readouterr().out)
    assert scores["right_when_sure"] == scores["by_setting"]["mem0-out"]["right_when_sure"] == 0.75
    assert scores["right_when_sure_interval"][0] < 0.75
    assert logged_figures(scores)["right_when_sure"] == 0.75
    assert "Right when sure" in format_scores(scores)
    assert "Right when sure" in cli("compare", tmp_path / "run", tmp_path / "run")[1]
    assert cli("report", tmp_path / "run", "--out", tmp_path / "tables.csv")[0] == 0
    assert "Right when sure" in (tmp_path / "tables.csv").read_text()


def test_a_metric_that_is_no_rate_is_refused():
    METRICS["length"] = Metric("Length", lambda pair: (pair[0].better_chars, 1))
    with pytest.raises(MemjudgeError, match="'length' is no rate"):
        evaluate(Scripted(right), numbered_pairs(2))


def test_a_metric_cannot_take_the_column_of_another_figure():
    METRICS["mine"] = Metric("Accuracy", lambda pair: (0, 1))
    with pytest.raises(MemjudgeError, match="two columns are titled 'Accuracy'"):
        format_scores(evaluate(Scripted(right), numbered_pairs(2)))


@pytest.fixture
def data(tmp_path):
    own = [{"hops": 2, "tags": ["a", "b"]}, {"hops": 10.0, "tags": ["b"]}, {"hops": "2"}, {"hops": None}]
    texts = [{"query": f"Question {n} ?", "good": "Ada", "bad": "Ben"} for n in range(4)]
    return write_rows(tmp_path / "pairs.jsonl", [a | b for a, b in zip(texts, own, strict=True)])


COLUMNS = "question=query,chosen=good,rejected=bad"


def test_any_column_is_a_slice_even_of_a_finished_run(cli, data, tmp_path):
    judge = Scripted(lambda shown: wrong(shown) if number(shown) == 0 else right(shown))
    evaluate(judge, data, tmp_path / "run", columns=COLUMNS)
    scores = evaluate(judge, data, tmp_path / "run", columns=COLUMNS, slice_by=["hops", "tags"])
    assert len(judge.asked) == 8
    found = {
        column: [(name, part["pairs"], part["accuracy"]) for name, part in slices.items()]
        for column, slices in scores["by_column"].items()
    }
    assert found == {
        "hops": [("2", 2, 0.5), ("10", 1, 1), ("unknown", 1, 1)],
        "tags": [("a", 1, 0), ("b", 2, 0.5), ("unknown", 2, 1)],
    }
    assert logged_figures(scores)["hops/2/accuracy"] == 0.5
    assert "\nHops " in cli("score", tmp_path / "run")[1]
    assert "Accuracy by hops" in cli("compare", tmp_path / "run", tmp_path / "run")[1]


def test_a_column_that_is_not_there_is_refused_before_the_model_loads(cli, data, tmp_path):
    words = ["--model", "none", "--data", data, "--columns", COLUMNS, "--out", tmp_path / "run"]
    status, _, err = cli("eval", *words, "--slice-by", "hop")
    assert status == 1 and "no pair has a value in 'hop'" in err and "'hops', 'tags'" in err
