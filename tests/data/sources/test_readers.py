import json

import pytest

from memjudge.data.labels import refuse_test_only, restricted_sources, training_notices
from memjudge.data.loading import load_pairs
from memjudge.data.pair_file import write_pairs
from memjudge.data.sources import Request, babi, build_pairs, letta, locomo, longmemeval, musique
from memjudge.data.sources.simulation.english import word_list
from memjudge.errors import MemjudgeError
from tests.data.sources.corpora import files


def test_letta_gives_an_update_for_each_question(tmp_path):
    [update] = letta.read(files.letta(tmp_path / "a.jsonl"))[0].questions[0].evidence
    assert update.replaces.sentence == "Ada Quill teaches pottery in Alba."
    assert update.sentence == "Ada Quill teaches pottery in Dunmore."


def test_musique_gives_a_sentence_for_each_hop(tmp_path):
    first, second = musique.read(files.musique(tmp_path / "a.jsonl"))[0].questions[0].evidence
    assert first.sentence == "It was written by Ada Quill in 1900."
    assert second.summary == "Ada Quill, place of birth: Alba"


def test_longmemeval_finds_updates_and_counts_what_has_no_answer(tmp_path, caplog):
    [update] = longmemeval.read(files.longmemeval(tmp_path / "a.json"))[0].questions[0].evidence
    assert (update.replaces.sentence, str(update.passage.time)) == (
        "I have 3 canoe lessons booked.",
        "2023-09-01 09:30:00",
    )
    assert "1 of 31 questions are left out" in caplog.text


def test_locomo_leaves_out_what_its_audit_marks(tmp_path, caplog):
    path = files.locomo(tmp_path / "a.json")
    assert [len(document.questions) for document in locomo.read(path)] == [1, 1, 1]
    for reason in ("marked wrong in errors.json", "no answer", "evidence not found"):
        assert f"3 questions are left out: {reason}" in caplog.text
    path.with_name("errors.json").unlink()
    assert len(locomo.read(path)[0].questions) == 2
    assert "errors.json is missing" in caplog.text


def test_babi_is_padded_only_with_lines_about_others(tmp_path):
    assert len(babi.read(files.babi(tmp_path))) == 30
    for pair in build_pairs(f"babi:{tmp_path}", Request(pairs=4, length=1200)):
        context, _, asked = pair.question.partition("[Question]")
        assert context.count(asked.split()[-1].rstrip("?")) == 1


def test_others_in_a_babi_context_may_go_where_the_answer_is(tmp_path):
    stories = [
        f"1 {name} went to the attic.\n2 Where is {name}?\tattic\t1\n" for name in word_list("first_names")
    ]
    (tmp_path / "qa1.txt").write_text("".join(stories))
    [pair] = build_pairs(f"babi:{tmp_path}", Request(pairs=1, length=800, settings=["sequential-noise"]))
    assert pair.question.count("went to the attic") > 3


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        (
            "letta",
            '"supporting_fact_indices": [0]',
            '"supporting_fact_indices": [9]',
            ":1: supporting_fact_indices",
        ),
        ("musique", '"paragraphs"', '"texts"', ":1: 'paragraphs' is missing"),
        ("longmemeval", "2023/04/01", "April", ":1: each session needs a date"),
        ("longmemeval", '"user"', '"User"', "role. cannot be .User."),
        ("locomo", "1:56 pm", "teatime", ":1: session_1 needs a time"),
        ("babi", "\t2", "\t7", ":5: a supporting line"),
    ],
)
def test_a_bad_file_is_named(tmp_path, name, old, new, message):
    source = files.source(name, tmp_path)
    for path in tmp_path.rglob("*.*"):
        path.write_text(path.read_text().replace(old, new))
    with pytest.raises(MemjudgeError, match=message):
        build_pairs(source, Request())


def test_a_missing_file_says_where_to_get_it():
    with pytest.raises(MemjudgeError, match=r"letta:nowhere\.jsonl: no such file; .*letta-ai/letta-evals"):
        build_pairs("letta:nowhere.jsonl", Request())


def test_restrictions_survive_a_file(tmp_path):
    sources = [files.source(name, tmp_path) for name in ("locomo", "babi", "letta")]
    pairs = [pair for source in sources for pair in build_pairs(source, Request(pairs=1, length=1200))]
    write_pairs(tmp_path / "pairs.jsonl", pairs)
    found = restricted_sources(load_pairs(tmp_path / "pairs.jsonl"))
    assert found == {"benchmark-source": ["babi", "locomo"], "non-commercial": ["locomo"]}
    assert "Trained on text from locomo: its licence allows non-commercial use only." in training_notices(
        found
    )
    refuse_test_only(pairs, "pairs.jsonl")


def test_outside_tests_load_as_pairs_that_cannot_be_trained_on(tmp_path):
    edit = {
        "article": "Ada won.",
        "reference_summary": "Ada won",
        "edited_summary": "Bo won",
        "error_type": "Entity",
    }
    labelled = [
        {"doc": "Ada won.", "original_summary": "Ada won", "summary": text, "label": label}
        for text, label in (("Ada came first", 1), ("Bo won", 0))
    ]
    for name, rows in (("bump", [edit]), ("summedits", labelled)):
        (tmp_path / "rows.json").write_text(json.dumps(rows))
        [pair] = load_pairs(f"{name}:{tmp_path / 'rows.json'}")
        assert (pair.better, pair.worse, pair.source) == ("Ada won", "Bo won", name)
        write_pairs(tmp_path / "copy.jsonl", [pair])
        with pytest.raises(
            MemjudgeError, match=f"copy.jsonl: holds pairs from {name}, which are for testing"
        ):
            refuse_test_only(load_pairs(tmp_path / "copy.jsonl"), "copy.jsonl")
        with pytest.raises(MemjudgeError, match="has no train split"):
            load_pairs(f"{name}:{tmp_path / 'rows.json'}:train")


def test_the_real_files_read(shared):
    data = shared / "data"
    assert (
        sum(len(d.questions) for d in letta.read(data / "letta_memory_update/core_memory_update.jsonl"))
        == 1091  # of 1,100
    )
    assert len(load_pairs(f"bump:{data}/bump/task1_dataset.json")) == 693
    used = {q.extras["question_id"] for d in locomo.read(data / "locomo/locomo10.json") for q in d.questions}
    wrong = {error["question_id"] for error in json.loads((data / "locomo/errors.json").read_text())}
    assert "locomo_0_qa0" in used and not used & wrong


def test_a_worked_out_answer_has_every_figure_of_its_turns(tmp_path):
    turns = [
        {"role": "user", "content": text, "has_answer": True}
        for text in ("I ordered my backpack online. That was on 1/15. Nice!", "My backpack arrived on 1/20.")
    ]
    row = {"question_id": "q", "question_type": "multi-session", "haystack_sessions": [turns]}
    row |= {"question": "How many days did my backpack take?", "haystack_dates": ["2023/04/01 (Sat) 09:30"]}
    row["answer"] = "5 days. 6 days (including the last day) is also acceptable."
    [question] = longmemeval.read(files.write(tmp_path / "a.json", [row]))[0].questions
    assert question.answer == "5 days."
    assert [item.sentence[-5:] for item in question.evidence] == ["line.", "1/15.", "1/20."]
