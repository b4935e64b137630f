"""The runs that a report or a comparison shows. A training folder becomes one entry for each suite."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from memjudge.errors import MemjudgeError
from memjudge.evaluation.folder import PREDICTIONS_FILE
from memjudge.evaluation.identity import same_data
from memjudge.evaluation.predictions import Run, RunInfo
from memjudge.evaluation.saved_runs import read_run, step_folders
from memjudge.evaluation.score_types import Figures, Scores
from memjudge.evaluation.scores import Scorer, score_run
from memjudge.models.checkpoints import numbered, read_best
from memjudge.reporting.training_folder import seed_and_settings, tokens_trained


@dataclass(frozen=True)
class Curve:
    """One suite's figures at each step, all on the same pairs."""

    series: str  # its folder in the training folder, such as "eval", "eval-rhelm" or "dev"
    shown_step: int  # the step that stands for the run
    shown: Scores
    steps: dict[int, Figures]  # without the pairs that the shown step has seen, unless those are all
    in_full: dict[int, Figures]
    left_out: list[int]  # steps that were scored on other pairs, or in another way
    pairs: frozenset[str]


@dataclass(frozen=True)
class Entry:
    judge: str
    run: Run
    path: Path
    suite: str = ""  # its folder, where a training folder has several
    step: int | None = None
    choice: str = ""  # why this checkpoint stands for its training run
    curves: list[Curve] = field(default_factory=list)
    tokens: int | None = None  # trained on, up to this checkpoint
    seed: int | None = None
    settings: str | None = None  # all that made it but the seed; None where that is not known

    @property
    def name(self) -> str:
        return self.label if self.step is None else f"{self.label}, step {self.step}"

    @property
    def label(self) -> str:
        return f"{self.judge}/{self.suite}" if self.suite else self.judge

    @cached_property
    def scores(self) -> Scores:
        return score_run(self.run)

    @cached_property
    def pairs(self) -> frozenset[str]:
        return _quoted_pairs(self.run)


def read_entries(paths: Sequence[Path]) -> list[Entry]:
    """Each named by its judge. Where that would confuse two, the name also has a folder."""
    places = {path.resolve(): path for path in map(_folder_of, paths)}
    entries = [entry for path in places.values() for entry in _read(path)]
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


def _folder_of(path: Path) -> Path:
    path = path.expanduser()
    return path.parent if path.name == PREDICTIONS_FILE and path.is_file() else path


def _read(path: Path) -> list[Entry]:
    if path.is_dir() and not (path / PREDICTIONS_FILE).exists():
        if series := step_folders(path):
            return _training_entries(path, series)
        if numbered(path, "checkpoint"):
            raise MemjudgeError(f"{path}: no checkpoint has been scored; run memjudge eval --watch on it")
    run = read_run(path)
    seed = (run.info.sampling or {}).get("seed")
    return [
        Entry(_judge_name(run.info), run, path, step=run.info.step, seed=seed, settings=_settings(run.info))
    ]


def _judge_name(info: RunInfo) -> str:
    """A Hub or server name whole, and a folder by its last part; a checkpoint goes by its training run."""
    model = Path(info.model)
    if model.name == f"checkpoint-{info.step}" and model.parent.name:
        return model.parent.name
    return model.name if model.is_absolute() else info.model


def _settings(info: RunInfo) -> str | None:
    """For an evaluation that sampled its verdicts, and so may have been repeated with another seed."""
    if not info.sampling:
        return None
    # Under the paper's protocol the seed also draws the orders, which are part of the data's id.
    fields = asdict(info) | {"sampling": info.sampling | {"seed": None}, "data_id": None, "versions": None}
    return json.dumps(fields, sort_keys=True)


def _training_entries(path: Path, series: dict[str, dict[int, Path]]) -> list[Entry]:
    best = read_best(path)
    seed, settings = seed_and_settings(path)
    steps = {
        name: best["step"] if best.get("step") in list(found) else max(found)
        for name, found in series.items()
    }
    runs = {name: read_run(series[name][step]) for name, step in steps.items()}
    suites = [name for name in series if name != "dev"] or ["dev"]
    entries = []
    for name in suites:
        # The dev pairs' curve goes with the first suite.
        curves = [other for other in series if other == name or (other == "dev" and name == suites[0])]
        entry = Entry(
            path.resolve().name,
            runs[name],
            path,
            suite=name if len(suites) > 1 else "",
            step=steps[name],
            choice=_choice(best) if steps[name] == best.get("step") else "the last one scored",
            curves=[_curve(other, series[other], steps[other], runs[other]) for other in curves],
            tokens=tokens_trained(path, steps[name]),
            seed=seed,
            settings=settings and f"{name} {settings}",
        )
        entries.append(entry)
    return entries


def _choice(best: dict[str, Any]) -> str:
    return f"the checkpoint with the best {best.get('metric', 'accuracy')} on the dev pairs"


def _curve(series: str, folders: dict[int, Path], shown_step: int, shown: Run) -> Curve:
    """Every step leaves out the pairs that the ``shown`` one has seen, the untrained model too."""
    quoted = _quoted_pairs(shown)
    steps, in_full, left_out = {}, {}, []
    for step, folder in folders.items():
        run = shown if step == shown_step else read_run(folder)
        if not same_data(asdict(run.info), asdict(shown.info)) or _manner(run.info) != _manner(shown.info):
            left_out.append(step)
            continue
        scorer = Scorer(run)
        in_full[step] = scorer.figures(scorer.pairs)
        unseen = [pair for pair in scorer.pairs if pair[0].pair in quoted]
        steps[step] = in_full[step] if len(unseen) == len(scorer.pairs) else scorer.figures(unseen)
    return Curve(series, shown_step, score_run(shown), steps, in_full, left_out, quoted)


def _manner(info: RunInfo) -> tuple[object, ...]:
    return info.mode, info.method, info.prompt_id, info.votes


def _quoted_pairs(run: Run) -> frozenset[str]:
    """The pairs behind a run's headline: the unseen ones, or all if it has seen them all."""
    unseen = frozenset(prediction.pair for prediction in run.predictions if not prediction.seen)
    return unseen or frozenset(prediction.pair for prediction in run.predictions)
