"""LongMemEval: questions about a user's dated chats with an assistant (MIT licence)."""

import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from pathlib import Path
from typing import Literal

from memjudge.data.sources import Request
from memjudge.data.sources.corpus import Document, Evidence, Passage, Question, find_evidence, split_sentences
from memjudge.data.sources.simulation.building import DIALOGUE, corpus_pairs
from memjudge.data.sources.simulation.english import details_of, has_figure, key_terms, word_list
from memjudge.errors import MemjudgeError
from memjudge.files.rows import read_rows
from memjudge.files.text import validated
from memjudge.pairs import Pair, digest

logger = logging.getLogger(__name__)

# As in "5 days. 6 days (including the last day) is also acceptable."
_OTHER_ANSWER = re.compile(r"(?<=\.) (?:[^.]|\.\d){1,200} also acceptable.*")


@dataclass
class _Turn:
    role: Literal["user", "assistant"]
    content: str
    has_answer: bool = False


@dataclass
class _Row:
    question_id: str
    question_type: str
    question: str
    answer: str | int | float
    haystack_dates: list[str]
    haystack_sessions: list[list[_Turn]]


def build(request: Request) -> Iterator[Pair]:
    return corpus_pairs("longmemeval", request.read(read), request, usual=DIALOGUE)


def read(path: Path) -> list[Document]:
    documents = []
    for line, values in read_rows(path):
        row = validated(_Row, values, f"{path}:{line}")
        # A question that ends in _abs has no answer, and repeats the chats of one that has.
        is_answerable = not row.question_id.endswith("_abs")
        documents.append(_document(row, f"{path}:{line}") if is_answerable else None)
    if unused := sum(not (document and document.questions) for document in documents):
        logger.warning("%d of %d questions are left out: no turn answers them", unused, len(documents))
    return [document for document in documents if document]


def _document(row: _Row, where: str) -> Document:
    # A long context holds several users' chats, so each user needs a name.
    names = word_list("first_names")
    user = names[int(digest(row.question_id), 16) % len(names)]
    answer, passages, evidence = _OTHER_ANSWER.sub("", str(row.answer)), [], []
    for start, turns in sorted(_sessions(row, where), key=lambda session: session[0]):
        for number, turn in enumerate(turns):
            is_user = turn.role == "user"
            time = start + timedelta(minutes=number)
            passage = Passage(
                split_sentences(turn.content), user if is_user else "Assistant", time, background=not is_user
            )
            passages.append(passage)
            if turn.has_answer and passage.sentences:
                evidence.append(find_evidence(passage, row.question, answer))
    if row.question_type == "knowledge-update":
        evidence = _as_update(evidence, row.question, answer)
    evidence = _with_figures(evidence, row.question, answer)
    extras = {"question_id": row.question_id, "question_type": row.question_type}
    question = Question(f"{user} asks: {row.question}", answer, evidence, extras)
    return Document(row.question_id, passages, [question] if evidence else [])


def _sessions(row: _Row, where: str) -> list[tuple[datetime, list[_Turn]]]:
    try:
        times = [datetime.strptime(date[:10] + date[-6:], "%Y/%m/%d %H:%M") for date in row.haystack_dates]
        return list(zip(times, row.haystack_sessions, strict=True))
    except ValueError:
        raise MemjudgeError(f"{where}: each session needs a date such as '2023/04/11 (Tue) 07:47'") from None


def _with_figures(evidence: list[Evidence], question: str, answer: str) -> list[Evidence]:
    """An answer that no sentence states is worked out, and may need any figure in the marked turns."""
    answered = key_terms(answer) - key_terms(question)
    if answered and any(answered <= key_terms(item.sentence) for item in evidence):
        return evidence
    return [
        Evidence(item.passage, sentence)
        for item in evidence
        for sentence in dict.fromkeys(item.passage.sentences)
        if sentence == item.sentence or has_figure(sentence)
    ]


def _as_update(evidence: list[Evidence], question: str, answer: str) -> list[Evidence]:
    """Of two statements, the later replaces the earlier if it alone has the answer and both give a value."""
    if len(evidence) != 2:
        return evidence
    asked, (old, new) = key_terms(question), evidence
    answered = key_terms(answer) - asked
    if not answered or not answered <= key_terms(new.sentence) or answered <= key_terms(old.sentence):
        return evidence
    kinds = {detail.broad_kind for detail in details_of(new.sentence) if key_terms(detail.text) & answered}
    has_old_value = any(
        detail.broad_kind in kinds - {"thing"}
        and not key_terms(detail.text) <= key_terms(new.sentence) | asked
        for detail in details_of(old.sentence)
    )
    is_same_fact = len(asked & key_terms(old.sentence) & key_terms(new.sentence)) >= 2
    return [replace(new, replaces=old) if has_old_value and is_same_fact else new]
