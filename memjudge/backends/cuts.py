"""Noticing that a server has cut a prompt to fit its window, as Ollama does without saying so."""

import re
from collections.abc import Callable

from memjudge.prompt.chat import Messages

_SMALLEST_WINDOW = 500
_PADDING_TOKENS = 64
# Chinese, Japanese and Korean, in which a token can hold a word of several characters.
_IDEOGRAPH = re.compile(r"[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]")
_WORD = re.compile(r"\w+")


class CutDetector:
    """Works from the server's count of a prompt's tokens, since its tokenizer is not known."""

    def __init__(self, count_tokens: Callable[[Messages], int | None], *, known_to_cut: bool) -> None:
        """``count_tokens`` sends a prompt only for the server's count of it."""
        self._count_tokens = count_tokens
        self._known_to_cut = known_to_cut
        self._largest_whole = 0  # the window is known to be larger than this

    def was_cut(self, messages: Messages, tokens: int | None) -> bool:
        if tokens is None or tokens < _SMALLEST_WINDOW:
            return False
        text = "\n".join(message["content"] for message in messages)
        rest, ideographs = _IDEOGRAPH.subn(" ", text)
        words = len(_WORD.findall(rest))
        if tokens < 0.8 * words + 0.3 * ideographs:  # fewer than any tokenizer would give
            return True

        # A smaller cut takes a second request to see. An API charges for that, so it needs a cause.
        ample = max(len(rest) / 4, len(re.findall(r"\w+|\S", rest))) + 1.5 * ideographs
        if tokens <= self._largest_whole or not (
            self._known_to_cut or (tokens < ample and _is_round(tokens))
        ):
            return False
        *earlier, last = messages
        padded = self._count_tokens([*earlier, {**last, "content": last["content"] + " x" * _PADDING_TOKENS}])
        if padded is not None and padded < tokens + _PADDING_TOKENS // 2:
            return True
        self._largest_whole = max(self._largest_whole, tokens)
        return False


def _is_round(tokens: int) -> bool:
    """Whether this could be the size of a window, give or take the few tokens that a server sets aside."""
    return any((tokens + 8) % unit <= 16 for unit in (1000, 1024))
