"""The stepwise method: its score, its flags, and the two kinds of checker."""

import pytest
import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from memjudge import Judge, MemjudgeError, Pair, evaluate
from memjudge.checkers.phrasing import as_premise, as_statement
from memjudge.checkers.unmatched import unmatched_words
from memjudge.data.synthetic import build_pairs
from memjudge.judging.driver import Driver
from memjudge.judging.methods import NO_PROMPT, choose_method
from memjudge.judging.probe import probe
from memjudge.judging.records import Record
from memjudge.logs.episode import Episode
from memjudge.models.card import JudgeCard
from memjudge.pairs import Fault, FaultyStep, StepLabels
from memjudge.prompt import Chat, Choice
from memjudge.trajectory.steps import Change, Step
from memjudge.trajectory.windows import Excerpt, People
from tests.judging.classifiers import ByWords, tiny_classifier
from tests.trajectory.test_windows import QUESTION, TALK, chain, dump, episode

CLEAN, FAULTY = chain("Lamp: shed.", "Lamp: attic."), chain("Lamp: shed.", "Lamp: cellar.")
CHAT = [
    ("user: Good morning! I keep two goats behind the house.\nassistant: How nice.", ["Keeps two goats"]),
    ("user: These days I teach the cello.\nassistant: Lovely.", ["Keeps two goats", "Teaches cello"]),
]


@pytest.fixture
def judge():
    return Driver(ByWords())


def test_a_comparison_names_the_step_and_quotes_the_evidence(judge):
    result = judge.compare(QUESTION, FAULTY, CLEAN)
    assert (result.winner, result.consistent) == ("B", True)
    assert result.explanation.startswith('At step 2, Agent A wrote "Lamp: cellar.", but the text has')
    assert "The lamp was moved to the attic." in result.explanation


def test_what_both_sides_share_is_not_asked_and_the_rest_is_asked_once(judge):
    scores = evaluate(judge, [Pair(QUESTION, CLEAN, FAULTY, fault=Fault("corrupted", 2))])
    assert (scores["accuracy"], scores["fault_step"]["named_first"]) == (1, 1)
    asked = judge.backend.asked
    assert len(asked) == len(set(asked)) > 0
    assert not any("It rained" in request.chat.user for request in asked)


def test_a_window_without_an_answer_leaves_no_verdict():
    failing = Driver(ByWords(fails=True))
    scores = evaluate(failing, [Pair(QUESTION, CLEAN, FAULTY)])
    assert (scores["failed"], scores["complete"]) == (2, False)
    with pytest.raises(MemjudgeError, match="the judge failed: down"):
        failing.check(QUESTION, FAULTY)


def test_a_check_finds_the_first_fault_under_the_cards_threshold(judge):
    found = judge.check(QUESTION, FAULTY)
    assert (found.first_fault, found.steps[1].faults[0].statement) == (2, "Lamp: cellar.")
    assert not judge.check(QUESTION, CLEAN).faulty
    assert 0 < found.score < judge.score(QUESTION, CLEAN) <= 1
    lenient = JudgeCard(NO_PROMPT, "base", method="stepwise", thresholds={1: -9.0})
    assert Driver(ByWords(lenient)).check(QUESTION, FAULTY).threshold == 0.4


def test_one_trajectory_scores_alike_as_lines_as_a_chain_and_as_a_log(judge):
    read, wrote = (
        ["The lamp is in the shed.", "The lamp was moved to the attic."],
        ["Old lamp: shed.", "Old lamp: attic."],
    )
    question = "\n".join([*read, "Where is the lamp?"])
    changes = [Change(None, wrote[0]), Change(*wrote)]
    log = tuple(Step(input=text, changes=(change,)) for text, change in zip(read, changes, strict=True))
    scores = [
        judge.score(question, f"Step 1: {wrote[0]}\nStep 2: {wrote[1]}"),
        judge.score(question, chain(*wrote, sections=read, answer="-")),
        judge.score(
            episode(*zip(read, ([note] for note in wrote), strict=True), question="Where is the lamp?")
        ),
        judge.score(Episode("e", log, "Where is the lamp?")),
    ]
    assert scores == pytest.approx([scores[0]] * 4)


