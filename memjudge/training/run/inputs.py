"""Opening all that a run reads, before any weights, so that whatever is missing costs seconds."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from memjudge.data.loading import dev_data_for, fetch_inputs, load_pairs, missing_inputs, training_part
from memjudge.data.mixes import is_mix, mix_section
from memjudge.data.paths import parse_data
from memjudge.errors import MemjudgeError
from memjudge.files.hub import cache_only
from memjudge.files.output import write_json
from memjudge.files.text import read_json
from memjudge.judging.labels import episode_as_pair
from memjudge.logs.loading import holds_episodes, load_episodes
from memjudge.models.config import load_config, load_tokenizer
from memjudge.models.folders import last_whole_checkpoint, model_file, model_folder
from memjudge.pairs import Pair
from memjudge.training.own_options import JudgeOptions
from memjudge.training.run.kept import is_built, kept_pairs
from memjudge.training.run.launch import missing_extras, refuse_missing
from memjudge.training.scoring.suites import Suites, load_suites, named_data

logger = logging.getLogger(__name__)

#: For each DATA of a run, the files that were downloaded for it, with their revisions and hashes.
FETCHED_FILE = "fetched.json"
_WEIGHTS_FILES = (
    "model.safetensors",
    "model.safetensors.index.json",
    "pytorch_model.bin",
    "pytorch_model.bin.index.json",
)


@dataclass(frozen=True)
class RunData:
    train: list[Pair]
    suites: Suites  # for `BenchmarkCallback`


def load_data(args: JudgeOptions) -> RunData:
    """The pairs that the options name. Those that have to be built are kept in the training folder."""
    _refuse_test_splits(args)
    to_open = _require_inputs(args)
    load = partial(_load, args=args, tokenizer=load_tokenizer(args.model_name_or_path))
    if (
        args.watch_devices
        and not is_built(watched := watch_data(args))
        and watched not in eval_data(args).values()
    ):
        load(watched)  # the other process would find a bad line only at the first checkpoint

    # The training pairs come last, since a mix can take many minutes to build.
    dev = _dev_data(args)
    suites = load_suites(
        eval_data(args),
        dev,
        _threshold_data(args, dev),
        load,
        limit=args.eval_limit,
        scrub=args.scrub,
        slice_by=args.slice_by,
    )
    for name in ("metric_for_best_model", "early_stopping_patience"):
        if getattr(args, name) and not any(suite.chooses_best for suite in suites.scored):
            raise MemjudgeError(f"--{name} needs dev pairs; give --dev_data")
    train = [pair for data in args.training_sets for pair in load(training_part(data))]
    if args.process_index == 0 and not args.dry_run:
        _record_fetched(to_open, Path(args.output_dir, FETCHED_FILE))
    return RunData(train, suites)


def eval_data(args: JudgeOptions) -> dict[str, str]:
    """Each suite's data, by its name."""
    words = [args.eval_data] if isinstance(args.eval_data, str) else args.eval_data
    return named_data([word for word in words if word.lower() != "none"])


def watch_data(args: JudgeOptions) -> str:
    if args.watch_data != "auto":
        return args.watch_data
    return next(iter(eval_data(args).values()), "memrewardbench")


def _dev_data(args: JudgeOptions) -> str | None:
    if args.dev_data != "auto":
        return None if args.dev_data.lower() == "none" else args.dev_data
    # --eval_data none switches all scoring off, unless an option depends on the dev score.
    is_wanted = eval_data(args) or args.metric_for_best_model or args.early_stopping_patience
    return dev_data_for(args.training_sets[0]) if is_wanted else None


def _threshold_data(args: JudgeOptions, dev: str | None) -> str | None:
    asked = getattr(args, "threshold_data", "none")
    if asked == "auto" and dev is None and args.dev_data == "auto":
        return dev_data_for(args.training_sets[0]) or "auto"
    return None if asked.lower() == "none" else asked


def _load(data: str, args: JudgeOptions, tokenizer: Any) -> list[Pair]:
    may_be_a_log = data in args.training_sets and not args.columns and not is_mix(data)
    if may_be_a_log and holds_episodes(data):
        return _labelled_episodes(data, args)
    # Only a mix is cut to the model's own tokens. A test set must be the same for every model.
    counter = getattr(tokenizer, "backend_tokenizer", None) if is_mix(parse_data(data)[0]) else None
    if is_built(data) and not args.dry_run:
        return kept_pairs(data, Path(args.output_dir), args.scrub, args.columns, counter)
    return load_pairs(data, scrub=args.scrub, columns=args.columns, tokenizer=counter)


def _labelled_episodes(path: str, args: JudgeOptions) -> list[Pair]:
    if getattr(args, "method", None) != "stepwise":
        raise MemjudgeError(
            f"{path}: it holds episodes, which train only recipes/reward.py --method stepwise"
        )
    episodes = load_episodes(path)
    labelled = [episode for episode in episodes if episode.step_labels is not None]
    if not labelled:
        raise MemjudgeError(f"{path}: no episode has step labels; memjudge data label writes them")
    if unlabelled := len(episodes) - len(labelled):
        logger.warning("%s: leaving out %d episodes that have no step labels.", path, unlabelled)
    return list(map(episode_as_pair, labelled))


def _require_inputs(args: JudgeOptions) -> list[str]:
    """Stop with one message that lists all that is missing. Otherwise, give the DATA that was checked."""
    problems = [] if args.dry_run else missing_extras(args)

    @contextmanager
    def noting_failure() -> Iterator[None]:
        try:
            yield
        except MemjudgeError as error:
            problems.append(str(error))

    with noting_failure():
        _require_model(args)
    names: list[str | None] = [*eval_data(args).values(), watch_data(args) if args.watch_devices else None]
    for data in args.training_sets:
        with noting_failure():
            names.append(training_part(data))
    with noting_failure():
        names += [dev := _dev_data(args), _threshold_data(args, dev)]

    # A run that resumes has kept the pairs that it built, and needs their corpora no more.
    resumes = not args.dry_run and last_whole_checkpoint(args.output_dir)
    to_open = [
        data for data in dict.fromkeys(names) if data and data != "auto" and not (resumes and is_built(data))
    ]
    refuse_missing([*problems, *missing_inputs(*to_open)])
    return to_open


def _require_model(args: JudgeOptions) -> None:
    base, _, _ = load_config(args.model_name_or_path, args.yarn_factor)
    load_tokenizer(args.model_name_or_path)
    # A Hub that gave the config gives the weights too. Asking it for them would start their download.
    is_local = model_folder(base) or cache_only(base)
    if is_local and not args.dry_run and not any(model_file(base, name) for name in _WEIGHTS_FILES):
        raise MemjudgeError(f"{base}: its weights are not on this machine; download the whole model")


def _refuse_test_splits(args: JudgeOptions) -> None:
    for data in args.training_sets:
        name, split = parse_data(data)
        parts = [data]
        if is_mix(name) and Path(name).expanduser().is_file():
            parts = [source.data for source in mix_section(Path(name).expanduser(), split).sources]
        for part in parts:
            if parse_data(part)[1] == "test":
                raise MemjudgeError(
                    f"{part}: a test split is never trained on; use {parse_data(part)[0]}:train"
                )


def _record_fetched(opened: list[str], path: Path) -> None:
    earlier = read_json(path) if path.is_file() else {}
    fetched = {data: files for data in opened if (files := fetch_inputs(data))}
    if fetched:
        write_json(path, earlier | fetched)
