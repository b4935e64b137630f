"""Fit the weights of `memjudge qa --context best`, and print them for memjudge/qa/best_retriever.py.

python eval/studies/fit_retriever.py --data rhelm:RHELM/data
"""

import fnmatch
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax, logsumexp

from memjudge.cli.console import Parser, console
from memjudge.qa.best_retriever import TUNED_ON, WEIGHTS, Features
from memjudge.qa.history import History, cited_patterns, load_personas
from memjudge.qa.retrievers import DEFAULT_EMBEDDER, Embedder

WEIGHT_DECAY = 0.1


@dataclass(frozen=True)
class Example:
    features: np.ndarray  # a row for each turn or chunk that the question may see
    cited: list[np.ndarray]  # for each citation, which of the rows it names


def examples_of(history: History, embedder: Embedder) -> list[Example]:
    documents = history.reachable()
    texts = [document.text for document in documents] + [question.text for question in history.questions]
    features = Features(documents, dict(zip(texts, embedder.embed(texts)[0], strict=True)))
    examples = []
    for question in history.questions:
        query = history.query(question)
        visible = query.visible(documents)
        values = features.of(query, visible)
        # Both sides of a turn have the same values, so one stands for the turn.
        is_kept = [documents[number].kind != "assistant" for number in visible]
        names = [documents[number].name.lower() for number in visible[is_kept]]
        cited = [np.isin(names, fnmatch.filter(names, one)) for one in cited_patterns(question.references)]
        rows = np.column_stack([values[name] for name in WEIGHTS])[is_kept]
        examples.append(Example(rows, [is_named for is_named in cited if is_named.any()]))
    return examples


def loss(weights: np.ndarray, examples: Sequence[Example]) -> float:
    """The cross-entropy of each citation, under a softmax over the rows. Every question counts the same."""
    total = WEIGHT_DECAY * float(weights @ weights) / 2
    for example in examples:
        shares = log_softmax(example.features @ weights)
        total -= sum(logsumexp(shares[is_named]) / len(example.cited) for is_named in example.cited)
    return total


def main() -> None:
    parser = Parser(description=__doc__)
    parser.add_argument("--data", metavar="rhelm:DIR", required=True)
    parser.add_argument("--persona", metavar="NAME", nargs="+", default=[TUNED_ON])
    parser.add_argument("--embedder", metavar="NAME", default=DEFAULT_EMBEDDER)
    parser.add_argument("--cache", metavar="DIR", type=Path)
    args = parser.parse_args()
    embedder = Embedder(args.embedder, args.cache)
    examples = []
    for persona in load_personas(args.data, args.persona):
        examples += examples_of(History.of(persona, external=True, date_filter=True), embedder)
    fitted = minimize(loss, np.zeros(len(WEIGHTS)), (examples,), method="L-BFGS-B")
    print(json.dumps(dict(zip(WEIGHTS, fitted.x.round(2), strict=True)), indent=4))


if __name__ == "__main__":
    with console():
        main()
