"""A run's scores for a terminal."""

from memjudge.qa.scores import Scores
from memjudge.reporting.qa.captions import RECALL, cautions, name_data, name_method
from memjudge.reporting.qa.published import RECALL_NOTE, paper_recall, published_tables
from memjudge.reporting.qa.tables import run_tables
from memjudge.tables import as_text, count, show, wrap


def format_scores(scores: Scores) -> str:
    above = [f"Data: {name_data(scores)}", f"Method: {name_method(scores)}"]
    below = ["Rates are in percent."]
    if not scores["run"]["recall_only"]:
        interval = f" {show(scores['interval'])}" if scores["interval"] else ""
        above.append(
            f"Accuracy: {show(scores['accuracy'])}{interval} on {count(scores['graded'], 'graded answer')}"
        )
    if scores["contains_answer"] is not None:
        below.append(
            f"With no grader: {show(scores['contains_answer'])}% of the answers hold the reference word for "
            f"word, and {show(scores['exact_match'])}% equal it."
        )
    if scores["recall"]:
        below.append(f"{RECALL} {RECALL_NOTE}" if paper_recall(scores) else RECALL)

    blocks = ["\n".join(map(wrap, above)), *map(as_text, run_tables(scores))]
    for table in published_tables({"this run": scores}):
        blocks.append("\n".join([table.title, as_text(table), wrap(table.caption)]))
    blocks.append("\n".join(map(wrap, [*below, *cautions(scores)])))
    return "\n\n".join(blocks)
