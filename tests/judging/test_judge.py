import json
import subprocess
import sys
from itertools import permutations
from statistics import fmean

import pytest
from scipy.special import logit

from memjudge import Judge, MemjudgeError, Pair, evaluate
from memjudge.backends.protocol import Completion, ModelInfo, Odds
from memjudge.judging.driver import Driver
from memjudge.judging.results import Reply

QUESTION = "Ada took the key. Who has it?"
TEXTS = ["Ada has the key.", "Ben has the key.", "Nobody knows where it went."]


@pytest.fixture(scope="module")
def judge(tiny_model):
    return Judge.from_pretrained(tiny_model, prompt="brief")


def test_swapping_the_trajectories_swaps_the_result(judge):
    one, other = (judge.compare(QUESTION, *texts, explain=False) for texts in (TEXTS[:2], TEXTS[1::-1]))
    assert {one.winner, other.winner} == {"A", "B"}
    assert one.probability_a == pytest.approx(1 - other.probability_a)
    assert one.probability > 0.5
    assert judge.compare(QUESTION, TEXTS[0], TEXTS[0]).winner is None


def test_rank_does_not_depend_on_the_order(judge):
    results = set()
    for texts in permutations([*TEXTS, TEXTS[0]]):
        ranking = judge.rank(QUESTION, texts)
        results.add(tuple((texts[i], ranking.scores[i]) for i in ranking.order))
    assert len(results) == 1
    winner = judge.compare(QUESTION, *TEXTS[:2], explain=False).winner
    assert judge.rank(QUESTION, TEXTS[:2]).best == "AB".index(winner)
    assert judge.rank(QUESTION, TEXTS[:1]).order == [0]


def test_an_explanation_from_the_swapped_order_is_turned_back():
    class AlwaysFirst:
        """Says A in both orders, and more surely of the second text."""

        info = ModelInfo("scripted", "1", "scripted")

        def choose(self, requests):
            for index, request in enumerate(requests):
                user = request.chat.user
                yield index, Odds.of(3 if user.index(TEXTS[1]) < user.index(TEXTS[0]) else 1, 9)

        def write(self, chats, sampling):
            yield 0, Completion("ok", "[[A]] Agent B loses the key.")

    result = Driver(AlwaysFirst()).compare(QUESTION, *TEXTS[:2])
    assert (result.winner, result.consistent, result.explanation) == ("B", False, "Agent A loses the key.")


class Average(Judge):
    def __init__(self, *judges):
        self.judges, self.info = judges, judges[0].info

    def compare_each(self, comparisons, sampling=None):
        replies = [dict(judge.compare_each(comparisons)) for judge in self.judges]
        for index in range(len(comparisons)):
            yield index, Reply.from_margin(fmean(own[index].margin for own in replies), None)


def test_an_average_of_two_judges_is_a_judge(judge, tiny_model):
    judges = judge, Judge.from_pretrained(tiny_model, method="pointwise", prompt="brief")
    each = [logit(one.compare(QUESTION, *TEXTS[:2], explain=False).probability_a) for one in judges]
    average = Average(*judges)
    assert logit(average.rank(QUESTION, TEXTS[:2]).scores[0]) == pytest.approx(fmean(each), abs=1e-3)
    assert evaluate(average, [Pair(QUESTION, *TEXTS[:2])])["complete"]


def test_too_long_is_an_error_and_not_a_cut(judge):
    with pytest.raises(MemjudgeError, match="do not fit"):
        judge.compare("word " * 5000, *TEXTS[:2])


def test_the_command_reads_files_as_people_save_them(cli, judge, tiny_model, tmp_path):
    words = ["judge", "--model", tiny_model, "--prompt", "brief", "--json", "--max-new-tokens", 3]
    for flag, text, encoding in zip(
        ("question", "a", "b"), [QUESTION, *TEXTS], ("utf-16", "utf-8-sig", "utf-8"), strict=False
    ):
        (tmp_path / flag).write_text(text + "\n", encoding, newline="\r\n")
        words += [f"--{flag}", tmp_path / flag]
    status, out, _ = cli(*words)
    assert status == 0
    assert (
        json.loads(out)["probability_a"] == judge.compare(QUESTION, *TEXTS[:2], explain=False).probability_a
    )
    (tmp_path / "b").unlink()
    assert cli(*words) == (1, "", f"error: {tmp_path / 'b'}: No such file or directory\n")


def test_help_does_not_import_torch():
    code = "import sys; sys.modules['torch'] = None; from memjudge.cli.main import main; main(['--help'])"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.returncode == 0 and "data stats" in done.stdout
