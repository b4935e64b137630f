import json
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memjudge.qa.history import Query, chunks, cited_patterns, documents_of, load_personas, sample
from tests.data.sources.rhelm.conftest import PLAN

PIECES = st.sampled_from(["\n\n", "\n", " ", "ab", "word " * 40, "x" * 260])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a" * 300 + "\n\n" + "b" * 300, ["a" * 300, "b" * 300]),
        ("a" * 400 + "\nbb\n" + "c" * 200, ["a" * 400 + "\nbb", "bb\n" + "c" * 200]),
        ("x" * 600, ["x" * 500, "x" * 150]),
        ("title\n\n" + "word " * 120, ["title", ("word " * 100).strip(), ("word " * 30).strip()]),
        (" \n\n ", []),
    ],
)
def test_chunks_are_those_of_langchains_recursive_splitter(text, expected):
    assert list(chunks(text)) == expected


@given(st.lists(PIECES, max_size=30).map("".join))
def test_chunks_are_short_parts_of_the_text_and_lose_nothing(text):
    cut = list(chunks(text))
    assert all(0 < len(chunk) <= 500 and chunk in text for chunk in cut)
    kept = iter("".join(cut))
    assert all(character in kept for character in "".join(text.split()))


def test_documents_read_as_the_harness_writes_them(data):
    (persona,) = load_personas(f"rhelm:{data}")
    documents = documents_of(persona, external=True)
    user, assistant = documents[:2]
    assert user.name == assistant.name == "2024-03-01:1"
    assert user.text.startswith("User (2024-03-01T08:30:00): I glazed the tall vase")
    assert assistant.text == "Assistant (2024-03-01T08:30:00): Noted."
    email, plan, notes = documents[-3:]
    assert (
        email.text.startswith("Date: 2024-03-27\n\nSender: Nora") and "Friday.\n\n---\n\nSender" in email.text
    )
    assert (plan.name, plan.day) == (PLAN, None)  # no email file has its number
    assert notes.text.startswith("<html>")
    assert documents_of(persona, external=False) == documents[:-3]


def test_an_attachment_takes_the_date_of_the_email_file_with_its_number(data):
    next(data.glob("attachments/*/16_*")).rename(next(data.glob("attachments/*")) / "14_notes_task_1.html")
    documents = documents_of(load_personas(f"rhelm:{data}")[0], external=True)
    assert next(one.day for one in documents if one.name.startswith("14_notes")) == date(2024, 3, 27)


def test_the_date_filter_hides_the_questions_own_day_but_nothing_undated():
    days = [date(2024, 3, 1), date(2024, 3, 2), date(2024, 3, 3), None]
    assert [Query("?", days[1], True).sees(day) for day in days] == [True, False, False, True]
    assert all(Query("?", days[1], False).sees(day) for day in days)


@pytest.mark.parametrize(
    ("references", "expected"),
    [
        (["2024-03-01:2", "2024_03_01:2"], ["2024-03-01:2"]),
        (
            ["2024-03-01:2-3, 2024-03-05:1,4"],
            ["2024-03-01:2", "2024-03-01:3", "2024-03-05:1", "2024-03-05:4"],
        ),
        (["2024-03-01"], ["2024-03-01:*"]),
        (["Emails_2024-03-27:Email 2", "14_email_2024_03_27.txt"], ["*_email_2024_03_27.txt"]),
        ([f"{PLAN}:Seeds, Bulbs", f"{PLAN}:Section 2"], ["15_report_task_0a1b2c3d.*"]),
        (["Any[thing]*"], ["any[[]thing][*]"]),
    ],
)
def test_each_cited_turn_or_file_counts_once(references, expected):
    assert cited_patterns(references) == expected


def test_a_sample_keeps_the_types_in_proportion_and_grows_by_adding(data):
    personas = load_personas(f"rhelm:{data}")
    nine, twelve = (sample(personas, limit)[0].questions for limit in (9, 12))
    assert [question.type for question in nine].count("fact") == 3
    assert len({question.type for question in nine}) == 7
    assert set(nine) < set(twelve)


def test_the_real_citations_nearly_all_name_a_document(cli, shared, out):
    words = ["--context", "oracle", "--recall-only", "--no-date-filter", "--k", 50, "--json"]
    scores = json.loads(cli("qa", "--data", f"rhelm:{shared}/data/rhelm", "--out", out, *words)[1])
    assert scores["questions"] == 289 and len(scores["by_type"]) == 7
    assert scores["recall"]["50"] > 0.99
