"""Lexical baselines: rules that compare a trajectory with the question, the query and itself.

They understand nothing, but unlike a leak they are partly fair: a faithful memory does share its source's
words. Each takes one number from a trajectory, and picks the side whose number is greater.
"""

import re
import zlib
from collections import Counter

import numpy as np

from memjudge.data.words import Words, count_shared, distinct
from memjudge.pairs import Pair

MAX_QUERY_CHARS = 1000
MAX_ANSWER_CHARS = 300
MAX_WHOLE_CHARS = 24_000  # of both sides together
MAX_COMPRESSED_CHARS = 8000  # zlib costs more than any other rule

_QUERY_MARKS = ("[Question]", "Query:")
_SENTENCE_END = re.compile(r"[.!?]\s|[\n\u3002\uff01\uff1f]")
_ANSWER_MARKS = ("\\boxed{", "Answer:", "answer:")


def lexical_measures(pair: Pair) -> tuple[dict[str, float], dict[str, float]]:
    """Each rule's number for the better side, and for the worse."""
    question = _Question(pair.question)
    better, worse = _parts_to_read(pair.better, pair.worse)
    return _measure(better, pair.better, question), _measure(worse, pair.worse, question)


def query_of(question: str) -> str:
    """What is asked, without its context: the text after the benchmark's mark, or the last sentence."""
    end = question[-MAX_QUERY_CHARS:].rstrip()
    for mark in _QUERY_MARKS:
        if mark in end:
            return end.rpartition(mark)[2]
    return _SENTENCE_END.split(end[:-1])[-1] + end[-1:]


def answer_of(trajectory: str) -> str:
    """The last boxed or labelled answer near the end; failing that, the last line."""
    end = trajectory[-10 * MAX_ANSWER_CHARS :].rstrip()
    for mark in _ANSWER_MARKS:
        if mark in end:
            line = end.rpartition(mark)[2].lstrip().partition("\n")[0]
            return line.partition("}")[0][:MAX_ANSWER_CHARS]
    return end.rpartition("\n")[2][-MAX_ANSWER_CHARS:]


def _parts_to_read(better: str, worse: str) -> tuple[str, str]:
    """Short sides whole; of long ones, every line that the other side lacks.

    Reading only a sample would be cheaper still, but it misses what solves long pairs.
    """
    if len(better) + len(worse) <= MAX_WHOLE_CHARS:
        return better, worse
    first, second = Counter(_lines(better)), Counter(_lines(worse))
    return _surplus(first, second), _surplus(second, first)


def _surplus(lines: Counter[str], others: Counter[str]) -> str:
    return "".join(
        [f"{line}\n" * extra for line, count in lines.items() if (extra := count - others.get(line, 0)) > 0]
    )


def _lines(text: str) -> list[str]:
    if not text.startswith("[{'id': "):
        return text.split("\n")
    # A Mem0 dump is one line, whose ids and dates differ even where its memories are the same.
    return [entry.partition(", 'hash': ")[0] for entry in text.split("'memory': ")[1:]] or [text]


class _Question:
    """What the rules need of a question, worked out once for both sides."""

    def __init__(self, text: str) -> None:
        self.words = Words(text)
        self.query = Words(query_of(text))
        self.query_weights = 1 / np.maximum(self.words.uses(self.query.vocabulary), 1)
        context_size = len(self.words) - len(self.query)
        self.late_words = distinct(self.words.in_order[context_size * 3 // 4 : context_size])

    def uses_in_context(self, words: np.ndarray) -> np.ndarray:
        return np.maximum(self.words.uses(words) - self.query.uses(words), 0)


def _measure(excerpt: str, trajectory: str, question: _Question) -> dict[str, float]:
    words = Words(excerpt)
    return {
        **_against_question(words, question),
        **_against_query(words, question),
        **_of_answer(Words(answer_of(trajectory)), words, question),
        **_against_itself(excerpt, words),
    }


def _against_question(words: Words, question: _Question) -> dict[str, float]:
    asked = question.words
    uses = asked.uses(words.vocabulary)
    own_uses = words.vocabulary_uses
    shared_words = int(np.count_nonzero(uses))
    shared_bigrams = count_shared(words.bigrams, asked.bigrams)
    return {
        "more_question_words": shared_words,
        "more_question_bigrams": shared_bigrams,
        "more_rare_question_words": int(np.count_nonzero(uses == 1)),
        "more_late_question_words": count_shared(words.vocabulary, question.late_words),
        "higher_share_of_supported_words": _share(shared_words, len(words.vocabulary)),
        "higher_share_of_supported_bigrams": _share(shared_bigrams, len(words.bigrams)),
        "higher_share_of_supported_uses": _share(int(own_uses[uses > 0].sum()), len(words)),
        "fewer_unsupported_words": shared_words - len(words.vocabulary),
        "fewer_unsupported_bigrams": shared_bigrams - len(words.bigrams),
        "fewer_unsupported_names": -_count_missing(words.names, asked),
        "fewer_unsupported_numbers": -_count_missing(words.numbers, asked),
    }


def _against_query(words: Words, question: _Question) -> dict[str, float]:
    uses = words.uses(question.query.vocabulary)
    return {
        "more_query_words": int(np.count_nonzero(uses)),
        "more_query_bigrams": count_shared(words.bigrams, question.query.bigrams),
        "more_uses_of_query_words": int(uses.sum()),
        "more_uses_of_rare_query_words": float(np.log1p(uses) @ question.query_weights),
    }


def _of_answer(answer: Words, words: Words, question: _Question) -> dict[str, float]:
    in_context = question.uses_in_context(answer.vocabulary)
    in_trajectory = words.uses(answer.vocabulary) - answer.uses(answer.vocabulary)
    size = len(answer.vocabulary)
    return {
        "answer_in_context": _share(int(np.count_nonzero(in_context)), size),
        "answer_often_in_context": _share(int(in_context.sum()), size),
        "answer_often_in_trajectory": _share(int(in_trajectory.sum()), size),
        "longer_answer": len(answer),
    }


def _against_itself(text: str, words: Words) -> dict[str, float]:
    lines = [line for line in text.split("\n") if line]
    raw = text[:MAX_COMPRESSED_CHARS].encode("utf-8", "surrogatepass")
    compressed = len(zlib.compress(raw, 1))
    return {
        "more_words": len(words),
        "more_distinct_words": len(words.vocabulary),
        "fewer_words_used_once": -int(np.count_nonzero(words.vocabulary_uses == 1)),
        "fewer_repeated_words": _share(len(words.vocabulary), len(words)),
        "fewer_repeated_bigrams": _share(len(words.bigrams), len(words) - 1),
        "fewer_repeated_trigrams": _share(len(words.trigrams), len(words) - 2),
        "fewer_repeated_lines": len(set(lines)) - len(lines),
        "compresses_better": _share(len(raw), compressed),
        "smaller_when_compressed": -compressed,
    }


def _count_missing(hashes: np.ndarray, text: Words) -> int:
    return len(hashes) - count_shared(hashes, text.vocabulary)


def _share(part: int, whole: int) -> float:
    return part / whole if whole > 0 else 0.0
