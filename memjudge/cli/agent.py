"""Run a memory agent over a corpus and write its episodes. The same command resumes."""

import argparse
import json
import logging
from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from memjudge.agents.gates import DEFAULT_DRAFTS, BestOf, Rewrite
from memjudge.agents.mem0_agent import DEFAULT_EMBEDDER, Mem0Agent, in_json_mode, mem0_versions
from memjudge.agents.pairing import rollout_pairs
from memjudge.agents.rewriting import RewritingAgent
from memjudge.agents.rollouts import Rollout
from memjudge.agents.running import (
    Agent,
    EpisodeFile,
    Outcomes,
    outcomes,
    plan_rollouts,
    require_finished,
    run_in_batches,
)
from memjudge.agents.tasks import read_tasks
from memjudge.agents.writing import PROMPTS_ID, AgentModel, Gate, Writer, write_drafts
from memjudge.backends.protocol import BackendOptions
from memjudge.cli.agent_flags import (
    add_agent_flags,
    agent_options,
    check_needs,
    judge_options,
    open_agent_model,
    task_options,
)
from memjudge.cli.backend_flags import on_server
from memjudge.cli.console import output_to_stderr, positive_int
from memjudge.data.loading import input_paths
from memjudge.data.pair_file import write_pairs
from memjudge.errors import MemjudgeError
from memjudge.files.output import refuse_overwriting
from memjudge.judging.driver import open_driver
from memjudge.tables import Table, as_text

logger = logging.getLogger(__name__)

GATES: dict[str, type[BestOf | Rewrite]] = {"best": BestOf, "rewrite": Rewrite}


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    agents = ["sequential", "parallel", "mem0"]
    add("--agent", choices=agents, default="sequential", help="default: %(default)s")
    add("--out", metavar="FILE", type=Path, required=True, help="the episodes, as .jsonl")
    add("--parts", metavar="N", type=positive_int, help="parallel: parts that are read apart (default: 2)")
    add("--embedder", metavar="NAME", help=f"mem0: its embedding model (default: {DEFAULT_EMBEDDER})")
    add("--embedder-url", metavar="URL", help="mem0: an OpenAI-compatible server that runs --embedder")
    add("--embedder-api-key-env", metavar="NAME", help="the variable that holds that server's key")
    add("--gate", choices=list(GATES), help="what --judge does with each write (default: best)")
    add("--json", action="store_true", help="print the counts as JSON")
    add = parser.add_argument_group("making pairs").add_argument
    add("--pairs-out", metavar="FILE", type=Path, help="write each wrong episode beside a right one")
    add("--rollouts", metavar="N", type=positive_int, default=1, help="runs of each task (default: 1)")
    add("--withhold-evidence", action="store_true", help="also run each task without its evidence")
    add("--weak-model", metavar="MODEL", help="also run each task with one step written by this model")
    add("--weak-base-url", metavar="URL", help="its server, if that is not --model's")
    add("--weak-api-key-env", metavar="NAME", help="the variable that holds that server's key")
    add_agent_flags(parser)


def run(args: argparse.Namespace) -> None:
    _check_flags(args)
    tasks = read_tasks(args.data, task_options(args))
    has_weak = bool(args.weak_model)
    rollouts = plan_rollouts(tasks, args.rollouts, withhold=args.withhold_evidence, weak=has_weak)
    file = EpisodeFile(args.out)
    with output_to_stderr(), file.locked(), ExitStack() as stack:
        _run_missing(args, rollouts, file, stack)
    _report(args, rollouts, _write_pairs(args, rollouts) if args.pairs_out else None)
    require_finished(rollouts)


