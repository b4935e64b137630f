"""Answer RHELM's questions from a context, and grade the answers. The same command resumes."""

import argparse
import json
from dataclasses import replace
from pathlib import Path

from memjudge.backends.protocol import BACKENDS, BackendOptions
from memjudge.cli.agent_flags import add_judge_flags, agent_options, check_needs, judge_options
from memjudge.cli.backend_flags import add_backend_flags, json_value, on_server
from memjudge.cli.console import output_to_stderr, positive_int
from memjudge.errors import MemjudgeError
from memjudge.qa.asking import ANSWER_PROMPTS, RUBRICS, ModelChoice
from memjudge.qa.contexts import CONTEXTS, MEMORIES, RETRIEVERS, WITH_VECTORS
from memjudge.qa.retrievers import DEFAULT_EMBEDDER
from memjudge.qa.run import RHELM_DEFAULTS, MemoryOptions, QaOptions, run_qa
from memjudge.reporting.qa_report import format_scores


def configure(parser: argparse.ArgumentParser) -> None:
    switch = argparse.BooleanOptionalAction
    add = parser.add_argument
    add("--data", metavar="rhelm[:DIR]", required=True, help="a copy of RHELM's data; rhelm downloads it")
    add("--context", choices=CONTEXTS, required=True, help="what the answering model is shown")
    add("--out", metavar="DIR", type=Path, required=True, help="the folder for the predictions and scores")
    add("--persona", metavar="NAME", nargs="+", default=(), help="only these personas")
    add("--limit", metavar="N", type=positive_int, help="a fixed sample of N questions, stratified by type")
    add("--rhelm-defaults", action="store_true", help="as its harness: bge-large, --k 5 and --no-external")
    add("--external", action=switch, help="use the emails and attachments (default: yes)")
    add("--date-filter", action=switch, default=True, help="hide the question's day and later (default: yes)")
    add("--json", action="store_true", help="print the scores as JSON")

    add = parser.add_argument_group("retrieval").add_argument
    add("--k", type=positive_int, help="documents, or entries of Mem0 (default: 20)")
    add("--embedder", metavar="NAME", help=f"a sentence-transformers model (default: {DEFAULT_EMBEDDER})")
    add("--cache", metavar="DIR", type=Path, dest="embeddings", help="for embeddings (default: the cache)")
    add("--recall-only", action="store_true", help="only measure how much of the cited evidence is found")

    add = parser.add_argument_group("answering and grading").add_argument
    add("--model", help="the chat model that answers, and writes any memory")
    add("--max-new-tokens", metavar="N", type=positive_int, help="default: 512; 16384 thinking")
    add("--answer-prompt", choices=list(ANSWER_PROMPTS), help="for hallucination and misleading questions")
    add("--rubric", choices=list(RUBRICS), help="for the same questions (default of both: standard)")
    add("--grader", metavar="MODEL", help="the chat model that grades (default: --model)")
    add("--grader-backend", choices=list(BACKENDS), help="default: where --model runs")
    add("--grader-base-url", metavar="URL", help="the grader's own server")
    add("--grader-api-key-env", metavar="NAME", help="the variable that holds the key of the grader's server")
    add("--grader-max-new-tokens", metavar="N", type=positive_int, help="default: 512; 16384 thinking")
    add("--grader-thinking", action=switch, help="let the grader think first")
    add("--grader-extra-body", metavar="JSON", type=json_value, help="the grader's --extra-body")
    add("--regrade", action="store_true", help="keep the folder's answers, and grade them all again")

    add = parser.add_argument_group("memories").add_argument
    add("--agent", choices=["sequential", "parallel"], help="for --context agent (default: sequential)")
    add("--chunk-tokens", metavar="N", type=positive_int, help="read at one step (default: 2048)")
    add("--memory-tokens", metavar="N", type=positive_int, help="of an update (default: 1024; mem0: 2000)")
    add_judge_flags(parser)
    add_backend_flags(parser)


