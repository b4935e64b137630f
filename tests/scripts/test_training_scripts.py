import runpy
import subprocess
import sys

import pytest
import torch

from memjudge.models import attention
from tests.conftest import ROOT


def script(name, *words, status=0):
    command = [sys.executable, ROOT / "eval" / name, *map(str, words)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=1500)
    assert done.returncode == status, done.stderr
    return done.stderr if status else done.stdout


def test_the_gpu_check_passes_our_attention_and_catches_a_missing_mask(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "eval")
    check = runpy.run_path(ROOT / "eval/gpu_check.py")
    shape = check["SMALL"] | {
        "hidden_size": 32,
        "intermediate_size": 32,
        "num_attention_heads": 2,
        "head_dim": 8,
    }
    assert check["check_parity"](shape, torch.float32)

    def unmasked(query, key, value, window, sinks, options):
        return torch.nn.functional.scaled_dot_product_attention(query, key, value, enable_gqa=True, **options)

    monkeypatch.setattr(attention, "_attend_masked", unmasked)
    assert not check["check_parity"](shape, torch.float32)


@pytest.mark.slow
def test_the_method_study_gives_its_methods_equal_tokens(make_model, tmp_path):
    model = make_model(max_position_embeddings=8192, num_hidden_layers=12)
    words = ["--out", tmp_path, "--model", model, "--tokens", 12000, "--pairs", 10, "--other-pairs", 10]
    out = script("studies/methods.py", *words, "--seeds", 0)
    rows = ["stepwise", "pointwise", "pairwise"]
    tokens = [int(out.split(f"| {row} | held-out | 0 | ")[1].split()[0].replace(",", "")) for row in rows]
    assert min(tokens) >= 12000 and max(tokens) / min(tokens) < 1.2


def cell(table, row, column):
    cells = table.split(f"| {row} |")[1].split("|")
    return int(cells[column].replace(",", ""))


@pytest.mark.slow
def test_the_training_benchmark_counts_about_half_the_tokens():
    out = script(
        "speed/training.py", "--model", "two-layer", "--lengths", "2k", "--recipes", "dpo", "--batch", 1
    )
    assert 0.5 < float(out.split(" of the tokens")[0].split()[-1]) <= 0.53


@pytest.mark.slow
def test_the_study_of_recipes_gives_its_arms_equal_tokens_and_resumes(tiny_model, tmp_path):
    arms = ["dpo-swap", "dpo-random", "sft-then-dpo"]
    words = ["--out", tmp_path, "--model", tiny_model, "--tokens", 20000, "--limit", 10, "--seeds", 0]
    out = script("studies/recipes.py", *words, "--arms", *arms)
    assert all(20000 <= cell(out, arm, 1) < 22000 for arm in arms)
    card = tmp_path / "sft-then-dpo/seed-0/dpo/memjudge.json"
    written = card.stat().st_mtime_ns
    assert out.endswith(script("studies/recipes.py", *words, "--arms", *arms))
    assert card.stat().st_mtime_ns == written
    assert "started with another --tokens" in script("studies/recipes.py", *words, "--tokens", 8, status=1)


@pytest.mark.slow
def test_the_compact_judge_sees_more_pairs_in_the_same_tokens(tiny_model, tmp_path):
    words = ["--out", tmp_path, "--model", tiny_model, "--tokens", 6000, "--test-pairs", 4, "--seeds", 0]
    out = script("studies/compact.py", *words)
    assert all(6000 <= cell(out, view, 0) < 7500 for view in ("plain", "compact"))
    assert cell(out, "compact", 1) > 2 * cell(out, "plain", 1)


@pytest.mark.slow
def test_the_study_of_grpo_scores_three_judges(tiny_model, tmp_path):
    words = ["--out", tmp_path, "--model", tiny_model, "--sft-steps", 2, "--steps", 2, "--limit", 10]
    out = script("studies/grpo.py", *words)
    # A random model earns no reward, so GRPO changes nothing.
    assert "n = 10 pairs" in out and "| sft-then-grpo minus sft | 0.0 " in out
