import json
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
def test_the_speed_benchmark_counts_about_half_the_tokens():
    out = script("speed.py", "--model", "two-layer", "--lengths", "2k", "--recipes", "dpo", "--batch", 1)
    assert 0.5 < float(out.split(" of the tokens")[0].split()[-1]) <= 0.53


@pytest.mark.slow
def test_the_study_gives_its_arms_equal_tokens_and_resumes(tiny_model, tmp_path):
    arms = ["dpo-swap", "dpo-random", "sft-then-dpo"]
    words = ["--out", tmp_path, "--model", tiny_model, "--steps", 32, "--limit", 10, "--arms", *arms]
    out = script("study.py", *words)
    tokens = [int(out.split(f"| {arm} | ")[1].split()[0].replace(",", "")) for arm in arms]
    assert max(tokens) / min(tokens) < 1.05  # equal steps would give 1.3
    card = tmp_path / "sft-then-dpo/dpo/memjudge.json"
    written = card.stat().st_mtime_ns
    assert "Not yet run: untrained" in script("study.py", *words)
    assert card.stat().st_mtime_ns == written and len(json.loads(card.read_text())["stages"]) == 2
    assert "started with another --steps" in script("study.py", *words, "--steps", 8, status=1)


@pytest.mark.slow
def test_the_method_study_gives_its_methods_equal_tokens(make_model, tmp_path):
    model = make_model(max_position_embeddings=8192, num_hidden_layers=12)
    words = ["--out", tmp_path, "--model", model, "--tokens", 12000, "--pairs", 10, "--other-pairs", 10]
    out = script("method_study.py", *words, "--seeds", 0)
    rows = ["stepwise", "pointwise", "pairwise, one order"]
    tokens = [int(out.split(f"| {row} | ")[1].split()[0].replace(",", "")) for row in rows]
    assert min(tokens) >= 12000 and max(tokens) / min(tokens) < 1.2
    assert "not run" not in out and "best lexical rule" in out


@pytest.mark.slow
def test_the_grpo_measurement_scores_three_judges_and_resumes(tiny_model, tmp_path):
    words = ["--out", tmp_path, "--model", tiny_model, "--sft-steps", 2, "--steps", 2, "--limit", 10]
    table = script("grpo_consistency.py", *words).partition("| Judge")[2]
    assert "n = 10 pairs" in table and "| sft-then-grpo minus sft |" in table
    assert "made no clear difference" in table  # a random model earns no reward, so GRPO changes nothing
    card = tmp_path / "sft-then-grpo/memjudge.json"
    written = card.stat().st_mtime_ns
    assert [stage["recipe"] for stage in json.loads(card.read_text())["stages"]] == ["sft", "grpo"]
    assert script("grpo_consistency.py", *words).endswith(table) and card.stat().st_mtime_ns == written
    assert "started with another --steps" in script("grpo_consistency.py", *words, "--steps", 8, status=1)
