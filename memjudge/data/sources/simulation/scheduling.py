"""From tasks to pairs: which setting and kind of fault come next, and fitting each pair to its length."""

import logging
from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from random import Random

from memjudge.data.labels import length_label
from memjudge.data.sources import Request
from memjudge.data.sources.simulation.mistakes import custom_kinds
from memjudge.data.sources.simulation.printing import Form
from memjudge.data.sources.token_counts import TokenCounter
from memjudge.errors import MemjudgeError
from memjudge.pairs import SETTINGS, Pair

logger = logging.getLogger(__name__)

# The least length for each form. A task that does not fit in one form is tried in the next.
_FORMS: dict[Form, int] = {"full": 3000, "short": 1200, "bare": 0}
_SHORTEST = 500  # tokens, of which the prompt's instructions take more than half
_CHARACTERS_PER_TOKEN = 4
_CUSTOM_SHARE = 2.0
_ATTEMPTS = 18  # for one task, in one form
_TRIES_OF_A_DRAW = 3
#: A draw with no place for the fault is made again with this many more characters, so many times.
_MORE_ROOM = 200
_DRAWS_WITHOUT_A_PLACE = 3
#: A pair that misses its length by this share, with no text to add or take away, will never fit.
_FAR_OFF = 0.3
#: Past this share of dropped facts, so many questions are first tried for another fault.
_MOST_DROPPED = 0.2
_TRIES_WITHOUT_DROPPED = 10
_PATIENCE = 40  # tasks in a row that may fail, before a setting gives up


@dataclass(frozen=True)
class Plan:
    """What one attempt at a pair should make."""

    setting: str
    #: Tokens in the whole prompt.
    length: int
    #: The kinds of fault to try, in order.
    kinds: Sequence[str]
    form: Form
    #: The characters that it may add to its shortest prompt.
    room: float
    #: The same seed with another room should give nearly the same pair.
    seed: float


class Failure(Enum):
    NO_FIT = "no context fits the length"
    NO_PLACE = "no place for the fault"
    TOO_LITTLE_TEXT = "the corpus has too little text"


@dataclass(frozen=True)
class Attempt:
    result: Pair | Failure
    #: False if the corpus ran out before the room was filled.
    had_enough_text: bool = True


#: One question, which can make a pair to any plan. Most are `building.memory_pair` with its question.
Task = Callable[[Plan], Attempt]


def generate(
    name: str,
    request: Request,
    kinds: Mapping[str, Mapping[str, float]],
    tasks: Callable[[str, Random], Iterator[Task]],
    *,
    usual: Sequence[str] = (),
    questions: int = 0,
) -> Iterator[Pair]:
    """Pairs in each setting by turns. A bad request fails at the call.

    ``kinds`` has the settings that the source can make, each with the share of every kind of fault. ``tasks``
    gives a setting's tasks, which go round a number of ``questions`` or else are new each time.
    """
    if request.length < _SHORTEST:
        raise MemjudgeError(f"a length of {request.length} tokens is too short; the least is {_SHORTEST}")
    counter = TokenCounter(request.tokenizer)
    streams = []
    for setting, shares in _wanted_shares(name, request, kinds, usual).items():
        # Its own source of chance keeps a setting's pairs the same, whichever others are asked for.
        rng = Random(f"{request.seed} {request.split} {setting} {request.length}")
        streams.append(_Stream(name, request, setting, shares, tasks(setting, rng), questions, counter, rng))
    return _by_turns(streams, request)


def _wanted_shares(
    name: str, request: Request, kinds: Mapping[str, Mapping[str, float]], usual: Sequence[str]
) -> dict[str, dict[str, float]]:
    """The settings and kinds of fault that the request asks for, users' own kinds among them."""
    shares = {setting: dict(own) for setting, own in kinds.items()}
    for setting, own in shares.items():
        if SETTINGS[setting][1] == "process":
            own.update(dict.fromkeys(custom_kinds(), _CUSTOM_SHARE))
    wanted = request.kinds_by_setting(name, {setting: list(own) for setting, own in shares.items()}, usual)
    return {
        setting: {
            kind: shares[setting][kind] or 1.0 for kind in own if shares[setting][kind] or request.faults
        }
        for setting, own in wanted.items()
    }


def _by_turns(streams: Sequence["_Stream"], request: Request) -> Iterator[Pair]:
    waiting, made = deque(streams), 0
    while waiting and (request.pairs is None or made < request.pairs):
        stream = waiting.popleft()
        if pair := stream.next_pair():
            waiting.append(stream)
            made += 1
            yield pair
        elif stream.gave_up:
            # A setting that nobody asked for by name may fail, as long as the others make up for it.
            is_made_up_for = waiting or (made and request.pairs is None)
            if request.settings or not is_made_up_for:
                raise MemjudgeError(f"{stream.gave_up}; change the length, settings or number of pairs")
            logger.warning("%s", stream.gave_up)
    for stream in streams:
        if stream.passed_over and not stream.gave_up:
            logger.warning("%s: questions passed over: %s", stream.setting, _listed(stream.passed_over))


