"""Windows are short, hold the evidence, and leave nothing that was written unread."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memjudge import load_pairs
from memjudge.data.sources.synthetic import build_pairs
from memjudge.judging.methods.stepwise.cut import cut_text
from memjudge.trajectory.layouts.chain import Update, mixed_reading, reading_question, sequential_reading

PROBLEM = "Where is the lamp?"
SECTIONS = ["The lamp is in the shed. It rained all day.", "Ben sang. The lamp was moved to the attic."]
QUESTION = reading_question("\n\n".join(SECTIONS), PROBLEM)
TALK = (
    "Remember this.\n        Conversation:\n"
    "        [2:10 pm on 3 May, 2023] Speaker Ada says: I live in Oslo.\n"
    "[2:11 pm on 3 May, 2023] Speaker Ben says: I keep bees.\n"
    "[9:00 am on 7 June, 2023] Speaker Ada says: I live in Lima now.\n        Query: Where does Ada live?"
)


def windows(trajectory, aspect, question=QUESTION):
    return [window for window in cut_text(question, trajectory).windows if window.aspect == aspect]


def chain(*memories, sections=SECTIONS):
    return sequential_reading(PROBLEM, list(map(Update, sections, memories)), "attic")


def dump(*memories):
    return repr([{"id": str(n), "memory": memory} for n, memory in enumerate(memories)])


def test_a_new_statement_stands_beside_what_was_read_and_what_it_replaces():
    _, moved = windows(chain("Lamp: shed.", "Lamp: cellar."), "faithful")
    assert (moved.step, moved.question) == (1, PROBLEM)
    assert moved.read == ("The lamp was moved to the attic.",)
    assert (moved.memory, moved.wrote) == (("Lamp: shed.",), ("Lamp: cellar.",))


def test_what_is_carried_over_is_not_asked_about_again():
    assert [window.step for window in windows(chain("Lamp: shed.", "Lamp: shed."), "faithful")] == [0]


def test_a_repeat_stands_beside_what_it_repeats():
    repeat = windows(chain("Lamp: shed.", "Lamp: shed. Lamp: shed."), "concise")[-1]
    assert (repeat.step, repeat.memory, repeat.wrote) == (1, ("Lamp: shed.",), ("Lamp: shed.",))


def test_a_document_may_say_again_what_a_rule_asks_for_again():
    question = "Describe each floor.\nFloors 1 to 2: the gym.\nFloor 3: the library."
    document = "#*# Floor 1: It has the gym.\n#*# Floor 2: It has the gym.\n#*# Floor 3: It has the gym."
    assert [window.step for window in windows(document, "concise", question)] == [2]


def test_evidence_that_the_agent_was_never_shown_is_still_asked_about():
    withheld = chain("Lamp: shed.", "Lamp: shed.", sections=[SECTIONS[0], "Ben sang."])
    missed = windows(withheld, "kept")[-1]
    assert (missed.step, missed.read, missed.wrote) == (1, (SECTIONS[1][10:],), ("Lamp: shed.",))


def test_a_merge_may_drop_an_earlier_chains_value_but_not_a_later_ones():
    parts = [[Update(SECTIONS[0], "Lamp: shed.")], [Update(SECTIONS[1], "Lamp: attic.")]]
    [right] = windows(mixed_reading(PROBLEM, parts, "Lamp: attic.", "attic"), "preserved")
    [wrong] = windows(mixed_reading(PROBLEM, parts, "Lamp: shed.", "shed"), "preserved")
    assert (right.memory, right.read) == (("Lamp: shed.",), ("Lamp: attic.",))
    assert (wrong.memory, wrong.read) == (("Lamp: attic.",), ())


def test_a_dumps_entry_meets_the_later_turn_that_outdates_it():
    stale = windows(dump("Ada lives in Oslo", "Ben keeps bees"), "faithful", TALK)[0]
    assert stale.read == ("Ada: I live in Oslo.", "Ada: I live in Lima now.")
    dated = windows(dump("Ben kept bees in May 2023"), "faithful", TALK)[0]
    assert dated.read == ("Ben (3 May, 2023): I keep bees.",)


def test_a_turn_that_a_dump_lacks_is_placed_where_its_entry_would_stand():
    [lost] = [w for w in windows(dump("Ada lived in Oslo", "Ada lives in Lima"), "kept", TALK) if w.unplaced]
    assert (lost.subject, lost.wrote, lost.step) == ("I keep bees.", (), 1)


def test_a_raw_turn_in_a_dump_is_asked_about_as_noise():
    assert [w.subject for w in windows(dump("I keep bees.", "Ada: Lima"), "concise", TALK)] == [
        "I keep bees."
    ]


def test_text_without_spaces_finds_its_evidence():
    key, rain = "\u94a5\u5319\u5728\u684c\u5b50\u4e0a\u3002", "\u4eca\u5929\u4e0b\u96e8\u3002"
    [window] = windows("\u94a5\u5319\u5728\u5e8a\u4e0a\u3002", "faithful", f"{rain}\n{key}\n{rain}\nWhere?")
    assert window.read == (key,)


def unread_words(cut):
    asked = Counter(word for w in cut.windows if w.aspect == "faithful" for word in w.subject.split())
    return {word for step in cut.steps for text in step.wrote for word in text.split()} - asked.keys()


@given(*[st.lists(st.sampled_from(["Ada", "key.", "\n", "Step 1:", "Who?", "- ", "{'id': ", "\u3002"]))] * 2)
def test_any_text_is_cut_with_no_word_left_unread(question, trajectory):
    assert not unread_words(cut_text(" ".join(question), " ".join(trajectory)))


def size(window):
    return sum(map(len, (window.question, *window.read, *window.memory, *window.wrote)))


def test_windows_stay_short_in_every_setting():
    for pair in build_pairs(pairs=10, length=8000, split="dev"):
        cut = cut_text(pair.question, pair.worse)
        assert not unread_words(cut)
        assert max(map(size, cut.windows)) < 2000


def test_one_endless_sentence_is_split_and_counted():
    cut = cut_text(QUESTION, "lamp " * 1000)
    assert all(window.split for window in cut.windows if window.aspect == "faithful")
    assert sum(len(window.subject.split()) for window in cut.windows if window.aspect == "faithful") == 1000


@pytest.mark.parametrize("side", ["better", "worse"])
def test_the_real_benchmark_row_is_read_whole_in_short_windows(shared, side):
    [pair] = load_pairs(shared / "data/memrewardbench/Long-form_Generation.jsonl")
    cut = cut_text(pair.question, getattr(pair, side))
    assert not unread_words(cut)
    assert max(map(size, cut.windows)) < 4000


def test_a_line_that_starts_with_from_does_not_make_a_route():
    found = windows("From Monday, Ada has the lamp.\nBen has the zebra.", "faithful")
    assert [window.subject for window in found] == ["From Monday, Ada has the lamp.", "Ben has the zebra."]


def test_an_overlong_statement_of_a_running_memory_is_counted_as_split():
    found = windows(chain("Lamp: shed.", " ".join(f"lamp{n}" for n in range(200))), "faithful")
    assert [window.split for window in found] == [False, True, True, True]
