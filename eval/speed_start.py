"""From the command to the first training step: a first start, and a second with the same mix.

python eval/speed_start.py
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import yaml
from speed import prepare_model

from memjudge import MemjudgeError
from memjudge.cli.console import Parser, console, positive_int


def seconds_to_first_step(command: list[str]) -> float:
    """The run is stopped when it says that it starts training."""
    started = time.perf_counter()
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as run:
        assert run.stderr
        line = ""
        for line in run.stderr:
            if line.startswith("Training "):
                seconds = time.perf_counter() - started
                run.kill()
                return seconds
    raise MemjudgeError(f"the run ended before its first step: {line.strip()}")


def main() -> None:
    parser = Parser(description=__doc__)
    parser.add_argument("--pairs", type=positive_int, default=600, help="in the mix (default: 600)")
    args = parser.parse_args()

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        sources = [{"data": "synthetic", "length": ["4k", "16k", "32k"]}]
        (folder / "mix.yaml").write_text(yaml.safe_dump({"pairs": args.pairs, "sources": sources}))
        model = prepare_model("two-layer", None, folder / "model")
        command = [sys.executable, "-m", "memjudge", "train", "sft", f"--model_name_or_path={model}"]
        command += [f"--train_data={folder}/mix.yaml", "--eval_data=none", f"--output_dir={folder}/run"]
        first, second = (seconds_to_first_step(command) for _ in range(2))
    print(f"first start {first:.0f} s, second {second:.0f} s: {second / first:.2f} of the first")


if __name__ == "__main__":
    with console():
        main()
