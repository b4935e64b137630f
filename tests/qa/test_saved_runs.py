import csv
import json
import shutil
from pathlib import Path

import pytest

from memjudge.qa.history import QUESTIONS_IN_RELEASE, TYPES
from memjudge.reporting.qa_report import published_systems
from tests.qa.conftest import NORA
from tests.qa.scripted import said

TURN = {"date": "2024-03-01", "turn": 1, "file_name": "unknown", "similarity_score": 0.7}
CHUNK = {"date": "2024-03-27", "turn": 0, "file_name": "14_email_2024_03_27.txt", "similarity_score": 0.9}


def result(number, score=1, answer="Cobalt", cite=("2024-03-01:1",)):
    return {
        "id": f"fact_{number}",
        "question": "What colourant went on my vase?",
        "expected_answer": "Cobalt oxide",
        "predicted_answer": answer,
        "question_type": "fact",
        "cite": list(cite),
        "evaluation_scores": {"llm_judge": {"accuracy_score": score, "overall_score": score}},
        "rag_response_metadata": {"retrieved_count": 2, "sources": [TURN, CHUNK]},
    }


def harness_file(folder, persona, results, **settings):
    path = folder / persona / f"{persona}_benchmark_results_gpt-4o_with_attachments_date_filtered.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    top = {"character": persona, "include_attachment": True, "use_date_filter": True}
    path.write_text(json.dumps(top | settings | {"individual_results": results}, indent=2))
    return path


@pytest.fixture
def score(cli):
    def run(*words):
        code, printed, errors = cli("score", *words, "--json")
        scores = json.loads(printed)
        assert (code == 0) == scores["complete"], errors
        return scores

    return run


def test_score_gives_back_the_runs_own_scores(ask, score, out):
    assert ask("bm25", "--k", 3) == score(out) == score(out / "predictions.jsonl")


def test_a_half_done_folder_of_0_2_is_scored_and_resumed_as_it_began(ask, score, server, out):
    shutil.copytree(Path(__file__).with_name("saved_by_0.2"), out)
    then = json.loads((out / "scores.json").read_text())
    assert [score(out)[key] for key in ("accuracy", "failed")] == [then["accuracy"], 1]
    flags = ["--no-external", "--chunk-tokens", 4000]
    scores = ask("agent", *flags)
    assert (scores["right"], scores["run"]["criterion"]) == (then["right"] + 1, "strict")
    assert len(server.prompts) == 2  # an answer and its grade; the memory comes from the saved replies
    assert ask("agent", *flags, "--regrade")["run"]["criterion"] == "rhelm"
    assert "0 if it contradicts" in server.prompts[-1]


def test_the_harness_files_are_pooled_and_its_errors_are_no_wrong_answers(score, tmp_path):
    first = harness_file(
        tmp_path, "Ada", [result(0), result(1, 0, cite=["Emails_2024-03-27:Email 1", "2024-01-01:1"])]
    )
    errors = ["Error generating response: maximum context length is 8192", "Error: 500"]
    second = harness_file(tmp_path, "Bo", [result(0), result(1, 0, errors[0]), result(2, 0, errors[1])])
    scores = score(tmp_path)
    assert scores == score(first, second)
    assert [scores[key] for key in ("questions", "graded", "too_long", "failed")] == [5, 3, 1, 1]
    assert (scores["accuracy"], scores["accuracy_of_graded"]) == pytest.approx((2 / 4, 2 / 3))
    assert scores["by_persona"]["Ada"]["recall"] == {"2": 0.75}
    assert scores["run"]["grader"]["name"] == "gpt-4o"


@pytest.mark.parametrize(("answer", "unlike"), [("It was cobalt oxide.", 0), ("Iron, I believe.", 3)])
def test_a_grader_that_passes_answers_unlike_the_reference_is_doubted(answer, unlike, cli, score, tmp_path):
    wrong = result(3, 0, "Copper")
    path = harness_file(tmp_path, "Ada", [*(result(number, 1, answer) for number in range(3)), wrong])
    assert [score(path)[key] for key in ("right", "right_but_unlike")] == [3, unlike]
    assert ("Read the grades" in cli("score", path)[1]) == bool(unlike)


