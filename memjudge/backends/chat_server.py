"""Putting one chat to a model on any OpenAI-compatible server, and reading what it answers.

Servers differ from the standard in ways that would change a score unseen. They refuse fields, cut prompts,
hide a model's thinking, and change the model behind a name. Each of those is noticed here.
"""

import logging
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from threading import Lock
from typing import Any, ClassVar

from memjudge.backends.endpoint import Cause, Endpoint, RequestFailed
from memjudge.backends.protocol import Completion, Odds, Sampling, SamplingWithOdds
from memjudge.errors import MemjudgeError
from memjudge.prompt import Chat, Choice
from memjudge.prompt.chat import SAMPLE_QUESTION, Messages, template_variables, without_system_role

logger = logging.getLogger(__name__)

Json = dict[str, Any]

#: The limit on a reply's tokens. Older servers know it only as ``max_tokens``.
LIMIT = "max_completion_tokens"
_SYSTEM_ROLE = "the system role"
_SMALLEST_WINDOW = 500


class Server:
    """One model on a server, which gets the standard fields alone. Safe to use from several threads."""

    #: Whether it is known to run open weights through their chat template.
    self_hosted = False
    #: Whether it is known to refuse a prompt that is too long, and not to cut it.
    never_cuts = False
    #: Standard fields that it takes without obeying them.
    ignored_fields: tuple[str, ...] = ()
    #: Fields that switch off the sampling defaults which it would add to ours.
    plain_sampling: ClassVar[dict[str, float]] = {}

    def __init__(self, endpoint: Endpoint, model: str, entry: Json, extra_body: Json) -> None:
        """``entry`` is the model's in the server's list of models."""
        self.endpoint = endpoint
        self.model = model
        self.entry = entry
        #: Whether requests hold the chat template's variables, which hosted APIs do not take.
        self.templated = self.self_hosted
        #: What `read_template` has found out.
        self.drops_system = self.always_thinks = False
        #: The model that the server says answers, which may be more exact than the name that we ask for.
        self.served_model: str | None = None
        self._extra_body = extra_body
        self._refused = set(self.ignored_fields)
        self._warned: set[str] = set()
        self._lock = Lock()
        self._cuts = _CutDetector(self._count_tokens)

    # What a server of a known kind can do, and this one cannot

    def identity(self) -> list[Any]:
        """What tells these weights from others under the same name."""
        return [self.endpoint.address]

    def folder(self) -> str | None:
        """The served model's folder, if the server names one that is on this machine."""
        return None

    def read_template(self) -> str:
        """Learn what the chat template does, and give a text that tells it from other templates."""
        return ""

    def require_adapter(self, rope: Json | None) -> None:
        """Stop if the server can be seen to answer without the judge's adapter."""
        logger.warning("cannot check that %s applies the judge's adapter", self.endpoint.name)

    def use_head(self) -> None:
        """Answer choices with a reward model's raw score, or stop."""
        raise MemjudgeError(
            f"{self.endpoint.name} cannot give a reward model's score, as a vLLM server can; "
            "use --backend transformers or vllm"
        )

    def chooser(self, choices: Sequence[Choice]) -> Callable[[Choice], Odds]:
        """A function that answers any one of these from the logits."""
        raise MemjudgeError(
            f"{self.endpoint.name} cannot give the verdict's logits, as vLLM and llama.cpp can; "
            "use memjudge eval --mode generate"
        )

    # Writing

    def write(self, chat: Chat, sampling: Sampling) -> Completion:
        request = self._request(chat.messages, chat.thinking)
        request["temperature"] = sampling.temperature
        if sampling.temperature > 0:
            request |= {"top_p": sampling.top_p, "seed": sampling.seed_for(chat)}
        if isinstance(sampling, SamplingWithOdds):
            request |= {"logprobs": True, "top_logprobs": sampling.top_logprobs}
        try:
            answer = self._send(request | {LIMIT: sampling.max_new_tokens})
        except RequestFailed as error:
            if not _leaves_no_room(error):
                raise
            # The prompt may fit with a shorter reply. Without our limit, the server uses the room it has.
            answer = self._send(request)

        written = _completion_of(answer, may_think=chat.thinking or self.always_thinks)
        if written.status != "ok":
            return written
        may_cut = not (self.never_cuts or self.endpoint.is_openai)
        if may_cut and self._cuts.was_cut(request["messages"], written.prompt_tokens):
            cause = f"the server cut the prompt to {written.prompt_tokens} tokens; widen its window"
            return Completion("failed", prompt_tokens=written.prompt_tokens, error=cause)
        if written.hid_thought and not self.self_hosted:  # An API sends no thinking as content.
            written = replace(written, in_thought=False)
        self._warn_about_thinking(chat, written)
        return replace(written, text=self.endpoint.redact(written.text), error=self._left_out_of(request))

    def _request(self, messages: Messages, thinking: bool = False) -> Json:
        request = {"model": self.model, **self.plain_sampling, **self._extra_body}
        if self.templated:
            own = self._extra_body.get("chat_template_kwargs", {})
            request["chat_template_kwargs"] = template_variables(thinking) | own
        return request | {"messages": without_system_role(messages) if self.drops_system else messages}

    def _send(self, request: Json) -> Json:
        """One completion. If the server refuses a standard field, the request goes again without it."""
        url, refused = f"{self.endpoint.api}/chat/completions", set(self._refused)
        while True:
            try:
                answer = self.endpoint.request(url, _without(request, refused), error_in=_error_in)
            except RequestFailed as error:
                blamed = _parts_blamed(request, error)
                if blamed <= refused:
                    raise
                refused |= blamed
                continue
            if LIMIT in refused or not _is_past_limit(request, answer):
                break
            refused.add(LIMIT)
        # Only an answer shows that leaving them out was the cure.
        with self._lock:
            self._refused = self._refused | refused
        for part in _worth_saying(refused):
            self._warn_once(f"the server refuses {part}, so requests go without it")
        self._require_same_model(answer)
        return answer

    def _left_out_of(self, request: Json) -> str | None:
        """A note of how a request was altered, for the record of its reply."""
        parts = _worth_saying(self._refused & {*request, _SYSTEM_ROLE})
        return f"sent without {', '.join(parts)}, which the server refuses" if parts else None

    def _count_tokens(self, messages: Messages) -> int | None:
        """The server's count of a prompt, or None if it refuses the prompt."""
        try:
            return count_of("prompt_tokens", self._send(self._request(messages) | {LIMIT: 1}))
        except RequestFailed as error:
            if error.may_pass:
                raise
            return None

    def _require_same_model(self, answer: Json) -> None:
        if not answer.get("model"):
            return
        name = self.endpoint.redact(" ".join(str(answer["model"]).split()))
        with self._lock:
            self.served_model = self.served_model or name
        if name != self.served_model:
            raise MemjudgeError(
                f"{self.endpoint.name} answered as {self.served_model}, and now as {name}; one score "
                "cannot mix two models, so give the exact name of one"
            )

    def _warn_about_thinking(self, chat: Chat, written: Completion) -> None:
        if written.thought != chat.thinking:
            did = "thinks, though it was not asked to" if written.thought else "shows no sign of thinking"
            self._warn_once(f"{self.model} {did}; --extra-body passes a server's own switch")
        if written.ended_in_thought:
            fix = "raise --max-new-tokens" if chat.thinking else "add --thinking or raise --max-new-tokens"
            self._warn_once(f"a reply ran out of tokens while thinking; {fix}")

    def _warn_once(self, message: str) -> None:
        with self._lock:
            if message not in self._warned:
                self._warned.add(message)
                logger.warning("%s", message)


