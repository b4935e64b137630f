"""Lexical baselines: rules that compare a trajectory with the question, the query and itself.

They understand nothing, but unlike a leak they are partly fair: a faithful memory does share its source's
words. Each takes one number from a trajectory, and picks the side whose number is greater.
"""

import re
import zlib
from collections import Counter
from itertools import chain
from math import fsum, log1p

import numpy as np

from memjudge.pairs import Pair
from memjudge.text.words import words

MAX_QUERY_CHARS = 1000
MAX_ANSWER_CHARS = 300
MAX_WHOLE_CHARS = 24_000  # of both sides together
MAX_COMPRESSED_CHARS = 8000

_QUERY_MARKS = ("[Question]", "Query:")
_SENTENCE_END = re.compile(r"[.!?]\s|[\n\u3002\uff01\uff1f]")
_ANSWER_MARKS = ("\\boxed{", "Answer:", "answer:")


def lexical_measures(pair: Pair) -> tuple[dict[str, float], dict[str, float]]:
    """Each rule's number for the better side, and for the worse."""
    question, query = _Text(pair.question), _Text(query_of(pair.question))
    better, worse = _parts_to_read(pair.better, pair.worse)
    return _measure(better, pair.better, question, query), _measure(worse, pair.worse, question, query)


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


class _Text:
    """A text's words, whatever their case."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.words = _words_by_line(text.lower())
        self.uses = Counter(self.words)
        self._hashes = np.fromiter(map(hash, self.words), np.int64, len(self.words))
        self.bigrams = self.ngrams(2)

    def ngrams(self, size: int) -> np.ndarray:
        """A hash of each distinct run of so many words. Sets of tuples are several times as slow."""
        runs = self._hashes
        for offset in range(1, size):
            runs = runs[:-1] * 1_000_003 + self._hashes[offset:]
        runs = np.sort(runs)
        return np.append(runs[:1], runs[1:][runs[1:] != runs[:-1]])  # np.unique is ten times as slow

    def shared_bigrams(self, other: "_Text") -> int:
        return len(np.intersect1d(self.bigrams, other.bigrams, assume_unique=True))


def _words_by_line(text: str) -> list[str]:
    """Words are found much faster in a line that is all ASCII."""
    return words(text) if text.isascii() else list(chain.from_iterable(map(words, text.split("\n"))))


def _measure(excerpt: str, trajectory: str, question: _Text, query: _Text) -> dict[str, float]:
    side = _Text(excerpt)
    return {
        **_against_question(side, question, query),
        **_against_query(side, question, query),
        **_of_answer(_Text(answer_of(trajectory)), side, question, query),
        **_against_itself(side),
    }


def _against_question(side: _Text, question: _Text, query: _Text) -> dict[str, float]:
    supported = side.uses.keys() & question.uses.keys()
    unsupported = side.uses.keys() - supported
    supported_bigrams = side.shared_bigrams(question)
    context_size = len(question.words) - len(query.words)
    late_words = question.words[context_size * 3 // 4 : context_size]
    capitalised = {word.lower() for word in set(_words_by_line(side.text)) if word[0].isupper()}
    return {
        "more_question_words": len(supported),
        "more_question_bigrams": supported_bigrams,
        "more_rare_question_words": sum(question.uses[word] == 1 for word in supported),
        "more_late_question_words": len(supported.intersection(late_words)),
        "higher_share_of_supported_words": _share(len(supported), len(side.uses)),
        "higher_share_of_supported_bigrams": _share(supported_bigrams, len(side.bigrams)),
        "higher_share_of_supported_uses": _share(sum(side.uses[word] for word in supported), len(side.words)),
        "fewer_unsupported_words": -len(unsupported),
        "fewer_unsupported_bigrams": supported_bigrams - len(side.bigrams),
        "fewer_unsupported_names": -len(unsupported & capitalised),
        "fewer_unsupported_numbers": -sum(word[0].isdecimal() for word in unsupported),
    }


def _against_query(side: _Text, question: _Text, query: _Text) -> dict[str, float]:
    uses = {word: side.uses[word] for word in query.uses}
    weighted = (log1p(count) / max(question.uses[word], 1) for word, count in uses.items())
    return {
        "more_query_words": sum(map(bool, uses.values())),
        "more_query_bigrams": side.shared_bigrams(query),
        "more_uses_of_query_words": sum(uses.values()),
        "more_uses_of_rare_query_words": fsum(weighted),
    }


def _of_answer(answer: _Text, side: _Text, question: _Text, query: _Text) -> dict[str, float]:
    in_context = [max(question.uses[word] - query.uses[word], 0) for word in answer.uses]
    in_trajectory = [side.uses[word] - count for word, count in answer.uses.items()]
    return {
        "answer_in_context": _share(sum(map(bool, in_context)), len(answer.uses)),
        "answer_often_in_context": _share(sum(in_context), len(answer.uses)),
        "answer_often_in_trajectory": _share(sum(in_trajectory), len(answer.uses)),
        "longer_answer": len(answer.words),
    }


def _against_itself(side: _Text) -> dict[str, float]:
    lines, count = [line for line in side.text.split("\n") if line], len(side.words)
    raw = side.text[:MAX_COMPRESSED_CHARS].encode("utf-8", "surrogatepass")
    compressed = len(zlib.compress(raw, 1))
    return {
        "more_words": count,
        "more_distinct_words": len(side.uses),
        "fewer_words_used_once": -sum(uses == 1 for uses in side.uses.values()),
        "fewer_repeated_words": _share(len(side.uses), count),
        "fewer_repeated_bigrams": _share(len(side.bigrams), count - 1),
        "fewer_repeated_trigrams": _share(len(side.ngrams(3)), count - 2),
        "fewer_repeated_lines": len(set(lines)) - len(lines),
        "compresses_better": _share(len(raw), compressed),
        "smaller_when_compressed": -compressed,
    }


def _share(part: int, whole: int) -> float:
    return part / whole if whole > 0 else 0.0
