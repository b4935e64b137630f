"""Running a judge over pairs, and keeping what it said."""

import json
import logging
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from dataclasses import asdict, fields, replace
from functools import cache
from pathlib import Path
from typing import Any

from tqdm import tqdm

from memjudge.backends.protocol import Backend, BackendOptions, JudgeInfo, Reply
from memjudge.data.benchmark import is_whole_benchmark
from memjudge.data.loading import load_pairs
from memjudge.errors import MemjudgeError
from memjudge.evaluation.folder import hold
from memjudge.evaluation.predictions import (
    Prediction,
    Run,
    RunInfo,
    count_sources,
    describe_pair,
    describe_reply,
    excerpt_pair,
    pair_name,
)
from memjudge.evaluation.protocols import PAPER_SAMPLING, Key, choose_mode, choose_sampling, present
from memjudge.evaluation.scores import score_run
from memjudge.evaluation.versions import versions
from memjudge.judging.driver import Driver, open_driver
from memjudge.judging.methods import METHODS
from memjudge.judging.presenting import PairJudge, as_judge, present_to
from memjudge.pairs import Pair, Presentation, digest
from memjudge.trajectory.markers import scrub_pair

logger = logging.getLogger(__name__)


def evaluate(
    model: str | Path | Backend | Driver | PairJudge,
    data: str | Path | Sequence[Pair],
    out: str | Path | None = None,
    *,
    protocol: str = "swap",
    mode: str | None = None,
    limit: int | None = None,
    scrub: bool = False,
    max_new_tokens: int | None = None,
    seed: int = PAPER_SAMPLING.seed,
    data_name: str | None = None,
    **backend_options: Any,
) -> dict[str, Any]:
    """Score a judge, and return what ``scores.json`` holds. Check its ``complete`` before quoting it.

    With ``out``, predictions are saved as they arrive, and the same call later asks only for those that
    are missing or failed. ``data_name`` is what tables call a list of pairs.
    """
    if unknown := set(backend_options) - {option.name for option in fields(BackendOptions)}:
        raise MemjudgeError(f"evaluate() has no option {min(unknown)!r}")
    if backend_options and not isinstance(model, str | Path):
        raise MemjudgeError(f"{min(backend_options)!r} cannot change a backend that is already open")
    options = BackendOptions(**backend_options)
    asked_mode = mode
    mode = choose_mode(
        protocol, mode, options.backend if isinstance(model, str | Path) else model.info.backend
    )
    if max_new_tokens is not None and (mode == "logits" or max_new_tokens < 1):
        raise MemjudgeError("--max-new-tokens takes a positive number, and needs --mode generate")

    if isinstance(data, str | Path):
        pairs, data_name = load_pairs(data, scrub=scrub), data_name or str(data)
    else:
        pairs, data_name = [scrub_pair(pair) if scrub else pair for pair in data], data_name or "given pairs"
    limit = None if limit is not None and limit >= len(pairs) else limit
    shown = present(pairs, protocol, limit, seed)
    plan = {**_describe_data(shown, data_name, limit, scrub), "protocol": protocol}

    with ExitStack() as stack:
        folder = stack.enter_context(hold(out)) if out is not None else None
        # A run whose every request failed has nothing to protect, and often a setting to correct.
        kept = [line for line in folder.read() if line[0].status != "failed"] if folder else []
        if folder and kept:
            folder.require_same(kept[0][1], plan)  # before the wait for the model
        if isinstance(model, str | Path):
            model = stack.enter_context(closing(open_driver(str(model), options)))
        model = as_judge(model)
        if not (asked_mode or max_new_tokens) and _scores_from_logits(model):
            mode = "logits"
        plan["mode"] = mode
        sampling = choose_sampling(protocol, model.info.prompt.thinking, max_new_tokens, seed)
        info = RunInfo(
            **plan, **_describe_judge(model.info), sampling=asdict(sampling) if mode == "generate" else None
        )
        if folder:
            if kept:
                folder.require_same(kept[0][1], asdict(info))
                logger.info("%s already holds %d of the %d predictions", out, len(kept), len(shown))
            folder.start(kept, model.info.prompt)

        done = {prediction.key: prediction for prediction, _ in kept}
        keys = [key for key in shown if key not in done]
        if keys:
            asked = [shown[key] for key in keys]
            replies = present_to(model, asked, None if mode == "logits" else sampling)
            predict = _predictor(model.info)
            for index, reply in tqdm(replies, "judging", len(keys), unit="prompt", disable=None):
                done[keys[index]] = prediction = predict(keys[index], asked[index], reply)
                if folder:
                    folder.append(prediction, info)
        if error := next((p.error for p in done.values() if p.status == "failed"), None):
            logger.warning("the first failure was: %s", error)
        # With nothing left to ask, the scores keep the versions that made the predictions.
        scores = score_run(Run(info if keys else kept[-1][1], list(done.values())))
        if folder:
            folder.finish(scores)
    return scores


