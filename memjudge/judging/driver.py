"""Running a method on a backend. Eval, the hook, the teacher, `Judge` and the GRPO reward all use this."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

from memjudge.backends.protocol import (
    Answer,
    Backend,
    BackendOptions,
    Completion,
    JudgeInfo,
    Odds,
    Reply,
    Sampling,
)
from memjudge.backends.registry import open_backend
from memjudge.errors import MemjudgeError
from memjudge.judging.methods import ScoringMethod, choose_method, method_name
from memjudge.judging.methods.base import log_odds_of, written_odds
from memjudge.models.card import read_card
from memjudge.pairs import Comparison
from memjudge.prompt import Choice

#: Requests go to the backend in rounds of about this much text, so that memory does not grow with the data.
ROUND_CHARACTERS = 32_000_000
_THINKING_TOKENS = 16384

Round = dict[int, list[Choice]]  # the requests of some comparisons, by each comparison's index


def open_driver(model: str, options: BackendOptions) -> "Driver":
    if options.backend != "openai" and options.method != "scalar":
        # A wrong method or prompt should be refused before the wait for the weights.
        card = read_card(model)
        if card or options.method:
            choose_method(method_name(options.method, card), card, options.prompt, options.thinking)
    return driver_for(open_backend(model, options), options)


def driver_for(backend: Backend, options: BackendOptions) -> "Driver":
    """A driver that owns an open backend. If the method or prompt is refused, the backend is closed."""
    try:
        return Driver(backend, options.method, options.prompt, options.thinking)
    except BaseException:
        backend.close()
        raise


class Driver:
    """Flattens a method's requests, asks each distinct one once, and gathers the replies."""

    def __init__(
        self,
        backend: Backend,
        method: str | None = None,
        prompt: str | None = None,
        thinking: bool | None = None,
    ) -> None:
        model = backend.info
        name = method_name(method, model.card, model.has_head)
        self.backend = backend
        self.method = choose_method(name, model.card, prompt, thinking)
        self.info = JudgeInfo(
            model.model,
            model.fingerprint,
            model.backend,
            self.method.prompt,
            model.card,
            model.settings,
            method=name,
            order_free=isinstance(self.method, ScoringMethod),
            former_fingerprint=model.former_fingerprint,
        )

    def judge(
        self, comparisons: Sequence[Comparison], sampling: Sampling | None = None
    ) -> Iterator[tuple[int, Reply]]:
        """``(index, reply)`` for each comparison, as it finishes. With ``sampling``, the model writes."""
        if sampling is None:
            self.info.prompt.require_verdict_first()
        for requests in self._rounds(comparisons):
            if sampling is None:
                for index, odds in _gather(requests, self.backend.choose):
                    yield index, _reply(self.method.reply, comparisons[index], odds)
            else:
                for index, texts in _gather(requests, lambda asked: self._write(asked, sampling)):
                    yield index, _reply(self.method.written_reply, comparisons[index], texts)

    def answers(self, groups: Sequence[list[Choice]]) -> list[list[Odds]]:
        """The answers to each group of requests, for judging one trajectory at a time."""
        requests = dict(enumerate(groups))
        if sampling := self.sampling_for_answers:
            written = dict(_gather(requests, lambda asked: self._write(asked, sampling)))
            return [list(map(written_odds, requests[index], written[index])) for index in requests]
        odds = dict(_gather(requests, self.backend.choose))
        return [odds[index] for index in requests]

    def log_odds(self, groups: Sequence[list[Choice]]) -> list[list[float]]:
        """``answers``, for those who need every one of them."""
        answers = self.answers(groups)
        for answer in chain.from_iterable(answers):
            require_answered(answer)
        return list(map(log_odds_of, answers))

    @property
    def sampling_for_answers(self) -> Sampling | None:
        """How to have an answer written, where there are no logits or the judge has to reason first."""
        if self.info.prompt.thinking:
            return Sampling(_THINKING_TOKENS)
        lacks_odds = self.info.order_free and not self.backend.info.gives_odds
        return Sampling() if lacks_odds or not self.info.prompt.verdict_first else None

    def close(self) -> None:
        self.backend.close()

    def _write(self, requests: Sequence[Choice], sampling: Sampling) -> Iterator[tuple[int, Completion]]:
        if self.backend.info.has_head:
            raise MemjudgeError(f"{self.info.model} is a reward model, and cannot write; use --mode logits")
        return self.backend.write([request.chat for request in requests], sampling)

    def _rounds(self, comparisons: Sequence[Comparison]) -> Iterator[Round]:
        requests: Round = {}
        characters = 0
        for index, shown in enumerate(comparisons):
            # The two orders of a pair share their work, so a round never ends between them.
            if characters > ROUND_CHARACTERS and not _are_twins(comparisons[index - 1], shown):
                yield requests
                requests, characters = {}, 0
            requests[index] = self.method.requests(shown)
            characters += sum(len(request.chat.user) + len(request.opening) for request in requests[index])
        if requests:
            yield requests


def require_answered(answer: Odds | Reply) -> None:
    if answer.status == "too_long":
        size = f" ({answer.prompt_tokens} tokens)" if answer.prompt_tokens else ""
        raise MemjudgeError(
            f"the question and trajectories{size} do not fit the judge's window; nothing is cut"
        )
    if answer.status != "ok":
        raise MemjudgeError(f"the judge failed: {answer.error or 'its reply holds no clear answer'}")


def _are_twins(first: Comparison, second: Comparison) -> bool:
    return (first.question, first.a, first.b) == (second.question, second.b, second.a)


def _gather(
    requests: Round, ask: Callable[[Sequence[Choice]], Iterable[tuple[int, Answer]]]
) -> Iterator[tuple[int, list[Answer]]]:
    """Each comparison's answers, in the order of its requests, as soon as the last of them has come."""
    askers: dict[Choice, list[int]] = defaultdict(list)
    waiting = {}
    for index, own in requests.items():
        waiting[index] = len(set(own))
        for request in dict.fromkeys(own):
            askers[request].append(index)
        if not own:
            yield index, []

    distinct = list(askers)
    answers: dict[Choice, Answer] = {}
    for position, answer in ask(distinct) if distinct else ():
        answers[distinct[position]] = answer
        for index in askers[distinct[position]]:
            waiting[index] -= 1
            if not waiting[index]:
                yield index, [answers[request] for request in requests[index]]


def _reply(
    read: Callable[[Comparison, Sequence[Answer]], Reply], shown: Comparison, answers: Sequence[Answer]
) -> Reply:
    """One unanswered request leaves the comparison unanswered: a verdict from the rest would be a guess."""
    for status in ("too_long", "filtered", "failed"):  # asking again can mend only the last
        for answer in answers:
            if answer.status == status:
                return Reply(answer.status, prompt_tokens=answer.prompt_tokens, error=answer.error)
    reply = read(shown, answers)
    if written := [answer for answer in answers if isinstance(answer, Completion)]:
        cut_off = any(completion.cut_off for completion in written)
        reply = replace(reply, cut_off=cut_off, thought=any(completion.thought for completion in written))
    if answers:
        reply = replace(reply, served_model=answers[0].served_model)
    counts = [answer.prompt_tokens for answer in answers if answer.prompt_tokens is not None]
    refusal = next((answer.error for answer in answers if answer.error), None)
    return replace(reply, prompt_tokens=sum(counts) if counts else None, error=reply.error or refusal)
