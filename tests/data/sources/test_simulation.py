import os
import re
import subprocess
import sys
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memjudge.data.loading import load_pairs
from memjudge.data.sources import SOURCES, Request, Source, build_pairs
from memjudge.data.sources.corpus import CorpusSplit, Document, Evidence, Passage, Question
from memjudge.data.sources.simulation.building import KINDS, memory_pair
from memjudge.data.sources.simulation.english import details_of, key_terms
from memjudge.data.sources.simulation.mistakes import quote
from memjudge.data.sources.simulation.scheduling import Plan
from memjudge.data.sources.simulation.wording import facts_in, write_note
from memjudge.data.sources.token_counts import TokenCounter
from memjudge.errors import MemjudgeError
from memjudge.faults import FAULTS, FaultKind
from memjudge.pairs import Fault, Pair
from tests.conftest import ROOT
from tests.data.sources.corpora import files
from tests.data.sources.labels import check_labels, parsed


def wordings(sentence, **options):
    options = {"speaker": "Ada", "keep": frozenset(), **options}
    return {write_note(sentence, Random(seed), **options) for seed in range(60)}


@pytest.mark.parametrize(
    ("sentence", "note"),
    [
        ("By the way, I really have a cat.", "Ada has a cat"),
        ("I'm flying home, and I'm taking my dog!", "Ada is flying home, and they're taking their dog"),
        ("My sister studies law with me.", "Ada's sister studies law with them"),
        ("I usually carry two bags.", "Ada usually carries two bags"),
        ("I sold my piano last week.", "Last week, Ada sold their piano"),
    ],
)
def test_a_note_is_in_the_third_person(sentence, note):
    assert note in wordings(sentence)


def test_a_note_may_be_shorter_but_keeps_what_is_needed():
    sentence = "I sold my old piano to a neighbour, because Greta wanted the room."
    assert any("Greta" not in note for note in wordings(sentence))
    assert all("Greta" in note for note in wordings(sentence, keep=key_terms("Greta")))
    assert "Has a grey cat" in wordings("I have a grey cat.", named=False)


def test_a_long_quotation_keeps_the_words_at_issue():
    short = quote("word " * 90 + "in Oslo " + "word " * 90, around="Oslo")
    assert "in Oslo" in short and len(short) < 160


def test_an_explanation_shows_where_two_long_answers_differ():
    told = "I had a bad week, in which I saw the nurse, the dentist and the eye doctor, and paid them 250"
    passages = [Passage((f"{told}.",), "Ada")]
    question = Question("How was it?", told, [Evidence(passages[0], f"{told}.")])
    document = Document("week", passages, [question])
    corpus = CorpusSplit([document], None)
    plans = [Plan("mem0-out", 1000, ["corrupted"], "short", 1000, seed) for seed in range(20)]
    pairs = [memory_pair(corpus, document, question, "week", plan).result for plan in plans]
    answers = [pair.explanation.partition("would answer ")[2] for pair in pairs if isinstance(pair, Pair)]
    assert any("250" in both for both in answers)
    assert all(len(set(both.removesuffix(".").split(", and not "))) == 2 for both in answers)


def test_only_statements_are_facts():
    assert facts_in("I keep three bees, but I sell no honey here.") == (
        "I keep three bees",
        "I sell no honey here.",
    )
    for sentence in (
        "Did I leave my keys in Oslo?",
        "Thanks for helping me plan my trip!",
        "It was so nice.",
    ):
        assert facts_in(sentence) == ()


@given(
    st.lists(
        st.sampled_from(
            [
                "I",
                "I'm",
                "my",
                "we",
                ",",
                ".",
                ";",
                "(",
                ")",
                "—",
                "and",
                "which",
                "Ada",
                "Oslo",
                "12",
                "the",
                "a",
                "last",
                "week",
                "?",
            ]
        ),
        min_size=1,
    )
)
def test_any_sentence_gives_a_note_whose_details_are_in_it(words):
    note = write_note(" ".join(words), Random(0), speaker="Bo", keep=frozenset())
    assert all(note[detail.start : detail.end] == detail.text for detail in details_of(note))


@pytest.mark.parametrize("name", files.WRITERS)
def test_pairs_fit_their_length_and_their_labels_are_true(tmp_path, name):
    pairs = list(build_pairs(files.source(name, tmp_path), Request(pairs=16, length=1200)))
    assert {pair.family for pair in pairs} == {"reasoning" if name in ("musique", "babi") else "dialogue"}
    assert len({pair.id for pair in pairs}) == 16
    for pair in pairs:
        check_labels(pair)
        assert 0.85 * 1200 <= TokenCounter().prompt_tokens(pair) <= 1200
        assert pair.source == name


