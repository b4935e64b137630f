"""A model's own chat template, checked on a sample chat for what it does with each part."""

import logging
import re
from datetime import datetime
from typing import Any

from jinja2 import TemplateError

from memjudge.errors import MemjudgeError
from memjudge.prompt.chat import (
    SAMPLE_ANSWER,
    SAMPLE_QUESTION,
    SAMPLE_SYSTEM,
    Messages,
    answer_header,
    template_variables,
    without_system_role,
)
from memjudge.prompt.thoughts import opens_thought

logger = logging.getLogger(__name__)

_SAMPLE_THOUGHT = "Bullace"
_PLAIN_TEMPLATE = (
    "{{ bos_token or '' }}{% for m in messages %}{{ m.role }}:\n{{ m.content }}"
    "{{ eos_token if m.role == 'assistant' else '\n\n' }}{% endfor %}"
    "{{ 'assistant:\n' if add_generation_prompt }}"
)


class ChatTemplate:
    def __init__(self, tokenizer: Any) -> None:
        self._tokenizer = tokenizer
        self.stand_in = None if tokenizer.chat_template else _PLAIN_TEMPLATE
        if self.stand_in:
            logger.warning(
                "%s has no chat template, so it is probably a base model: LoRA may not teach it to stop. "
                "Prefer its instruction-tuned version.",
                tokenizer.name_or_path,
            )

        self._source = _with_fixed_date(self.stand_in or tokenizer.get_chat_template())

        # The templates of some vision models take a message's content only as a list of parts.
        self._takes_parts = False
        self._takes_parts = not self._shows([SAMPLE_QUESTION])
        if not self._shows([SAMPLE_QUESTION]):
            raise MemjudgeError(f"{tokenizer.name_or_path}: its chat template fails on a user's message")
        self._has_system_role = self._shows([SAMPLE_SYSTEM, SAMPLE_QUESTION])

        prompts = {thinking: self._render([SAMPLE_QUESTION], thinking) for thinking in (False, True)}
        #: Whether the reply begins inside a thinking block, with thinking off and on.
        self.opens_thought = {thinking: opens_thought(prompt) for thinking, prompt in prompts.items()}
        answered = self._render([SAMPLE_QUESTION, SAMPLE_ANSWER], reply=False)
        header = "" if self.opens_thought[False] else answer_header(prompts[False], answered)
        #: A space is part of the token after it, so it goes with the answer and not with the prompt.
        self.space_before_answer = header if header == " " else ""
        self._header = header.removeprefix(self.space_before_answer)

    def prompt(self, messages: Messages, thinking: bool) -> str:
        """Up to where the model writes. Without thinking, that is where its answer begins."""
        text = self._render(messages if self._has_system_role else without_system_role(messages), thinking)
        return text if thinking else text + self._header

    def whole(self, messages: Messages) -> str:
        """A chat that ends with the assistant's turn."""
        if messages[0]["role"] == "system" and not self._shows(
            [SAMPLE_SYSTEM, SAMPLE_QUESTION, SAMPLE_ANSWER], reply=False
        ):
            messages = without_system_role(messages)
        return self._render(messages, reply=False)

    def end_of_turn(self, special_token: re.Pattern[str]) -> str | None:
        """The special token that follows an answer, and does not also follow a thought."""
        thoughtful = {**SAMPLE_ANSWER, "reasoning_content": _SAMPLE_THOUGHT}
        before, _, after = self._render([SAMPLE_QUESTION, thoughtful], True, reply=False).partition(
            SAMPLE_ANSWER["content"]
        )
        if not special_token.search(after):  # GLM ends a turn by opening the next one.
            longer = self._render([SAMPLE_QUESTION, SAMPLE_ANSWER, SAMPLE_QUESTION])
            after = longer.partition(SAMPLE_ANSWER["content"])[2].partition(SAMPLE_QUESTION["content"])[0]
        after_thought = special_token.findall(before.partition(_SAMPLE_THOUGHT)[2])
        return next((token for token in special_token.findall(after) if token not in after_thought), None)

    def _shows(self, messages: Messages, reply: bool = True) -> bool:
        try:
            text = self._render(messages, reply=reply)
        except (TemplateError, TypeError):
            return False
        return all(message["content"] in text for message in messages)

    def _render(self, messages: Messages, thinking: bool = False, reply: bool = True) -> str:
        turns: list[dict[str, Any]] = list(messages)
        if self._takes_parts:
            turns = [{**turn, "content": [{"type": "text", "text": turn["content"]}]} for turn in turns]
        return self._tokenizer.apply_chat_template(
            turns,
            chat_template=self._source,
            tokenize=False,
            add_generation_prompt=reply,
            **template_variables(thinking),
        )


def _with_fixed_date(source: str) -> str:
    """Some templates print today's date, which would make every day's prompts differ.

    transformers passes a template no functions, so the clock is replaced by a macro of the same name.
    """
    if "strftime_now" not in source:
        return source
    day = datetime(2024, 7, 26)
    filters = "".join(f" | replace('%{code}', '{day.strftime('%' + code)}')" for code in "YymdbBaAHIMSp")
    return "{% macro strftime_now(form) %}{{ form" + filters + " }}{% endmacro %}{{ '' }}" + source