def run(args: argparse.Namespace) -> None:
    _check_flags(args)
    model = None if args.recall_only else ModelChoice(args.model, agent_options(args), args.max_new_tokens)
    given = {name: getattr(args, name) for name in RHELM_DEFAULTS if getattr(args, name) is not None}
    qa = QaOptions(
        data=args.data,
        context=args.context,
        model=model,
        grader=_grader(args, model) if model else None,
        personas=args.persona,
        limit=args.limit,
        date_filter=args.date_filter,
        cache=args.embeddings,
        memory=_memory(args),
        answer_prompt=args.answer_prompt or "standard",
        rubric=args.rubric or "standard",
        regrade=args.regrade,
        **(RHELM_DEFAULTS if args.rhelm_defaults else {}) | given,
    )
    with output_to_stderr():
        scores = run_qa(qa, args.out)
    print(json.dumps(scores, indent=2) if args.json else format_scores(scores))
    if undone := scores["failed"] + scores["missing"]:
        raise MemjudgeError(
            f"incomplete: {undone} of the questions failed; the same command retries only those"
        )
    if scores["ungraded"]:
        raise MemjudgeError(
            f"incomplete: {scores['ungraded']} of the answers got no grade that could be read; the same "
            "command asks again, and --regrade takes another --grader"
        )


def _check_flags(args: argparse.Namespace) -> None:
    if args.recall_only and args.context not in (*RETRIEVERS, "oracle"):
        raise MemjudgeError(f"--context {args.context} ranks no documents, so it has no recall")
    if args.recall_only == bool(args.model):
        raise MemjudgeError("give either --model, to answer the questions, or --recall-only")
    needs = [
        (["k"], args.context not in ("full", "agent"), "a --context that ranks what it shows"),
        (["embedder"], args.context in (*WITH_VECTORS, "mem0"), "--context dense, hybrid, best or mem0"),
        (
            ["grader", "grader_base_url", "grader_api_key_env", "rubric", "answer_prompt", "regrade"],
            args.model,
            "--model",
        ),
        (["agent"], args.context == "agent", "--context agent"),
        (["chunk_tokens", "memory_tokens", "judge"], args.context in MEMORIES, "--context agent or mem0"),
    ]
    check_needs(args, needs)
    if args.grader_base_url and args.grader_backend not in (None, "openai"):
        raise MemjudgeError("--grader-base-url names a server, so --grader-backend can only be openai")


def _grader(args: argparse.Namespace, model: ModelChoice) -> ModelChoice:
    """It runs where the model does, unless a flag says otherwise."""
    name, options = args.grader or model.name, model.options
    if args.grader_base_url or args.grader_backend == "openai":
        options = on_server(args, args.grader_base_url, args.grader_api_key_env)
    elif args.grader_backend not in (None, options.backend):
        options = BackendOptions(args.grader_backend, cache=args.cache)
    elif name != model.name:  # these describe the other model
        options = replace(
            options, thinking=None, max_length=None, yarn_factor=None, served_model_name=None, extra_body=None
        )
    if args.grader_api_key_env:
        options = replace(options, api_key_env=args.grader_api_key_env)
    if args.grader_thinking is not None:
        options = replace(options, thinking=args.grader_thinking)
    if args.grader_extra_body:
        options = replace(options, extra_body=args.grader_extra_body)
    return ModelChoice(name, options, args.grader_max_new_tokens)


def _memory(args: argparse.Namespace) -> MemoryOptions:
    return MemoryOptions(
        agent="mem0" if args.context == "mem0" else args.agent or MemoryOptions.agent,
        chunk_tokens=args.chunk_tokens or MemoryOptions.chunk_tokens,
        memory_tokens=args.memory_tokens,
        judge=ModelChoice(args.judge, judge_options(args)) if args.judge else None,
        drafts=args.drafts or MemoryOptions.drafts,
    )
