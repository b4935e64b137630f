"""Turning RHELM's questions into pairs of the length asked for."""

import logging
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from itertools import count, islice
from pathlib import Path
from random import Random

from memjudge.data.labels import length_label
from memjudge.data.sources.rhelm.cases import Archive, Case, Tally
from memjudge.data.sources.rhelm.dialogue import Storing
from memjudge.data.sources.rhelm.reading import read_personas
from memjudge.data.sources.rhelm.reasoning import Reading
from memjudge.data.sources.rhelm.scene import Draft, Scene, Stage
from memjudge.data.sources.token_counts import Ruler
from memjudge.errors import MemjudgeError
from memjudge.pairs import SETTINGS, Pair

logger = logging.getLogger(__name__)

RHELM_SETTINGS = [setting for setting, (family, _) in SETTINGS.items() if family != "generation"]
_TRIES = 8  # contexts for one question, and pairs of agents for one context
_COMPACT_BELOW = 3000  # tokens; above it, only where the evidence does not fit the full layout


def build_pairs(
    folder: str | Path,
    *,
    pairs: int | None,
    length: int,
    settings: Sequence[str] | None = None,
    seed: int = 0,
    tokenizer: str | None = None,
) -> Iterator[Pair]:
    """Pairs over RHELM's data, taking the settings in turn. What cannot be used is counted in the log.

    With ``pairs=None`` each question gives one pair in each setting. More pairs than that use the questions
    again, with other contexts and faults.
    """
    chosen = list(dict.fromkeys(settings or RHELM_SETTINGS))
    if unknown := [setting for setting in chosen if setting not in RHELM_SETTINGS]:
        raise MemjudgeError(
            f"RHELM gives no {unknown[0]} pairs; its settings are {', '.join(RHELM_SETTINGS)}"
        )
    ruler, tally = Ruler(tokenizer), Tally()
    cases = [case for persona in read_personas(folder) for case in Archive(persona, tally).cases]
    _report_reading(tally, len(cases))
    if not cases:
        raise MemjudgeError(f"{folder}: no question has evidence that can be used")
    makers = [_Maker(cases, setting, length, seed, ruler) for setting in chosen]
    return _take_turns(makers, pairs, needs_all=bool(settings))


def _take_turns(makers: list["_Maker"], pairs: int | None, needs_all: bool) -> Iterator[Pair]:
    streams = deque((maker, maker.pairs(once=pairs is None)) for maker in makers)
    types: Counter[str] = Counter()

    def mingled() -> Iterator[Pair]:
        while streams:
            maker, stream = streams.popleft()
            if pair := next(stream, None):
                streams.append((maker, stream))
                yield pair
            elif maker.dead_end:
                if needs_all or not (streams or (types and pairs is None)):
                    raise MemjudgeError(f"{maker.dead_end}; change the length, settings or number of pairs")
                logger.warning("%s", maker.dead_end)

    for pair in islice(mingled(), pairs):
        types[pair.extras["question_type"]] += 1
        yield pair
    for maker in makers:
        if +maker.passed_over and not maker.dead_end:
            logger.warning("%s: questions passed over: %s", maker.setting, _listed(+maker.passed_over))
    logger.info("pairs by question type: %s", _listed(types))


def _report_reading(tally: Tally, usable: int) -> None:
    logger.info("RHELM: %d of %d questions can be used", usable, tally.questions)
    if tally.unresolved:
        examples = "; ".join(tally.unresolved[:5]) + ("; ..." if len(tally.unresolved) > 5 else "")
        logger.warning(
            "%d of %d evidence references do not resolve (%s)",
            len(tally.unresolved),
            tally.references,
            examples,
        )
    if tally.left_out:
        logger.warning("questions left out: %s", _listed(tally.left_out))


def _listed(counts: Counter[str]) -> str:
    return ", ".join(f"{name} ({number})" for name, number in counts.most_common())