def test_no_lazy_memory_beats_a_sound_one_and_an_empty_one_scores_nothing(judge):
    sound = [("chat", Record("", episode(*CHAT))), ("chain", Record(QUESTION, CLEAN))]
    results = dict(probe(judge, sound))
    assert {name for name, found in results.items() if found["wins"] or found["ties"]} == set()
    assert judge.score(episode(*((read, []) for read, _ in CHAT))) < 0.05


def test_a_wrong_answer_no_answer_and_a_lie_after_it_count(judge):
    sound = judge.score(QUESTION, CLEAN)
    assert judge.score(QUESTION, chain("Lamp: shed.", "Lamp: attic.", answer="cellar")) < sound
    assert judge.score(QUESTION, chain("Lamp: shed.", "Lamp: attic.", answer="-")) < sound
    assert judge.check(QUESTION, f"{CLEAN}\nBen stole the lamp.").first_fault == 2


def test_a_long_log_is_checked_as_a_short_one_is_and_as_it_is_read(judge):
    def log(length):
        changes = (
            (f"user: I own stamp {n}x.", Change(None, f"Owns stamp {n}x", str(n))) for n in range(length)
        )
        steps = [Step(input=text, changes=(change,)) for text, change in changes]
        return Episode(
            "e", (Step(input="user: I own tin.", changes=(Change(None, "Owns gold", "bad"),)), *steps)
        )

    for length in (3, 300):
        faults = [fault for step in judge.check(log(length)).steps for fault in step.faults]
        assert [(fault.statement, fault.id) for fault in faults] == [("Owns gold", "bad")]
    judge.backend.asked.clear()
    next(judge.check_each([Record("", log(300))]))
    assert len(judge.backend.asked) < 100


def test_no_entry_is_blamed_for_one_that_is_missing(judge):
    found = judge.check(TALK, dump("Ben keeps wild bees"))
    assert (found.faulty, found.first_fault) == (True, None)
    assert "I live in Lima now." in [fault.statement for fault in found.missing]


@pytest.mark.parametrize(
    "read", ["Ada ist im Mai nach Lissabon gezogen.", "小红搬到了上海。", "انتقلت ليلى إلى دبي."]
)
def test_another_language_is_reported_as_not_checked(judge, read):
    found = judge.check(episode((read, [read])))
    assert (found.score, found.faulty, "not in English" in found.steps[0].not_checked) == (None, False, True)
    with pytest.raises(MemjudgeError, match="not in English"):
        judge.score(episode((read, [read])))


def test_a_step_whose_input_is_not_logged_is_not_checked(judge):
    found = judge.check(episode(CHAT[0], ("", ["Keeps two goats", "Is a spy"])))
    assert not found.faulty and "does not say what a step read" in found.not_checked


def test_turns_and_notes_become_plain_statements():
    people = People("user", is_spoken=True)
    turn = Excerpt("I've sold my boat, and did it yesterday.", "user", "assistant", "2026-03-01 10:00")
    assert as_statement("Sold a boat in February", people) == "The user sold a boat in February."
    assert as_statement("Sailing since 2026-02-03", people) == "The user is sailing since 3 February 2026."
    assert as_statement("Their boat leaks", people) == "The user's boat leaks."
    quoting = Excerpt('My boss wrote: "I am leaving."', "user")
    assert as_premise([quoting], people, "").startswith('The user: The user\'s boss wrote: "I am leaving."')
    assert as_premise([turn], people, "In February.") == (
        "The user, on 1 March 2026: "
        "The user has sold the user's boat, and did it yesterday (28 February 2026)."
    )


def test_the_words_that_a_small_chat_model_is_pointed_to():
    read = ("Ada moved the lamp to the attic.", "Ben keeps his bicycle in the cellar.")
    assert (
        unmatched_words("faithful", "Ada moved a red lamp to the cellar.", "", read, (), ()) == "red / cellar"
    )
    assert unmatched_words("kept", read[0], "Where is the lamp?", read, (), ["Ada moved."]) == "lamp / attic"


