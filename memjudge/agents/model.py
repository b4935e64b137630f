"""A model as an agent uses it: chats in, and replies out in the same order."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from memjudge.agents.cache import ReplyCache
from memjudge.agents.rollouts import Failure
from memjudge.backends.protocol import Backend, Completion, Sampling
from memjudge.pairs import digest
from memjudge.prompt import Chat
from memjudge.prompt.thoughts import split_thought

#: MemAgent's, whose loop the benchmark's agents follow.
DEFAULT_SAMPLING = Sampling(max_new_tokens=1024, temperature=0.7, top_p=0.95, seed=0)


@dataclass(frozen=True)
class Written:
    text: str  # without the model's thinking
    cut_off: bool


class AgentModel:
    def __init__(
        self,
        backend: Backend,
        sampling: Sampling = DEFAULT_SAMPLING,
        replies: ReplyCache | None = None,
        thinking: bool = False,
    ) -> None:
        self.backend = (replies or ReplyCache()).wrap(backend)
        self.sampling = sampling
        self.thinking = thinking

    def sample(self, chats: Sequence[Chat], draw: str) -> list[Written | Failure]:
        """One chat always gets one reply for one ``draw``. Another name is a new draw."""
        if self.sampling.temperature == 0:
            return self.likeliest(chats)
        seed = int(digest(str(self.sampling.seed), draw), 16) % 2**31
        return self._write(chats, replace(self.sampling, seed=seed))

    def likeliest(self, chats: Sequence[Chat]) -> list[Written | Failure]:
        """Greedy replies."""
        return self._write(chats, Sampling(self.sampling.max_new_tokens))

    def _write(self, chats: Sequence[Chat], sampling: Sampling) -> list[Written | Failure]:
        chats = [replace(chat, thinking=self.thinking) for chat in chats]
        completions = dict(self.backend.write(chats, sampling))
        return [_read(completions[index]) for index in range(len(chats))]


def _read(completion: Completion) -> Written | Failure:
    if completion.status == "too_long":
        size = f" of {completion.prompt_tokens} tokens" if completion.prompt_tokens else ""
        return Failure("too_long", f"a prompt{size} does not fit the model's window")
    if completion.status != "ok":
        return Failure(completion.status, completion.error or "the server gave no reply")
    text = split_thought(completion.text, completion.in_thought)[1].strip()
    if completion.cut_off and completion.thought and not text:
        return Failure("unparsed", "a reply ran out of tokens while thinking; raise --max-new-tokens")
    return Written(text, completion.cut_off)
