"""What a backend takes and gives."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field, fields
from math import exp, isfinite, log
from typing import Any, Literal, Protocol, TypeVar

from memjudge.errors import MemjudgeError
from memjudge.models.card import JudgeCard
from memjudge.pairs import digest
from memjudge.prompt import Chat, Choice
from memjudge.prompt.chat import split_thought

#: "filtered" is a server's content filter. Only "failed" can be mended by asking again.
Status = Literal["ok", "tied", "unparsed", "too_long", "filtered", "failed"]
#: How the error of a request begins that failed for its own size. Shorter ones will still be answered.
OVER_RATE_LIMIT = "larger than the account's rate limit"
_LEAST_SHARE = 1e-9  # servers round a near certainty to 1


#: Each has a module ``NAME_backend``, with ``open_backend(model, options)``.
BACKENDS = ("transformers", "vllm", "openai")
_LOCAL, _SERVER = ("transformers", "vllm"), ("openai",)


def _option(default: Any, meaning: str, *, only: Sequence[str] = BACKENDS, **flag: Any) -> Any:
    """Backends other than ``only`` refuse the option. ``flag`` is what else argparse is told."""
    return field(default=default, metadata={"only": only, "flag": {"help": meaning, **flag}})


@dataclass(frozen=True)
class BackendOptions:
    """How to run a model. Each field is also a flag, and a keyword of ``evaluate`` and ``Judge``."""

    backend: str = _option("transformers", "what runs the model", choices=BACKENDS)
    prompt: str | None = _option(
        None, "your own template, or default, reasons-first or brief", metavar="FILE"
    )
    thinking: bool | None = _option(None, "let the model think first (default: no)")
    max_length: int | None = _option(None, "tokens of prompt and reply (default: its window)", only=_LOCAL)
    yarn_factor: float | None = _option(None, "stretch the window this many times with YaRN", only=_LOCAL)
    dtype: str = _option("auto", "precision", only=_LOCAL, choices=["auto", "float32", "bfloat16", "float16"])
    load_in_4bit: bool = _option(False, "transformers: quantise the weights", only=["transformers"])
    batch_tokens: int = _option(4096, "transformers: tokens in a batch")
    tensor_parallel_size: int = _option(1, "vllm: GPUs to spread the model over", only=["vllm"])
    gpu_memory_utilization: float = _option(0.9, "vllm: share of GPU memory")
    base_url: str | None = _option(
        None, "openai: the server (default: OPENAI_BASE_URL, or else OpenAI)", only=_SERVER, metavar="URL"
    )
    api_key_env: str | None = _option(
        None, "openai: the variable that holds the server's key", only=_SERVER, metavar="NAME"
    )
    served_model_name: str | None = _option(None, "openai: the server's name for the judge in --model")
    concurrency: int = _option(8, "openai: requests in flight")
    max_retries: int = _option(6, "openai: retries of a request", type=int)
    timeout: float = _option(1800.0, "openai: seconds to wait for a reply")
    method: str | None = _option(None, "how to judge (default: a trained judge's own, or else pairwise)")
    extra_body: dict[str, Any] | None = _option(  # noqa: RUF009
        None, "openai: more fields for every request", only=_SERVER, metavar="JSON"
    )
    compact: bool | None = _option(None, "show a pair's repeated text once")
    cache: bool = _option(True, "neither reuse nor keep the model's replies")  # its flag is --no-cache

    def require_consistent(self) -> None:
        """Refuse an option that would change the model, where this backend cannot obey it."""
        if self.backend not in BACKENDS:
            raise MemjudgeError(f"unknown backend {self.backend!r}; choose from {', '.join(BACKENDS)}")
        for option in fields(self):
            only = option.metadata["only"]
            if self.backend not in only and getattr(self, option.name) not in (option.default, "", {}):
                flag = option.name.replace("_", "-")
                raise MemjudgeError(f"--{flag} needs --backend {' or '.join(only)}, not {self.backend}")


@dataclass(frozen=True)
class Sampling:
    """How to generate. A temperature of 0 is greedy. The reply stops early at the model's window."""

    max_new_tokens: int = 512
    temperature: float = 0.0
    top_p: float = 1.0
    seed: int = 42

    def seed_for(self, chat: Chat) -> int:
        """A seed of the chat's own. With one seed for all, every verdict would get the same draw."""
        return int(digest(str(self.seed), chat.system, chat.user), 16) % 2**31


@dataclass(frozen=True)
class SamplingWithOdds(Sampling):
    """For a one-word answer. A server that can also says what else that word might have been."""

    top_logprobs: int = 20


