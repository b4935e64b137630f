"""The paper's main table: one judge on all ten settings, under the paper's protocol.

python eval/baseline.py --model Qwen/Qwen3-32B --backend vllm --yarn-factor 4 --out runs/baseline
"""

from harness import experiment_parser, run

from memjudge.cli.eval import require_complete, run_keywords
from memjudge.evaluation.loom import write_results
from memjudge.evaluation.run import evaluate
from memjudge.evaluation.saved_runs import read_run
from memjudge.reporting.paper import paper_table
from memjudge.reporting.report import write_report
from memjudge.reporting.terminal import format_scores
from memjudge.tables import as_text, wrap


def main() -> None:
    args = experiment_parser(__doc__).parse_args()
    scores = evaluate(
        args.model, args.data, args.out, protocol="paper", columns=args.columns, **run_keywords(args)
    )
    print(format_scores(scores, every_slice=True))
    if table := paper_table({args.model: scores}):
        print("", as_text(table), wrap(table.caption), sep="\n\n")
    require_complete(scores)
    write_results(read_run(args.out), args.out / "results.csv")
    write_report([args.out], args.out / "report.html")


if __name__ == "__main__":
    run(main)
