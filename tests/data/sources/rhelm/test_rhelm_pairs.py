"""The checks read a pair's texts alone, and share no code with what built them."""

import ast
import os
import re
import subprocess
import sys
from collections import Counter
from datetime import datetime

import pytest

from memjudge.data.audit import audit
from memjudge.data.loading import load_pairs
from memjudge.data.sources.rhelm import build_pairs
from memjudge.errors import MemjudgeError
from memjudge.models.tokens import Encoder
from memjudge.prompt import PROMPTS
from memjudge.trajectory.steps import split_steps
from tests.conftest import SMOL
from tests.data.sources.rhelm.conftest import QUESTIONS

TYPES = {"fact", "temporal", "aggregation", "hallucination", "misleading", "attachment", "mixed"}
DATE = re.compile(r"\d{4}-\d\d-\d\d|\d+ [A-Z][a-z]+,? \d{4}")


def dated(line):
    """A line of a context or a memory, as its day and what it says."""
    spelt = DATE.search(line)
    day = datetime.strptime(spelt[0].replace(",", ""), "%Y-%m-%d" if "-" in spelt[0] else "%d %B %Y")
    return day, line[spelt.end() :].partition(": ")[2].strip()


def memories(pair, text):
    """Every state of a trajectory's memory, by step and part, as a list of notes."""
    if pair.setting.startswith("mem0"):
        return {None: [dated(entry["memory"]) for entry in ast.literal_eval(text)]}
    if pair.setting.startswith("amem"):
        return {None: [dated(note) for note in re.findall("Context: (.*)", text) if note != "General"]}
    states = {}
    for step in split_steps(text):
        memory = re.search(r"<updated_memory>(.*?)</updated_memory>", step.text, re.S)
        if step.number and memory and "\\boxed" not in memory[1]:
            states[step.number, step.part] = [dated(x) for x in memory[1].split("\n") if DATE.search(x)]
    return states


def source_of(note, context):
    """The line of the context that says all that a note says, on the same day."""
    pieces = re.split(r"(?<=[.!?:\"\u201d\u2019')]) ", note[1])
    lines = [n for n, (day, text) in enumerate(context) if day == note[0] and all(p in text for p in pieces)]
    return lines[0] if lines else None


def check(pair):
    context = [dated(line) for line in pair.question.split("\n") if re.match(r" *\[\d", line)]
    assert [day for day, _ in context] == sorted(day for day, _ in context)
    better, worse = (
        {place: [source_of(note, context) for note in notes] for place, notes in memories(pair, text).items()}
        for text in (pair.better, pair.worse)
    )
    fault = pair.fault
    assert all(None not in held for held in better.values())
    line = [text for _, text in context].index(fault.evidence)
    at = None if pair.family == "dialogue" else (fault.step, fault.part)
    good, bad = Counter(better[at]), Counter(worse[at])
    if fault.kind in ("corrupted", "invented"):
        assert bad[None] == 1
    elif fault.kind in ("dropped", "skipped", "late", "stale"):
        assert good[line] > bad[line]
    else:
        assert bad[line] > good[line] and (good[line] > 0) == (fault.kind == "repetition")
    if pair.criterion == "process":
        assert all(better[place] == worse[place] for place in better if place != at)
    if pair.family == "reasoning":
        right, given = (text.rpartition("\\boxed")[2] for text in (pair.better, pair.worse))
        assert (right == given) == (pair.criterion == "process")
    assert "{better}" in pair.explanation and "{worse}" in pair.explanation
    assert re.search(rf"(step|note|entry) {fault.step}\b", pair.explanation)


@pytest.mark.parametrize("length", [1000, 4000])
def test_the_better_side_is_clean_and_the_worse_has_its_fault(folder, length):
    pairs = list(build_pairs(folder, pairs=None, length=length))
    for pair in pairs:
        check(pair)
    assert len({pair.setting for pair in pairs}) == 8
    assert {pair.extras["question_type"] for pair in pairs} == TYPES
    assert {pair.group for pair in pairs} == {"rhelm:Dr._Nora_Quill", "rhelm:Ivo_R._Stam"}
    assert len({pair.fault.kind for pair in pairs}) == 8


