"""Programs written against the release keep working."""

import runpy
import shutil
import sys
from pathlib import Path

import pytest
from datasets import Dataset
from trl import GRPOConfig, GRPOTrainer

from memjudge import Judge, evaluate, load_pairs

PROGRAMS = Path(__file__).parent / "programs"


def run(name, monkeypatch, flags="", **names):
    monkeypatch.setattr(sys, "argv", [name, *flags.split()])
    return runpy.run_path(str(PROGRAMS / name), names, "__main__")


@pytest.fixture
def demo_judge():
    shutil.copytree("run", "runs/dpo")


@pytest.mark.parametrize("recipe", ["sft.py", "dpo.py"])
def test_recipes(recipe, monkeypatch):
    flags = "--model_name_or_path base --train_data train.jsonl --eval_data test.jsonl --prompt brief"
    run(recipe, monkeypatch, f"{flags} --max_steps 1 --dtype float32 --output_dir out")
    assert Path("out/memjudge.json").is_file()
    assert Path("out/eval/step-1/scores.json").is_file()


def test_the_memory_agents_recipe(monkeypatch):
    flags = "--judge run --model_name_or_path base --train_data train.jsonl --max_steps 1 --output_dir agent"
    run("grpo_memory_agent.py", monkeypatch, f"{flags} --max_completion_length 4")
    assert Path("agent/adapter_model.safetensors").is_file()


def test_the_examples_of_judging(monkeypatch, demo_judge):
    assert run("readme_example.py", monkeypatch)["result"].winner in ("A", "B")
    assert sorted(run("compare_and_rank_example.py", monkeypatch)["ranking"].order) == [0, 1]


def test_the_example_of_a_reward(monkeypatch, demo_judge):
    given = {
        "GRPOTrainer": GRPOTrainer,
        "agent": "base",
        "config": GRPOConfig("agent", use_cpu=True, bf16=False),
        "dataset": Dataset.from_list([{"prompt": "Go.", "question": "Who?"}]),
    }
    reward = run("reward_example.py", monkeypatch, **given)["reward"]
    assert sum(reward(["Go."] * 2, ["Ada", "Ben"], question=["Who?"] * 2)) == pytest.approx(1)


def test_the_example_of_training(monkeypatch):
    # A folder of that name stands in for the Hub's model, which would take minutes.
    shutil.copytree("base", "HuggingFaceTB/SmolLM2-135M-Instruct")
    run("training_example.py", monkeypatch)
    assert Path("runs/mine/memjudge.json").is_file()
    assert Path("runs/mine/dev/step-2/scores.json").is_file()


def test_an_object_with_score_and_generate_is_a_judge():
    from memjudge.backends.protocol import JudgeInfo, Reply
    from memjudge.prompt import PROMPTS

    class Alphabetical:
        info = JudgeInfo("alphabetical", "1", "mine", PROMPTS["default"])

        def score(self, presentations):
            for index, shown in enumerate(presentations):
                yield index, Reply.from_margin(1.0 if shown.a < shown.b else -1.0, len(shown.pair.question))

        def generate(self, presentations, sampling):
            for index, shown in enumerate(presentations):
                text = "[[A]] It is first." if shown.a < shown.b else "[[B]] It is first."
                yield index, Reply.from_text(text, shown, None, cut_off=False)

        def close(self):
            pass

    pairs = load_pairs("test.jsonl")
    right = sum(pair.better < pair.worse for pair in pairs) / len(pairs)
    for mode in ("logits", "generate"):
        assert evaluate(Alphabetical(), pairs, mode=mode)["accuracy"] == right
    result = Judge(Alphabetical()).compare("Which?", "pear", "apple")
    assert (result.winner, result.explanation) == ("B", "It is first.")
    assert Judge(Alphabetical()).rank("Which?", ["pear", "apple", "fig"]).order == [1, 2, 0]


def test_the_documented_builder():
    from memjudge.data.synthetic import build_pairs

    [pair] = build_pairs(pairs=1, length=1000, settings=["amem-mem"], seed=1, split="dev", faults=["dropped"])
    assert (pair.setting, pair.fault.kind) == ("amem-mem", "dropped")
