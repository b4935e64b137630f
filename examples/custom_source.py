"""A source of your own: a reader of your corpus, and one entry in the dict of sources.

    python examples/custom_source.py data build --source faq:FILE --length 2k --out faq.jsonl

FILE has a JSON line for each article: {"title": ..., "text": ..., "question": ..., "answer": ...}.
"""

import sys
from collections.abc import Iterator

from memjudge import Pair
from memjudge.cli.main import main
from memjudge.data.sources import SOURCES, Request, Source
from memjudge.data.sources.corpus import Document, Passage, Question, find_evidence, split_sentences
from memjudge.data.sources.simulation.building import REASONING, corpus_pairs
from memjudge.files.rows import read_rows


def build(request: Request) -> Iterator[Pair]:
    documents = []
    for _, row in read_rows(request.path):
        passage = Passage(split_sentences(row["text"]), title=row["title"])
        evidence = find_evidence(passage, row["question"], row["answer"])
        question = Question(row["question"], row["answer"], [evidence])
        documents.append(Document(row["title"], [passage], [question]))
    return corpus_pairs("faq", documents, request, usual=REASONING)


SOURCES["faq"] = Source(build, reads="FILE")

if __name__ == "__main__":
    sys.exit(main())