def test_only_the_better_side_of_an_outcome_pair_holds_the_answer(folder):
    settings = ["sequential-drop", "mixed-drop", "mem0-out", "amem-out"]
    pairs = build_pairs(folder, pairs=None, length=3000, settings=settings)
    facts = [pair for pair in pairs if pair.extras["question_type"] == "fact"]
    assert len(facts) == 4 * 2 * 4
    for pair in facts:
        answer = QUESTIONS[int(pair.extras["question_id"].rpartition("_")[2])][2].lower()
        assert answer in str(memories(pair, pair.better)).lower()
        assert answer not in str(memories(pair, pair.worse)).lower()


def test_the_command_counts_what_it_cannot_use(cli, folder, tmp_path):
    out = tmp_path / "pairs.jsonl"
    status, _, log = cli("data", "build", "--source", f"rhelm:{folder}", "--out", out, "--length", "2k")
    assert status == 0
    assert "32 of 36 questions can be used" in log
    assert "4 of 40 evidence references do not resolve (fact_16: 2024-12-25:1;" in log
    assert "evidence does not resolve (2), the answer is not in the evidence (2)" in log
    pair = load_pairs(out)[0]
    assert (pair.source, pair.length, pair.extras["characteristics"]) == ("rhelm", "2k", ["Fact Retrieval"])


def test_a_seed_gives_the_same_bytes_in_any_process(folder, tmp_path):
    def build(seed, hash_seed):
        out = tmp_path / f"{seed}-{hash_seed}.jsonl"
        words = [
            "--source",
            f"rhelm:{folder}",
            "--out",
            out,
            "--length",
            "2k",
            "--pairs",
            "80",
            "--seed",
            seed,
        ]
        command = [sys.executable, "-m", "memjudge", "data", "build", *words]
        subprocess.run(command, check=True, env={**os.environ, "PYTHONHASHSEED": hash_seed})
        return out.read_bytes()

    assert build("0", "1") == build("0", "2") != build("1", "1")


def test_more_pairs_than_questions_are_all_new(folder):
    assert (
        len({pair.id for pair in build_pairs(folder, pairs=100, length=1500, settings=["amem-mem"])}) == 100
    )


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"length": 200}, "no context fits"),
        ({"length": 128_000, "settings": ["amem-mem"]}, "history is too short"),
        ({"length": 2000, "settings": ["generation-parallel"]}, "RHELM gives no generation-parallel"),
    ],
)
def test_what_cannot_be_built_is_refused(folder, options, message):
    with pytest.raises(MemjudgeError, match=message):
        list(build_pairs(folder, pairs=5, **options))


def assert_fill(pairs, length, tokenizer):
    encoder = Encoder(tokenizer, PROMPTS["default"])
    for pair in pairs:
        assert 0.85 * length <= len(encoder.prompt_ids(pair.twins()[0])) <= length, pair.setting


@pytest.mark.parametrize("measure", [SMOL, None])
def test_prompts_fit_and_fill_their_length(folder, tokenizer, measure):
    assert_fill(build_pairs(folder, pairs=16, length=2000, tokenizer=measure), 2000, tokenizer)


@pytest.mark.slow
@pytest.mark.parametrize("measure", [SMOL, None])
@pytest.mark.parametrize("length", [1000, 8000, 128_000])
def test_real_prompts_fit_and_fill_their_length(shared, tokenizer, length, measure):
    pairs = list(build_pairs(shared / "data/rhelm", pairs=8, length=length, tokenizer=measure))
    assert_fill(pairs, length, tokenizer)


@pytest.mark.parametrize(
    ("settings", "count"), [(["mixed-noise", "mem0-out"], 2), pytest.param(None, 8, marks=pytest.mark.slow)]
)
def test_real_pairs_are_sound_and_no_shortcut_finds_the_label(shared, settings, count):
    pairs = list(build_pairs(shared / "data/rhelm", pairs=300 * count, length=4000, settings=settings))
    for pair in pairs[:200]:
        check(pair)
    assert {pair.extras["question_type"] for pair in pairs} == TYPES
    result = audit(pairs)
    assert list(result["pairs_by_setting"].values()) == [300] * count
    for setting, rules in result["by_setting"].items():
        assert all(0.4 <= accuracy <= 0.6 for accuracy in rules.values()), (setting, rules)
