"""What is put to a model. A backend runs these, and knows nothing of pairs."""

from dataclasses import dataclass, field

Messages = list[dict[str, str]]

# For finding out what a chat template does with each role. No template has these words of its own.
SAMPLE_SYSTEM = {"role": "system", "content": "Quince"}
SAMPLE_QUESTION = {"role": "user", "content": "Medlar"}
SAMPLE_ANSWER = {"role": "assistant", "content": "Damson"}


@dataclass(frozen=True)
class Chat:
    """One turn for a model to answer."""

    system: str = field(repr=False)
    user: str = field(repr=False)
    thinking: bool = False

    @property
    def messages(self) -> Messages:
        system = [{"role": "system", "content": self.system}] if self.system else []
        return [*system, {"role": "user", "content": self.user}]


@dataclass(frozen=True)
class Choice:
    """A chat, how its reply opens, and two ways in which the reply can go on.

    The answer is the log-odds of the first option against the second. A reward model with a head of its
    own takes no options: ``opening`` is then the whole reply, and the answer is the head's score for it.
    """

    chat: Chat
    opening: str = field(default="", repr=False)
    options: tuple[str, str] | None = ("Yes", "No")


def template_variables(thinking: bool) -> dict[str, str | bool]:
    """Variables for a model's chat template. Llama's would otherwise print today's date."""
    return {"enable_thinking": thinking, "date_string": "26 Jul 2024"}


def without_system_role(messages: Messages) -> Messages:
    """For a model that has no system role: the instructions open the user's turn."""
    first, *rest = messages
    if first["role"] != "system":
        return messages
    return [{"role": "user", "content": f"{first['content']}\n\n{rest[0]['content']}"}, *rest[1:]]


def answer_header(prompt: str, answered: str) -> str:
    """What a chat template writes between its prompt and an answer, such as gpt-oss's final channel.

    ``prompt`` is a chat rendered for a reply, and ``answered`` the same chat with `SAMPLE_ANSWER` in it.
    """
    before_answer, found, _ = answered.partition(SAMPLE_ANSWER["content"])
    return before_answer.removeprefix(prompt) if found and before_answer.startswith(prompt) else ""
