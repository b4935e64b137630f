"""The flags that choose an agent's tasks, model and judge, and opening what they name."""

import argparse
from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import replace

from memjudge.agents.gates import DEFAULT_DRAFTS
from memjudge.agents.mem0_agent import MAX_NEW_TOKENS
from memjudge.agents.tasks import DEFAULT_LENGTH, TaskOptions
from memjudge.agents.writing import DEFAULT_SAMPLING, AgentModel
from memjudge.backends.opening import open_backend
from memjudge.backends.protocol import BackendOptions, Sampling
from memjudge.cli.backend_flags import add_backend_flags, backend_keywords, on_server
from memjudge.cli.console import positive_int
from memjudge.data.labels import parse_length
from memjudge.data.sources import source_names
from memjudge.errors import MemjudgeError


def add_agent_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("the tasks").add_argument
    add("--data", metavar="SOURCE", required=True, help=f"one of {source_names()}")
    add("--length", type=_length, default=DEFAULT_LENGTH, help="tokens to read, or 'whole' (default: 8k)")
    add("--chunk-tokens", metavar="N", type=positive_int, default=1000, help="read at a step (default: 1000)")
    add("--split", choices=["train", "dev", "test"], help="as in data build")
    add("--limit", metavar="N", type=positive_int, help="run only this many tasks")
    add("--seed", metavar="N", type=int, default=0, help="of the tasks and the sampling (default: 0)")

    add = parser.add_argument_group("the agent's model").add_argument
    add("--model", required=True, help="any chat model")
    add("--max-new-tokens", metavar="N", type=positive_int, help="of a reply (default: 1024; for mem0, 2000)")
    add("--temperature", type=float, default=DEFAULT_SAMPLING.temperature, help="default: %(default)s")
    add("--top-p", type=float, default=DEFAULT_SAMPLING.top_p, help="default: %(default)s")
    add("--batch-size", metavar="N", type=positive_int, default=64, help="episodes at once (default: 64)")

    add_judge_flags(parser)
    add_backend_flags(parser)


def add_judge_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("the judge (also --method, --prompt and --compact)").add_argument
    add("--judge", metavar="MODEL", help="gate each write with this judge")
    add("--drafts", metavar="N", type=positive_int, help=f"most for a write (default: {DEFAULT_DRAFTS})")
    add("--judge-url", metavar="URL", help="its server (default: it runs here, with transformers)")
    add("--judge-name", metavar="NAME", help="its name on that server, when --judge is its folder")
    add("--judge-api-key-env", metavar="NAME", help="the variable that holds that server's key")


def check_needs(args: argparse.Namespace, needs: Sequence[tuple[Sequence[str], object, str]]) -> None:
    """Refuse a flag that would do nothing. An entry has flags, whether they apply, and what they need."""
    for_judge = [
        (["drafts", "judge_url", "method", "prompt", "compact"], args.judge, "--judge"),
        (["judge_name", "judge_api_key_env"], args.judge_url, "--judge-url"),
    ]
    for names, is_met, needed in [*needs, *for_judge]:
        for name in names:
            if getattr(args, name) and not is_met:
                raise MemjudgeError(f"--{name.replace('_', '-')} needs {needed}")


def task_options(args: argparse.Namespace) -> TaskOptions:
    return TaskOptions(args.length, args.chunk_tokens, args.split, args.limit, args.seed)


def agent_options(
    args: argparse.Namespace, other_server: str | None = None, api_key_env: str | None = None
) -> BackendOptions:
    """How to run the agent's model, or a second one: in the same way, or on its own server."""
    if other_server:
        return on_server(args, other_server, api_key_env)
    return replace(BackendOptions(**backend_keywords(args)), method=None, prompt=None, compact=None)


def open_agent_model(
    name: str, options: BackendOptions, args: argparse.Namespace, stack: ExitStack
) -> AgentModel:
    """The model, which ``stack`` closes."""
    if not (0 <= args.temperature < float("inf") and 0 < args.top_p <= 1):
        raise MemjudgeError("--temperature is 0 or more, and --top-p is above 0 and at most 1")
    is_mem0 = getattr(args, "agent", None) == "mem0"
    tokens = args.max_new_tokens or (MAX_NEW_TOKENS if is_mem0 else DEFAULT_SAMPLING.max_new_tokens)
    if name != args.model:
        options = replace(options, served_model_name=None)
    backend = stack.enter_context(closing(open_backend(name, options)))
    sampling = Sampling(tokens, args.temperature, args.top_p, args.seed)
    return AgentModel(backend, sampling, bool(args.thinking))


def judge_options(args: argparse.Namespace) -> BackendOptions:
    options = BackendOptions(cache=args.cache)
    if args.judge_url:
        options = on_server(args, args.judge_url, args.judge_api_key_env)
    return replace(
        options,
        served_model_name=args.judge_name,
        method=args.method,
        prompt=args.prompt,
        compact=args.compact,
    )


def _length(text: str) -> int | None:
    try:
        return None if text == "whole" else parse_length(text)
    except MemjudgeError as error:
        raise argparse.ArgumentTypeError(f"{error}, or as whole") from None
