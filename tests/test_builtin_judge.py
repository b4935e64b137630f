"""The judge that ships in the package, with its real weights."""

import json
import re
from pathlib import Path

import pytest

from memjudge import Judge, JudgeRewardConfig
from memjudge.data.mix_file import read_mix
from memjudge.data.paths import parse_data
from memjudge.evaluation.identity import restricted_sources_of
from memjudge.models.card import BUILTIN, model_folder, read_card
from memjudge.prompt.builtin import STEPWISE_PROMPTS
from memjudge.training.parsing import parse_options
from tests.conftest import ROOT

FOLDER = model_folder(BUILTIN)
QUESTION = "Ada keeps her bicycle in the shed.\nBen keeps his boat at the harbour.\nWhere is Ben's boat?"
SOUND = "Step 1: Ada's bicycle is in the shed.\nStep 2: Ben's boat is at the harbour."
FAULTY = "Step 1: Ada's bicycle is in the shed.\nStep 2: Ben's boat is in the shed."


@pytest.fixture(scope="module")
def judge():
    return Judge.from_pretrained(BUILTIN)


def test_it_is_small_and_names_no_folder_of_the_machine_that_trained_it():
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) <= 10_000_000
    for path in FOLDER.glob("*.json"):
        assert not re.search(r'["\s:]/\w+/', path.read_text())


def test_its_card_has_thresholds_and_only_sources_that_it_may_train_on():
    card = read_card(BUILTIN)
    assert card.method == "stepwise" and card.thresholds
    assert card.prompt == STEPWISE_PROMPTS["pointed"]
    assert restricted_sources_of(card) == {}
    sources = {source for stage in card.stages for source in stage["sources"]}
    assert sources == {"synthetic", "notes", "rhelm", "longmemeval", "musique", "letta"}


def test_its_preset_describes_it_from_any_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    options = parse_options(JudgeRewardConfig, ["--config", "smollm2-135m/builtin"])
    adapter = json.loads((FOLDER / "adapter_config.json").read_text())
    assert adapter["base_model_name_or_path"] == options.model_name_or_path
    assert adapter["r"] == options.lora_r
    assert read_mix(Path(options.train_data))["train"].pairs == read_card(BUILTIN).stages[0]["pairs"]
    assert parse_data(options.threshold_data) == (options.train_data, "dev")


def test_it_flags_the_wrong_step_and_leaves_a_sound_memory_alone(judge):
    assert not judge.check(QUESTION, SOUND).faulty
    found = judge.check(QUESTION, FAULTY)
    assert [step.faulty for step in found.steps] == [False, True]
    assert found.first_fault == 2
    assert "Ben keeps his boat at the harbour" in found.steps[1].evidence


def test_it_prefers_the_sound_memory_in_either_place(judge):
    assert judge.compare(QUESTION, SOUND, FAULTY).winner == "A"
    assert judge.compare(QUESTION, FAULTY, SOUND).winner == "B"


def test_the_readme_shows_what_check_prints(cli, monkeypatch):
    monkeypatch.chdir(ROOT)
    status, out, _ = cli("check", "--episodes", "examples/episode.jsonl")
    [first_fault] = [line for line in out.splitlines() if line.startswith("First fault")]
    assert status == 0
    assert first_fault in " ".join((ROOT / "README.md").read_text().split())
