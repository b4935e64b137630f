"""Text to token ids. Training and the local backends share this, so they see the same tokens."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from memjudge.errors import MemjudgeError
from memjudge.files.text import read_json
from memjudge.models.card import adapter_config, model_file
from memjudge.models.chat_template import ChatTemplate
from memjudge.pairs import Presentation
from memjudge.prompt import Chat, Choice, Prompt, escape
from memjudge.prompt.chat import Messages


def shared_length(a: Sequence[int], b: Sequence[int]) -> int:
    """How many tokens two sequences start with in common."""
    return next((i for i, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(len(a), len(b)))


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

    def scoring_ids(self, shown: Presentation) -> list[int]:
        """The prompt and the start of a judgment: the next token is the verdict."""
        self.require_verdict_first()
        return self.prompt_ids(shown) + self.verdict_prefix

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
    base = (adapter_config(model) or {}).get("base_model_name_or_path") or model
    path = model_file(base, "generation_config.json") or model_file(base, "config.json")
    ids = read_json(path).get("eos_token_id") if path else None
    return [ids] if isinstance(ids, int) else ids or []
