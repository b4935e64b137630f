"""The judge that runs a method on a backend."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict, replace
from math import inf

from memjudge.backends.opening import open_backend
from memjudge.backends.protocol import (
    Answer,
    Backend,
    BackendOptions,
    Completion,
    Odds,
    Sampling,
    SamplingWithOdds,
)
from memjudge.errors import MemjudgeError
from memjudge.judging.judge import Judge
from memjudge.judging.methods import choose_method, method_for, method_name
from memjudge.judging.methods.base import Part, written_odds
from memjudge.judging.records import Record
from memjudge.judging.results import Check, JudgeInfo, Reply, StepCheck
from memjudge.models.card import read_card
from memjudge.pairs import Comparison, Pair
from memjudge.prompt import Choice

#: Requests go to the backend in rounds of about this much text, so that memory does not grow with the data.
ROUND_CHARACTERS = 32_000_000
#: A check's first round is small, so that results show soon. Later ones grow, so that a GPU is kept busy.
_FIRST_ROUND_REQUESTS, _MOST_ROUND_REQUESTS = 64, 2048
_THINKING_TOKENS = 16384

Round = dict[int, list[Choice]]  # the requests of some comparisons, by each comparison's index


def open_driver(model: str, options: BackendOptions, devices: int | None = 1) -> "Driver":
    """``devices`` is the number of copies of the model. None is one on each GPU."""
    if options.backend != "openai" and options.method != "scalar":
        # A wrong method or prompt should be refused before the wait for the weights.
        card = read_card(model)
        if card or options.method:
            name = method_name(options.method, card)
            choose_method(name, card, options.prompt, options.thinking, options.compact)
    return driver_for(open_backend(model, options, devices), options)


def driver_for(backend: Backend, options: BackendOptions) -> "Driver":
    """A driver that owns an open backend. If the method or prompt is refused, the backend is closed."""
    try:
        return Driver(backend, options.method, options.prompt, options.thinking, options.compact)
    except BaseException:
        backend.close()
        raise


class Driver(Judge):
    """Gathers a method's requests, asks each distinct one once, and hands the answers back to the method."""

    def __init__(
        self,
        backend: Backend,
        method: str | None = None,
        prompt: str | None = None,
        thinking: bool | None = None,
        compact: bool | None = None,
    ) -> None:
        model = backend.info
        self.backend = backend
        name, self.method = method_for(model, method, prompt, thinking, compact)
        self.can_score = self.method.scores_alone
        self.can_find_fault = self.method.finds_fault
        self.can_check = self.method.flags_steps
        self.score_scale = self.method.score_scale
        self.gives_odds = model.gives_odds
        self.info = JudgeInfo(
            model.model,
            model.fingerprint,
            model.backend,
            self.method.prompt,
            model.card,
            {**model.settings, **self.method.settings},
            method=name,
            order_free=self.can_score,
            former_fingerprints=model.former_fingerprints,
        )
        if self.info.prompt.thinking:
            self.sampling = Sampling(_THINKING_TOKENS)
        elif not (self.gives_odds and self.info.prompt.verdict_first):
            self.sampling = Sampling()

    def compare_each(
        self, comparisons: Sequence[Comparison], sampling: Sampling | None = None
    ) -> Iterator[tuple[int, Reply]]:
        if sampling is None:
            self.info.prompt.require_verdict_first()
        for requests in self._rounds(comparisons):
            if sampling is None:
                for index, odds in _gather(requests, self.backend.choose):
                    yield index, _reply(self.method.reply, comparisons[index], odds)
            else:
                for index, texts in _gather(requests, lambda asked: self._write(asked, sampling)):
                    yield index, _reply(self.method.written_reply, comparisons[index], texts)

    def check_each(self, records: Iterable[Record]) -> Iterator[StepCheck | Check]:
        if not self.can_score:
            return super().check_each(records)
        return self.method.check_each(records, self._answer)

    def thresholds_from(self, pairs: Sequence[Pair]) -> dict[int, float]:
        return self.method.fit_thresholds(pairs, self._answer)

    def close(self) -> None:
        self.backend.close()

    def _answer(self, parts: Iterable[tuple[Part, list[Choice]]]) -> Iterator[tuple[Part, list[Odds]]]:
        """Each part with the answers to its requests, in order. Parts are taken a round at a time."""
        waiting: list[tuple[Part, list[Choice]]] = []
        size, requests, characters = _FIRST_ROUND_REQUESTS, 0, 0
        for part, own in parts:
            waiting.append((part, own))
            requests += max(len(own), 1)
            characters += _characters(own)
            if requests >= size or characters > ROUND_CHARACTERS:
                yield from self._answer_round(waiting)
                waiting, size, requests, characters = [], min(2 * size, _MOST_ROUND_REQUESTS), 0, 0
        yield from self._answer_round(waiting)

    def _answer_round(self, parts: list[tuple[Part, list[Choice]]]) -> Iterator[tuple[Part, list[Odds]]]:
        requests = {index: own for index, (_, own) in enumerate(parts)}
        if sampling := self.sampling:
            written = dict(_gather(requests, lambda asked: self._write(asked, sampling)))
            odds = {index: list(map(written_odds, own, written[index])) for index, own in requests.items()}
        else:
            odds = dict(_gather(requests, self.backend.choose))
        return ((part, odds[index]) for index, (part, _) in enumerate(parts))

    def _write(self, requests: Sequence[Choice], sampling: Sampling) -> Iterator[tuple[int, Completion]]:
        if self.backend.info.has_head:
            raise MemjudgeError(f"{self.info.model} is a classifier, and cannot write; use --mode logits")
        if self.can_score and not sampling.temperature:  # some servers give the odds of a reply's first word
            sampling = SamplingWithOdds(**asdict(sampling))
        return self.backend.write([request.chat for request in requests], sampling)

    def _rounds(self, comparisons: Sequence[Comparison]) -> Iterator[Round]:
        requests: Round = {}
        characters = 0
        for index, shown in enumerate(comparisons):
            # The two orders of a pair share their work, so a round never ends between them.
            is_full = characters > ROUND_CHARACTERS or len(requests) >= (
                self.method.comparisons_at_once or inf
            )
            if is_full and not _are_twins(comparisons[index - 1], shown):
                yield requests
                requests, characters = {}, 0
            requests[index] = self.method.requests(shown)
            characters += _characters(requests[index])
        if requests:
            yield requests


def _characters(requests: Sequence[Choice]) -> int:
    return sum(len(request.chat.user) + len(request.opening) for request in requests)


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
