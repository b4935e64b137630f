"""The vllm backend. Its tests run where vLLM is installed, which may be the second environment."""

import os
import subprocess
import sys
from importlib.util import find_spec

import pytest
import torch

from memjudge.reporting.export import export_judge
from tests.backends.serving import VLLM_PYTHON, VLLM_WITHOUT_GPU, installed, margins, save_judge
from tests.conftest import ROOT, SMOL


def test_a_missing_extra_is_one_line_with_the_fix(cli, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "vllm", None)
    status, _, err = cli("eval", "--backend", "vllm", "--model", SMOL, "--data", "demo", "--out", tmp_path)
    assert status == 1 and "pip install -e '.[vllm]'" in err.splitlines()[-1]


@pytest.mark.slow
def test_every_call_against_the_real_package():
    python = sys.executable if find_spec("vllm") else installed(VLLM_PYTHON)
    command = [python, "-m", "pytest", "-q", "-p", "no:cacheprovider", "tests/backends/vllm_calls.py"]
    subprocess.run(command, cwd=ROOT, env={**os.environ, **VLLM_WITHOUT_GPU}, check=True)


@pytest.mark.slow
@pytest.mark.skipif(not (torch.cuda.is_available() and find_spec("vllm")), reason="needs vLLM and a GPU")
@pytest.mark.parametrize(
    ("rank", "yarn_factor", "gpus", "exported"),
    [(None, None, 1, False), (24, None, 1, False), (4, 4, 1, False), (4, 4, 1, True), (4, None, 3, False)],
)
def test_probabilities_match_the_transformers_backend_on_a_gpu(tmp_path, rank, yarn_factor, gpus, exported):
    if torch.cuda.device_count() < gpus:
        pytest.skip("SmolLM2's heads divide among three GPUs")

    def probabilities(model, **options):
        return torch.tensor(margins(model, prompt="brief", **options)).sigmoid().tolist()

    judge = save_judge(tmp_path, SMOL, r=rank, yarn_factor=yarn_factor) if rank else SMOL
    expected = probabilities(judge, dtype="float32")
    if rank:
        assert expected != pytest.approx(probabilities(SMOL, dtype="float32"), abs=0.04)
    if exported:
        export_judge(judge, tmp_path / "exported")
        judge = tmp_path / "exported"
    options = {"dtype": "float16", "gpu_memory_utilization": 0.3, "tensor_parallel_size": gpus}
    assert probabilities(judge, backend="vllm", **options) == pytest.approx(expected, abs=0.02)
