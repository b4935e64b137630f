"""What a server's chat template does with our messages, where the server will show it."""

import logging
import re
from dataclasses import dataclass
from datetime import date

from memjudge.backends.chat_client import ChatClient
from memjudge.errors import MemjudgeError
from memjudge.prompt.chat import (
    SAMPLE_ANSWER,
    SAMPLE_QUESTION,
    SAMPLE_SYSTEM,
    Chat,
    Messages,
    answer_header,
    without_system_role,
)
from memjudge.prompt.thoughts import opens_thought

logger = logging.getLogger(__name__)

_DATE = re.compile(r"\d{4}-\d\d-\d\d")


@dataclass(frozen=True)
class ServedTemplate:
    """The defaults are for a server that shows nothing."""

    sample: str = ""  # a rendered chat, which tells this template from another
    drops_system: bool = False
    opens_thought: bool = False  # with thinking off
    header: str = ""  # between the prompt and an answer

    @classmethod
    def of(cls, client: ChatClient) -> "ServedTemplate":
        def render(*messages: dict[str, str]) -> str | None:
            return client.server.render(client.request(list(messages)))

        prompt = render(SAMPLE_QUESTION)
        if not prompt:
            return cls()
        if date.today().isoformat() in prompt:
            logger.warning("the server's chat template prints today's date, so other days' scores may differ")
        # A template that fails on the role fails on a request too, which then goes again without it.
        instructed = render(SAMPLE_SYSTEM, SAMPLE_QUESTION) or ""
        answered = render(SAMPLE_QUESTION, SAMPLE_ANSWER, SAMPLE_QUESTION) or ""
        return cls(
            sample=_DATE.sub("", prompt + instructed + answered),
            drops_system=SAMPLE_QUESTION["content"] in instructed
            and SAMPLE_SYSTEM["content"] not in instructed,
            opens_thought=opens_thought(prompt),
            header=answer_header(prompt, answered).strip(" "),
        )

    def messages(self, chat: Chat) -> Messages:
        return without_system_role(chat.messages) if self.drops_system else chat.messages

    def require_answer_opens(self, client: ChatClient, opening: str) -> None:
        """Stop if the token after ``opening`` would lie in the header of the assistant's turn."""
        if not self.header:
            return
        begun = client.server.render(client.server.begin_reply(client.request([SAMPLE_QUESTION]), opening))
        expected = self.header + opening
        # White space before an opening moves no verdict into the header.
        if not (begun or "").endswith(expected.lstrip() if opening else expected):
            raise MemjudgeError(
                f"{client.server.model}'s answers open with {self.header!r}, which the server does not write "
                "for us; use --mode generate, or --backend vllm or transformers"
            )
