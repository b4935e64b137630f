"""The recall of each retriever of `memjudge qa` on RHELM, and its lead over the dense one. It needs no LLM.

python eval/studies/qa_retrievers.py --data rhelm:RHELM/data --persona Elena_Morales
"""

from argparse import BooleanOptionalAction
from collections.abc import Mapping, Sequence
from pathlib import Path

from memjudge.cli.console import Parser, console
from memjudge.qa.contexts import RETRIEVERS, WITH_VECTORS, Context, History, retrieved_contexts
from memjudge.qa.history import load_personas
from memjudge.qa.retrievers import DEFAULT_EMBEDDER, Embedder
from memjudge.qa.scores import PAPER_KS, question_group, recall_tallies
from memjudge.stats import Tally, difference_interval, rate, rate_interval
from memjudge.tables import Cell, Table, as_markdown

LEAD_AT = 20

Runs = Mapping[str, Sequence[Context]]


def recall(contexts: Sequence[Context], k: int) -> list[Tally]:
    return recall_tallies([context.prediction for context in contexts], k)


def holds_reference(contexts: Sequence[Context]) -> list[Tally]:
    """Recall counts any chunk of a cited file, and either side of a turn. This looks at the text itself."""
    tallies: list[Tally] = []
    for context in contexts:
        shown = " ".join(" ".join(context.records[:LEAD_AT]).lower().split())
        is_held = context.prediction.reference.lower().rstrip(".") in shown
        tallies.append((question_group(context.prediction), is_held, 1))
    return tallies


def recall_table(runs: Runs) -> Table:
    dense = recall(runs["dense"], LEAD_AT)
    rows: list[list[Cell]] = []
    for name, contexts in runs.items():
        own = recall(contexts, LEAD_AT)
        row: list[Cell] = [name, len(own), *(rate(recall(contexts, k)) for k in PAPER_KS), rate_interval(own)]
        row += [(rate(own) or 0.0) - (rate(dense) or 0.0), difference_interval(own, dense)]
        rows.append([*row, rate(holds_reference(contexts))])
    columns = ["Context", "Questions", *(f"At {k}" for k in PAPER_KS), f"95% CI at {LEAD_AT}"]
    return Table([*columns, "Lead over dense", "Paired 95% CI", "Holds the reference"], rows, "Recall")


def persona_table(runs: Runs) -> Table:
    rows = []
    for persona in dict.fromkeys(context.prediction.persona for context in runs["dense"]):
        own = [[one for one in contexts if one.prediction.persona == persona] for contexts in runs.values()]
        rows.append([persona, len(own[0]), *(rate(recall(contexts, LEAD_AT)) for contexts in own)])
    return Table(["Persona", "Questions", *runs], rows, f"Recall at {LEAD_AT}")


def main() -> None:
    parser = Parser(description=__doc__)
    parser.add_argument("--data", metavar="rhelm:DIR", required=True)
    parser.add_argument("--persona", metavar="NAME", nargs="+", default=())
    parser.add_argument("--external", action=BooleanOptionalAction, default=True)
    parser.add_argument("--date-filter", action=BooleanOptionalAction, default=True)
    parser.add_argument("--embedder", metavar="NAME", default=DEFAULT_EMBEDDER)
    parser.add_argument("--cache", metavar="DIR", type=Path)
    args = parser.parse_args()
    embedder = Embedder(args.embedder, args.cache)
    runs: dict[str, list[Context]] = {name: [] for name in RETRIEVERS}
    for persona in load_personas(args.data, args.persona):
        history = History.of(persona, external=args.external, date_filter=args.date_filter)
        for name, contexts in runs.items():
            contexts += retrieved_contexts(
                history, name, max(PAPER_KS), embedder if name in WITH_VECTORS else None
            )
    print(as_markdown([recall_table(runs), persona_table(runs)]))


if __name__ == "__main__":
    with console():
        main()
