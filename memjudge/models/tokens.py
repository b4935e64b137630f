"""Text to token ids. Training and the local backends share this, so they see the same tokens."""

import logging
import re
from collections.abc import Sequence
from typing import Any

from jinja2 import TemplateError

from memjudge.errors import MemjudgeError
from memjudge.pairs import Presentation
from memjudge.prompt import Chat, Choice, Prompt, escape
from memjudge.prompt.chat import template_variables
from memjudge.prompt.writing import VERDICT_OPENING, VERDICT_OPTIONS

logger = logging.getLogger(__name__)

_PLAIN_TEMPLATE = (
    "{{ bos_token or '' }}{% for m in messages %}{{ m.role }}:\n{{ m.content }}"
    "{{ eos_token if m.role == 'assistant' else '\n\n' }}{% endfor %}"
    "{{ 'assistant:\n' if add_generation_prompt }}"
)


def shared_length(a: Sequence[int], b: Sequence[int]) -> int:
    """How many tokens two sequences start with in common."""
    return next((i for i, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(len(a), len(b)))


class ChatEncoder:
    """Chats as token ids. A chat is rendered once, and its reply's ids are appended to that."""

    def __init__(self, tokenizer: Any) -> None:
        self.tokenizer = tokenizer
        self.template = None if tokenizer.chat_template else _PLAIN_TEMPLATE
        if self.template:
            logger.warning(
                "%s has no chat template, so it is probably a base model: LoRA may not teach it to stop. "
                "Prefer its instruction-tuned version.",
                tokenizer.name_or_path,
            )
        control = {token.content for token in tokenizer.added_tokens_decoder.values() if token.special}
        self._control = re.compile("|".join(map(re.escape, sorted(control))) or r"(?!)")
        self._options: dict[tuple[str, tuple[str, str]], tuple[list[int], tuple[int, int]]] = {}

        question = [{"role": "user", "content": "?"}]
        turn = self._render([*question, {"role": "assistant", "content": "\ue000"}], False, reply=False)
        closing = self._control.search(turn.rpartition("\ue000")[2])
        self.end_of_turn: int = (
            tokenizer.convert_tokens_to_ids(closing[0]) if closing else tokenizer.eos_token_id
        )
        self.stop_ids: list[int] = sorted({self.end_of_turn, tokenizer.eos_token_id} - {None})
        self._opens_thought = {
            thinking: self._render(question, thinking).rstrip().endswith("<think>")
            for thinking in (False, True)
        }

    def chat_ids(self, chat: Chat) -> list[int]:
        """The whole prompt, up to where the reply begins."""
        return self._encode(self._render(self._escaped(chat.messages), chat.thinking))

    def choice_ids(self, choice: Choice) -> list[int]:
        """The prompt and the reply's opening, so that the next token is the choice."""
        if choice.options is None:
            whole = [*choice.chat.messages, {"role": "assistant", "content": choice.opening}]
            return self._encode(self._render(self._escaped(whole), False, reply=False))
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
            first, second = (self._encode(opening + option) for option in options)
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
        return self._opens_thought[thinking]

    def require_no_thinking(self, thinking: bool) -> None:
        if thinking or self.opens_thought(False):
            raise MemjudgeError(
                f"{self.tokenizer.name_or_path} thinks before it answers here, so its first tokens are no "
                "verdict; switch thinking off, or score it with --mode generate"
            )

    def _escaped(self, messages: list[dict[str, str]]) -> list[dict[str, str]]:
        return [{**message, "content": escape(self._control, message["content"])} for message in messages]

    def _encode(self, text: str) -> list[int]:
        # The template has already placed any BOS token.
        return self.tokenizer(text, add_special_tokens=False, verbose=False)["input_ids"]

    def _render(self, messages: list[dict[str, str]], thinking: bool, reply: bool = True) -> str:
        try:
            return self.tokenizer.apply_chat_template(
                messages,
                chat_template=self.template,
                tokenize=False,
                add_generation_prompt=reply,
                **template_variables(thinking),
            )
        except TemplateError:
            if messages[0]["role"] != "system":
                raise
            # Some templates have no system role.
            merged = {"role": "user", "content": f"{messages[0]['content']}\n\n{messages[1]['content']}"}
            return self._render([merged, *messages[2:]], thinking, reply)


class Encoder(ChatEncoder):
    """A tokenizer and a pairwise prompt: presentations and their judgments as token ids, for training."""

    def __init__(self, tokenizer: Any, prompt: Prompt) -> None:
        super().__init__(tokenizer)
        self.prompt = prompt
        #: The tokens that every judgment starts with, and the two that can follow them, for A and for B.
        self.verdict_prefix, self.verdict_ids = self.split_options(VERDICT_OPENING, VERDICT_OPTIONS)

    def prompt_ids(self, shown: Presentation) -> list[int]:
        return self.chat_ids(self.prompt.chat(shown.unlabelled))

    def scoring_ids(self, shown: Presentation) -> list[int]:
        """The prompt and the start of a judgment: the next token is the verdict."""
        self.require_verdict_first()
        return self.prompt_ids(shown) + self.verdict_prefix

    def judgment_ids(self, judgment: str) -> list[int]:
        """A judgment, closed by the end-of-turn token."""
        self.require_verdict_first()
        return [*self._encode(escape(self._control, judgment)), self.end_of_turn]

    def require_verdict_first(self) -> None:
        self.require_no_thinking(self.prompt.thinking)
