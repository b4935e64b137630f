"""Cutting a text into the chunks that an agent reads. Nothing is left out."""

import re
from collections.abc import Iterator, Sequence

from memjudge.data.sources.token_counts import TokenCounter

#: Of a passage, or a piece of a long one: the passage's index, and the text.
Piece = tuple[int, str]

_BREAKS = [re.compile(pattern) for pattern in (r"\n", r"[.!?] |\u3002", " ")]
_estimate = TokenCounter().count


def cut_chunks(passages: Sequence[str], chunk_tokens: int) -> list[str]:
    """Chunks of up to about ``chunk_tokens``. A passage is cut only if it is longer than that."""
    return [joined(chunk) for chunk in pack(passages, chunk_tokens)]


def pack(passages: Sequence[str], chunk_tokens: int) -> list[list[Piece]]:
    """The pieces of each chunk."""
    chunks: list[list[Piece]] = []
    room = 0
    for index, passage in enumerate(passages):
        for text in _pieces(passage.strip(), chunk_tokens):
            size = _estimate(text)
            if size > room or not chunks:
                chunks.append([])
                room = chunk_tokens
            chunks[-1].append((index, text))
            room -= size
    return chunks


def joined(pieces: Sequence[Piece]) -> str:
    return "\n".join(text for _, text in pieces)


def _pieces(text: str, most_tokens: int) -> Iterator[str]:
    """The text, halved until each piece fits."""
    if len(text) == 1 or (text and _estimate(text) <= most_tokens):
        yield text
    elif text:
        cut = _best_cut(text)
        yield from _pieces(text[:cut].strip(), most_tokens)
        yield from _pieces(text[cut:].strip(), most_tokens)


def _best_cut(text: str) -> int:
    """The end of a line, sentence or word that is nearest to the middle, and not far from it."""
    middle = len(text) // 2
    for pattern in _BREAKS:
        ends = [found.end() for found in pattern.finditer(text, middle // 4, len(text) - middle // 4 - 1)]
        if ends:
            return min(ends, key=lambda end: abs(end - middle))
    return middle
