"""Cells that are not plain text: lists of messages, lists of steps, and memory dumps saved as JSON."""

import ast
import json
import re
import warnings
from typing import Any

Chat = list[dict[str, Any]]

_SHAREGPT_ROLES = {"human": "user", "gpt": "assistant"}
_REASONING_KEYS = ("thinking", "reasoning_content", "reasoning")
_WRITTEN_MESSAGES = re.compile(r"""\s*\[?\s*\{\s*['"](?:role|content|from|value)['"]\s*:""")


def text_of(cell: Any) -> str:
    if isinstance(cell, str):
        return cell
    if chat := as_chat(cell):
        if len(chat) == 1:
            return _content(chat[0])
        return "\n\n".join(f"{message['role']}: {_content(message)}" for message in chat)
    if isinstance(cell, list) and all(isinstance(step, str) for step in cell):
        return "\n\n".join(cell)
    return json.dumps(cell, ensure_ascii=False, default=str)


def as_chat(cell: Any) -> Chat | None:
    """A message or a list of them, in OpenAI's or ShareGPT's spelling. None for any other cell."""
    chat = []
    for message in cell if isinstance(cell, list) else [cell]:
        if not isinstance(message, dict):
            return None
        if "role" in message and ("content" in message or "tool_calls" in message):
            chat.append(message)
        elif isinstance(role := message.get("from"), str) and "value" in message and "to" not in message:
            chat.append({"role": _SHAREGPT_ROLES.get(role, role), "content": message["value"]})
        else:
            return None
    return chat or None


def separate_prompt(prompt: Any, better: Any, worse: Any) -> tuple[Any, Any, Any]:
    """Take the prompt off the front of two conversations, whether it is also given apart or only there."""
    first, second, asked = as_chat(better), as_chat(worse), as_chat(prompt)
    if not (first and second):
        return prompt, better, worse
    shared = 0
    while shared < min(len(first), len(second)) - 1 and first[shared] == second[shared]:
        shared += 1
    # Steps that both agents took alike belong to their trajectories.
    while shared and first[shared - 1]["role"] == "assistant":
        shared -= 1
    opening = first[:shared]
    if asked and opening[: len(asked)] == asked:
        return prompt, first[len(asked) :], second[len(asked) :]
    if opening and (prompt is None or any(_content(message) == prompt for message in opening)):
        return opening, first[shared:], second[shared:]
    return prompt, better, worse


def with_system(system: str, prompt: Any) -> Chat:
    """The prompt as a conversation that opens with this system message."""
    chat = as_chat(prompt) or [{"role": "user", "content": text_of(prompt)}]
    if chat[0]["role"] == "system" and _content(chat[0]) == system:
        return chat
    return [{"role": "system", "content": system}, *chat]


def looks_like_messages(text: str) -> bool:
    return bool(_WRITTEN_MESSAGES.match(text))


def parse_written(text: str) -> Any:
    """A list or an object that a CSV cell holds as JSON, or as Python prints it. None if it is neither."""
    for parse in (json.loads, ast.literal_eval):
        try:
            with warnings.catch_warnings(action="ignore"):
                value = parse(text.strip())
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            continue
        return value if isinstance(value, list | dict) else None
    return None


def _content(message: dict[str, Any]) -> str:
    content = message.get("content")
    parts = content if isinstance(content, list) else [] if content is None else [content]
    # A model's reasoning is where its memory work shows.
    reasoning = next((message[key] for key in _REASONING_KEYS if message.get(key)), None)
    if reasoning:
        parts = [reasoning, *parts]
    if message.get("tool_calls"):
        parts = [*parts, message["tool_calls"]]
    return "\n".join(text_of(p["text"] if isinstance(p, dict) and "text" in p else p) for p in parts)