def save_run(
    out: str | Path,
    info: JudgeInfo,
    pairs: Sequence[Pair],
    replies: Sequence[tuple[Presentation, Reply]],
    *,
    data: str,
    limit: int | None = None,
    scrub: bool = False,
    step: int | None = None,
) -> dict[str, Any]:
    """Write, or replace, a folder from verdicts read from logits in both orders; return its scores.

    ``pairs`` are the pairs that were to be scored: ``limit`` and ``scrub`` only record how they were chosen.
    """
    shown = present(pairs, "swap")
    judge: dict[str, Any] = _describe_judge(info) | ({} if step is None else {"step": step})
    run = RunInfo(**_describe_data(shown, data, limit, scrub), **judge, protocol="swap", mode="logits")
    predict = _predictor(info)
    done: dict[Key, Prediction] = {}
    for presentation, reply in replies:
        key = (pair_name(presentation.pair), 0, presentation.answer)
        while key in done:
            key = (key[0], key[1] + 1, key[2])
        if key not in shown:
            raise ValueError(f"pair {key[0]} has more replies than presentations")
        done[key] = predict(key, shown[key], reply)
    scores = score_run(Run(run, list(done.values())))
    with hold(out) as folder:
        folder.start(((prediction, run) for prediction in done.values()), info.prompt)
        folder.finish(scores)
    return scores


def _scores_from_logits(judge: Driver | PairJudge) -> bool:
    """A method that scores each trajectory takes odds wherever it can: written answers would often tie."""
    if not isinstance(judge, Driver):
        return False
    return judge.info.order_free and judge.backend.info.gives_odds and not judge.info.prompt.thinking


def _predictor(judge: JudgeInfo) -> Callable[[Key, Presentation, Reply], Prediction]:
    """Turns replies into predictions, reading each pair's texts once for both of its orders."""
    seen = set(judge.card.groups if judge.card else ())
    facts: dict[tuple[str, int], dict[str, Any]] = {}
    excerpts = cache(excerpt_pair)

    def predict(key: Key, shown: Presentation, reply: Reply) -> Prediction:
        pair = shown.pair
        if key[:2] not in facts:
            escaped = judge.prompt.escapes((pair.question, pair.better, pair.worse))
            facts[key[:2]] = {**describe_pair(pair), "seen": pair.group in seen, "escaped": escaped}
        prediction = Prediction(copy=key[1], answer=key[2], **facts[key[:2]], **describe_reply(reply))
        return prediction if prediction.correct else replace(prediction, excerpts=excerpts(pair))

    return predict


def _describe_data(
    shown: dict[Key, Presentation], name: str, limit: int | None, scrub: bool
) -> dict[str, Any]:
    if not shown:
        raise MemjudgeError(f"{name}: no pairs to score")
    pairs = list({key[:2]: presentation.pair for key, presentation in shown.items()}.values())
    # Labels are part of the data's identity: saved lines carry them into the slices.
    labels = (
        f"{s.pair.id} {s.answer} {s.pair.setting} {s.pair.length} {s.pair.group}" for s in shown.values()
    )
    return {
        "data": name,
        "data_id": digest(*sorted(labels)),
        "presentations": len(shown),
        "sources": count_sources(pairs),
        "whole_benchmark": is_whole_benchmark(pairs),
        "limit": limit if limit == len(pairs) else None,
        # A mix, or a file that was written with --scrub, is scrubbed without the flag.
        "scrub": scrub or any(pair.extras.get("scrubbed") is True for pair in pairs),
    }


def _describe_judge(judge: JudgeInfo) -> dict[str, Any]:
    builtin = METHODS[judge.method].prompts
    wording = replace(judge.prompt, thinking=False)
    return {
        "model": judge.model,
        "fingerprint": judge.fingerprint,
        "backend": judge.backend,
        "settings": json.loads(json.dumps(judge.settings)),  # as it will be read back
        "trained": judge.card is not None,
        "step": judge.card.step if judge.card else None,
        "method": judge.method,
        "order_free": judge.order_free,
        "prompt": next((name for name, prompt in builtin.items() if prompt == wording), "custom"),
        "thinking": judge.prompt.thinking,
        "prompt_id": judge.prompt.id,
        "versions": versions(judge.backend),
    }
