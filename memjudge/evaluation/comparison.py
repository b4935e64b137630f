"""Paired differences, the second minus the first: between two runs, or two *arms*, each a method's seeds."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from memjudge.errors import MemjudgeError
from memjudge.evaluation.metrics import METRICS, tallies
from memjudge.evaluation.predictions import FORMAT_VERSION, Judged, PairKey, Run
from memjudge.evaluation.scores import Gap, headline, slice_every_way
from memjudge.stats import Tally, difference_interval, mean_tallies, rate, seeds_interval

_LABELS = ("group", "setting", "length", "source", "fault_kind", "question_type", "characteristics")

#: The finished pairs of each run on one side.
Side = list[dict[PairKey, Judged]]


def compare_runs(first: Run, second: Run) -> dict[str, Any]:
    """What ``memjudge compare --json`` prints. Each list of two has the first run's figure first."""
    return {"runs": [asdict(first.info), asdict(second.info)]} | _Paired([first], [second]).all()


def compare_arms(arms: Mapping[str, Sequence[Run]]) -> dict[str, Any]:
    """The same for the means of two arms. The intervals cover other seeds as well as other pairs."""
    _refuse_repeats(arms)
    first, second = arms.values()
    paired = _Paired(first, second, over_seeds=True)
    described = [
        {
            "name": name,
            "runs": [asdict(run.info) for run in runs],
            "accuracies": [rate(own) for own in _tallies(side, paired.unseen or paired.pairs, "accuracy")],
        }
        for (name, runs), side in zip(arms.items(), paired.sides, strict=True)
    ]
    return {"arms": described} | paired.all()


def share_a_pair(first: Run, second: Run) -> bool:
    return not first.finished().keys().isdisjoint(second.finished())


class _Paired:
    """Two sides' runs, on the pairs that all of them have finished.

    A pair has the first run's labels throughout, so that it is in one group and one slice.
    """

    def __init__(self, first: Sequence[Run], second: Sequence[Run], over_seeds: bool = False) -> None:
        self._runs, self._over_seeds = (first, second), over_seeds
        self.sides: list[Side] = [[run.finished() for run in runs] for runs in self._runs]
        self._every_run = [*self.sides[0], *self.sides[1]]
        shared = [key for key in self._every_run[0] if all(key in run for run in self._every_run)]
        if not shared:
            raise MemjudgeError("the runs have no finished pair in common, so nothing can be paired")
        self.pairs = [self._every_run[0][key] for key in shared]
        self.unseen = [pair for pair in self.pairs if not any(own[0].seen for own in self._in_each_run(pair))]

    def all(self) -> dict[str, Any]:
        seen_pairs = len(self.pairs) - len(self.unseen)
        unseen = self._sliced(self.unseen) if seen_pairs else None
        figures = {**self._sliced(self.pairs), "seen_pairs": seen_pairs, "unseen": unseen}
        shown = [[p for run in side for pair in self.pairs for p in run[_key(pair)]] for side in self.sides]
        return {
            "format_version": FORMAT_VERSION,
            "conclusion": _conclusion(figures),
            "left_out": [
                max(run.info.presentations // run.orders for run in runs) - len(self.pairs)
                for runs in self._runs
            ],
            "relabelled": sum(
                any(_labels(own) != _labels(pair) for own in self._in_each_run(pair)) for pair in self.pairs
            ),
            **{
                status: [sum(prediction.status == status for prediction in side) for side in shown]
                for status in ("too_long", "filtered", "unparsed", "tied")
            },
            "altered": [sum(prediction.altered for prediction in side) for side in shown],
            **figures,
        }

    def _in_each_run(self, pair: Judged) -> list[Judged]:
        return [run[_key(pair)] for run in self._every_run]

    def _sliced(self, pairs: Sequence[Judged]) -> dict[str, Any]:
        return self._figures(pairs) | slice_every_way(pairs, self._figures)

    def _figures(self, pairs: Sequence[Judged]) -> dict[str, Any]:
        return {
            "pairs": len(pairs),
            "groups": len({pair[0].group for pair in pairs}),
            **{metric: self._change(pairs, metric) for metric in METRICS},
        }

    def _change(self, pairs: Sequence[Judged], metric: str) -> Gap | None:
        """None unless both sides have this rate."""
        first, second = (_tallies(side, pairs, metric) for side in self.sides)
        before, after = rate(mean_tallies(first)), rate(mean_tallies(second))
        if before is None or after is None:
            return None
        if self._over_seeds:
            interval = seeds_interval(second, first)
        else:
            interval = difference_interval(second[0], first[0])
        return {
            "pairs": [len(pairs), len(pairs)],
            "rates": [before, after],
            "difference": after - before,
            "interval": interval,
        }


def _tallies(side: Side, pairs: Sequence[Judged], metric: str) -> list[list[Tally]]:
    """For each run of the side, under the groups that ``pairs`` have."""
    found = []
    for run in side:
        own = tallies([run[_key(pair)] for pair in pairs], metric)
        found.append([(pair[0].group, hits, n) for pair, (_, hits, n) in zip(pairs, own, strict=True)])
    return found


def _conclusion(figures: Any) -> dict[str, Any]:
    """Which side is the more accurate, on the pairs that no judge has seen if there are any."""
    quoted: Any = headline(figures)
    gap: Gap = quoted["accuracy"]
    low, high = gap["interval"] or (0, 0)
    better = 1 if low > 0 else 0 if high < 0 else None
    return {**gap, "pairs": quoted["pairs"], "unseen_only": quoted is not figures, "better": better}


def _refuse_repeats(arms: Mapping[str, Sequence[Run]]) -> None:
    """A run that is given twice would pass for two seeds that agree."""
    for name, runs in arms.items():
        made_by = [_maker(run) for run in runs]
        for run, maker in zip(runs, made_by, strict=True):
            if made_by.count(maker) > 1:
                raise MemjudgeError(
                    f"--arm {name}: two of its runs are of one judge ({run.info.model}) with one seed, and "
                    "would hide the spread between seeds"
                )


def _maker(run: Run) -> str:
    info = run.info
    draws = info.sampling if info.sampling and info.sampling.get("temperature") else None
    return json.dumps([info.fingerprint or info.data, draws], sort_keys=True)


def _key(pair: Judged) -> PairKey:
    return pair[0].key[:2]


def _labels(pair: Judged) -> list[Any]:
    return [getattr(pair[0], name) for name in _LABELS]
