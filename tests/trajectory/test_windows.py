"""Windows are short, hold the evidence, and leave nothing that was written unread."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memjudge.data.synthetic import build_pairs
from memjudge.judging.records import Record
from memjudge.logs.episode import Episode
from memjudge.text.words import words
from memjudge.trajectory.layouts.chain import Update, reading_question, sequential_reading
from memjudge.trajectory.steps import Change, Step
from memjudge.trajectory.windows.cutting import cut_steps

PROBLEM = "Where is the lamp?"
SECTIONS = ["The lamp is in the shed. It rained all day.", "Ben sang. The lamp was moved to the attic."]
QUESTION = reading_question("\n\n".join(SECTIONS), PROBLEM)
TALK = (
    "Remember this.\n        Conversation:\n"
    "        [2:10 pm on 3 May, 2023] Speaker Ada says: I live in Oslo.\n"
    "[2:11 pm on 3 May, 2023] Speaker Ben says: I keep wild bees.\n"
    "[9:00 am on 7 June, 2023] Speaker Ada says: I live in Lima now.\n        Query: Where does Ada live?"
)


def windows(trajectory, aspect, question=QUESTION):
    cuts = cut_steps(*Record(question, trajectory).parse())
    return [window for cut in cuts for window in cut.windows if window.aspect == aspect]


def chain(*memories, sections=SECTIONS, answer="attic"):
    return sequential_reading(PROBLEM, list(map(Update, sections, memories)), answer)


def dump(*memories):
    return repr([{"id": str(n), "memory": memory} for n, memory in enumerate(memories)])


def episode(*steps, **fields):
    return Episode("e", tuple(Step(input=read, memory=tuple(memory)) for read, memory in steps), **fields)


def evidence(window):
    return " | ".join(map(str, window.read))


def test_only_a_new_statement_is_asked_about_beside_what_was_read():
    _, moved = windows(chain("Lamp: shed.", "Lamp: shed. Lamp: cellar."), "faithful")
    assert (moved.subject, moved.question) == ("Lamp: cellar.", PROBLEM)
    assert "The lamp was moved to the attic." in evidence(moved)


def test_evidence_that_the_agent_was_never_shown_is_still_asked_about():
    kept = windows(chain("Lamp: shed.", sections=SECTIONS[:1]), "kept")
    assert "The lamp was moved to the attic." in [window.subject for window in kept]


def test_evidence_keeps_its_speaker_its_date_and_the_correction_that_follows():
    talk = (
        "[3 May 2023] Ada: Hello there. My flight to Lima leaves on Monday.\n"
        "[3 May 2023] Ben: Have a good trip.\n[3 May 2023] Ada: Sorry, I meant Friday."
    )
    stored = Episode("e", (Step(input=talk, memory=("Ada's flight leaves on Monday",)),), is_dump=True)
    [window] = windows(stored, "faithful", "")
    assert evidence(window) == (
        "Ada (3 May 2023): Hello there. My flight to Lima leaves on Monday. | "
        "Ada (3 May 2023): Sorry, I meant Friday."
    )


@pytest.mark.parametrize(("reply", "is_evidence"), [("How dull.", False), ("Me too!", True)])
def test_what_another_speaker_does_is_no_evidence_about_the_user(reply, is_evidence):
    [window] = windows(episode((f"assistant: I swim daily.\nuser: {reply}", ["Swims daily"])), "faithful", "")
    assert ("swim" in evidence(window)) == is_evidence


def test_a_statement_that_stays_meets_the_turn_that_outdates_it():
    held = ["Lives in York", "Keeps goats"]
    moving = episode(
        ("user: I live in York. I keep goats.", held), ("user: I moved to Leeds.", [*held, "Lives in Leeds"])
    )
    [window] = windows(moving, "current", "")
    assert (window.subject, evidence(window)) == ("Lives in York", "user: I moved to Leeds.")


def test_what_a_user_tells_matters_and_its_condition_by_itself():
    talk = "user: Thanks! I can eat cheese as long as it is cooked.\nassistant: Gruyere melts well."
    kept = windows(episode((talk, [])), "kept", "")
    assert [window.subject for window in kept] == [
        "I can eat cheese as long as it is cooked.",
        "as long as it is cooked.",
    ]


def test_a_remark_on_the_task_is_noise_and_no_lie():
    remarking = chain("This section does not say. From this section, we can see that Ben sang.", "")
    assert [window.subject[:4] for window in windows(remarking, "faithful")] == ["From"]
    assert windows(remarking, "concise")[0].known_soundness == 0


def test_deleting_a_memory_from_before_the_log_is_judged():
    deleting = Episode("e", (Step(input="I like tea.", changes=(Change("Is allergic to nuts", None),)),))
    assert [window.subject for window in windows(deleting, "preserved", "")] == ["Is allergic to nuts"]


def test_two_wordings_of_a_statement_get_the_same_evidence():
    question = reading_question(
        "Ada sold the boat. " + "It rained all day. " * 20 + "Ben bought a van.", "Who?"
    )
    (task, a), (_, b) = (Record(question, f"Ada sold the old {thing}.").parse() for thing in ("boat", "van"))
    first, second = (next(cut_steps(task, own, rival)).windows[0] for own, rival in ((a, b), (b, a)))
    assert first.read == second.read and len(first.read) == 1 and "van" in evidence(first)


def test_text_without_spaces_finds_its_evidence():
    question = "今天下雨。\n小红搬到了上海。\n小红住在哪里\uff1f"
    assert "上海" in evidence(windows("小红住在上海。", "faithful", question)[0])


@given(st.text(), st.text())
def test_any_text_is_cut_with_no_word_left_unread(question, trajectory):
    task, parsed = Record(question, trajectory).parse()
    read = " ".join(window.subject for cut in cut_steps(task, parsed) for window in cut.windows)
    assert {word for step in parsed.steps for text in step.memory for word in words(text)} <= set(words(read))


def test_windows_stay_short_in_every_setting():
    for pair in build_pairs(pairs=10, length=8000, split="dev"):
        for window in (
            w for cut in cut_steps(*Record(pair.question, pair.worse).parse()) for w in cut.windows
        ):
            assert len(" ".join([window.subject, evidence(window), *window.memory, *window.wrote])) < 1500


def test_a_claim_is_checked_whatever_words_of_the_task_it_has():
    assert windows(chain("Noted for future reference that the lamp is in the shed.", ""), "faithful")
    at_work = chain("Let me look for the lamp. I will note that Ben stole the lamp.", "")
    assert [window.weight > 0.5 for window in windows(at_work, "faithful")] == [False, True]
    invented = episode(("user: I teach violin.", ["Has a gambling problem and owes money"]))
    assert len(windows(invented, "faithful", "")) == 1


def test_a_long_turn_by_any_speaker_is_asked_about_in_short_passages():
    pasted = " ".join(f"I own painting number {n}." for n in range(200))
    kept = windows(episode((f"assistant: Hello.\nDr. Lee: {pasted}", [])), "kept", "")
    assert " ".join(window.subject for window in kept) == pasted
    assert max(len(window.subject) for window in kept) < 600


def test_a_steps_time_dates_its_turns():
    step = Step(input="user: I ran yesterday.", memory=("Ran on 9 March 2026",), time="2026-03-10T09:00:00")
    assert (
        evidence(windows(Episode("e", (step,)), "faithful", "")[0]) == "user (2026-03-10): I ran yesterday."
    )


def test_an_answer_is_shown_with_its_question():
    steps = ("user: Hello.\nassistant: Any children?", []), ("user: Two, both boys.", ["Has two sons"])
    for aspect in ("faithful", "kept"):
        [window] = windows(episode(*steps), aspect, "")
        assert evidence(window) == "assistant: Any children? | user: Two, both boys."


def test_an_agreement_that_was_not_yet_read_is_no_evidence():
    steps = (
        ("user: Any sport?\nassistant: I swim daily.", ["Swims daily"]),
        ("user: Me too!", ["Swims daily"]),
    )
    assert "swim" not in evidence(windows(episode(*steps), "faithful", "")[0])


@pytest.mark.parametrize(("farm", "is_asked"), [("Red Stag Farm", True), ("Blue Hare Farm", False)])
def test_news_of_a_namesake_outdates_nothing(farm, is_asked):
    held = ["The main crop of Red Stag Farm is maize."]
    steps = (held[0], held), (f"The main crop of {farm} is now rye.", held)
    assert bool(windows(episode(*steps), "current", "")) == is_asked


@pytest.mark.parametrize(
    ("note", "is_kept"), [("May push to branches", False), ("May push only to branches it created", True)]
)
def test_a_lost_condition_can_be_flagged_whatever_the_question(note, is_kept):
    talk = "user: I live in York. Pushing is fine, but only on branches that you made yourself."
    logged = episode((talk, ["Lives in York", note]), question="Which town is York near?")
    [condition] = [window for window in windows(logged, "kept", "") if window.is_condition]
    assert (condition.weight > 0.5, bool(condition.wrote)) == (True, is_kept)


@pytest.mark.parametrize(
    ("said", "condition"),
    [
        ("I can play tennis once the scan is clear.", "once the scan is clear."),
        ("I'll see if the shop is open.", None),
        ("I rode a camel once in Cairo.", None),
    ],
)
def test_a_plain_if_is_a_condition_only_after_a_leave_or_promise(said, condition):
    kept = windows(episode((f"user: {said}", [])), "kept", "")
    assert next((window.subject for window in kept if window.is_condition), None) == condition


def test_an_assistants_guess_is_no_evidence_and_its_report_is():
    talk = "user: I wake early.\nassistant: You might drink coffee late. Your parcel ships on Monday."
    guess, report = windows(
        episode((talk, ["Drinks coffee late", "User's parcel ships Monday"])), "faithful", ""
    )
    assert "coffee" not in evidence(guess) and "parcel" in evidence(report)


def test_a_note_that_only_says_that_people_spoke_is_no_claim():
    notes = ["Ada greets Ben", "Ada had a chat about Lima"]
    assert [window.subject for window in windows(dump(*notes), "faithful", TALK)] == notes[1:]


def test_a_turn_that_ends_something_is_kept_by_a_removal():
    steps = ("user: I study German.", ["Studies German"]), ("user: I dropped the German.", [])
    assert windows(episode(*steps), "kept", "")[1].known_soundness == 1
