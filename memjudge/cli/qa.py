"""Answer RHELM's questions from a context, and grade the answers. The same command resumes."""

import argparse
import json
from dataclasses import replace
from pathlib import Path

from memjudge.backends.protocol import BackendOptions
from memjudge.backends.registry import BACKENDS
from memjudge.cli.backend_flags import add_backend_flags, backend_keywords, json_value, on_server
from memjudge.cli.console import output_to_stderr, positive_int
from memjudge.errors import MemjudgeError
from memjudge.qa.asking import ModelChoice
from memjudge.qa.contexts import CONTEXTS, MEMORIES, RETRIEVERS, WITH_VECTORS
from memjudge.qa.embeddings import DEFAULT_EMBEDDER
from memjudge.qa.memories import MemoryOptions
from memjudge.qa.prompts import ANSWER_PROMPTS, RUBRICS
from memjudge.qa.run import QaOptions, run_qa
from memjudge.reporting.qa.text import format_scores


def configure(parser: argparse.ArgumentParser) -> None:
    switch = argparse.BooleanOptionalAction
    add = parser.add_argument
    add("--data", metavar="rhelm:DIR", required=True, help="the data folder of github.com/microsoft/RHELM")
    add("--context", choices=CONTEXTS, required=True, help="what the answering model is shown")
    add("--out", metavar="DIR", type=Path, required=True, help="the folder for the predictions and scores")
    add("--persona", metavar="NAME", nargs="+", default=(), help="only these personas")
    add("--limit", metavar="N", type=positive_int, help="a fixed sample of N questions, stratified by type")
    add("--external", action=switch, default=True, help="use the emails and attachments (default: yes)")
    add("--date-filter", action=switch, default=True, help="hide the question's day and later (default: yes)")
    add("--json", action="store_true", help="print the scores as JSON")

    add = parser.add_argument_group("retrieval").add_argument
    add("--k", type=positive_int, help="documents, or entries of Mem0 (default: 20)")
    add("--embedder", metavar="NAME", help=f"a sentence-transformers model (default: {DEFAULT_EMBEDDER})")
    add("--cache", metavar="DIR", type=Path, help="for the embeddings (default: in Hugging Face's cache)")
    add("--recall-only", action="store_true", help="only measure how much of the cited evidence is found")

    add = parser.add_argument_group("answering and grading").add_argument
    add("--model", help="the chat model that answers, and writes any memory")
    add("--max-new-tokens", metavar="N", type=positive_int, help="default: 512; 16384 thinking")
    add("--answer-prompt", choices=list(ANSWER_PROMPTS), help="for hallucination and misleading questions")
    add("--rubric", choices=list(RUBRICS), help="for the same questions (default of both: standard)")
    add("--grader", metavar="MODEL", help="the chat model that grades (default: --model)")
    add("--grader-backend", choices=list(BACKENDS), help="default: where --model runs")
    add("--grader-base-url", metavar="URL", help="the grader's own server")
    add("--grader-max-new-tokens", metavar="N", type=positive_int, help="default: 512; 16384 thinking")
    add("--grader-thinking", action=switch, help="let the grader think first")
    add("--grader-extra-body", metavar="JSON", type=json_value, help="the grader's --extra-body")
    add("--regrade", action="store_true", help="keep the folder's answers, and grade them all again")

    add = parser.add_argument_group("memories; a judge also takes --method and --prompt").add_argument
    add("--agent", choices=["sequential", "parallel"], help="for --context agent (default: sequential)")
    add("--chunk-tokens", metavar="N", type=positive_int, help="read at one step (default: 2048)")
    add("--memory-tokens", metavar="N", type=positive_int, help="of an update (default: 1024; mem0: 2000)")
    add("--judge", metavar="MODEL", help="have this judge pick each update from several drafts")
    add("--drafts", metavar="N", type=positive_int, help="default: 4")
    add("--judge-url", metavar="URL", help="its server (default: it runs here, with transformers)")
    add("--judge-name", metavar="NAME", help="its name on that server, when --judge is its folder")
    add_backend_flags(parser)