# Fields that a server refuses

_ODDS = ("logprobs", "top_logprobs")
_DISPENSABLE = ("temperature", "top_p", "seed", "response_format", "chat_template_kwargs", *_ODDS)
_UNSUPPORTED = re.compile(
    r"(?i)unsupported|not support|unrecognized|unknown|unexpected|extra.inputs|deprecated"
)
_ONLY_ONE = re.compile(r"(?i)cannot both|not both|only one|mutually exclusive")
_LIMIT_TOO_HIGH = re.compile(r"(?i)max_(?:completion_)?tokens.*(?:too large|greater than|less than| > )")


def _parts_blamed(request: Json, error: RequestFailed) -> set[str]:
    """The parts that an error blames, of those that a request can do without.

    Servers word a refusal in many ways, so naming a field is enough. If leaving it out is no cure, it stays.
    """
    message = str(error)
    is_unsupported = bool(_UNSUPPORTED.search(message))
    is_refusal = error.cause is Cause.REFUSED and error.status in (400, 403, 422)
    if not (is_refusal or (error.status == 500 and is_unsupported)):
        return set()
    # A limit that is only too high is named too, and is no refusal.
    fields = (*_DISPENSABLE, LIMIT) if is_unsupported else _DISPENSABLE
    named = {field for field in fields if field in request and re.search(rf"(?i)\b{field}\b", message)}
    if named == {"temperature", "top_p"} and _ONLY_ONE.search(message):
        return {"top_p"}  # Claude takes either. The temperature changes the replies more.
    if named.intersection(_ODDS):
        named.update(_ODDS)
    if is_unsupported and re.search(r"(?i)system role|role.*'system'", message):
        named.add(_SYSTEM_ROLE)
    return named


