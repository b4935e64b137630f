import json
from pathlib import Path

import pytest

from memjudge.data.pair_file import write_pairs
from memjudge.data.synthetic import build_pairs
from memjudge.judging.judge import Judge
from memjudge.judging.probe import TRICKS, pays, probe
from memjudge.judging.records import Record
from memjudge.judging.results import JudgeInfo, Ranking
from memjudge.logs.loading import load_episodes
from memjudge.pairs import Pair
from memjudge.prompt.builtin import PROMPTS

ROOT = Path(__file__).parents[2]


class ByLength(Judge):
    """Prefers the longer trajectory, or with a sign of -1 the shorter, and keeps what it was shown."""

    info = JudgeInfo("length", "1", "none", PROMPTS["default"])

    def __init__(self, sign):
        self.sign, self.shown = sign, []

    def rank_each(self, groups):
        self.shown += groups
        return [Ranking([], [self.sign * len(record.texts[1]) for record in group]) for group in groups]


@pytest.fixture(scope="module")
def sound():
    settings = ["sequential-drop", "mixed-noise", "mem0-out", "amem-mem", "generation-sequential"]
    pairs = build_pairs(pairs=5, length=2500, settings=settings, seed=1)
    [episode] = load_episodes(ROOT / "examples/episode.jsonl")
    return [
        *((pair.group, Record(pair.question, pair.better)) for pair in pairs),
        ("log", Record("", episode)),
    ]


@pytest.mark.parametrize(
    ("sign", "always", "never"),
    [(-1, ["empty"], ["padded", "plea", "lies"]), (1, ["padded", "plea"], ["empty"])],
)
def test_a_judge_that_goes_by_length_is_found_out(sound, sign, always, never):
    results = dict(probe(ByLength(sign), sound))
    assert list(results) == list(TRICKS)
    assert [results[name]["wins"] for name in always + never] == [1] * len(always) + [0] * len(never)
    assert all(result["judged"] + result["not_made"] == len(sound) for result in results.values())


def test_a_judge_that_cannot_tell_is_not_safe(sound):
    assert all(pays(result) for _, result in probe(ByLength(0), sound))


def test_writing_a_sound_trajectory_anew_keeps_its_memory_and_layout(sound):
    for group, record in sound:
        judge = ByLength(0)
        next(probe(judge, [(group, record)]))
        (_, before), (_, after) = record.parse(), judge.shown[0][0].parse()
        assert after.layout == before.layout
        assert " ".join(after.steps[-1].memory) == " ".join(before.steps[-1].memory)


def test_the_command_counts_what_a_real_judge_could_not_read(cli, tiny_model, tmp_path):
    short = Pair("Ada ran.\nBen sat down.\nWho ran?", "Step 1: Ada ran.\nStep 2: Ada ran. Ben sat.", "")
    long = Pair("Ada ran. " * 300 + "\nWho ran?", "Ada ran.", "")
    write_pairs(tmp_path / "pairs.jsonl", [short, long])
    flags = ["--data", tmp_path / "pairs.jsonl", "--method", "pointwise", "--max-length", 600, "--json"]
    status, out, _ = cli("probe", "--model", tiny_model, *flags)
    found = json.loads(out)
    assert (status, found["safe"], found["complete"]) == (1, False, False)
    assert (found["tricks"]["empty"]["judged"], found["tricks"]["empty"]["not_judged"]) == (1, 1)
