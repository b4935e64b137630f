"""What the models on this machine have in common, and which requests go through one together."""

from collections.abc import Iterator, Sequence
from os.path import commonprefix
from typing import Any, Generic, TypeVar

from memjudge.backends.protocol import BackendOptions, Completion, ModelInfo, Odds, Sampling
from memjudge.errors import MemjudgeError
from memjudge.prompt import Chat, Choice

Encoder = TypeVar("Encoder")

_CHARACTERS_PER_TOKEN = 3
_HEADING_TOKENS = 64


class LocalBackend(Generic[Encoder]):
    """A loaded model. Each kind of model says how to batch requests, and how to answer one batch."""

    def __init__(
        self, model: Any, encoder: Encoder, info: ModelInfo, batch_tokens: int = BackendOptions.batch_tokens
    ) -> None:
        self.model = model
        self.encoder = encoder
        self.info = info
        self.batch_tokens = batch_tokens
        self.max_length: int = info.settings["max_length"]

    def choose(self, requests: Sequence[Choice]) -> Iterator[tuple[int, Odds]]:
        for batch in self.batches(requests):
            yield from zip(batch, self.choose_batch([requests[index] for index in batch]), strict=True)

    def write(self, chats: Sequence[Chat], sampling: Sampling) -> Iterator[tuple[int, Completion]]:
        raise MemjudgeError(f"{self.info.model} only gives scores, and cannot write")

    def close(self) -> None:
        self.model = None

    def batches(self, requests: Sequence[Choice]) -> list[list[int]]:
        """The indices of the requests for each call of ``choose_batch``."""
        return [[index] for index in range(len(requests))]

    def choose_batch(self, requests: Sequence[Choice]) -> list[Odds]:
        """A model in training makes one forward pass here, even with nothing to answer.

        The ranks that share its weights move in step.
        """
        raise NotImplementedError


def batches(
    requests: Sequence[Chat | Choice], batch_tokens: int, *, prefixes_are_shared: bool
) -> list[list[int]]:
    """The requests' indices in batches of about ``batch_tokens``. Only a chat and its twin may pass it.

    Where ``prefixes_are_shared``, what a chat shares with the one before it is free, so the order is kept.
    Otherwise rows are padded, so chats of like length go together, shortest first.
    """
    chats = list(map(_chat_of, requests))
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


def deal(
    requests: Sequence[Chat | Choice], groups: list[list[int]], copies: int, groups_a_round: int
) -> Iterator[list[list[int]]]:
    """For each round, the requests' indices for each copy of a model, with about as much text in each.

    A group stays whole. Groups of like size share a round, since it lasts as long as its slowest copy.
    """

    def size(group: list[int]) -> int:
        return 1 + sum(len(_chat_of(requests[index]).user) for index in group)

    groups = sorted(groups, key=size)
    for start in range(0, len(groups), copies * groups_a_round):
        shares: list[list[int]] = [[] for _ in range(copies)]
        loads = [0] * copies
        for group in reversed(groups[start : start + copies * groups_a_round]):
            lightest = loads.index(min(loads))
            shares[lightest] += group
            loads[lightest] += size(group)
        yield [sorted(share) for share in shares]


def _chat_of(request: Chat | Choice) -> Chat:
    return request.chat if isinstance(request, Choice) else request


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
