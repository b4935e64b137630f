"""The paper's tags experiment: the A-Mem dialogue pairs, with and without their semantic tags.

python eval/semantic_tags.py --model Qwen/Qwen3-32B --backend vllm --yarn-factor 4 --out runs/tags
"""

import re
from dataclasses import replace

from harness import evaluate_arms, experiment_parser, run

from memjudge.data.loading import load_pairs
from memjudge.errors import MemjudgeError
from memjudge.evaluation.comparison import compare_runs
from memjudge.evaluation.predictions import pair_name
from memjudge.evaluation.protocols import PROTOCOLS
from memjudge.evaluation.saved_runs import read_run
from memjudge.pairs import Pair
from memjudge.reporting.report import write_report
from memjudge.reporting.terminal import format_comparison

TAGS = re.compile(r"\n[ \t]*Tags: \[[^\n]*")
KEYWORDS = re.compile(r"(\n[ \t]*Keywords: )\[[^\n]*")


def without_tags(pair: Pair) -> Pair:
    """Each note loses its tags, and its keywords become a placeholder. It keeps its name, for pairing."""
    better, worse = (KEYWORDS.sub(r"\1['keyword']", TAGS.sub("", text)) for text in (pair.better, pair.worse))
    return replace(pair, better=better, worse=worse, extras={**pair.extras, "unscrubbed_id": pair_name(pair)})


def main() -> None:
    parser = experiment_parser(__doc__)
    parser.add_argument("--protocol", choices=PROTOCOLS, default="paper")
    args = parser.parse_args()

    tagged = [
        pair for pair in load_pairs(args.data, columns=args.columns) if pair.setting.startswith("amem-")
    ]
    bare = [without_tags(pair) for pair in tagged]
    if bare == tagged:
        raise MemjudgeError(f"{args.data}: holds no A-Mem pair with tags")
    arms = {"with-tags": tagged, "without-tags": bare}
    evaluate_arms(args, arms, "A-Mem settings")

    folders = [args.out / name for name in arms]
    print(format_comparison(compare_runs(*map(read_run, folders))))
    same = sum(pair.better == pair.worse for pair in bare)
    print(f"Without tags, {same} of the {len(bare)} A-Mem pairs have two identical trajectories.")
    write_report(folders, args.out / "report.html")


if __name__ == "__main__":
    run(main)
