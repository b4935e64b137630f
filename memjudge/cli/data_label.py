"""Have a teacher model mark each step's faults, in pairs or episodes, for training a step judge.

After a kill or a failed request, the same command asks only for what is missing.
"""

import argparse
import json
from contextlib import closing
from pathlib import Path
from typing import Any

from memjudge.backends.opening import open_backend
from memjudge.backends.protocol import BackendOptions, Sampling
from memjudge.cli.backend_flags import add_backend_flags, backend_keywords
from memjudge.cli.console import add_columns_argument, output_to_stderr, positive_int
from memjudge.data.loading import input_paths, load_pairs
from memjudge.data.pair_file import write_pairs
from memjudge.data.sources.token_counts import TokenCounter
from memjudge.data.splits import stratified_sample
from memjudge.errors import MemjudgeError
from memjudge.files.output import refuse_overwriting
from memjudge.logs.episode import write_episodes
from memjudge.logs.loading import holds_episodes, load_episodes
from memjudge.tables import Table, as_text, count, wrap
from memjudge.teacher.label import Labeller, count_tokens, records_of

_REPLY_TOKENS, _THINKING_TOKENS = 2048, 16384
_AGREEMENT = {
    "found": "recorded faults whose step it flagged",
    "same_kind": "recorded faults whose step and kind it gave",
    "precision": "flagged steps that have a recorded fault",
    "precision_by_chance": "the same, if every step were flagged",
}


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("data", metavar="FILE", help="pairs, episodes or a memory system's log")
    add("--model", metavar="TEACHER", required=True, help="the model that marks the faults")
    add("--out", metavar="FILE", type=Path, help="the same pairs or episodes with step labels, as .jsonl")
    add("--dry-run", action="store_true", help="count the requests and their tokens, and ask nothing")
    add("--limit", metavar="N", type=positive_int, help="take only a sample of pairs, or the first episodes")
    add("--chat", metavar="FILE", type=Path, help="the conversation, for a log that lacks it")
    add("--max-new-tokens", type=positive_int, help="of a reply (default: 2048, or 16384 when thinking)")
    add("--scrub", action="store_true", help="remove the benchmark's known markers first")
    add("--json", action="store_true", help="print the counts as JSON")
    add_columns_argument(parser)
    add_backend_flags(parser)


def run(args: argparse.Namespace) -> None:
    if args.method or args.prompt:
        raise MemjudgeError("data label has a prompt of its own; leave out --method and --prompt")
    if not args.dry_run:
        _check_out(args)
    are_episodes = holds_episodes(args.data)
    noun = "episode" if are_episodes else "pair"
    items = _load(args, are_episodes)
    reply_tokens = args.max_new_tokens or (_THINKING_TOKENS if args.thinking else _REPLY_TOKENS)
    if args.dry_run:
        _dry_run(args, items, noun, reply_tokens)
        return

    options = BackendOptions(**backend_keywords(args))
    with output_to_stderr(), closing(open_backend(args.model, options)) as backend:
        if backend.info.has_head:
            raise MemjudgeError(f"{args.model} cannot write; a teacher is a chat model")
        labeller = Labeller(backend, Sampling(reply_tokens), bool(args.thinking))
        if are_episodes:
            write_episodes(args.out, labeller.episodes(items), keep_old=True)
        else:
            write_pairs(args.out, labeller.pairs(items))
    summary = {f"{noun}s": len(items), **labeller.summary()}
    print(json.dumps(summary, indent=2) if args.json else _format(summary, noun, args.out))
    if not summary["complete"]:
        raise MemjudgeError(f"{args.out} is incomplete: some requests failed; the same command retries them")
    if not summary["outcomes"]["labelled"]:
        raise MemjudgeError(f"{args.out} has no {noun} with this teacher's labels; the counts above say why")


def _check_out(args: argparse.Namespace) -> None:
    if args.out is None or args.out.suffix.lower() != ".jsonl" or args.out.is_dir():
        raise MemjudgeError("give --out, a file whose name ends in .jsonl")
    refuse_overwriting(args.out, args.data, args.chat, *input_paths(args.data))


def _load(args: argparse.Namespace, are_episodes: bool) -> list[Any]:
    if are_episodes:
        if args.scrub or args.columns:
            raise MemjudgeError(f"{args.data}: holds episodes, and --scrub and --columns are for pairs")
        return load_episodes(args.data, args.chat)[: args.limit]
    if args.chat:
        raise MemjudgeError(f"{args.data}: holds pairs, and --chat is for a memory system's log")
    return stratified_sample(load_pairs(args.data, scrub=args.scrub, columns=args.columns), args.limit)


def _dry_run(args: argparse.Namespace, items: list[Any], noun: str, reply_tokens: int) -> None:
    is_estimate = args.backend == "openai"  # a server's tokenizer is not at hand
    cost = count_tokens(records_of(items), TokenCounter(None if is_estimate else args.model))
    if args.json:
        print(json.dumps({f"{noun}s": len(items), **cost, "estimated": is_estimate}, indent=2))
        return
    print(
        wrap(
            f"Labelling {count(len(items), noun)} takes {count(cost['requests'], 'request')}, with "
            f"{'about ' if is_estimate else ''}{cost['prompt_tokens']:,} prompt tokens in all and "
            f"{cost['longest_prompt']:,} in the longest. A reply may take up to {reply_tokens:,} more."
        )
    )


def _format(summary: dict[str, Any], noun: str, out: Path) -> str:
    def listed(counts: dict[str, int]) -> str:
        return ", ".join(f"{number:,} {name}" for name, number in counts.items() if number) or "none"

    lines = [
        f"Wrote {count(sum(summary['outcomes'].values()), noun)} to {out}: {listed(summary['outcomes'])}.",
        f"Labels kept, marked as model-labelled: {listed(summary['labels'])}.",
        f"Labels rejected: {listed(summary['rejected_labels'])}.",
        f"Requests: {listed(summary['requests'])}.",
    ]
    text = "\n".join(map(wrap, lines))
    if agreement := summary["agreement"]:
        rows = [[words, *agreement[name].values()] for name, words in _AGREEMENT.items()]
        text += "\n\n" + as_text(
            Table(["Agreement with the recorded faults", "n", "Percent", "95% CI"], rows)
        )
    return text