def _listed(failures: Counter[Failure]) -> str:
    return ", ".join(f"{failure.value} ({number})" for failure, number in failures.most_common())


@dataclass
class _Stream:
    """The pairs of one setting."""

    source: str
    request: Request
    setting: str
    shares: Mapping[str, float]
    tasks: Iterator[Task]
    questions: int
    counter: TokenCounter
    rng: Random

    def __post_init__(self) -> None:
        #: Why some of a corpus's questions gave no pair, the first time round.
        self.passed_over: Counter[Failure] = Counter()
        #: Why no more pairs can be made, although more are wanted.
        self.gave_up = ""
        self._tasks_tried = 0
        self._ids: set[str] = set()
        self._kinds_made: Counter[str] = Counter()
        self._last_room = 0.4 * self.request.length * _CHARACTERS_PER_TOKEN

    def next_pair(self) -> Pair | None:
        """From the next task that gives one."""
        failures: Counter[Failure] = Counter()
        for task in self.tasks:
            self._tasks_tried += 1
            result = self._fit(task, self._kinds_to_try(failures.total()))
            if isinstance(result, Pair):
                self._ids.add(result.id)
                self._kinds_made[result.fault.kind if result.fault else ""] += 1
                length = length_label(self.request.length)
                return replace(result, setting=self.setting, length=length, source=self.source)
            failures[result] += 1
            if self._tasks_tried <= self.questions:
                self.passed_over[result] += 1
            if self._is_hopeless(failures):
                break
        if not self._ids or self._is_hopeless(failures):
            wanted = f"{'more ' if self._ids else ''}{self.setting} pairs of {self.request.length} tokens"
            self.gave_up = f"{self.source} gives no {wanted}: {_listed(failures)}"
        return None

    def _is_hopeless(self, failures: Counter[Failure]) -> bool:
        if failures[Failure.TOO_LITTLE_TEXT] >= 5 and not self._ids:
            return True
        # Two rounds, since the one question that gives pairs may come first in one and last in the next.
        return failures.total() >= max(2 * self.questions, _PATIENCE)

    def _kinds_to_try(self, failures: int) -> list[str]:
        """Those that are furthest behind their share come first, give or take a pair or two."""

        def progress(kind: str) -> float:
            return (self._kinds_made[kind] + 2 * self.rng.random()) / self.shares[kind]

        kinds = sorted(self.shares, key=progress)
        # Any fact can be dropped from a store, and counting words shows it. That must not crowd out the rest.
        # With a fixed number of pairs, the next question can stand in for one that offers no other kind.
        dropped = self._kinds_made["dropped"]
        is_too_common = self.setting.endswith("-out") and dropped > _MOST_DROPPED * len(self._ids)
        if is_too_common and self.request.pairs is not None and failures < _TRIES_WITHOUT_DROPPED:
            return [kind for kind in kinds if kind != "dropped"] or kinds
        return kinds

    def _fit(self, task: Task, kinds: Sequence[str]) -> Pair | Failure:
        """The task's pair, in the fullest form that fits the length."""
        for form, least in _FORMS.items():
            if self.request.length >= least:
                result = self._fit_in_form(task, kinds, form)
                if result != Failure.NO_FIT:
                    return result
        return Failure.NO_FIT

    def _fit_in_form(self, task: Task, kinds: Sequence[str], form: Form) -> Pair | Failure:
        """Make the pair, count its tokens, and make it again with more or less room until it fits."""
        least, most = self.counter.band(self.request.length)
        room, without_a_place = self._last_room, 0
        for number in range(_ATTEMPTS):
            if number % _TRIES_OF_A_DRAW == 0:  # text comes in whole passages, so one draw may never fit
                seed = self.rng.random()
            attempt = task(Plan(self.setting, self.request.length, kinds, form, room, seed))
            if isinstance(attempt.result, Failure):
                without_a_place += attempt.result == Failure.NO_PLACE
                if without_a_place == _DRAWS_WITHOUT_A_PLACE:
                    return Failure.NO_PLACE
                room, seed = room + _MORE_ROOM, self.rng.random()
                continue
            pair = attempt.result
            tokens = self.counter.prompt_tokens(pair)
            if least <= tokens <= most and pair.id not in self._ids:
                self._last_room = room
                return pair
            is_far_too_short = tokens < (1 - _FAR_OFF) * least and not attempt.had_enough_text
            is_far_too_long = tokens > (1 + _FAR_OFF) * most and room == 0
            if is_far_too_short or is_far_too_long:
                break
            characters = len(pair.question) + len(pair.better) + len(pair.worse)
            text_tokens = tokens - self.counter.empty_prompt_tokens
            room = max(0.0, room + ((least + most) / 2 - tokens) * characters / text_tokens)
        return Failure.NO_FIT if attempt.had_enough_text else Failure.TOO_LITTLE_TEXT