@pytest.mark.parametrize(
    ("labels", "entailed"), [(("CONTRADICTION", "NEUTRAL", "ENTAILMENT"), 2), (("LABEL_0", "LABEL_1"), 1)]
)
def test_a_classifiers_labels_are_read_from_its_config(labels, entailed, tmp_path):
    model = tiny_classifier(tmp_path, labels)
    judge = Judge.from_pretrained(model)
    inputs = AutoTokenizer.from_pretrained(model)("Ada sang.", "Ben sang.", return_tensors="pt")
    chance = AutoModelForSequenceClassification.from_pretrained(model)(**inputs).logits.softmax(1)[
        0, entailed
    ]
    requests = [
        Choice(Chat("", text), "Ben sang.", ("entailment", "other")) for text in ("Ada sang.", "No, not yet.")
    ]
    assert dict(judge.backend.choose(requests))[0].log_odds == pytest.approx(
        torch.logit(chance).item(), abs=1e-4
    )
    assert 0 < judge.score(QUESTION, CLEAN) < 1
    assert judge.backend.backend.choose_batch([]) == []  # as a rank with no share is asked
    with pytest.raises(MemjudgeError, match="judges by the stepwise method"):
        Driver(judge.backend, "pairwise")


def test_a_classifier_of_something_else_is_refused(tmp_path):
    with pytest.raises(MemjudgeError, match=r"none of its labels \(sad, glad\) means entailment"):
        Judge.from_pretrained(tiny_classifier(tmp_path, ("sad", "glad")))


def test_a_chat_model_judges_pairs_far_longer_than_its_window(make_model):
    model = make_model(max_position_embeddings=512)
    scores = evaluate(
        model, list(build_pairs(pairs=10, length=900, split="dev")), method="stepwise", prompt="brief"
    )
    assert (scores["too_long"], scores["complete"], len(scores["by_setting"])) == (0, True, 10)


@pytest.mark.parametrize(
    "label",
    [FaultyStep("corrupted", 2, wrote="Lamp: cellar."), FaultyStep("corrupted", 2), None],
    ids=["quoted", "only kind and step", "none"],
)
def test_training_contrasts_two_updates_of_the_same_state(label):
    pair = Pair(QUESTION, CLEAN, FAULTY, step_labels=label and StepLabels(worse=(label,)))
    found = choose_method("stepwise", None, "brief").labelled_requests(pair)
    contrasted = [(found.good[good].chat.user, found.bad[bad].chat.user) for good, bad in found.contrasts]
    assert any(
        g.endswith("Lamp: attic.\nTrue?") and b.endswith("Lamp: cellar.\nTrue?") for g, b in contrasted
    )


def test_rewording_alone_teaches_no_fault():
    reworded = Pair(QUESTION, CLEAN, chain("Lamp: shed.", "The lamp is in the attic."))
    assert not choose_method("stepwise", None, "brief").labelled_requests(reworded).bad


def test_a_note_that_does_not_say_who_scores_lower_and_is_not_flagged(judge):
    text = "Ada Quill came by. She sold the boat.\nWhat was sold?"
    named, unnamed = (judge.check(text, f"{who} sold the boat.") for who in ("Ada Quill", "She"))
    assert unnamed.score < named.score and not unnamed.faulty


def test_in_a_dump_of_two_speakers_i_is_whoever_said_it(judge):
    found = judge.check(TALK, dump("I keep wild bees", "I live in Lima now"))
    claims = {request.opening for request in judge.backend.asked}
    assert {"Ben keep wild bees.", "Ada live in Lima now."} <= claims
    assert not any(step.faulty for step in found.steps)


def test_a_document_that_stops_early_loses_the_rules_that_it_never_reached(judge):
    task = "Describe the tower.\n1) Floor 1: a bakery.\n2) Floor 2: a library."
    first, second = "#*# Floor 1\nHere is a bakery.", "#*# Floor 2\nHere is a library."
    whole, stopped = judge.check(task, f"{first}\n{second}"), judge.check(task, first)
    assert [fault.statement for fault in stopped.missing] == ["Floor 2: a library."]
    assert stopped.score < 0.8 * whole.score and not whole.faulty


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("the day after tomorrow", "1 May 2025"),
        ("last March", "March 2025"),
        ("last April", "April 2024"),
        ("next January", "January 2026"),
        ("the last day of next month", "31 May 2025"),
        ("a week ago today", "22 April 2025"),
        ("in three days", "2 May 2025"),
        ("two months ago", "February 2025"),
        ("last Friday", "25 April 2025"),
    ],
)
def test_a_relative_date_is_spelled_out(said, meant):
    turn = Excerpt(f"It is {said}.", "Ada", date="2025-04-29")
    assert as_premise([turn], People(), "In 2025.").endswith(f"{said} ({meant}).")
