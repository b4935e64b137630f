"""Reading a chat completion, in the shapes that servers give it."""

from typing import Any

from memjudge.backends.protocol import Completion

_BROKEN_OFF = ("error", "abort", "insufficient_system_resource", "network_error")
_FILTERED = ("content_filter", "refusal", "safety", "sensitive", "prohibited_content", "recitation")
_CUT_OFF = ("length", "max_tokens", "model_length")


def fault_in(answer: Any) -> Any:
    """What is wrong with an answer that came with status 200, as gateways send their errors; else None."""
    if not isinstance(answer, dict) or answer.get("error"):
        return answer or "an empty answer"
    if not isinstance(choices := answer.get("choices"), list) or not choices:
        return f"not a chat completion: {answer}"
    if not isinstance(choice := choices[0], dict) or _finish_reason(choice) in _FILTERED:
        return None
    if choice.get("error") or _finish_reason(choice) in _BROKEN_OFF:
        return choice.get("error") or "the server broke off its reply"
    message = choice.get("message")
    said = isinstance(message, dict) and str(message.get("content") or message.get("refusal") or "").strip()
    if not (said or _finish_reason(choice) or choice.get("logprobs")):
        return "an empty reply with no finish reason"
    return None


def completion_of(answer: dict[str, Any], *, may_think: bool) -> Completion:
    """``may_think`` says that the reply could have begun inside a thinking block."""
    choice, tokens = answer["choices"][0], count_of("prompt_tokens", answer)
    if (reason := _finish_reason(choice)) in _FILTERED:
        return Completion("filtered", "", tokens, error=f"the server's content filter stopped it ({reason})")

    message = choice["message"]
    content = message.get("content") or message.get("refusal") or ""
    parts = [{"type": "text", "text": content}] if isinstance(content, str) else content
    text = "".join(part["text"] for part in parts if part["type"] == "text")
    thought = message.get("reasoning") or message.get("reasoning_content")
    counted = ((answer.get("usage") or {}).get("completion_tokens_details") or {}).get("reasoning_tokens")
    hid_thought = bool(counted) or any(part["type"] in ("thinking", "reasoning") for part in parts)
    cut_off = reason in _CUT_OFF
    # A thought that was cut off can arrive as content, with neither of its tags.
    in_thought = may_think and cut_off and not thought
    text = f"<think>{thought}</think>{text}" if thought else text
    return Completion("ok", text, tokens, cut_off, in_thought, hid_thought=hid_thought)


def count_of(kind: str, answer: dict[str, Any]) -> int | None:
    """The answer's ``prompt_tokens`` or ``completion_tokens``."""
    count = (answer.get("usage") or {}).get(kind)
    return count if isinstance(count, int) else None


def _finish_reason(choice: dict[str, Any]) -> str:
    return str(choice.get("finish_reason") or "").lower()