def _run_missing(
    args: argparse.Namespace, rollouts: Sequence[Rollout], file: EpisodeFile, stack: ExitStack
) -> None:
    """Open the models, which ``stack`` closes, and run the rollouts that the file lacks."""
    is_mem0, settings = args.agent == "mem0", _settings(args)
    file.require_same(settings)  # before the wait for the models
    settings["judge"] = None

    def open_model(role: str, name: str, options: BackendOptions, in_json: bool = is_mem0) -> AgentModel:
        model = open_agent_model(name, in_json_mode(options) if in_json else options, args, stack)
        return replace(model, backend=file.pin(role, model.backend))

    gate: Gate = write_drafts
    if args.judge:
        judge = stack.enter_context(closing(open_driver(args.judge, judge_options(args))))
        judge.backend = file.pin("judge", judge.backend)
        settings |= {"gate": args.gate or "best", "drafts": args.drafts or DEFAULT_DRAFTS}
        gate = GATES[settings["gate"]](judge, settings["drafts"])
        judge_id = file.model_id(judge.backend)
        settings["judge"] = [args.judge, judge_id, judge.info.method, judge.info.prompt.id]
    model, weak_model = open_model("model", args.model, agent_options(args)), None
    settings |= {"model": [args.model, file.model_id(model.backend)], **asdict(model.sampling)}
    if args.weak_model:
        options = agent_options(args, args.weak_base_url, args.weak_api_key_env)
        weak_model = open_model("weak-model", args.weak_model, options)
        settings["weak model"] = [args.weak_model, file.model_id(weak_model.backend)]
    writer = Writer(model, gate, weak_model)

    left = file.resume(rollouts, settings)
    if len(left) < len(rollouts):
        logger.info("resuming: %d of %d episodes are done", len(rollouts) - len(left), len(rollouts))
    agent: Agent = RewritingAgent(writer, settings.get("parts", 1))
    if is_mem0 and left:
        server = args.embedder_url and on_server(args, args.embedder_url, args.embedder_api_key_env)
        agent = stack.enter_context(closing(Mem0Agent(writer, settings["embedder"], server)))
        if args.backend == "openai":  # the writer's server is asked for JSON, and an answer is none
            model = open_model("answerer", args.model, agent_options(args), in_json=False)
    run_in_batches(agent, model, left, file, args.batch_size)


def _check_flags(args: argparse.Namespace) -> None:
    needs = [
        (["parts"], args.agent == "parallel", "--agent parallel"),
        (["embedder"], args.agent == "mem0", "--agent mem0"),
        (["embedder_url"], args.embedder, "--embedder"),
        (["embedder_api_key_env"], args.embedder_url, "--embedder-url"),
        (["weak_base_url"], args.weak_model, "--weak-model"),
        (["weak_api_key_env"], args.weak_base_url, "--weak-base-url"),
        (["gate"], args.judge, "--judge"),
    ]
    check_needs(args, needs)
    if args.temperature == 0 and (args.rollouts > 1 or (args.judge and args.gate != "rewrite")):
        raise MemjudgeError("at --temperature 0 all rollouts and drafts are the same; raise it")
    refuse_overwriting(args.out, *input_paths(args.data))
    if args.pairs_out:
        if args.rollouts == 1 and not (args.withhold_evidence or args.weak_model):
            raise MemjudgeError("--pairs-out needs --rollouts 2 or more, --withhold-evidence or --weak-model")
        if args.pairs_out.suffix.lower() != ".jsonl" or args.pairs_out.resolve() == args.out.resolve():
            raise MemjudgeError(f"{args.pairs_out}: --pairs-out is another file whose name ends in .jsonl")
        refuse_overwriting(args.pairs_out, *input_paths(args.data))


def _settings(args: argparse.Namespace) -> dict[str, Any]:
    """The flags that change an episode. Each episode records them, and a resumed run must have the same."""
    flags = ("agent", "length", "chunk_tokens", "split", "thinking")
    settings = {name: getattr(args, name) for name in flags} | {"prompt": PROMPTS_ID}
    if args.agent == "parallel":
        settings["parts"] = args.parts or 2
    if args.agent == "mem0":
        settings |= {"embedder": args.embedder or DEFAULT_EMBEDDER, "version of Mem0": mem0_versions()}
    return settings


def _write_pairs(args: argparse.Namespace, rollouts: Sequence[Rollout]) -> int:
    pairs = list(rollout_pairs(rollouts, args.agent == "mem0", f"agent-{args.data.partition(':')[0]}"))
    return write_pairs(args.pairs_out, pairs) if pairs else 0


def _report(args: argparse.Namespace, rollouts: Sequence[Rollout], pairs: int | None) -> None:
    kinds = dict.fromkeys(rollout.kind for rollout in rollouts)
    counts = {kind: outcomes([rollout for rollout in rollouts if rollout.kind == kind]) for kind in kinds}
    if args.json:
        print(json.dumps({"outcomes": counts, "pairs": pairs}, indent=2))
        return
    print(as_text(_table(counts)))
    print(f"{args.out} has {sum(own['episodes'] for own in counts.values())} episodes.")
    if pairs is not None:
        print(f"{args.pairs_out} has {pairs} pairs." if pairs else "There are no pairs to write.")


def _table(counts: dict[str, Outcomes]) -> Table:
    columns = ["", "episodes", "right", "wrong", "unclear", "exact match %", "95% interval", "stopped"]
    columns += ["steps", "cut off", "unparsed", "overruled"]
    rows = [
        [
            *(name, own["episodes"], own["right"], own["wrong"], own["unclear"]),
            *(own["exact_match"], own["interval"], sum(own["unfinished"].values())),
            *(own["steps"], own["cut_off"], own["unparsed"], own["overruled"]),
        ]
        for name, own in counts.items()
    ]
    return Table(columns, rows)
