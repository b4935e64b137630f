"""Text to token ids. Training and the local backends share this, so they see the same tokens."""

import logging
import re
from collections.abc import Sequence
from datetime import datetime
from functools import cached_property
from typing import Any

from jinja2 import TemplateError

from memjudge.errors import MemjudgeError
from memjudge.files.text import read_json
from memjudge.models.folders import base_of, model_file
from memjudge.pairs import Presentation
from memjudge.prompt import Chat, Choice, Prompt, escape
from memjudge.prompt.chat import (
    SAMPLE_ANSWER,
    SAMPLE_QUESTION,
    SAMPLE_SYSTEM,
    Messages,
    answer_header,
    opens_thought,
    template_variables,
    without_system_role,
)

logger = logging.getLogger(__name__)

_SAMPLE_THOUGHT = "Bullace"
_PLAIN_TEMPLATE = (
    "{{ bos_token or '' }}{% for m in messages %}{{ m.role }}:\n{{ m.content }}"
    "{{ eos_token if m.role == 'assistant' else '\n\n' }}{% endfor %}"
    "{{ 'assistant:\n' if add_generation_prompt }}"
)


def shared_length(a: Sequence[int], b: Sequence[int]) -> int:
    """How many tokens two sequences start with in common."""
    return next((i for i, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(len(a), len(b)))


class ChatTemplate:
    """A model's own chat template, checked on a sample chat for what it does with each part."""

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


class ChatEncoder:
    """Chats as token ids. A chat is rendered once, and its reply's ids are appended to that."""

    def __init__(self, tokenizer: Any) -> None:
        self.tokenizer = tokenizer
        self._chat_template = ChatTemplate(tokenizer)
        #: The template that stands in where the tokenizer has none.
        self.template = self._chat_template.stand_in
        control = {token.content for token in tokenizer.added_tokens_decoder.values() if token.special}
        self._control = re.compile("|".join(map(re.escape, sorted(control))) or r"(?!)")
        self._options: dict[tuple[str, tuple[str, str]], tuple[list[int], tuple[int, int]]] = {}
        closing = self._chat_template.end_of_turn(self._control)
        self.end_of_turn: int = (
            tokenizer.convert_tokens_to_ids(closing) if closing else tokenizer.eos_token_id
        )

    @cached_property
    def stop_ids(self) -> list[int]:
        """The end of a turn, and every token that the model's own settings stop at."""
        own = _own_stop_ids(self.tokenizer.name_or_path) if self.tokenizer.name_or_path else []
        return sorted({self.end_of_turn, self.tokenizer.eos_token_id, *own} - {None})

    def chat_ids(self, chat: Chat) -> list[int]:
        """The whole prompt, up to where the reply begins."""
        return self._encode(self._chat_template.prompt(self._escaped(chat.messages), chat.thinking))

    def choice_ids(self, choice: Choice) -> list[int]:
        """The prompt and the reply's opening, so that the next token is the choice."""
        if choice.options is None:
            whole = [*choice.chat.messages, {"role": "assistant", "content": choice.opening}]
            return self._encode(self._chat_template.whole(self._escaped(whole)))
        self.require_no_thinking(choice.chat.thinking)
        opening, _ = self.split_options(choice.opening, choice.options)
        return self.chat_ids(choice.chat) + opening

    def option_ids(self, choice: Choice) -> tuple[int, int]:
        """The two tokens that can follow ``choice_ids``."""
        assert choice.options is not None
        return self.split_options(choice.opening, choice.options)[1]

    def split_options(self, opening: str, options: tuple[str, str]) -> tuple[list[int], tuple[int, int]]:
        """The tokens that both replies start with, and the token at which they part."""
        if (opening, options) not in self._options:
            first, second = (self._encode_answer(opening + option) for option in options)
            shared = shared_length(first, second)
            if shared == min(len(first), len(second)):
                replies = " from ".join(opening + option for option in options)
                raise MemjudgeError(f"{self.tokenizer.name_or_path}: its tokenizer cannot tell {replies}")
            self._options[opening, options] = first[:shared], (first[shared], second[shared])
        return self._options[opening, options]

    def decode(self, ids: Sequence[int]) -> str:
        """A generated reply, up to its stop token. Thinking tags are kept, for the verdict's reader."""
        end = next((i for i, token in enumerate(ids) if token in self.stop_ids), len(ids))
        return self.tokenizer.decode(ids[:end], skip_special_tokens=False)

    def opens_thought(self, thinking: bool) -> bool:
        """Whether the template leaves the reply inside a thinking block."""
        return self._chat_template.opens_thought[thinking]

    def require_no_thinking(self, thinking: bool) -> None:
        if thinking or self.opens_thought(False):
            raise MemjudgeError(
                f"{self.tokenizer.name_or_path} thinks before it answers here, so its first tokens are no "
                "verdict; switch thinking off, or score it with --mode generate"
            )

    def _escaped(self, messages: Messages) -> Messages:
        return [{**message, "content": escape(self._control, message["content"])} for message in messages]

    def _encode(self, text: str) -> list[int]:
        # The template has already placed any BOS token.
        return self.tokenizer(text, add_special_tokens=False, verbose=False)["input_ids"]

    def _encode_answer(self, text: str) -> list[int]:
        if not (space := self._chat_template.space_before_answer):
            return self._encode(text)
        # After some text, since at the very start a tokenizer may add a space of its own.
        return self._encode(f".{space}{text}")[len(self._encode(".")) :]


class Encoder(ChatEncoder):
    """A tokenizer and a pairwise prompt: presentations and their judgments as token ids, for training."""

    def __init__(self, tokenizer: Any, prompt: Prompt) -> None:
        super().__init__(tokenizer)
        self.prompt = prompt
        #: The tokens that every judgment starts with, and the two that can follow them, for A and for B.
        self.verdict_prefix, self.verdict_ids = self.split_options(*prompt.verdicts.choice())

    def prompt_ids(self, shown: Presentation) -> list[int]:
        return self.chat_ids(self.prompt.chat(shown.unlabelled))

    def judgment_ids(self, judgment: str) -> list[int]:
        """A judgment, closed by the end-of-turn token."""
        if self.prompt.thinking or self.opens_thought(False):
            raise MemjudgeError(
                f"{self.tokenizer.name_or_path} thinks before it answers here, and pairs hold no thinking to "
                "teach it; switch thinking off, or train it with the grpo recipe"
            )
        if self.prompt.verdict_first:
            self.prompt.require_verdict_first()
            if not judgment.startswith(opening := self.prompt.verdicts.choice()[0]):
                raise MemjudgeError(
                    f"under this prompt a judgment opens with {opening!r}, not {judgment[:20]!r}"
                )
        return [*self._encode_answer(escape(self._control, judgment)), self.end_of_turn]

    def require_verdict_first(self) -> None:
        self.require_no_thinking(self.prompt.thinking)
        self.prompt.require_verdict_first()


def _own_stop_ids(model: str) -> list[int]:
    base = base_of(model) or model
    path = model_file(base, "generation_config.json") or model_file(base, "config.json")
    ids = read_json(path).get("eos_token_id") if path else None
    return [ids] if isinstance(ids, int) else ids or []
