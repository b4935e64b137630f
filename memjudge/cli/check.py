"""Check trajectories step by step, and show where each memory first went wrong."""

import argparse
import json
from collections.abc import Iterator
from contextlib import closing
from dataclasses import asdict, replace
from pathlib import Path

from tqdm import tqdm

from memjudge.backends.protocol import BackendOptions
from memjudge.cli.backend_flags import add_backend_flags, backend_keywords
from memjudge.cli.console import output_to_stderr
from memjudge.data.episodes import read_episodes
from memjudge.errors import MemjudgeError
from memjudge.files.output import refuse_overwriting
from memjudge.files.text import read_text
from memjudge.judging.checks import check_trajectory
from memjudge.judging.driver import open_driver
from memjudge.judging.episodes import conversation_task, cut_episode, has_inputs
from memjudge.judging.families import family_of
from memjudge.judging.methods.stepwise.cut import CutTrajectory, cut_text
from memjudge.models.card import BUILTIN, read_card
from memjudge.reporting.checks import Checked, format_checks, rates, write_check_page


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--model", default=BUILTIN, help="a step judge, or any chat model (default: %(default)s)")
    add("--question", metavar="FILE", type=Path, help="the task, with the text that the agent worked from")
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("--trajectory", metavar="FILE", type=Path, help="one trajectory, as text")
    what.add_argument("--episodes", metavar="FILE", type=Path, help="episodes, or Mem0's own output")
    add("--per-step", action="store_true", help="find more faults, and flag about 8%% of clean steps too")
    add("--json", action="store_true", help="print the results as JSON")
    add("--out", metavar="FILE.html", type=Path, help="also write a page with the bad steps marked")
    add_backend_flags(parser)


def run(args: argparse.Namespace) -> None:
    if args.out and args.out.suffix.lower() not in (".html", ".htm"):
        raise MemjudgeError(f"{args.out}: --out is a page, so its name ends in .html")
    if args.out:
        refuse_overwriting(args.out, args.question, args.trajectory, args.episodes)
    question = _text(args.question) if args.question else ""
    trajectories = list(_read(args, question))  # before the wait for the model

    card = read_card(args.model) if args.backend != "openai" else None
    if (method := args.method or (card.method if card else "stepwise")) != "stepwise":
        raise MemjudgeError(f"the {method} method has no steps; check takes a step judge, or any chat model")
    options = replace(BackendOptions(**backend_keywords(args)), method="stepwise")
    family = family_of(question)
    with output_to_stderr(), closing(open_driver(args.model, options)) as driver:
        results = [
            Checked(name, cut.steps, check_trajectory(driver, cut, family, per_step=args.per_step))
            for name, cut in tqdm(trajectories, "checking", unit="trajectory", leave=False, disable=None)
        ]
    if args.json:
        listed = [{"id": result.name, **asdict(result.check)} for result in results]
        print(json.dumps({"trajectories": listed, "rates": rates(results)}, indent=2))
    else:
        print(format_checks(results))
    if args.out:
        write_check_page(args.out, args.model, results)
    if unfinished := [result for result in results if result.check.error]:
        first = unfinished[0]
        raise MemjudgeError(
            f"incomplete: {len(unfinished)} of {len(results)} trajectories have windows without an answer, "
            f"first {first.name} {first.check.error}"
        )


def _read(args: argparse.Namespace, question: str) -> Iterator[tuple[str, CutTrajectory]]:
    if args.trajectory:
        if not question:
            raise MemjudgeError("--trajectory needs --question: the task and the text to check it against")
        yield args.trajectory.name, cut_text(question, _text(args.trajectory))
        return
    for episode in read_episodes(args.episodes):
        if not has_inputs(episode) and not question and len(conversation_task(episode.question).passages) < 2:
            raise MemjudgeError(
                f"{args.episodes}: {episode.id} does not say what the agent read, so nothing could be "
                "checked; give the conversation with --question FILE, a turn a line"
            )
        yield episode.id, cut_episode(episode, question)


def _text(path: Path) -> str:
    text = read_text(path).rstrip("\n")
    if not text.strip():
        raise MemjudgeError(f"{path}: the file is empty")
    return text
