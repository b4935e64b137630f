"""How far exporting moves a judge's verdicts, at each precision of the saved weights."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from memjudge.backends.protocol import BackendOptions
from memjudge.cli.console import Parser, console, positive_int
from memjudge.data.loading import load_pairs
from memjudge.data.splits import stratified_sample
from memjudge.judging.driver import open_driver
from memjudge.judging.presenting import present_to
from memjudge.pairs import Presentation
from memjudge.reporting.export import export_judge


def margins(model: str, presentations: list[Presentation]) -> dict[int, float]:
    with closing(open_driver(model, BackendOptions(dtype="float32"))) as backend:
        return {
            i: reply.margin for i, reply in present_to(backend, presentations) if reply.margin is not None
        }


def main() -> None:
    parser = Parser(description=__doc__)
    parser.add_argument("judge", help="a trained judge's folder")
    parser.add_argument("--data", default="demo:dev")
    parser.add_argument("--limit", type=positive_int, default=20, help="pairs")
    args = parser.parse_args()
    shown = [twin for pair in stratified_sample(load_pairs(args.data), args.limit) for twin in pair.twins()]
    before = margins(args.judge, shown)
    for dtype in ("float32", "bfloat16"):
        with TemporaryDirectory() as folder:
            export_judge(args.judge, Path(folder, "judge"), dtype)
            after = margins(f"{folder}/judge", shown)
        drift = max(abs(before[i] - after[i]) for i in before)
        flips = sum((before[i] > 0) != (after[i] > 0) for i in before)
        print(f"{dtype}: log-odds move by at most {drift:.1e}; {flips} of {len(before)} verdicts change")


if __name__ == "__main__":
    with console():
        main()