def run(args: argparse.Namespace) -> None:
    _check_flags(args)
    model = None
    if not args.recall_only:
        options = replace(BackendOptions(**backend_keywords(args)), method=None, prompt=None)
        model = ModelChoice(args.model, options, args.max_new_tokens)
    qa = QaOptions(
        data=args.data,
        context=args.context,
        model=model,
        grader=_grader(args, model) if model else None,
        personas=args.persona,
        limit=args.limit,
        external=args.external,
        date_filter=args.date_filter,
        k=args.k or QaOptions.k,
        embedder=args.embedder or DEFAULT_EMBEDDER,
        cache=args.cache,
        memory=_memory(args),
        answer_prompt=args.answer_prompt or "standard",
        rubric=args.rubric or "standard",
        regrade=args.regrade,
    )
    with output_to_stderr():
        scores = run_qa(qa, args.out)
    print(json.dumps(scores, indent=2) if args.json else format_scores(scores))
    if not scores["complete"]:
        undone = scores["failed"] + scores["missing"]
        raise MemjudgeError(
            f"incomplete: {undone} of the questions failed; the same command retries only those"
        )


def _check_flags(args: argparse.Namespace) -> None:
    if args.recall_only and args.context not in (*RETRIEVERS, "oracle"):
        raise MemjudgeError(f"--context {args.context} ranks no documents, so it has no recall")
    if args.recall_only == bool(args.model):
        raise MemjudgeError("give either --model, to answer the questions, or --recall-only")
    needs = [
        (["k"], args.context not in ("full", "agent"), "a --context that ranks what it shows"),
        (["embedder"], args.context in (*WITH_VECTORS, "mem0"), "--context dense, hybrid, best or mem0"),
        (["grader", "grader_base_url", "rubric", "answer_prompt", "regrade"], args.model, "--model"),
        (["agent"], args.context == "agent", "--context agent"),
        (["chunk_tokens", "memory_tokens", "judge"], args.context in MEMORIES, "--context agent or mem0"),
        (["drafts", "judge_url", "method", "prompt"], args.judge, "--judge"),
        (["judge_name"], args.judge_url, "--judge-url"),
    ]
    for names, is_met, needed in needs:
        for name in names:
            if getattr(args, name) and not is_met:
                raise MemjudgeError(f"--{name.replace('_', '-')} needs {needed}")
    if args.grader_base_url and args.grader_backend not in (None, "openai"):
        raise MemjudgeError("--grader-base-url names a server, so --grader-backend can only be openai")


def _grader(args: argparse.Namespace, model: ModelChoice) -> ModelChoice:
    """It runs where the model does, unless a flag says otherwise."""
    name, options = args.grader or model.name, model.options
    if args.grader_base_url or args.grader_backend == "openai":
        options = on_server(args, args.grader_base_url)
    elif args.grader_backend not in (None, options.backend):
        options = BackendOptions(args.grader_backend)
    elif name != model.name:  # these describe the other model
        options = replace(
            options, thinking=None, max_length=None, yarn_factor=None, served_model_name=None, extra_body=None
        )
    if args.grader_thinking is not None:
        options = replace(options, thinking=args.grader_thinking)
    if args.grader_extra_body:
        options = replace(options, extra_body=args.grader_extra_body)
    return ModelChoice(name, options, args.grader_max_new_tokens)


def _memory(args: argparse.Namespace) -> MemoryOptions:
    judge = None
    if args.judge:
        options = on_server(args, args.judge_url) if args.judge_url else BackendOptions()
        options = replace(options, served_model_name=args.judge_name, method=args.method, prompt=args.prompt)
        judge = ModelChoice(args.judge, options)
    return MemoryOptions(
        agent="mem0" if args.context == "mem0" else args.agent or MemoryOptions.agent,
        chunk_tokens=args.chunk_tokens or MemoryOptions.chunk_tokens,
        memory_tokens=args.memory_tokens,
        judge=judge,
        drafts=args.drafts or MemoryOptions.drafts,
    )
