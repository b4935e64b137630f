"""The steps of a recipe, from options to a saved judge, and the folder that it fills."""

import logging
import os
import re
import subprocess
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from types import TracebackType
from typing import Any

import yaml

from memjudge.errors import MemjudgeError
from memjudge.evaluation.saved_runs import WATCH_FOLDER
from memjudge.files.output import locked, set_aside, writing
from memjudge.files.run_store import SCORES_FILE
from memjudge.models.folders import CARD_FILE, read_best
from memjudge.reporting.report import write_report
from memjudge.reporting.terminal import format_training
from memjudge.training.options import OPTIONS_FILE, parse_options
from memjudge.training.own_options import DEMO_DATA, JudgeOptions
from memjudge.training.planning.dry_run import print_dry_run
from memjudge.training.run.inputs import eval_data, load_data, watch_data
from memjudge.training.run.launch import check_launch, describe_engine, on_first_rank, use_all_cores
from memjudge.training.run.resuming import has_recorded_options, resolved_options, starting_point
from memjudge.training.scoring.callback import BenchmarkCallback
from memjudge.training.trainers.base import JudgeTrainer

logger = logging.getLogger(__name__)

_DEMO_NOTE = """\
This is the DEMO: tiny built-in pairs. Its scores are not MemoryRewardBench scores.
For the real thing on a GPU, add a preset: --config qwen3-4b/dpo_32k, or sft_32k, pointwise_32k or stepwise.
For your own pairs, add --train_data FILE."""
# With these, the process that watches would take itself for one of the run's ranks.
_LAUNCHER_VARIABLE = re.compile(
    r"(LOCAL_|GROUP_|ROLE_|NODE_)?(RANK|WORLD_SIZE)|ROLE_NAME|(MASTER|TORCHELASTIC|ACCELERATE|FSDP)_.*"
)


def run_recipe(trainer_class: type[JudgeTrainer[Any]], argv: Sequence[str] | None = None) -> None:
    """Train with this class, on the options in ``argv`` or on the command line."""
    args = parse_options(trainer_class.config_class, argv)
    if args.dry_run:
        print_dry_run(trainer_class, args)
        return
    with TrainingFolder(args) as folder:
        data = load_data(args)
        trainer = trainer_class(args.model_name_or_path, args, data.train)
        trainer.add_callback(BenchmarkCallback(trainer, data.suites))
        folder.begin(trainer)
        trainer.train(resume_from_checkpoint=folder.checkpoint)
        folder.finish(trainer)


class TrainingFolder:
    """Holds ``output_dir`` for one run, as a context manager. ``recipes/dpo.py`` shows its use."""

    def __init__(self, args: JudgeOptions) -> None:
        self.path = Path(args.output_dir)
        #: Where to resume from: the checkpoint asked for, or the last of an unfinished run in this folder.
        self.checkpoint: str | None = None
        self._args = args
        self._held = ExitStack()
        self._watcher: subprocess.Popen[bytes] | None = None
        self._watch_log = self.path / f"{WATCH_FOLDER}.log"

    def __enter__(self) -> "TrainingFolder":
        check_launch(self._args)
        use_all_cores(self._args)
        self._say_if_demo()
        self.path.mkdir(parents=True, exist_ok=True)
        with ExitStack() as held:
            busy = f"{self.path}: another run is training here; choose another --output_dir"
            on_first_rank(held.enter_context, locked(self.path / ".lock", busy))
            self.checkpoint = on_first_rank(starting_point, self._args)
            self._held = held.pop_all()
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        self._held.close()
        if error is None:
            self._say_if_demo()

    def begin(self, trainer: JudgeTrainer[Any]) -> None:
        """Record the options, mark the folder as unfinished, and start any ``--watch_devices``."""
        args = self._args
        # A checkpoint that does not fit is refused before anything in the folder changes.
        trainer.checkpoint_to_resume(self.checkpoint)
        logger.info(
            "Training %d steps on %s (%s, world size %d), %s weights, mixed precision: %s.",
            *(len(trainer.plan.steps), args.device.type, describe_engine(trainer.accelerator)),
            *(args.world_size, args.dtype, args.mixed_precision),
        )
        if args.should_save:
            if not has_recorded_options(self.path):  # so any file of these names is the user's
                for own in filter(Path.is_file, (self.path / OPTIONS_FILE, self.path / "README.md")):
                    set_aside(own)
            (self.path / CARD_FILE).unlink(missing_ok=True)
            with writing(self.path / OPTIONS_FILE) as file:
                yaml.safe_dump(resolved_options(args), file)
        if args.watch_devices and args.process_index == 0:
            self._start_watcher()

    def finish(self, trainer: JudgeTrainer[Any]) -> None:
        """Save the judge, whose card marks the run as finished, and write the report."""
        trainer.save_state()
        trainer.save_model()
        logger.info("The judge is saved in %s.", self.path)
        is_first = trainer.is_world_process_zero()
        trainer.accelerator.end_training()
        if is_first:
            try:
                self._wait_for_watcher()
            finally:
                self._report()

        hooks = [c for c in trainer.callback_handler.callbacks if isinstance(c, BenchmarkCallback)]
        if failures := [failure for hook in hooks for failure in hook.failures]:
            raise MemjudgeError(
                f"training finished, but scoring failed {len(failures)} times, first in {failures[0]}; "
                f"score the checkpoints with memjudge eval --watch {self.path} "
                f"--data {watch_data(self._args)}"
            )

    def _start_watcher(self) -> None:
        """``memjudge eval --watch``, on devices of its own."""
        args, data = self._args, watch_data(self._args)
        command = [sys.executable, "-m", "memjudge", "eval", f"--watch={self.path}", f"--data={data}"]
        if args.scrub:
            command.append("--scrub")
        if args.columns:
            command.append(f"--columns={args.columns}")
        env = {key: value for key, value in os.environ.items() if not _LAUNCHER_VARIABLE.fullmatch(key)}
        env["CUDA_VISIBLE_DEVICES"] = "" if args.watch_devices == "cpu" else str(args.watch_devices)
        with open(self._watch_log, "ab") as log:
            process = subprocess.Popen(command, env=env, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        self._watcher = self._held.enter_context(process)
        self._held.callback(process.terminate)  # it would wait for ever for a run that has failed
        logger.info("Process %d scores each checkpoint on %s; see %s.", process.pid, data, self._watch_log)

    def _wait_for_watcher(self) -> None:
        """It ends by itself, once it has scored the finished run."""
        if self._watcher:
            log = self._watch_log
            logger.info("Waiting for the last checkpoints to be scored; see %s.", log)
            if self._watcher.wait():
                raise MemjudgeError(f"training finished, but memjudge eval --watch failed; see {log}")

    def _report(self) -> None:
        if any(self.path.glob(f"*/step-*/{SCORES_FILE}")):
            print(format_training(self.path))
            write_report([self.path], self.path / "report.html")
            logger.info("The report is %s.", self.path / "report.html")
        if best := read_best(self.path):
            logger.info("The judge is %s, chosen on %s.", best["checkpoint"], best["data"])
        elif eval_data(self._args):
            logger.info("The judge is the last step, since choosing a checkpoint takes --dev_data.")

    def _say_if_demo(self) -> None:
        if self._args.train_data == DEMO_DATA:
            logger.info(_DEMO_NOTE)