class _Maker:
    """The pairs of one setting, which do not depend on the other settings asked for."""

    def __init__(self, cases: list[Case], setting: str, length: int, seed: int, ruler: Ruler) -> None:
        self.setting = setting
        self.passed_over: Counter[str] = Counter()
        self.dead_end: str | None = None
        self._cases, self._length, self._ruler = cases, length, ruler
        self._random = Random(f"{seed} {setting} {length}")
        self._made: set[str] = set()
        self._rival_uses: Counter[Case | None] = Counter()
        self._lead = 0  # pairs whose better side is the longer, less those where it is the shorter

    def pairs(self, once: bool) -> Iterator[Pair]:
        cases = self._cases
        for lap in range(1) if once else count():
            fruitful, reasons = [], Counter[str]()
            for case in self._random.sample(cases, len(cases)):
                pair = self._pair(case)
                if isinstance(pair, Pair):
                    fruitful.append(case)
                    yield pair
                else:
                    reasons[pair] += 1
                    self.passed_over[pair] += lap == 0
            if not fruitful:
                wanted = f"{'more ' if lap else ''}{self.setting} pairs of {self._length} tokens"
                self.dead_end = f"RHELM gives no {wanted}: {_listed(reasons)}"
                return
            cases = fruitful if lap == 0 else cases

    def _pair(self, case: Case) -> Pair | str:
        """A new pair for this question, or why there is none."""
        rivals: list[Case | None] = [None]
        if SETTINGS[self.setting][1] == "outcome":
            # Taking the least used first keeps any text from marking the worse side.
            rivals = sorted(case.rivals, key=self._rival_uses.__getitem__)
        pair: Pair | str = "no like question to take a wrong answer from"
        for attempt, rival in enumerate((rivals * _TRIES)[:_TRIES]):
            compact = self._length < _COMPACT_BELOW or attempt >= _TRIES // 2
            pair = self._fit(Stage(case, rival, self._length, compact, self._random), self._random.random())
            if isinstance(pair, Pair) and pair.id not in self._made:
                self._made.add(pair.id)
                self._rival_uses[rival] += 1
                self._lead += _sign(len(pair.better) - len(pair.worse))
                return pair
        return "every pair is already made" if isinstance(pair, Pair) else pair

    def _fit(self, stage: Stage, seed: float) -> Pair | str:
        """Search for the number of passages at which the prompt has its length."""
        least, most = self._ruler.band(self._length)
        sizes, size, smallest = stage.sizes, stage.sizes.start, 0
        while sizes:
            pair = self._draw(stage.scene(size), Random(seed))
            tokens = self._ruler.prompt_tokens(pair)
            if least <= tokens <= most:
                return pair
            sizes = range(size + 1, sizes.stop) if tokens < least else range(sizes.start, size)
            smallest, added = smallest or tokens, size - stage.sizes.start
            each = max(50.0, (tokens - smallest) / added) if added else 400.0
            size = max(sizes.start, min(sizes.stop - 1, size + round(((least + most) / 2 - tokens) / each)))
        return "the history is too short" if sizes.start >= stage.sizes.stop else "no context fits the length"

    def _draw(self, scene: Scene, random: Random) -> Pair:
        """Draw agents until the longer side is the one that has so far been longer less often."""
        for _ in range(_TRIES):
            draft = _AGENTS[self.setting.partition("-")[0]](scene, random).draft()
            if self._lead * _sign(len(draft.better) - len(draft.worse)) <= 0:
                break
        return _labelled(draft, scene, self.setting)


_AGENTS: dict[str, Callable[[Scene, Random], Reading | Storing]] = {
    "sequential": lambda scene, random: Reading(scene, False, random),
    "mixed": lambda scene, random: Reading(scene, True, random),
    "mem0": lambda scene, random: Storing(scene, False, random),
    "amem": lambda scene, random: Storing(scene, True, random),
}


def _labelled(draft: Draft, scene: Scene, setting: str) -> Pair:
    question = scene.case.question
    return Pair(
        draft.question,
        draft.better,
        draft.worse,
        setting=setting,
        length=length_label(scene.length),
        group=f"rhelm:{scene.case.archive.persona.name}",
        explanation=draft.explanation,
        fault=draft.fault,
        source="rhelm",
        extras={
            "question_id": question.id,
            "question_type": question.type,
            "characteristics": list(question.characteristics),
        },
    )


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
