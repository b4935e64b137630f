"""The flags of every command that runs a model."""

import argparse
import json
from dataclasses import fields
from typing import Any

from memjudge.backends.protocol import BackendOptions
from memjudge.cli.console import positive_int
from memjudge.data.labels import parse_length
from memjudge.errors import MemjudgeError
from memjudge.judging.methods import METHODS


def add_backend_flags(parser: argparse.ArgumentParser) -> None:
    """A flag for each field of `BackendOptions`, read as the field's type says."""
    by_type: dict[Any, dict[str, Any]] = {
        bool: {"action": "store_true"},
        bool | None: {"action": argparse.BooleanOptionalAction},
        int: {"type": positive_int},
        float: {"type": float},
        float | None: {"type": float},
    }
    by_name: dict[str, dict[str, Any]] = {
        "max_length": {"type": _tokens},
        "extra_body": {"type": json_value},
        "method": {"choices": list(METHODS)},
    }
    group = parser.add_argument_group("running the model")
    for option in fields(BackendOptions):
        name = option.name.replace("_", "-")
        flag = by_type.get(option.type, {}) | by_name.get(option.name, {}) | option.metadata["flag"]
        if option.default is True:
            name, flag["action"] = f"no-{name}", "store_false"
        elif option.default:
            flag["help"] += " (default: %(default)s)"
        group.add_argument(f"--{name}", dest=option.name, default=option.default, **flag)


def backend_keywords(args: argparse.Namespace) -> dict[str, Any]:
    """The flags as keywords for ``BackendOptions``, ``evaluate`` or ``Judge.from_pretrained``."""
    return {option.name: getattr(args, option.name) for option in fields(BackendOptions)}


def on_server(args: argparse.Namespace, url: str | None, api_key_env: str | None) -> BackendOptions:
    """How to run a second model at ``url``, or at OpenAI's API. Only the flags for requests carry over.

    So does the first model's key, but only to the first model's own server.
    """
    return BackendOptions(
        "openai",
        base_url=url,
        api_key_env=api_key_env or (args.api_key_env if url == args.base_url else None),
        concurrency=args.concurrency,
        max_retries=args.max_retries,
        timeout=args.timeout,
        cache=args.cache,
    )


def json_value(text: str) -> Any:
    try:
        return json.loads(text)
    except ValueError:
        raise argparse.ArgumentTypeError("""expected JSON, such as '{"reasoning_effort": "low"}'""") from None


def _tokens(text: str) -> int:
    try:
        return parse_length(text)
    except MemjudgeError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
