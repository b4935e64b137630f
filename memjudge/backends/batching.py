"""Which chats go through a local model together."""

from collections.abc import Sequence
from os.path import commonprefix

from memjudge.prompt import Chat

_CHARACTERS_PER_TOKEN = 3
_HEADING_TOKENS = 64


def batches(chats: Sequence[Chat], batch_tokens: int, *, prefixes_are_shared: bool) -> list[list[int]]:
    """The chats' indices in batches of about ``batch_tokens``. Only a chat and its twin may pass it.

    Where ``prefixes_are_shared``, what a chat shares with the one before it is free, so the order is kept.
    Otherwise rows are padded, so chats of like length go together, shortest first.
    """
    sizes = [_tokens(chat.system) + _tokens(chat.user) for chat in chats]
    shared = [0.0] + [_shared_tokens(chats[i - 1], chats[i]) for i in range(1, len(chats))]

    units: list[list[int]] = []
    for index in range(len(chats)):
        # Any two chats share the instructions and a heading. Twins share their question too.
        shares_question = shared[index] - _tokens(chats[index].system) > _HEADING_TOKENS
        if shares_question and len(units[-1]) == 1:
            units[-1].append(index)
        else:
            units.append([index])
    if not prefixes_are_shared:
        units.sort(key=lambda unit: sizes[unit[0]])

    free = shared if prefixes_are_shared else [0.0] * len(chats)
    made: list[list[int]] = []
    room = 0.0
    for unit in units:
        size = sum(sizes[index] - free[index] for index in unit)
        if size > room or not made:
            made.append([])
            room = batch_tokens - free[unit[0]]  # a batch's first chat has nothing to borrow from
        made[-1] += unit
        room -= size
    return made


def _tokens(text: str) -> float:
    """An estimate, so that nothing is tokenised twice. Outside ASCII, a token can be as little as a byte."""
    if text.isascii():
        return len(text) / _CHARACTERS_PER_TOKEN
    plain = len(text.encode("ascii", "ignore"))
    return plain / _CHARACTERS_PER_TOKEN + len(text.encode("utf-8", "replace")) - plain


def _shared_tokens(earlier: Chat, chat: Chat) -> float:
    if earlier.system != chat.system:
        return 0
    shared = commonprefix([earlier.user, chat.user])  # noqa: RUF071  (texts, not paths)
    return _tokens(chat.system) + _tokens(shared)
