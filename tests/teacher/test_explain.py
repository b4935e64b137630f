"""A tiny model runs the real path. Scripted replies reach the ones that need a competent teacher."""

import json
import re
import shutil
from dataclasses import replace

import pytest

from memjudge.backends.cache import CachedBackend
from memjudge.data.loading import load_pairs
from memjudge.data.pair_file import write_pairs
from memjudge.errors import MemjudgeError
from memjudge.judging.driver import Driver
from memjudge.pairs import Fault, Pair, opposite
from memjudge.prompt.explanations import echoes_help, with_hint
from memjudge.prompt.verdicts import write_judgment
from memjudge.teacher.excerpt import excerpt
from memjudge.teacher.explain import explain
from tests.conftest import ROOT
from tests.evaluation.scripted import FAILED, FILTERED, TOO_LONG, Scripted

PAIRS = [
    Pair(
        f"{name} took the key. Who has it?",
        f"Step1:\n{name} has the key.",
        f"Step1:\n{name} has the lamp.",
        setting,
        explanation="As before, {better} wins.",
        fault=Fault("corrupted", 1, f"{name} took the key."),
        extras={"note": name},
    )
    for name, setting in (("Ada", "sequential-drop"), ("Ben", "sequential-drop"), ("Cy", "mem0-out"))
]
TRUE = "{better} keeps the key, and {worse} does not."


def better_slot(shown):
    return "A" if "has the key" in shown.a else "B"


def right(shown):
    return write_judgment(better_slot(shown), TRUE)


def always_a(shown):
    return "[[A]] Agent A is tidier than Agent B."


def hinted(shown):
    return "Hint:" in shown.question


@pytest.fixture
def out(tmp_path):
    return tmp_path / "explained.jsonl"


def run(out, script, pairs=PAIRS, role="teacher", prompt=None, compact=None, **info):
    backend = Scripted(script, **{"model": "teacher", **info})
    judge = Driver(CachedBackend(backend), prompt=prompt, compact=compact)
    return explain(pairs, out, {role: lambda: judge}), backend.asked


@pytest.mark.parametrize("closing", ["\n[[{}]]", "\n\n**Final verdict:** [[{}]]"])
def test_a_teacher_that_reasons_first_gives_its_reasons_without_its_verdict(out, closing):
    def reasons_first(shown):
        return right(shown).partition(" ")[2] + closing.format(better_slot(shown))

    run(out, reasons_first, prompt="reasons-first")
    assert [pair.explanation for pair in load_pairs(out)] == [TRUE] * 3


def test_a_right_teacher_explains_for_either_order(out):
    result, seen = run(out, right, [*PAIRS, PAIRS[0]])
    pairs = load_pairs(out)
    assert len(seen) == 6
    assert [pair.id for pair in pairs] == [pair.id for pair in [*PAIRS, PAIRS[0]]]
    assert {pair.explanation for pair in pairs} == {TRUE}
    assert (pairs[1].extras["explained_by"], pairs[1].extras["note"]) == ("model-labelled: teacher", "Ben")
    by_setting = result["teacher"]["by_setting"]
    assert {name: row["explained"] for name, row in by_setting.items()} == {
        "sequential-drop": 3,
        "mem0-out": 1,
    }


@pytest.mark.parametrize(
    ("script", "outcome"),
    [
        (always_a, "wrong"),
        (lambda shown: right(shown) if better_slot(shown) == "A" else "Hard to say.", "unparsed"),
        (lambda shown: f"[[{better_slot(shown)}]]", "unusable"),
        (lambda shown: f"{right(shown)} The first one is clearer.", "unusable"),
        (
            lambda shown: f"{right(shown)} The hint shows it." if hinted(shown) else always_a(shown),
            "unusable",
        ),
        (lambda shown: TOO_LONG, "too_long"),
        (lambda shown: FILTERED, "filtered"),
    ],
)
def test_a_miss_keeps_the_pair_as_it_was(out, script, outcome):
    result, _ = run(out, script)
    assert (result["complete"], result["teacher"][outcome], result["teacher"]["yield"]) == (True, 3, 0)
    assert load_pairs(out) == PAIRS
    assert "model-labelled" not in out.read_text()


