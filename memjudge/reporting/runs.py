"""The runs that a report or a comparison shows: reading them, naming them, and grouping their seeds.

Each run is an `Entry`, which has a `Curve` over its checkpoints if it is a training run. Entries that differ
only in seed make one `Arm`.
"""

import json
import os
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from memjudge.errors import MemjudgeError
from memjudge.evaluation.comparison import share_a_pair
from memjudge.evaluation.predictions import Run, RunInfo, same_data
from memjudge.evaluation.saved_runs import chosen_folders, read_run, step_folders
from memjudge.evaluation.scores import Figures, Scorer, Scores, SlicedFigures, headline, score_run
from memjudge.files.run_store import PREDICTIONS_FILE
from memjudge.files.text import read_json, read_yaml
from memjudge.models.folders import CARD_FILE, last_whole_checkpoint, read_best

_OPTIONS_FILE = "options.yaml"
_STATE_FILE = "trainer_state.json"
# The seeds, and the options that only name a run or say where it goes.
_NOT_SETTINGS = {
    "seed",
    "data_seed",
    "output_dir",
    "run_name",
    "logging_dir",
    "hub_model_id",
    "resume_from_checkpoint",
}
_MAX_STAGES = 8  # ends the search where a run's folder is its own starting model
# What several names still share of the part that numbers their seeds, such as "-seed" or "_s1".
_START_OF_SEED = re.compile(r"[-_./ ]*(seed[-_=]?|[-_./ ]s?)\d*$")


@dataclass(frozen=True)
class Curve:
    """One suite's figures at each step, all on the same pairs."""

    series: str  # its folder in the training folder, such as "eval", "eval-rhelm" or "dev"
    shown_step: int  # the step that stands for the run
    run: Run  # at that step
    shown: Scores  # its scores
    steps: dict[int, SlicedFigures]  # without the pairs that the shown step has seen, unless those are all
    in_full: dict[int, Figures]
    left_out: list[int]  # steps that were scored on other pairs, or in another way
    pairs: frozenset[str]
    untrained: Run | None  # step 0, if it is among the steps

    def name(self, step: int) -> str:
        mark = " (shown)" if step == self.shown_step else ""
        return f"{step}{mark}" if self.in_full[step]["complete"] else f"{step}{mark} (incomplete)"


@dataclass(frozen=True)
class Entry:
    """One run. A training folder gives one for each suite, at the checkpoint that stands for it."""

    judge: str
    run: Run
    path: Path  # as the user gave it
    folder: Path  # where its predictions are
    pairs: frozenset[str]  # on which it is set beside other runs: those that none of their judges has seen
    suite: str = ""  # its folder, where a training folder has several
    step: int | None = None
    chosen_by: str | None = None  # the metric by which the dev pairs chose this checkpoint, if they did
    curves: list[Curve] = field(default_factory=list)
    tokens: int | None = None  # trained on, up to this checkpoint
    seed: int | None = None
    settings: str | None = None  # all that made it but the seed; None where that is not known
    arm: str | None = None  # the name that the user gave to its group of seeds

    @property
    def name(self) -> str:
        return self.label if self.step is None else f"{self.label}, step {self.step}"

    @property
    def label(self) -> str:
        return f"{self.judge}/{self.suite}" if self.suite else self.judge

    @property
    def is_on_dev(self) -> bool:
        """Whether its pairs are those that chose its checkpoint, as in a run with no test pairs."""
        return bool(self.chosen_by) and self.curves[0].series == "dev"

    @property
    def is_on_whole_benchmark(self) -> bool:
        """And so may stand beside the paper's judges."""
        return (
            self.run.info.whole_benchmark and self.pairs == self.all_pairs and not self.scores["seen_pairs"]
        )

    @cached_property
    def scores(self) -> Scores:
        return self.curves[0].shown if self.curves else score_run(self.run)

    @cached_property
    def all_pairs(self) -> frozenset[str]:
        return frozenset(prediction.pair for prediction in self.run.predictions)

    @cached_property
    def figures(self) -> SlicedFigures:
        """Its figures on `pairs`."""
        if self.pairs == _quoted_pairs(self.run):
            return headline(self.scores)
        scorer = Scorer(self.run)
        return scorer.sliced([pair for pair in scorer.pairs if pair[0].pair in self.pairs])


@dataclass(frozen=True)
class Arm:
    """One row of a table: a run, or several on the same pairs that differ only in seed."""

    judge: str
    entries: list[Entry]

    @property
    def name(self) -> str:
        first = self.entries[0]
        if len(self.entries) == 1 and not first.arm:
            return first.name
        return f"{self.judge}, {first.suite}" if first.suite else self.judge

    @property
    def pairs(self) -> frozenset[str]:
        return self.entries[0].pairs

    @property
    def figures(self) -> list[SlicedFigures]:
        return [entry.figures for entry in self.entries]


