"""What an agent's model is told, and having it make the updates that are due.

Every agent writes through here, so any gate fits any agent.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from memjudge.agents.rollouts import Draft, Failure
from memjudge.backends.protocol import Backend, Completion, Sampling
from memjudge.pairs import digest
from memjudge.prompt import Chat, Prompt, escape

# The prompts. Mem0 brings its own.

_ROLE = "You keep brief notes on a long text."
# The request comes last, and no slot is ever shown empty: a small model copies whatever else it is shown.
_FIRST = Prompt('<text>\n{section}\n</text>\n\nWrite only the facts that help to answer "{question}"', _ROLE)
_UPDATE = Prompt(
    "<notes>\n{memory}\n</notes>\n<text>\n{section}\n</text>\n\n"
    'Update the notes with the text. Write only the latest facts that help to answer "{question}"',
    _ROLE,
)
_MERGE = Prompt(
    "{memories}\n\nMerge the notes, which are in order. "
    'Write only the latest facts that help to answer "{question}"',
    _ROLE,
)
_ANSWER = Prompt(
    "<notes>\n{memory}\n</notes>\n\n{question}", "Answer from the notes, in as few words as you can."
)
_REWRITE = Prompt(
    "Your last reply was:\n{draft}\n\nA check found this fault:\n{fault}\n\nReply again, without it."
)
_ANY_QUESTION = "What facts, people, dates and changes does the text tell of?"
_NOTES_TAG = re.compile("</?notes>")
_ECHOED_TAG = re.compile(r"\n?(?:</?(?:notes|text)>\s*)+")

#: Episodes record this, so that a run cannot resume under other prompts.
PROMPTS_ID = digest(*(prompt.id for prompt in (_FIRST, _UPDATE, _MERGE, _ANSWER, _REWRITE)), _ANY_QUESTION)


def update_chat(question: str, memory: str, section: str) -> Chat:
    question = question or _ANY_QUESTION
    if not memory:
        return _FIRST.fill(question=question, section=section)
    return _UPDATE.fill(question=question, memory=memory, section=section)


def merge_chat(question: str, memories: Sequence[str]) -> Chat:
    listed = "\n".join(f"<notes>\n{escape(_NOTES_TAG, memory)}\n</notes>" for memory in memories)
    return _MERGE.fill(question=question or _ANY_QUESTION, memories=listed)


def notes_in(reply: str) -> list[str]:
    """The memory that a reply to either of those leaves. Models often repeat the prompt's tags around it."""
    return [_ECHOED_TAG.sub("\n", reply).strip()]


def answer_chat(question: str, memory: Sequence[str]) -> Chat:
    return _ANSWER.fill(question=question, memory="\n".join(memory))


def rewrite_chat(chat: Chat, draft: str, fault: str) -> Chat:
    """The chat again, with the reply that a judge turned down and its reason."""
    return replace(chat, user=f"{chat.user}\n\n{_REWRITE.fill(draft=draft, fault=fault).user}")


# Writing

#: MemAgent's, whose loop the benchmark's agents follow.
DEFAULT_SAMPLING = Sampling(max_new_tokens=1024, temperature=0.7, top_p=0.95, seed=0)


@dataclass(frozen=True)
class AgentModel:
    """Chats in, and replies out in the same order, without the model's thinking."""

    backend: Backend
    sampling: Sampling = DEFAULT_SAMPLING
    thinking: bool = False

    def sample(self, chats: Sequence[Chat], draw: str) -> list[Completion | Failure]:
        """One chat always gets one reply for one ``draw``. Another name is a new draw."""
        if self.sampling.temperature == 0:
            return self.likeliest(chats)
        seed = int(digest(str(self.sampling.seed), draw), 16) % 2**31
        return self._write(chats, replace(self.sampling, seed=seed))

    def likeliest(self, chats: Sequence[Chat]) -> list[Completion | Failure]:
        """Greedy replies."""
        return self._write(chats, Sampling(self.sampling.max_new_tokens))

    def _write(self, chats: Sequence[Chat], sampling: Sampling) -> list[Completion | Failure]:
        chats = [replace(chat, thinking=self.thinking) for chat in chats]
        distinct = list(dict.fromkeys(chats))
        replies = {distinct[index]: _read(reply) for index, reply in self.backend.write(distinct, sampling)}
        return [replies[chat] for chat in chats]


def _read(completion: Completion) -> Completion | Failure:
    if completion.status == "too_long":
        size = f" of {completion.prompt_tokens} tokens" if completion.prompt_tokens else ""
        return Failure("too_long", f"a prompt{size} does not fit the model's window")
    if completion.status != "ok":
        return Failure(completion.status, completion.error or "the server gave no reply")
    if completion.ended_in_thought:
        return Failure("unparsed", "a reply ran out of tokens while thinking; raise --max-new-tokens")
    return replace(completion, text=completion.after_thought)


@dataclass(frozen=True)
class Update:
    """One write that is due."""

    chat: Chat
    #: What the agent knows: the question if it has seen one, its memory, and the chunk (none for a merge).
    question: str
    before: Sequence[str]
    input: str
    #: The number of its rollout.
    rollout: int = 1
    is_weak: bool = False
    #: The memory that a reply would leave, or None for a reply that cannot be read.
    apply: Callable[[str], list[str] | None] = notes_in


#: Gives, for each update, the draft to keep.
Gate = Callable[[AgentModel, Sequence[Update]], list[Draft | Failure]]


def write_drafts(model: AgentModel, updates: Sequence[Update], draw: int = 1) -> list[Draft | Failure]:
    """One draft of each update. With no gate it is draw 1, so a gated run's first draft is that one too."""
    replies: dict[int, Completion | Failure] = {}
    for rollout in dict.fromkeys(update.rollout for update in updates):
        own = [index for index, update in enumerate(updates) if update.rollout == rollout]
        written = model.sample([updates[index].chat for index in own], f"rollout {rollout}, draw {draw}")
        replies.update(zip(own, written, strict=True))
    return [_as_draft(update, replies[index]) for index, update in enumerate(updates)]


def _as_draft(update: Update, reply: Completion | Failure) -> Draft | Failure:
    if isinstance(reply, Failure):
        return reply
    memory = update.apply(reply.text)
    if memory is None:
        return Draft(reply.text, list(update.before), reply.cut_off, unparsed=True)
    return Draft(reply.text, memory, reply.cut_off)


@dataclass(frozen=True)
class Writer:
    model: AgentModel
    gate: Gate = write_drafts
    #: Writes the steps that are marked weak. No gate sees those, since their mistakes are wanted.
    weak_model: AgentModel | None = None

    def write(self, updates: Sequence[Update]) -> list[Draft | Failure]:
        usual = iter(self.gate(self.model, [one for one in updates if not one.is_weak]))
        weak = iter(write_drafts(self.weak_model or self.model, [one for one in updates if one.is_weak]))
        return [next(weak if update.is_weak else usual) for update in updates]