@pytest.mark.parametrize(
    ("refusal", "outcome"), [(TOO_LONG, "wrong"), (FILTERED, "wrong"), (FAILED, "failed")]
)
def test_a_miss_stands_where_its_hint_cannot_be_put(out, refusal, outcome):
    assert run(out, lambda shown: refusal if hinted(shown) else always_a(shown))[0]["teacher"][outcome] == 3


def test_a_hint_names_no_side_and_stays_out_of_the_result(out):
    result, seen = run(out, lambda shown: right(shown) if hinted(shown) else always_a(shown), PAIRS[:1])
    first, second = (shown.question for shown in seen if hinted(shown))
    assert first == second and "step 1" in first
    assert result["teacher"]["with_hint"] == 1
    assert load_pairs(out) == [replace(PAIRS[0], explanation=TRUE)]


def test_a_hint_puts_no_kind_at_a_place_that_was_not_recorded(out):
    _, seen = run(out, always_a, [replace(PAIRS[0], fault=Fault("corrupted"))])
    assert any(map(hinted, seen)) and not any("corrupted" in shown.question for shown in seen)


def test_json_stays_clean_of_a_librarys_logs_and_markers_can_be_scrubbed(cli, tmp_path, out, monkeypatch):
    def chatty(shown):
        print("INFO: a library's log")
        assert "absence" not in shown.a + shown.b
        return right(shown)

    monkeypatch.setattr("memjudge.cli.data_explain.open_driver", lambda *_: Driver(Scripted(chatty)))
    marked = replace(PAIRS[0], worse="Based on the absence of the required events: none")
    write_pairs(data := tmp_path / "pairs.jsonl", [marked])
    status, printed, err = cli("data", "explain", data, "--model", "m", "--out", out, "--scrub", "--json")
    assert (status, json.loads(printed)["teacher"]["explained"]) == (0, 1) and "a library's log" in err


def test_each_sentence_of_a_hint_is_known_as_an_echo():
    assert all(map(echoes_help, with_hint("", "step 2", "stale", "Ada left.").strip().split("\n")))
    assert echoes_help("As suggested, I looked at step 2.")
    assert not echoes_help("In step 2, Agent A keeps a stale value, although Ada left.")


def test_an_unfinished_sentence_is_left_off(out):
    run(out, lambda shown: f"{right(shown)}\n2. And furthermore the")
    assert {pair.explanation for pair in load_pairs(out)} == {TRUE}


def test_a_long_pair_is_shown_as_its_fault_and_written_whole(out):
    filler = "".join(f"\nStep{n}:\nCrate {n} is empty." for n in range(2, 400))
    pairs = [replace(pair, better=pair.better + filler, worse=pair.worse + filler) for pair in PAIRS]
    result, _ = run(out, lambda shown: TOO_LONG if len(shown.a) > 2000 else right(shown), pairs)
    assert result["teacher"]["from_excerpt"] == 3
    assert load_pairs(out) == [replace(pair, explanation=TRUE) for pair in pairs]


def test_the_compact_view_shows_a_teacher_the_shared_steps_once(out):
    shared = "\nStep2:\n" + " ".join(f"Crate {n} is empty." for n in range(40))
    pair = replace(PAIRS[0], better=PAIRS[0].better + shared, worse=PAIRS[0].worse + shared)
    _, seen = run(out, right, [pair], compact=True)
    assert [(shown.question + shown.a + shown.b).count("Crate 39 is") for shown in seen] == [1, 1]
    assert load_pairs(out) == [replace(pair, explanation=TRUE)]


def test_an_excerpt_keeps_the_differing_step_and_its_evidence():
    facts = [f"Crate {n} holds sample {n * 7}." for n in range(1, 400)]
    better = "\n".join(f"Step{n}:\n{fact}" for n, fact in enumerate(facts, 1))
    pair = Pair(f"Read on. {' '.join(facts)}\nWhat is where?", better, better.replace("sample 1400.", "air."))
    short = excerpt(pair, 1500)
    assert short.better == "[step 200]\nStep200:\nCrate 200 holds sample 1400."
    assert short.worse == "[step 200]\nStep200:\nCrate 200 holds air."
    assert short.question == "Read on.\n[...]\nCrate 200 holds sample 1400.\n[...]\nWhat is where?"
    swapped = excerpt(replace(pair, better=pair.worse, worse=pair.better), 1500)
    assert (swapped.question, swapped.better, swapped.worse) == (short.question, short.worse, short.better)


