"""The paper's position experiment: the process pairs, each judged in both orders.

python eval/swap_consistency.py --model Qwen/Qwen3-32B --backend vllm --yarn-factor 4 --out runs/swap
"""

from harness import experiment_parser, run

from memjudge.cli.eval import require_complete, run_keywords
from memjudge.data.loading import load_pairs
from memjudge.evaluation.run import evaluate
from memjudge.reporting.judge_tables import position_table
from memjudge.reporting.report import write_report
from memjudge.reporting.terminal import format_scores
from memjudge.tables import as_text


def main() -> None:
    parser = experiment_parser(__doc__)
    parser.set_defaults(mode="generate")
    args = parser.parse_args()

    pairs = [pair for pair in load_pairs(args.data, columns=args.columns) if pair.criterion == "process"]
    name = f"{args.data} (process settings)"
    scores = evaluate(args.model, pairs, args.out, protocol="swap", data_name=name, **run_keywords(args))
    print(format_scores(scores), as_text(position_table(scores)), sep="\n\n")
    require_complete(scores)
    write_report([args.out], args.out / "report.html")


if __name__ == "__main__":
    run(main)