def read_entries(paths: Sequence[Path], arms: Sequence[tuple[str, Sequence[Path]]] = ()) -> list[Entry]:
    """``arms`` are further runs, in groups of seeds that the user has named."""
    given = [*((None, path) for path in paths), *((name, path) for name, own in arms for path in own)]
    places = {(name, folder_of(path).resolve()): folder_of(path) for name, path in given}
    entries = [replace(entry, arm=name) for (name, _), path in places.items() for entry in _read(path)]
    entries = _without_seen_pairs(_with_distinct_names(entries))
    first_of: dict[tuple[str | None, str], Entry] = {}
    for entry in entries:
        first = first_of.setdefault((entry.arm, entry.suite), entry)
        if entry.arm and entry.pairs != first.pairs:
            raise MemjudgeError(
                f"--arm {entry.arm}: {first.path} and {entry.path} are not on the same unseen pairs, so they "
                "have no mean; if they are folds, join them with memjudge score --pool --out DIR"
            )
    return entries


def folder_of(path: Path) -> Path:
    path = path.expanduser()
    return path.parent if path.name == PREDICTIONS_FILE and path.is_file() else path


def _with_distinct_names(entries: list[Entry]) -> list[Entry]:
    """Each is named by its judge. Where that would confuse two, the name also has a folder."""
    judges = Counter(entry.label for entry in entries)
    folders = Counter((entry.label, entry.path.resolve().name) for entry in entries)

    def distinct(entry: Entry) -> str:
        folder = entry.path.resolve().name
        if judges[entry.label] == 1:
            return entry.judge
        if folders[entry.label, folder] == 1:
            return f"{entry.judge} ({folder})"
        return str(entry.path) if folder == entry.judge else f"{entry.judge} ({entry.path})"

    return [replace(entry, judge=distinct(entry)) for entry in entries]


def _without_seen_pairs(entries: list[Entry]) -> list[Entry]:
    """Of runs on the same data, each leaves out what any of their judges has seen, if any pair is left."""
    unseen_by_all: dict[frozenset[str], frozenset[str]] = {}
    for entry in entries:
        unseen_by_all[entry.all_pairs] = unseen_by_all.get(entry.all_pairs, entry.pairs) & entry.pairs
    return [replace(entry, pairs=unseen_by_all[entry.all_pairs] or entry.pairs) for entry in entries]


def _read(path: Path) -> list[Entry]:
    if not (path / PREDICTIONS_FILE).exists() and (chosen := chosen_folders(path)):
        return _training_entries(path, chosen)
    run = read_run(path)
    seed, settings = _seed_of_sampling(run.info)
    name, pairs = _judge_name(run.info), _quoted_pairs(run)
    return [Entry(name, run, path, path, pairs, step=run.info.step, seed=seed, settings=settings)]


def _judge_name(info: RunInfo) -> str:
    """A Hub or server name whole, and a folder by its last part; a checkpoint goes by its training run."""
    model = Path(info.model)
    if model.name == f"checkpoint-{info.step}" and model.parent.name:
        return model.parent.name
    return model.name if model.is_absolute() else info.model


def _training_entries(path: Path, chosen: dict[str, Path]) -> list[Entry]:
    best, series = read_best(path), step_folders(path)
    seed, settings = _seed_of_training(path)
    curves = {name: _curve(name, series[name], folder) for name, folder in chosen.items()}
    # The dev pairs' curve goes with the first suite, if there is one.
    dev = [curves.pop("dev")] if "dev" in curves and len(curves) > 1 else []
    return [
        Entry(
            path.resolve().name,
            curve.run,
            path,
            chosen[name],
            curve.pairs,
            suite=name if len(curves) > 1 else "",
            step=curve.shown_step,
            chosen_by=best.get("metric", "accuracy") if best else None,
            curves=[curve] if place else [curve, *dev],
            tokens=_tokens_trained(path, curve.shown_step),
            seed=seed,
            settings=settings and f"{name} {settings}",
        )
        for place, (name, curve) in enumerate(curves.items())
    ]


def _curve(series: str, folders: dict[int, Path], chosen: Path) -> Curve:
    """Every step leaves out the pairs that the ``chosen`` one has seen, the untrained model too."""
    [shown_step] = [step for step, folder in folders.items() if folder == chosen]
    shown = read_run(chosen)
    quoted = _quoted_pairs(shown)
    steps, in_full, left_out, untrained = {}, {}, [], None
    for step, folder in folders.items():
        run = shown if step == shown_step else read_run(folder)
        if not same_data(vars(run.info), vars(shown.info)) or _manner(run.info) != _manner(shown.info):
            left_out.append(step)
            continue
        scorer = Scorer(run)
        unseen = [pair for pair in scorer.pairs if pair[0].pair in quoted]
        steps[step] = scorer.sliced(unseen)
        in_full[step] = steps[step] if len(unseen) == len(scorer.pairs) else scorer.figures(scorer.pairs)
        if step == 0:
            untrained = run
    return Curve(series, shown_step, shown, score_run(shown), steps, in_full, left_out, quoted, untrained)


def _manner(info: RunInfo) -> tuple[object, ...]:
    return info.mode, info.method, info.prompt_id, info.votes


