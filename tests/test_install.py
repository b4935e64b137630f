import subprocess
import sys

import pytest

from tests.conftest import ROOT


def run(*command, cwd):
    return subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True, timeout=1800)


@pytest.mark.slow
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_package_trains_and_reports(tiny_model, tmp_path, source):
    package, bin = f"git+{ROOT.as_uri()}", tmp_path / "env/bin"
    if source == "wheel":
        assert run(sys.executable, "-m", "pip", "wheel", "--no-deps", package, cwd=tmp_path).returncode == 0
        [package] = tmp_path.glob("memjudge-*.whl")
    assert run(sys.executable, "-m", "venv", "env", cwd=tmp_path).returncode == 0
    done = run(bin / "pip", "install", "--no-compile", "-c", ROOT / "constraints.txt", package, cwd=tmp_path)
    assert done.returncode == 0, done.stderr

    build = run(
        bin / "memjudge", "data", "build", "--pairs", 4, "--length", "1k", "--out", "p.jsonl", cwd=tmp_path
    )
    assert build.returncode == 0, build.stderr
    (tmp_path / "question.txt").write_text("Ada took the key.\nWhat does Ada have?")
    (tmp_path / "trajectory.txt").write_text("Step 1: Ada has the key.")
    done = run(
        bin / "memjudge",
        "check",
        "--question",
        "question.txt",
        "--trajectory",
        "trajectory.txt",
        cwd=tmp_path,
    )
    assert done.returncode == 0, done.stderr
    train = [bin / "memjudge", "train", "dpo", "--model_name_or_path", tiny_model]
    train += ["--max_steps", 1, "--eval_limit", 4]
    done = run(*train, cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    assert "<html" in (tmp_path / "runs/dpo/report.html").read_text()
    commit = run("git", "rev-parse", "HEAD", cwd=ROOT).stdout.strip()
    assert (commit in (tmp_path / "runs/dpo/eval/step-1/scores.json").read_text()) == (source == "git")

    done = run(*train, "--load_in_4bit", "--output_dir", "other", cwd=tmp_path)
    assert done.returncode == 1 and "[qlora]" in done.stderr.splitlines()[-1]
    assert "Traceback" not in done.stderr
