"""Training and test pairs stay apart, or the overlap is counted."""

import json
import os
import shutil
from dataclasses import replace

import pytest

from memjudge.audit.summary import audit
from memjudge.data.columns import pair_from_row
from memjudge.data.loading import dev_data_for, load_pairs, training_part
from memjudge.data.overlap import Seen, pair_key, question_key
from memjudge.data.pair_file import write_pairs
from memjudge.data.paths import SPLIT_WORDS
from memjudge.errors import MemjudgeError
from memjudge.files.output import locked
from memjudge.pairs import Pair
from tests.conftest import ROOT
from tests.data.release import LABELS, split_pairs

CASES = ROOT / "tests/cases"


def questions(pairs):
    return {pair.question.strip() for pair in pairs}


@pytest.mark.parametrize("name", ["leak_own_group_column.jsonl", "leak_trailing_newline.jsonl"])
def test_trained_pairs_are_seen_by_a_new_card_and_by_an_old_one(name):
    seen = Seen.of(load_pairs(CASES / "leak_train.jsonl"))
    for card in (seen, Seen(seen.groups), Seen(questions=seen.questions)):
        assert sum(pair in card for pair in load_pairs(CASES / name)) == 20
        assert Pair("Where is parcel 99?", "Step 1: parcel 0 is in the loft. KEPT", "x") not in card


def test_a_pair_made_in_python_is_the_pair_of_a_file():
    made = Pair("Conversation: Ada has a cat.\nQuery: Pet?", "cat", "dog")
    read = pair_from_row({"question": made.question, "chosen": "cat", "rejected": "dog"}, "f:1")
    assert made.group != read.group
    assert made in Seen([read.group]) and read in Seen([made.group])


def test_keys_ignore_case_spacing_and_unicode_form_and_never_change():
    same = ["Où est\nla clé?", " où  EST\r\nla\u00a0cle\u0301?\n", "\ufeffOù est\tla clé\uff1f"]
    assert set(map(question_key, same)) == {"b122966af298dafe"}
    assert question_key("1 11") != question_key("11 1")
    assert pair_key(Pair("Q", "a", "b")) == pair_key(Pair("q\n", "b ", "A")) == "96d143a104fdb180"


def test_a_split_keeps_one_question_together(cli, tmp_path):
    assert cli("data", "split", CASES / "split_same_question.jsonl", "--out", tmp_path)[0] == 0
    train, test = (load_pairs(f"{tmp_path}:{split}") for split in ("train", "test"))
    assert (len(train), len(test)) == (70, 20) and not questions(train) & questions(test)
    assert test == load_pairs(f"{CASES}/split_same_question.jsonl:test")


def test_groups_that_overlap_through_a_third_stay_together():
    asked = {"first": "x", "middle": "xy", "last": "y"}
    pairs = [
        Pair(f"{q}{n}", "a", "b", group=f"{name}{n}")
        for n in range(10)
        for name in asked
        for q in asked[name]
    ]
    splits = split_pairs(pairs)
    assert [len({pair.question[1] for pair in part}) for part in splits.values()] == [7, 1, 2]
    assert not any(pair in Seen.of(splits["train"]) for pair in splits["test"])
    assert audit(pairs)["groups"] == 10


def test_a_stock_question_joins_no_groups_but_a_repeated_pair_does(caplog):
    pairs = [Pair("Which memory is better?", f"good {n}", f"bad {n}", group=f"user {n}") for n in range(20)]
    splits = split_pairs(pairs)
    assert [len(part) for part in splits.values()] == [14, 2, 4] and "same questions" in caplog.text
    seen = Seen.of(splits["train"])
    copies = [replace(pair, group=f"copy of {pair.group}", better=f"{pair.better}\n") for pair in pairs]
    assert sum(pair in seen for pair in copies) == 14
    splits = split_pairs(pairs + copies)
    assert not {pair.worse for pair in splits["train"]} & {pair.worse for pair in splits["test"]}


def test_a_split_without_overlap_is_the_released_one():
    test = load_pairs(f"{CASES}/leak_train.jsonl:test")
    assert [int(pair.question.split()[-1][:-1]) for pair in test] == [4, 8, 10, 15, 19, 20, 30, 31, 34]