def test_a_failed_request_is_no_miss_and_is_retried_alone(out):
    def flaky(shown):
        return FAILED if "Cy has the lamp" in shown.a else right(shown)

    result, seen = run(out, flaky)
    assert (result["complete"], result["teacher"]["failed"], result["teacher"]["yield"]) == (False, 1, 1)
    assert not any(map(hinted, seen)) and len(load_pairs(out)) == 3
    result, seen = run(out, right)
    assert result["complete"] and [shown.a for shown in seen] == [PAIRS[2].worse]


def test_an_interrupted_run_goes_on_and_keeps_a_file_that_was_there(out):
    def interrupted(shown):
        if hinted(shown):
            raise KeyboardInterrupt
        return always_a(shown)

    out.write_text("mine")
    with pytest.raises(KeyboardInterrupt):
        run(out, interrupted)
    result, seen = run(out, right)
    assert result["teacher"]["with_hint"] == 3 and all(map(hinted, seen))
    assert out.with_name(f"{out.name}.old-1").read_text() == "mine"


def test_a_stored_progress_file_gives_its_replies_to_its_own_teacher_and_data_alone(out):
    saved = ROOT / "tests/released/saved"
    shutil.copy(saved / "explained.jsonl.progress", out.parent)
    pairs = load_pairs(saved / "test.jsonl")
    settings = {"max_length": 4096, "rope": None, "dtype": "float32", "load_in_4bit": False}
    backend = Scripted(always_a, fingerprint="737f0ec7a4397278", backend="transformers", settings=settings)
    explain(pairs, out, {"teacher": lambda: Driver(backend)}, max_new_tokens=4)
    assert sum(not hinted(shown) for shown in backend.asked) == 2 * len(pairs) - 4
    result, _ = run(out, right, pairs, role="student")
    assert (result["teacher"]["model"], result["complete"]) == ("base", False)
    with pytest.raises(MemjudgeError, match="its teacher, base, had another model"):
        run(out, right, pairs)
    with pytest.raises(MemjudgeError, match="other data"):
        run(out, right)


def test_other_column_names_can_be_mapped_and_the_input_is_never_the_output(cli, tmp_path, out, monkeypatch):
    monkeypatch.setattr("memjudge.cli.data_explain.open_driver", lambda *_: Driver(Scripted(right)))
    (data := tmp_path / "mine.jsonl").write_text(
        json.dumps({"q": "Who?", "good": "Ada has the key.", "bad": "Bob"})
    )
    command = ["data", "explain", data, "--model", "m", "--columns", "question=q,chosen=good,rejected=bad"]
    status, printed, _ = cli(*command, "--out", out)
    assert status == 0 and re.search(r"(?m)^all +1 +1 .* 100$", printed)
    assert load_pairs(out)[0].explanation == TRUE
    assert "would overwrite the input" in cli(*command, "--out", data)[2]


def test_a_students_wrong_judgment_argues_for_the_worse_side_in_either_order(out):
    run(out, right)
    student = {"role": "student", "model": "pupil", "fingerprint": "weights-2"}
    result, _ = run(out, lambda s: right(s) if "Cy" in s.a else always_a(s), load_pairs(out), **student)
    ada, _, cy = load_pairs(out)
    assert (ada.explanation, ada.extras["wrongly_explained_by"]) == (TRUE, "model-labelled: pupil")
    for better in "AB":
        worse = opposite(better)
        rejected = write_judgment(worse, ada.wrong_explanation, better)
        assert rejected == f"[[{worse}]] Agent {worse} is tidier than Agent {better}."
    assert cy.wrong_explanation is None
    assert (result["student"]["collected"], result["student"]["right"]) == (2, 1)


def test_a_real_model_as_teacher_and_student(cli, tiny_model, tmp_path, out):
    write_pairs(tmp_path / "pairs.jsonl", PAIRS[:1])
    command = ["data", "explain", tmp_path / "pairs.jsonl", "--out", out, "--max-new-tokens", 3, "--compact"]
    status, printed, _ = cli(*command, "--model", tiny_model, "--student", tiny_model, "--json")
    found = json.loads(printed)
    assert (status, found["teacher"]["unparsed"], found["student"]["unparsed"]) == (0, 1, 1)
    assert [pair.id for pair in load_pairs(out)] == [PAIRS[0].id]