def _is_past_limit(request: Json, answer: Json) -> bool:
    """This shows a server that knows the limit only by its older name."""
    return LIMIT in request and (count_of("completion_tokens", answer) or 0) > request[LIMIT] + 1


def _leaves_no_room(error: RequestFailed) -> bool:
    """Whether the prompt might fit with a lower limit on the reply."""
    return error.cause is Cause.TOO_LONG or (error.status == 400 and bool(_LIMIT_TOO_HIGH.search(str(error))))


def _without(request: Json, refused: set[str]) -> Json:
    """The request without the refused parts, in their older form where there is one."""
    kept = {key: value for key, value in request.items() if key not in refused}
    if LIMIT in refused and LIMIT in request:
        kept["max_tokens"] = request[LIMIT]
    if _SYSTEM_ROLE in refused:
        kept["messages"] = without_system_role(request["messages"])
    return kept


def _worth_saying(refused: set[str]) -> list[str]:
    """The limit still holds under its older name, and ``top_logprobs`` goes with ``logprobs``."""
    return sorted(refused - {LIMIT, "top_logprobs"})


# Reading an answer

# The finish reasons of the servers that we know.
_BROKEN_OFF = ("error", "abort", "insufficient_system_resource", "network_error")
_FILTERED = ("content_filter", "refusal", "safety", "sensitive", "prohibited_content", "recitation")
_CUT_OFF = ("length", "max_tokens", "model_length")
_PLACEHOLDER_LOGPROB = -9999.0


def _error_in(answer: Any) -> Any:
    """What is wrong with a completion that came with status 200; else None."""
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


def _completion_of(answer: Json, *, may_think: bool) -> Completion:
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
    first = None if thought else _first_tokens(choice)
    return Completion("ok", text, tokens, cut_off, in_thought, hid_thought=hid_thought, first_tokens=first)


def _first_tokens(choice: Json) -> dict[str, float] | None:
    """The likeliest tokens for the reply's first word, past any markup such as ``**``."""
    for place in (choice.get("logprobs") or {}).get("content") or ():
        if re.search(r"[^\W_]", place["token"]):
            tokens = [place, *(place.get("top_logprobs") or ())]
            return {token["token"]: token["logprob"] for token in tokens if has_logprob(token)}
    return None


def has_logprob(token: Json) -> bool:
    return token.get("logprob") is not None and token["logprob"] > _PLACEHOLDER_LOGPROB


def count_of(kind: str, answer: Json) -> int | None:
    """The answer's ``prompt_tokens`` or ``completion_tokens``."""
    count = (answer.get("usage") or {}).get(kind)
    return count if isinstance(count, int) else None


def _finish_reason(choice: Json) -> str:
    return str(choice.get("finish_reason") or "").lower()


# Prompts that a server cuts

_LEAST_PADDING = 64
# Chinese, Japanese and Korean, in which a token can hold a word of several characters.
_IDEOGRAPH = re.compile(r"[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]")


class _CutDetector:
    """Notices that a server has cut a prompt to fit its window, as Ollama does without saying so.

    The server's tokenizer is not known, so this works from its count of a prompt's tokens. If the count does
    not grow when the prompt is padded, the prompt had reached the window.
    """

    def __init__(self, count_tokens: Callable[[Messages], int | None]) -> None:
        """``count_tokens`` sends a prompt only for the server's count of it."""
        self._count_tokens = count_tokens
        self._largest_whole = _SMALLEST_WINDOW  # the window is known to be larger than this
        self._lock = Lock()

    def was_cut(self, messages: Messages, tokens: int | None) -> bool:
        if tokens is None or tokens < _SMALLEST_WINDOW:
            return False
        if tokens < _fewest_tokens(messages):
            return True
        with self._lock:  # one prompt's test may settle the others'
            if tokens <= self._largest_whole:
                return False
            # Doubling the prompt vouches for all up to that size, so a run needs few of these requests.
            for padding in (tokens, _LEAST_PADDING):
                *earlier, last = messages
                padded = self._count_tokens([*earlier, {**last, "content": last["content"] + " x" * padding}])
                if padded is None or padded >= tokens + padding // 2:  # a server that refuses does not cut
                    self._largest_whole = tokens + padding // 2
                    return False
            # Some servers give one count for every prompt, which says nothing.
            if self._count_tokens([SAMPLE_QUESTION]) != tokens:
                return True
            self._largest_whole = tokens
            return False


def _fewest_tokens(messages: Messages) -> float:
    """Fewer than any tokenizer would give."""
    rest, ideographs = _IDEOGRAPH.subn(" ", "\n".join(message["content"] for message in messages))
    return 0.8 * len(re.findall(r"\w+", rest)) + 0.3 * ideographs