def test_the_harness_csv_gets_its_characteristics_from_the_data(score, tmp_path, data):
    path = tmp_path / f"{NORA}_benchmark_summary_20260101_120000.csv"
    columns = "question_id question_type question expected_answer predicted_answer llm_accuracy llm_overall"
    with open(path, "w", newline="") as file:
        rows = [[1, "fact", "Who tuned my accordion?", "Mr. Brandt", 'He, "Brandt"', "1.000", "0.900"]]
        csv.writer(file).writerows([columns.split(), *rows])
    assert score(path)["by_characteristic"] == {}
    assert score(path, "--data", f"rhelm:{data}")["by_characteristic"]["Fact Retrieval"]["accuracy"] == 1


@pytest.mark.parametrize(
    ("results", "settings", "cause"),
    [
        ([result(0)], {"use_date_filter": False}, "differ in date_filter"),
        ([result(0)], {"character": "Ada"}, "are both of Ada"),
        ([result(0), result(0)], {}, "is there twice"),
        ([result(0, score=7)], {}, "accuracy_score' cannot be 7"),
        (
            [result(0) | {"rag_response_metadata": {"sources": [{"date": "1/3/24"}]}}],
            {},
            "cannot be '1/3/24'",
        ),
        ([], {}, "holds no results"),
    ],
)
def test_harness_files_that_are_not_one_run_are_refused(results, settings, cause, cli, tmp_path):
    harness_file(tmp_path, "Ada", [result(0)])
    harness_file(tmp_path, "Bo", results, **settings)
    code, _, errors = cli("score", tmp_path)
    assert code == 1 and cause in errors


def test_only_the_whole_benchmark_stands_beside_the_published_rows(cli, tmp_path):
    for persona, questions in QUESTIONS_IN_RELEASE.items():
        last = harness_file(tmp_path / "all", persona, [result(n, n % 2) for n in range(questions)])
    cli("report", tmp_path / "all", "--out", tmp_path / "report.md")
    printed, report = cli("score", tmp_path / "all")[1], (tmp_path / "report.md").read_text()
    for text, ours in ((printed, "this run *"), (report, "all \\*")):
        assert text.index("GPT-5.5 (1M)") < text.index(ours) < text.index("MemU")
        assert "73.3" in text and "57.0" not in text  # only the rows that had emails and attachments

    harness_file(tmp_path / "all", last.parent.name, [result(n) for n in range(questions - 1)])
    assert "GPT-5.5" not in cli("score", tmp_path / "all")[1]


def test_each_published_average_follows_from_its_row():
    counts = dict(zip(TYPES, (207, 185, 192, 197, 65, 249, 210), strict=True))
    assert sum(counts.values()) == sum(QUESTIONS_IN_RELEASE.values()) == 1305
    means = [
        (row, sum(float(row[kind]) * n for kind, n in counts.items()) / 1305) for row in published_systems()
    ]
    odd = [(row["system"], row["mixed"]) for row, mean in means if abs(mean - float(row["all"])) > 0.15]
    assert (len(means), odd) == (36, [("GPT-4.1-mini (1M)", "0.3")])


def test_the_report_shows_the_slices_and_keeps_an_answer_as_text(ask, cli, server, out, tmp_path):
    server.fault = lambda model, prompt: model == "reader" and said("<script>alert(1)</script>")
    ask("bm25", "--k", 3)
    other = harness_file(tmp_path, "Ada", [result(0)])
    assert cli("report", out, other, "--out", tmp_path / "report.html")[0] == 0
    page = (tmp_path / "report.html").read_text()
    assert "&lt;script&gt;alert" in page and "<script>alert" not in page
    for words in ("Fact Retrieval", "misleading", "the standard rubric", "asked different questions"):
        assert words in page
    assert "GPT-5.5" not in page


def test_what_is_only_for_judges_says_so(qa, cli, out, tmp_path):
    qa("bm25", "--recall-only")
    assert "has no figures" in cli("report", out, "--out", tmp_path / "a.pdf")[2]
    assert "side by side" in cli("compare", out, out)[2]
    assert "--loom-results is for" in cli("score", out, "--loom-results", tmp_path / "a.csv")[2]
