"""What is put to a model. A backend runs these, and knows nothing of pairs."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Chat:
    """One turn for a model to answer."""

    system: str = field(repr=False)
    user: str = field(repr=False)
    thinking: bool = False

    @property
    def messages(self) -> list[dict[str, str]]:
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
