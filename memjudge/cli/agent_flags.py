"""The flags that choose an agent's tasks, model and judge, and opening what they name."""

import argparse
from contextlib import ExitStack, closing
from dataclasses import replace

from memjudge.agents.cache import ReplyCache
from memjudge.agents.mem0_agent import MAX_NEW_TOKENS
from memjudge.agents.model import DEFAULT_SAMPLING, AgentModel
from memjudge.agents.tasks import DEFAULT_LENGTH, TaskOptions
from memjudge.backends.protocol import BackendOptions, Sampling
from memjudge.backends.registry import open_backend
from memjudge.cli.backend_flags import add_backend_flags, backend_keywords, on_server
from memjudge.cli.console import positive_int
from memjudge.data.labels import parse_length
from memjudge.data.sources.registry import source_names
from memjudge.errors import MemjudgeError
from memjudge.judging.driver import Driver, open_driver

DEFAULT_DRAFTS = 4


def add_agent_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("the tasks").add_argument
    add("--data", metavar="SOURCE", required=True, help=f"one of {source_names()}")
    add("--length", type=_length, default=DEFAULT_LENGTH, help="tokens to read, or 'whole' (default: 8k)")
    add(
        "--chunk-tokens",
        metavar="N",
        type=positive_int,
        default=TaskOptions.chunk_tokens,
        help="read at one step (default: %(default)s)",
    )
    add("--split", choices=["train", "dev", "test"], help="as in data build")
    add("--limit", metavar="N", type=positive_int, help="run only this many tasks")
    add("--seed", metavar="N", type=int, default=0, help="of the tasks and the sampling (default: 0)")

    add = parser.add_argument_group("the agent's model").add_argument
    add("--model", required=True, help="any chat model")
    add("--max-new-tokens", metavar="N", type=positive_int, help="of a reply (default: 1024; for mem0, 2000)")
    add("--temperature", type=float, default=DEFAULT_SAMPLING.temperature, help="default: %(default)s")
    add("--top-p", type=float, default=DEFAULT_SAMPLING.top_p, help="default: %(default)s")
    add("--batch-size", metavar="N", type=positive_int, default=64, help="episodes at once (default: 64)")

    add = parser.add_argument_group("the judge, which also takes --method and --prompt").add_argument
    add("--judge", metavar="MODEL", help="gate each write with this judge")
    add(
        "--drafts", metavar="N", type=positive_int, help=f"most drafts of a write (default: {DEFAULT_DRAFTS})"
    )
    add("--judge-url", metavar="URL", help="its server (default: it runs here, with transformers)")
    add("--judge-name", metavar="NAME", help="its name on that server, when --judge is its folder")
    add_backend_flags(parser)


def task_options(args: argparse.Namespace) -> TaskOptions:
    return TaskOptions(args.length, args.chunk_tokens, args.split, args.limit, args.seed)


def agent_options(args: argparse.Namespace, other_server: str | None = None) -> BackendOptions:
    """How to run the agent's model, or a second one: in the same way, or on its own server."""
    if other_server:
        return on_server(args, other_server)
    return replace(BackendOptions(**backend_keywords(args)), method=None, prompt=None)


def open_agent_model(
    name: str, options: BackendOptions, args: argparse.Namespace, replies: ReplyCache, stack: ExitStack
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
    return AgentModel(backend, sampling, replies, bool(args.thinking))


def open_judge(args: argparse.Namespace, replies: ReplyCache, stack: ExitStack) -> Driver:
    """The judge, with its answers kept beside the agent's. ``stack`` closes it."""
    if args.judge_name and not args.judge_url:
        raise MemjudgeError("--judge-name needs --judge-url")
    options = on_server(args, args.judge_url) if args.judge_url else BackendOptions()
    options = replace(options, served_model_name=args.judge_name, method=args.method, prompt=args.prompt)
    judge = stack.enter_context(closing(open_driver(args.judge, options)))
    judge.backend = replies.wrap(judge.backend)
    return judge


def _length(text: str) -> int | None:
    try:
        return None if text == "whole" else parse_length(text)
    except MemjudgeError as error:
        raise argparse.ArgumentTypeError(f"{error}, or as whole") from None
