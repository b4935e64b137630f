"""Cutting a file into the chunks that RHELM's harness gets from LangChain's recursive splitter."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

CHUNK_CHARS = 500
OVERLAP_CHARS = 50
_SEPARATORS = ("\n\n", "\n", " ")  # from the best place for a cut to the worst


def chunks(text: str, separators: Sequence[str] = _SEPARATORS) -> Iterator[str]:
    """Short pieces are joined into chunks. A piece that is too long is cut at the next kind of separator."""
    if not separators:
        yield from _joined(text)
        return
    first, *others = text.split(separators[0])
    pieces = [first, *(separators[0] + piece for piece in others)]
    for is_short, run in groupby(pieces, lambda piece: len(piece) < CHUNK_CHARS):
        if is_short:
            yield from _joined(run)
        else:
            for piece in run:
                yield from chunks(piece, separators[1:])


def _joined(pieces: Iterable[str]) -> Iterator[str]:
    """Each chunk opens with the last pieces of the one before, as many as the overlap has room for."""
    held: deque[str] = deque()
    size = 0
    for piece in pieces:
        if size + len(piece) > CHUNK_CHARS:
            if chunk := "".join(held).strip():
                yield chunk
            while size > OVERLAP_CHARS or size + len(piece) > CHUNK_CHARS:
                size -= len(held.popleft())
        held.append(piece)
        size += len(piece)
    if chunk := "".join(held).strip():
        yield chunk
