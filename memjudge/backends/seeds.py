"""Seeding a sampled reply."""

from memjudge.backends.protocol import Sampling
from memjudge.pairs import digest
from memjudge.prompt import Chat


def request_seed(chat: Chat, sampling: Sampling) -> int:
    """A seed of the chat's own. With one seed for all, every verdict would get the same draw."""
    return int(digest(str(sampling.seed), chat.system, chat.user), 16) % 2**31