@dataclass(frozen=True)
class ModelInfo:
    """What a backend runs."""

    model: str  # as the user named it
    fingerprint: str  # of the weights and chat template, or of the server's model
    backend: str
    card: JudgeCard | None = None
    # Whatever else changes its answers (window, RoPE scaling, precision), as JSON values. Never a key.
    settings: dict[str, Any] = field(default_factory=dict)
    has_head: bool = False  # a reward model that scores a reply through a head of its own
    gives_odds: bool = True  # false for a server that can only write
    former_fingerprints: tuple[str, ...] = ()  # what earlier releases stored for this model
    # For a server: a digest of its address and of how requests are put to it. Its weights may change unseen.
    server: str | None = None

    def is_same_model(self, stored: str | None) -> bool:
        """Whether a fingerprint in a file, from this release or an earlier one, is this model's."""
        return stored in (self.fingerprint, *self.former_fingerprints)


@dataclass(frozen=True)
class Odds:
    """The answer to a `Choice`. ``log_odds`` is there exactly when the status is "ok"."""

    status: Status
    log_odds: float | None = None
    prompt_tokens: int | None = None
    error: str | None = None  # beside an answer, it says what the server refused
    served_model: str | None = None  # the model that a server says answered

    @classmethod
    def of(cls, log_odds: float, prompt_tokens: int | None) -> "Odds":
        if not isfinite(log_odds):
            return cls("failed", None, prompt_tokens, "the verdict's logits are not finite")
        return cls("ok", log_odds, prompt_tokens)


@dataclass(frozen=True)
class Completion:
    """What a model wrote in answer to a `Chat`."""

    status: Status
    text: str = ""
    prompt_tokens: int | None = None
    cut_off: bool = False  # it ran out of tokens
    in_thought: bool = False  # the text begins inside a thinking block
    error: str | None = None
    hid_thought: bool = False  # the model thought, and the server kept that out of the text
    served_model: str | None = None
    # Under `SamplingWithOdds`: the likeliest tokens for the reply's first word, with their log-probabilities.
    first_tokens: dict[str, float] | None = None

    def first_word_odds(self, options: tuple[str, str]) -> float | None:
        """The log-odds of the first option against the second, as the first word. None if not known."""
        tokens = self.first_tokens or {}
        shares = [
            sum(
                exp(value)
                for token, value in tokens.items()
                if token.strip().lower() == option.strip().lower()
            )
            for option in options
        ]
        if not any(shares):
            return None
        # An option that is not listed is less likely than any token that is, and than all the rest together.
        unlisted = max(min(exp(min(tokens.values())), 1 - sum(map(exp, tokens.values()))), _LEAST_SHARE)
        first, second = (share or unlisted for share in shares)
        return log(first / second)

    @property
    def thought(self) -> bool:
        """Whether the model did think, whatever it was asked to do."""
        return self.hid_thought or bool(split_thought(self.text, self.in_thought)[0].strip())

    @property
    def after_thought(self) -> str:
        """The reply itself."""
        return split_thought(self.text, self.in_thought)[1].strip()

    @property
    def ended_in_thought(self) -> bool:
        return self.cut_off and self.thought and not self.after_thought


Answer = TypeVar("Answer", Odds, Completion)


class Backend(Protocol):
    """Runs a model, and knows nothing of pairs.

    Both methods yield ``(index, answer)`` once for each request, as it finishes, in any order. Requests that
    begin alike are cheapest when they are next to each other.
    """

    info: ModelInfo

    def choose(self, requests: Sequence[Choice]) -> Iterator[tuple[int, Odds]]:
        """Read each answer from the logits after one prefill."""

    def write(self, chats: Sequence[Chat], sampling: Sampling) -> Iterator[tuple[int, Completion]]:
        """Have the model reply to each chat."""

    def close(self) -> None:
        """Free the model or the connections."""


def ask(backend: Backend, requests: Sequence[Any], sampling: Sampling | None) -> Iterator[tuple[int, Any]]:
    """Have chats replied to or, with no ``sampling``, choices answered."""
    return backend.write(requests, sampling) if sampling else backend.choose(requests)


class Relay:
    """The base of a backend that passes both kinds of request on to others, in the same way."""

    info: ModelInfo

    def choose(self, requests: Sequence[Choice]) -> Iterator[tuple[int, Odds]]:
        return self._answers(requests, None)

    def write(self, chats: Sequence[Chat], sampling: Sampling) -> Iterator[tuple[int, Completion]]:
        return self._answers(chats, sampling)

    def _answers(self, requests: Sequence[Any], sampling: Sampling | None) -> Iterator[tuple[int, Any]]:
        raise NotImplementedError


class Wrapper(Relay):
    """A relay to one other backend."""

    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.info = backend.info

    def close(self) -> None:
        self.backend.close()


cache_is_bypassed = ContextVar("cache_is_bypassed", default=False)


@contextmanager
def uncached() -> Iterator[None]:
    """Within this block, every request reaches the model, and no reply is kept."""
    token = cache_is_bypassed.set(True)
    try:
        yield
    finally:
        cache_is_bypassed.reset(token)
