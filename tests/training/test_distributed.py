"""The shipped accelerate configs, on two real processes."""

import os
import shutil
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file

from memjudge import evaluate
from memjudge.data.sources.demo import demo_pairs
from memjudge.data.writing import write_pairs
from tests.conftest import ROOT
from tests.training.conftest import flags
from tests.training.results import logged, margins

TWO_GPUS = torch.cuda.device_count() >= 2


def launch(config, recipe, values):
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    command = [sys.executable, "-m", "accelerate.commands.launch", "--config_file", str(config)]
    command += ["--num_processes", "2", "--main_process_ip", "127.0.0.1", "--main_process_port", str(port)]
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"  # DeepSpeed looks for ninja
    with subprocess.Popen(
        [*command, f"recipes/{recipe}.py", *flags(values)],
        cwd=ROOT,
        env=os.environ | {"GLOO_SOCKET_IFNAME": "lo", "PATH": path},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        try:
            output = process.communicate(timeout=600)[0]
        except subprocess.TimeoutExpired:
            process.send_signal(signal.SIGTERM)  # which the launcher passes on to its workers
            pytest.fail(f"hung:\n{process.communicate()[0][-4000:]}")
    return process.returncode, output


@pytest.mark.parametrize(
    ("config", "engine", "recipe"),
    [
        ("ddp", "DDP", "dpo"),
        ("zero2", "ZeRO-2", "sft"),
        ("zero3", "ZeRO-3", "dpo"),
        pytest.param("zero2", "ZeRO-2", "dpo", marks=pytest.mark.slow),
        pytest.param("zero3", "ZeRO-3", "sft", marks=pytest.mark.slow),
        pytest.param(
            "fsdp2", "FSDP2", "dpo", marks=pytest.mark.skipif(not TWO_GPUS, reason="needs two GPUs")
        ),
    ],
)
def test_two_processes_match_one(train, options, tmp_path, config, engine, recipe):
    # Each of these pairs is a batch of its own: one rank gets two, and the other one and an empty one.
    write_pairs(tmp_path / "odd.jsonl", demo_pairs("test", 3, facts=12))
    (tmp_path / "prompt.txt").write_text(
        "Judge them well. " * 200 + "{question}\nAgent A:\n{a}\nAgent B:\n{b}"
    )
    common = {"eval_data": tmp_path / "odd.jsonl", "dev_data": "none", "prompt": tmp_path / "prompt.txt"}
    # With one presentation in a pass, twins are on different ranks.
    common |= {"max_steps": 4, "save_steps": 2, "per_device_train_batch_size": 1, "mlp_tiles": 2}
    one, two = tmp_path / "one", tmp_path / "two"
    assert train(recipe, **common, output_dir=one, gradient_accumulation_steps=4)[0] == 0
    if recipe == "dpo":
        common["reference_cache_dir"] = tmp_path / "cache"
    values = options(**common, output_dir=two, use_cpu=not TWO_GPUS, ddp_timeout=300)
    status, output = launch(ROOT / f"accelerate_configs/{config}.yaml", recipe, values)
    assert status == 0, output
    assert f"({engine}, world size 2)" in output

    assert logged(two, "loss") == pytest.approx(logged(one, "loss"), rel=1e-4)
    for step in (0, 2, 4):
        assert len(margins(two / f"eval/step-{step}")) == 6
        assert margins(two / f"eval/step-{step}") == pytest.approx(
            margins(one / f"eval/step-{step}"), abs=5e-3
        )
    evaluate(two, tmp_path / "odd.jsonl", tmp_path / "reloaded", dtype="float32")
    assert margins(tmp_path / "reloaded") == pytest.approx(margins(two / "eval/step-4"), abs=1e-3)

    unbroken = load_file(two / "adapter_model.safetensors")
    unbroken = {key: tensor.clone() for key, tensor in unbroken.items()}
    for name in ("memjudge.json", "adapter_model.safetensors"):
        (two / name).unlink()
    shutil.rmtree(two / "checkpoint-4")
    status, output = launch(ROOT / f"accelerate_configs/{config}.yaml", recipe, values)
    assert status == 0 and "checkpoint-2." in output, output
    torch.testing.assert_close(load_file(two / "adapter_model.safetensors"), unbroken, rtol=0, atol=1e-5)


def test_a_config_that_accelerate_ignores_stops_the_run(options, tmp_path):
    config = tmp_path / "cpus.yaml"
    config.write_text("compute_environment: LOCAL_MACHINE\ndistributed_type: MULTI_CPU\nnum_processes: 2\n")
    status, output = launch(config, "sft", options())
    assert status != 0 and "2 processes were asked for, but this run has a world size of 1" in output
