"""`evaluate` on several devices beside one. On a CPU, a device is a process with one thread.

OMP_NUM_THREADS=1 python eval/speed_devices.py
"""

import json
import tempfile
import time
from contextlib import closing
from pathlib import Path

from memjudge import Pair, evaluate
from memjudge.backends.protocol import BackendOptions
from memjudge.cli.console import Parser, console, positive_int
from memjudge.data.sources.synthetic import build_pairs
from memjudge.evaluation.devices import open_on_devices
from memjudge.training.options import DEFAULT_MODEL


def measure(model: str, pairs: list[Pair], devices: int, out: Path) -> tuple[float, dict[object, float]]:
    """The seconds that scoring takes once the model is loaded, and each presentation's margin."""
    started = time.perf_counter()
    with closing(open_on_devices(model, BackendOptions(prompt="brief"), devices)) as driver:
        loaded = time.perf_counter()
        evaluate(driver, pairs, out)
        seconds = time.perf_counter() - loaded
    print(f"{devices} device(s): {loaded - started:.1f} s to load, {seconds:.1f} s to score", flush=True)
    lines = map(json.loads, (out / "predictions.jsonl").read_text().splitlines())
    return seconds, {(line["pair"], line["answer"]): line["margin"] for line in lines}


def main() -> None:
    parser = Parser(description=__doc__)
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--devices", type=positive_int, default=2)
    parser.add_argument("--pairs", type=positive_int, default=10)
    parser.add_argument("--length", type=positive_int, default=1000)
    args = parser.parse_args()

    pairs = list(build_pairs(pairs=args.pairs, length=args.length))
    with tempfile.TemporaryDirectory() as folder:
        alone, expected = measure(args.model, pairs, 1, Path(folder, "one"))
        together, margins = measure(args.model, pairs, args.devices, Path(folder, "several"))
    furthest = max(abs(margins[key] - margin) for key, margin in expected.items())
    print(f"{alone / together:.2f} times as fast; the margins differ by {furthest:.1e} at most")


if __name__ == "__main__":
    with console():
        main()
