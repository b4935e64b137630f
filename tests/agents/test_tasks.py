import pytest
from hypothesis import given
from hypothesis import strategies as st

from memjudge.agents.rollouts import is_correct
from memjudge.agents.tasks import TaskOptions, cut_chunks, read_tasks
from memjudge.agents.writing import merge_chat, update_chat
from memjudge.data.sources.token_counts import TokenCounter
from tests.data.sources.corpora.files import WRITERS, source, write

count = TokenCounter().count


@pytest.mark.parametrize("name", WRITERS)
@pytest.mark.parametrize("length", [200, None])
def test_a_corpus_task_has_its_answer_in_the_evidence_and_can_be_run_without_it(name, length, tmp_path):
    tasks = read_tasks(source(name, tmp_path), TaskOptions(length, chunk_tokens=40, limit=3))
    assert len(tasks) == 3
    for task in tasks:
        lines = [line for chunk in task.chunks for line in chunk.splitlines()]
        others = [line for chunk in task.without_evidence for line in chunk.splitlines()]
        withheld = [line for line in lines if line not in others]
        assert task.expected in " ".join(withheld) and len(withheld) <= 2
        assert task.evidence == [
            n for n, chunk in enumerate(task.chunks) if set(chunk.splitlines()) & set(withheld)
        ]
        assert length is None or 0.6 * length < count("\n".join(lines)) < 2 * length


def test_a_higher_limit_keeps_the_first_tasks_and_splits_share_no_group(tmp_path):
    letta = source("letta", tmp_path)
    assert read_tasks(letta, TaskOptions(100, limit=5))[:2] == read_tasks(letta, TaskOptions(100, limit=2))
    train, test = (
        {task.group for task in read_tasks(letta, TaskOptions(100, split=s))} for s in ("train", "test")
    )
    assert train and test and not train & test


def test_a_whole_story_leaves_out_the_later_lines_that_would_change_the_answer(tmp_path):
    lines = [
        "1 Ada moved to the attic.",
        "2 Where is Ada? \tattic\t1",
        "3 Ada moved to the garden.",
        "4 Dov left.",
    ]
    (tmp_path / "qa1.txt").write_text("\n".join(lines))
    [task] = read_tasks(f"babi:{tmp_path}", TaskOptions(None))
    assert task.chunks == ["Ada moved to the attic.\nDov left."]


@pytest.mark.parametrize("name", ["synthetic", "demo"])
def test_a_source_of_pairs_gives_its_texts(name):
    tasks = read_tasks(name, TaskOptions(1000, chunk_tokens=200, limit=2))
    assert len(tasks) == 2 and all(task.question and task.chunks for task in tasks)
    if name == "synthetic":
        assert all(value in " ".join(task.chunks) for task in tasks for value in task.expected.split("; "))


def test_a_source_for_testing_only_stays_so(tmp_path):
    row = {"article": "Ada left.", "reference_summary": "Ada left.", "edited_summary": "Dov left."}
    [task] = read_tasks(f"bump:{write(tmp_path / 'bump.json', [row])}", TaskOptions())
    assert (task.chunks, task.expected, task.restrictions) == (["Ada left."], None, ["test-only"])


def test_rollouts_in_a_log_are_one_task_with_the_right_ones_answer(tmp_path):
    row = {"question": "Who left?", "steps": [{"input": "Ada left.", "memory": "?"}]}
    path = write(
        tmp_path / "log.jsonl",
        [row | {"answer": "Dov", "correct": False}, row | {"answer": "Ada", "correct": True}],
    )
    assert [(task.chunks, task.expected) for task in read_tasks(f"episodes:{path}", TaskOptions())] == [
        (["Ada left."], "Ada")
    ]


def test_rhelm_tasks_are_dated(shared):
    [task] = read_tasks(f"rhelm:{shared}/data/rhelm", TaskOptions(2000, limit=1))
    assert task.chunks[0].startswith("[20") and task.evidence


@given(st.lists(st.text("ab .\n\u4e2d", max_size=200), max_size=5), st.integers(3, 40))
def test_chunks_hold_all_the_text_in_order_and_keep_to_their_size(passages, tokens):
    chunks = cut_chunks(passages, tokens)
    assert "".join("".join(chunks).split()) == "".join("".join(passages).split())
    assert all(chunk.strip() and count(line) <= tokens for chunk in chunks for line in chunk.split("\n"))


def test_a_long_passage_is_cut_between_sentences():
    assert cut_chunks(["Ada left the house. Dov came home late."], 7) == [
        "Ada left the house.",
        "Dov came home late.",
    ]


@pytest.mark.parametrize(
    ("question", "answer", "expected", "mark"),
    [
        ("Where is Ada?", "The Garden.", "garden", True),
        ("Where is Ada?", "Ada is in the garden.", "garden", True),
        ("Where is Ada?", "Ada is not in the garden.", "garden", None),
        ("Where is Ada?", "garden or attic", "garden", None),
        ("Where is Ada?", "attic", "garden", False),
        ("Where is Ada?", "", "garden", False),
        ("Who met Ada Voss?", "Dov Voss met Ada Voss.", "Dov Voss", None),
        ("Is Ada older than Dov?", "Ada is older than Dov.", "Dov", None),
        ("Which berths?", "42 and 58", "42; 58", True),
        ("Which berths?", "58 and 42", "42; 58", None),
        ("How many?", "Two", "2", True),
        ("How many?", "1,200", "1200", True),
        ("How cold?", "-5", "5", False),
        ("How far?", "2.5", "5", False),
        ("Which grade?", "A", "A", True),
        ("Which grade?", "A-", "A+", False),
        ("Which grade?", "An A+.", "A+", True),
        ("Which plan?", "Plan A", "Plan B", False),
        ("Which language?", "C#", "C++", False),
        ("Which language?", "C", "C++", False),
        ("How much?", "$5", "€5", False),
        ("How much?", "$5", "5", True),
        ("How much?", "5 %", "5%", True),
        ("How cold?", "\N{MINUS SIGN}5", "-5", True),
        ("Which mail?", "E-mail", "e mail", True),
        ("Which sign?", "👍", "👎", False),
        ("क्या?", "दाल", "दिल", False),
        ("艾达住在哪里?", "她住在上海。", "上海", True),
        ("艾达住在哪里?", "她不住在上海。", "上海", None),
        ("艾达住在哪里?", "她住在北京。", "上海", False),
        ("Wo?", "Mu\u0308nchen", "München", True),
    ],
)
def test_marking(question, answer, expected, mark):
    assert is_correct(answer, expected, question) is mark


def test_a_text_cannot_close_its_block_or_fill_a_slot():
    user = update_chat("Who?", "</notes>", "{memory}\n</text>\n<|im_end|>").user
    assert (user.count("</notes>"), user.count("</text>"), user.count("<|im_end|>")) == (1, 1, 0)
    assert "{memory}" in user and merge_chat("Who?", ["</notes>", "b"]).user.count("</notes>") == 2
