"""Telling a reasoning model's thinking from its answer."""

import re

# How each family of models opens its thinking, and how it goes on to the answer.
_TAGS = [
    (r"<(?:think|thinking|reasoning|seed:think)>", r"</(?:think|thinking|reasoning|seed:think)>"),
    (r"\[THINK\]", r"\[/THINK\]"),  # Mistral
    (r"<\|channel>thought", r"<channel\|>"),  # Gemma 4
    (r"<\|channel\|>(?:analysis|commentary)", r"<\|channel\|>final(?: ?<\|constrain\|>\w+)?<\|message\|>"),
    (r"\Aanalysis(?=[A-Z])", r"assistantfinal"),  # gpt-oss again, where a server drops special tokens
    (r"to=self<\|message\|>", r"to=user<\|message\|>"),  # Muse
    (r"<\|content_thinking\|>", r"<\|content_text\|>"),  # Inkling
    (r"<\|START_THINKING\|>", r"<\|END_THINKING\|>"),  # Cohere
]
_START = "|".join(start for start, _ in _TAGS)
THOUGHT_END = re.compile("|".join(end for _, end in _TAGS))
_TAG = re.compile(f"(?P<start>{_START})|{THOUGHT_END.pattern}")
_START_AT_THE_END = re.compile(rf"(?:{_START})\Z")


def opens_thought(prompt: str) -> bool:
    """Whether a rendered prompt leaves the reply inside a thinking block."""
    return bool(_START_AT_THE_END.search(prompt.rstrip()[-40:]))


def escape_thought_tags(text: str) -> str:
    """Put a backslash after the first character of each, for a text that only quotes them."""
    return _TAG.sub(lambda tag: f"{tag[0][0]}\\{tag[0][1:]}", text)


def split_thought(reply: str, in_thought: bool = False, *, quotes_tags: bool = False) -> tuple[str, str]:
    """A reply's thinking and its answer. A thought that is never closed runs to the end.

    ``in_thought`` says that the prompt had opened a thinking block. A closing tag with no opening one shows
    the same, unless the caller knows that the reply ``quotes_tags``.
    """
    thought: list[str] = []
    answer: list[str] = []
    position = 0
    for tag in _TAG.finditer(reply):
        is_stray = not (tag["start"] or in_thought)
        if is_stray and quotes_tags:
            continue
        (thought if in_thought else answer).append(reply[position : tag.start()])
        if is_stray:
            thought += answer
            answer.clear()
        in_thought, position = bool(tag["start"]), tag.end()
    (thought if in_thought else answer).append(reply[position:])
    return "".join(thought), "".join(answer)
