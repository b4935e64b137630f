"""Ranking documents by a weighted sum of their features."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

from memjudge.qa.best.features import Features
from memjudge.qa.documents import Document, Query
from memjudge.qa.retrievers import Vectors

#: The weights were fitted to the 106 questions of this persona alone, with all-MiniLM-L6-v2.
TUNED_ON = "Jonas_Richter"
WEIGHTS = {
    "user words": 0.25,
    "user meaning": 0.81,
    "assistant words": 0.14,
    "assistant meaning": 0.04,
    "chunk words": 0.41,
    "chunk meaning": 0.69,
    "words of its day or file": 0.38,
    "best of its day or file": 0.05,
    "the one before": 0.08,
    "the one after": 0.04,
    "its upload": 0.10,
    "on a day that is named": 4.37,
    "recent": 1.28,
    "email": -3.05,
    "email, when asked of one": 4.87,
    "attachment": -4.37,
    "attachment, when asked of one": 4.11,
    "markup": -0.75,
}
# A chunk loses this for each better chunk of its file. With more, recall by file rises, but the chunk that
# holds the answer is found less often.
_SAME_FILE_PENALTY = 0.25
# The assistant mostly repeats the user, so its side of a turn is shown only to a question about its words.
_ASKS_OF_ASSISTANT = re.compile(
    r"(?i)\b(?:your|did you|you (?:\w+ly )?(?:\w+ed|said|gave|wrote|told|made))\b"
)


class BestRetriever:
    def __init__(self, documents: Sequence[Document], vectors: Vectors) -> None:
        self._documents = documents
        self._features = Features(documents, vectors)

    def search(self, query: Query, k: int) -> list[Document]:
        visible = query.visible(self._documents)
        if not len(visible):
            return []
        scores = np.zeros(len(visible))
        for name, values in self._features.of(query, visible).items():
            scores += WEIGHTS[name] * values

        wants_assistant = _ASKS_OF_ASSISTANT.search(query.text)
        better_chunks: Counter[str] = Counter()
        ranked = []
        for place in np.argsort(-scores, kind="stable"):
            document, score = self._documents[visible[place]], scores[place]
            if not document.is_turn:
                score -= _SAME_FILE_PENALTY * better_chunks[document.name]
                better_chunks[document.name] += 1
            comes_last = document.kind == "assistant" and not wants_assistant
            ranked.append((comes_last, -score, document))
        ranked.sort(key=lambda entry: entry[:2])
        return [document for _, _, document in ranked[:k]]
