"""The words that a window's evidence lacks."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memjudge.trajectory.windows import Window
from memjudge.trajectory.windows.unmatched import unmatched_words

READ = ("Ada moved the lamp to the attic.", "Ben keeps his bicycle in the cellar.")


def faithful(statement, read=READ):
    return unmatched_words(Window(0, "faithful", statement, "", read, (), (statement,)))


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("Ada moves lamps to attics", "-"),
        ("Ada moved the lamp to the garage.", "garage"),
        ("Ada moved the lamp to the cellar.", "/ cellar"),  # another excerpt's word
    ],
)
def test_a_statement_is_held_against_its_closest_excerpt(statement, words):
    assert faithful(statement) == words


def test_what_a_memory_lacks_opens_with_the_questions_own_words():
    window = Window(0, "kept", READ[0], "Where is the lamp?", READ[:1], (), ("Ada moved.",))
    assert unmatched_words(window) == "lamp / attic"


def test_a_long_list_shows_that_it_is_cut():
    assert faithful("one two three four five six seven") == "one two three four five ..."


@given(st.text(), st.lists(st.text(), max_size=3), st.sampled_from(["faithful", "kept", "concise"]))
def test_any_text_gives_words_of_the_subject_alone(subject, others, aspect):
    others = tuple(others)
    listed = unmatched_words(Window(0, aspect, subject, "", others, others, others)).split(" ")
    assert all(word in subject for word in listed if word not in ("-", "/", "..."))