def _quoted_pairs(run: Run) -> frozenset[str]:
    """The pairs behind a run's headline: the unseen ones, or all if it has seen them all."""
    unseen = frozenset(prediction.pair for prediction in run.predictions if not prediction.seen)
    return unseen or frozenset(prediction.pair for prediction in run.predictions)


def _tokens_trained(folder: Path, step: int) -> int | None:
    """Up to this step, from its checkpoint or else from the run's log."""
    if step == 0:
        return 0
    for home in (folder / f"checkpoint-{step}", folder, last_whole_checkpoint(folder)):
        if home is None or not (home / _STATE_FILE).is_file():
            continue
        state = read_json(home / _STATE_FILE)
        if state.get("global_step") == step:
            return state.get("num_input_tokens_seen") or None
        for line in state.get("log_history", []):
            if line.get("step") == step and "num_tokens" in line:
                return int(line["num_tokens"])
    return None


def on_same_pairs(arms: Sequence[Arm]) -> list[list[Arm]]:
    """The arms, with those that are on the same pairs together."""
    alike: dict[frozenset[str], list[Arm]] = {}
    for arm in arms:
        alike.setdefault(arm.pairs, []).append(arm)
    return list(alike.values())


def pairings(entries: Sequence[Entry]) -> list[tuple[Entry, Entry]]:
    """Each run after the earliest other run with which it shares a finished pair."""
    found = []
    for place, entry in enumerate(entries):
        earlier = (other for other in entries[:place] if other.path != entry.path)
        if first := next((other for other in earlier if share_a_pair(other.run, entry.run)), None):
            found.append((first, entry))
    return found


def group_by_seed(entries: Sequence[Entry]) -> list[Arm]:
    groups: list[list[Entry]] = []
    for entry in entries:
        home = next((group for group in groups if _belongs(entry, group)), None)
        if home is None:
            groups.append([entry])
        else:
            home.append(entry)
    arms = [Arm(_shared_name(group), group) for group in groups]
    uses = Counter(arm.name for arm in arms)
    return [
        arm if uses[arm.name] == 1 else replace(arm, judge=" + ".join(entry.judge for entry in arm.entries))
        for arm in arms
    ]


def _shared_name(group: list[Entry]) -> str:
    """``dpo (2 seeds)`` for ``dpo-seed1`` and ``dpo-seed2``."""
    if group[0].arm:
        return group[0].arm
    judges = [entry.judge for entry in group]
    if len(judges) == 1:
        return judges[0]
    shared = os.path.commonprefix(judges)  # noqa: RUF071  (these are names, not paths)
    shared = _START_OF_SEED.sub("", shared.partition(" (")[0])
    return f"{shared or judges[0]} ({len(judges)} seeds)"


def _belongs(entry: Entry, group: list[Entry]) -> bool:
    """An incomplete run stays apart, since its figure is on fewer pairs."""
    first = group[0]
    if entry.arm or first.arm:
        return (entry.arm, entry.suite) == (first.arm, first.suite)
    return (
        entry.settings is not None
        and (entry.settings, entry.pairs) == (first.settings, first.pairs)
        and entry.seed not in [other.seed for other in group]
        and entry.scores["complete"]
        and first.scores["complete"]
    )


def _seed_of_sampling(info: RunInfo) -> tuple[int | None, str | None]:
    """The seed and all other settings of an evaluation that sampled its verdicts; else both are None."""
    if not info.sampling:
        return None, None
    # Under the paper's protocol the seed also draws the orders, which are part of the data's id.
    fields = asdict(info) | {"sampling": info.sampling | {"seed": None}, "data_id": None, "versions": None}
    return info.sampling.get("seed"), json.dumps(fields, sort_keys=True)


def _seed_of_training(folder: Path) -> tuple[int | None, str | None]:
    """The same for a training run. Both are None without an options file."""
    if not (folder / _OPTIONS_FILE).is_file():
        return None, None
    options = read_yaml(folder / _OPTIONS_FILE)
    settings = {"options": _without_seeds(options, _MAX_STAGES), "stages": _stages(folder)}
    return options.get("seed"), json.dumps(settings, sort_keys=True, default=str)


def _without_seeds(options: dict[str, Any], stages_left: int) -> dict[str, Any]:
    """A run that goes on from another stands for that one's options, since each seed may have its own."""
    settings = {key: value for key, value in options.items() if key not in _NOT_SETTINGS}
    start = Path(str(options.get("model_name_or_path")), _OPTIONS_FILE)
    if stages_left and start.is_file():
        settings["model_name_or_path"] = _without_seeds(read_yaml(start), stages_left - 1)
    return settings


def _stages(folder: Path) -> list[list[Any]]:
    """Options alone do not tell one recipe from another, nor a data file from its edited self."""
    home = folder if (folder / CARD_FILE).is_file() else last_whole_checkpoint(folder)
    stages = read_json(home / CARD_FILE).get("stages", []) if home else []
    return [[stage.get(key) for key in ("recipe", "pairs", "sources")] for stage in stages]