def test_a_folders_held_out_files_are_not_trained_on(tmp_path):
    folder = CASES / "training_validation"
    for data in (folder, folder / "training.jsonl"):
        assert (len(load_pairs(training_part(data))), len(load_pairs(dev_data_for(data)))) == (6, 2)
    (tmp_path / "mix.yaml").write_text(json.dumps({"pairs": 8, "sources": [{"data": str(folder)}]}))
    assert len(load_pairs(tmp_path / "mix.yaml")) == 6
    shutil.copy(folder / "training.jsonl", tmp_path / "pairs.jsonl")
    assert training_part(tmp_path) == str(tmp_path)
    shutil.copy(folder / "validation.jsonl", tmp_path / "eval.jsonl")
    with pytest.raises(MemjudgeError, match="has no train file, only test"):
        load_pairs(training_part(tmp_path))


@pytest.mark.parametrize(
    "names",
    [
        ("my_training.jsonl", "valid-1.jsonl", "testing.jsonl"),
        ("train/0.jsonl", "validation/0.jsonl", "evaluation/0.jsonl"),
        ("data/train/0.jsonl", "data/dev/0.jsonl", "data/test/0.jsonl"),
        ("train.jsonl", "val.jsonl", "test.jsonl", "training_log.jsonl", "eval_results.jsonl"),
    ],
)
def test_a_folders_splits_are_told_from_its_names(tmp_path, names):
    for name in names:
        write_pairs(tmp_path / name, [Pair(name, "a", "b")])
    found = [
        pair.question for split in ("train", "dev", "test") for pair in load_pairs(f"{tmp_path}:{split}")
    ]
    assert found == list(names[:3])


def test_split_words_are_those_of_datasets():
    from datasets.data_files import SPLIT_KEYWORDS

    theirs = {word: str(split) for split, words in SPLIT_KEYWORDS.items() for word in words}
    assert {word: split.replace("dev", "validation") for word, split in SPLIT_WORDS.items()} == theirs


def test_one_split_command_wins_whole_and_the_old_files_are_kept(cli, tmp_path):
    command = ("data", "split", CASES / "leak_train.jsonl", "--out", tmp_path)
    assert cli(*command)[0] == cli(*command)[0] == 0
    first = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    assert len(first) == 3
    with locked(tmp_path / ".lock", "", remove=True):
        status, _, errors = cli(*command, "--seed", 1)
    assert status == 1 and "another split is being written" in errors
    status, _, errors = cli(*command, "--seed", 1)
    assert status == 0 and len(os.listdir(tmp_path)) == 6
    for name, content in first.items():
        assert (tmp_path / f"{name}.old-1").read_bytes() == content and f"{name}.old-1" in errors
    assert load_pairs(f"{tmp_path}:test") == split_pairs(load_pairs(command[2]), seed=1)["test"]


def test_only_the_benchmarks_own_subtasks_mark_its_rows():
    def source(subtask):
        row = {"question": "q", "chosen": "a", "rejected": "b", "setting": "mem0-out", "subtask": subtask}
        return pair_from_row(row, "f:1").source

    assert {source(subtask) for _, subtask in LABELS.values()} == {"memrewardbench"}
    assert set(map(source, ["my_locomo_run", "locomo", "qa1", "mem0_locomo_easy_rerun"])) == {None}


def test_many_questions_that_each_span_the_groups_are_not_stock_ones():
    pairs = [
        Pair(f"Who has key {n}?", f"Ada {run}", "Ben", group=f"run {run}")
        for n in range(30)
        for run in range(4)
    ]
    assert Pair("Who has key 7?", "Cleo", "Dan", group="another run") in Seen.of(pairs)


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["trainset", "testset"], None),
        (["myTrain", "myTest"], None),
        (["train", "held_out"], None),
        (["train", "train_val"], "says both train and held out"),
        (["pairs", "heldout"], "has no train file"),
    ],
)
def test_a_held_out_file_by_any_usual_name_is_not_pooled(names, cause, tmp_path):
    for name, case in zip(names, ("training", "validation"), strict=True):
        shutil.copy(CASES / f"training_validation/{case}.jsonl", tmp_path / f"{name}.jsonl")
    if cause:
        with pytest.raises(MemjudgeError, match=cause):
            load_pairs(training_part(tmp_path))
    else:
        assert len(load_pairs(training_part(tmp_path))) == 6


def test_a_context_column_that_no_judge_sees_is_named(tmp_path, caplog):
    row = {"question": "Who has it?", "context": "Ada took the key.", "chosen": "Ada", "rejected": "Ben"}
    (tmp_path / "pairs.jsonl").write_text(json.dumps(row))
    load_pairs(tmp_path / "pairs.jsonl")
    assert "which no judge is shown" in caplog.text