@pytest.mark.parametrize("setting", KINDS)
def test_every_kind_of_fault_is_what_its_name_says(tmp_path, setting):
    sources = {name: files.source(name, tmp_path) for name in ("letta", "musique")}
    for kind in KINDS[setting]:
        request = Request(pairs=1, length=2500, settings=[setting], faults=[kind])
        [pair] = build_pairs(sources["letta" if kind in ("stale", "skipped") else "musique"], request)
        check_labels(pair)
        assert pair.fault.kind == kind
        label = pair.step_labels.worse[0]
        if setting.endswith("drop") and kind in ("corrupted", "dropped", "merge-loss"):
            better, worse = parsed(pair)
            assert better.answer in str(better.steps[-1].memory)
            assert not any(
                better.answer in text and re.search("born|birth", text) for text in worse.steps[-1].memory
            )
        if kind in ("stale", "skipped"):
            # The statement at fault has the town of the first lesson, and the evidence that of the second.
            person, new = re.fullmatch(r"(.+) teaches pottery in (\w+)\.", label.evidence).groups()
            old = re.search(rf"{person} teaches pottery in (\w+)", pair.question)[1]
            assert old != new and old in label.wrote and new not in label.wrote
            steps = parsed(pair)[1].steps[: (label.step or 0) - setting.endswith("noise")]
            said = [text for step in steps for text in step.memory if person in text and "teaches" in text]
            assert any(new in text for text in said) == (kind == "stale") or setting.startswith("mixed")


def test_splits_share_no_group_or_evidence(tmp_path):
    path = files.musique(tmp_path / "a.jsonl")
    # A second copy of each question, under another id, cites the same paragraphs.
    path.write_text(path.read_text() + path.read_text().replace("2hop__", "copy__"))
    groups, books = [], []
    for split in ("train", "dev", "test"):
        pairs = list(
            build_pairs(f"musique:{path}", Request(length=700, settings=["sequential-noise"], split=split))
        )
        groups.append({pair.group for pair in pairs})
        books.append(
            {year for pair in pairs for year in re.findall(r"(?:in|died in) (19\d\d)", pair.question)}
        )
    for found in (groups, books):
        assert all(found) and sum(map(len, found)) == len(set.union(*found))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"faults": ["merge-loss"]}, "letta cannot make the fault merge-loss"),
        ({"faults": ["typo"]}, "unknown fault 'typo'"),
        ({"length": 128_000, "settings": ["mem0-mem"]}, "the corpus has too little text"),
        ({"length": 500, "settings": ["mixed-noise"]}, "no context fits the length"),
    ],
)
def test_what_cannot_be_built_is_refused(tmp_path, options, message):
    with pytest.raises(MemjudgeError, match=message):
        list(build_pairs(files.source("letta", tmp_path), Request(pairs=1, **options)))


def test_a_builder_cannot_pass_off_another_fault(monkeypatch):
    monkeypatch.setitem(SOURCES, "mine", Source(lambda _: [Pair("q", "a", "b", fault=Fault("noise"))]))
    assert [pair.source for pair in load_pairs("mine")] == ["mine"]
    with pytest.raises(MemjudgeError, match="mine cannot make the fault stale"):
        list(build_pairs("mine", Request(faults=["stale"])))


def test_a_users_own_fault_is_made_and_labelled(tmp_path, monkeypatch):
    shouted = FaultKind("It shouts.", "faithful", damage=lambda wrote, read, rng: [wrote[0].upper()])
    monkeypatch.setitem(FAULTS, "shouted", shouted)
    for pair in build_pairs(
        files.source("letta", tmp_path), Request(pairs=2, length=1200, faults=["shouted"])
    ):
        check_labels(pair)
        assert pair.criterion == "process" and pair.step_labels.worse[0].wrote.isupper()


def test_the_example_source_runs_and_gives_the_same_bytes_each_time(tmp_path):
    rows = [
        {
            "title": who,
            "text": f"{who} {files.deed(n)}.",
            "question": f"Where was {who}?",
            "answer": files.town(n // 7),
        }
        for n, who in enumerate(files.PEOPLE)
    ]
    command = [
        sys.executable,
        ROOT / "examples/custom_source.py",
        "data",
        "build",
        "--pairs",
        "8",
        "--length",
        "1k",
    ]
    for hash_seed in "12":
        flags = [
            "--source",
            f"faq:{files.write(tmp_path / 'faq.jsonl', rows)}",
            "--out",
            tmp_path / f"{hash_seed}.jsonl",
        ]
        subprocess.run([*command, *flags], check=True, env={**os.environ, "PYTHONHASHSEED": hash_seed})
    assert (tmp_path / "1.jsonl").read_bytes() == (tmp_path / "2.jsonl").read_bytes()
    assert [pair.source for pair in load_pairs(tmp_path / "1.jsonl")] == ["faq"] * 8
