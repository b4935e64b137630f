"""Running a judge over pairs, and keeping what it said."""

import json
import logging
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import asdict, fields, replace
from pathlib import Path
from typing import Any

from tqdm import tqdm

from memjudge.backends.protocol import OVER_RATE_LIMIT, Backend, BackendOptions, Sampling
from memjudge.backends.same_model import require_same_server
from memjudge.data import benchmark
from memjudge.data.loading import load_pairs
from memjudge.errors import MemjudgeError
from memjudge.evaluation.predictions import (
    RUN_FORMAT,
    Key,
    Prediction,
    Predictor,
    Run,
    RunInfo,
    count_sources,
    data_id,
    labels_of,
    require_columns,
    restricted_sources_of,
    same_data,
)
from memjudge.evaluation.protocols import PAPER_SAMPLING, Answers, Asking, Mode, Protocol, ask_judge, present
from memjudge.evaluation.scores import Scores, score_run
from memjudge.files.run_store import RunStore, hold, versions
from memjudge.judging.driver import Driver, open_driver
from memjudge.judging.judge import Judge
from memjudge.judging.methods import METHODS
from memjudge.judging.results import JudgeInfo
from memjudge.pairs import Pair, Presentation, digest
from memjudge.prompt.verdicts import no_verdict_advice
from memjudge.tables import count
from memjudge.trajectory.markers import scrub_pair

logger = logging.getLogger(__name__)

PROMPT_FILE = "prompt.json"
#: If this many replies at the start of a run all go wrong in one way, the rest would too.
TRIAL_REPLIES = 36

Folder = RunStore[Prediction, RunInfo]


def evaluate(
    model: str | Path | Backend | Judge,
    data: str | Path | Sequence[Pair],
    out: str | Path | None = None,
    *,
    protocol: Protocol = "swap",
    mode: Mode | None = None,
    limit: int | None = None,
    scrub: bool = False,
    max_new_tokens: int | None = None,
    seed: int = PAPER_SAMPLING.seed,
    votes: int = 1,
    temperature: float | None = None,
    columns: str | Mapping[str, str] | None = None,
    slice_by: Sequence[str] = (),
    data_name: str | None = None,
    devices: int | None = 1,
    **backend_options: Any,
) -> Scores:
    """Score a judge, and return what ``scores.json`` holds. Check its ``complete`` before quoting it.

    With ``out``, predictions are saved as they arrive, and the same call later asks only for those that
    are missing or failed. ``slice_by`` names columns of the data, and ``data_name`` is what tables call a
    list of pairs. A copy of the model runs on each of ``devices`` GPUs, or with None on every GPU.
    """
    options = _backend_options(model, backend_options, devices)
    asking = Asking(protocol, mode, max_new_tokens, seed, votes, temperature)
    if isinstance(data, str | Path):
        pairs, data_name = load_pairs(data, scrub=scrub, columns=columns), data_name or str(data)
    elif columns:
        raise MemjudgeError("columns maps the columns of a file, and these pairs are already loaded")
    else:
        pairs, data_name = [scrub_pair(pair) if scrub else pair for pair in data], data_name or "given pairs"
    limit = None if limit is not None and limit >= len(pairs) else limit
    shown = present(pairs, protocol, limit, seed)
    plan = {**_describe_data(shown, data_name, limit, scrub), "protocol": protocol, "votes": votes}
    slice_by = [slice_by] if isinstance(slice_by, str) else slice_by
    require_columns(pairs, slice_by, data_name)

    with ExitStack() as stack:
        folder = stack.enter_context(hold(out, RUN_FORMAT)) if out is not None else None
        if folder and _kept(folder):
            folder.require_same(plan)  # before the wait for the model
        if isinstance(model, str | Path):
            model = stack.enter_context(closing(open_driver(str(model), options, devices)))
        judge = model if isinstance(model, Judge) else Driver(model)
        run = _complete(plan, judge, shown, asking.sampling(judge), slice_by, folder, may_stop=True)
        for note in _advice(run.predictions, judge.info):
            logger.warning("%s", note)
        scores = score_run(run)
        if folder:
            folder.finish(scores)
    return scores


def run_judge(
    judge: Judge,
    pairs: Sequence[Pair],
    out: str | Path,
    *,
    data: str,
    limit: int | None = None,
    scrub: bool = False,
    sampling: Sampling | None = None,
    slice_by: Sequence[str] = (),
) -> Scores:
    """`evaluate` for a checkpoint in training: in both orders, to the end, and with no advice.

    All ``pairs`` are scored; ``limit`` and ``scrub`` only record how they were chosen. With no ``sampling``,
    verdicts are read from logits.
    """
    shown = present(pairs, "swap")
    plan = {**_describe_data(shown, data, limit, scrub), "protocol": "swap"}
    with hold(out, RUN_FORMAT) as folder:
        scores = score_run(_complete(plan, judge, shown, sampling, slice_by, folder, may_stop=False))
        folder.finish(scores)
    return scores


def scored_on(scores: Mapping[str, Any], pairs: Sequence[Pair]) -> bool:
    """Whether these scores are of just these pairs, in both orders."""
    return same_data(scores["run"], _describe_data(present(pairs, "swap"), "the pairs", None, False))


def _describe_data(
    shown: Mapping[Key, Presentation], name: str, limit: int | None, scrub: bool
) -> dict[str, Any]:
    """The fields of a `RunInfo` that come from the data."""
    if not shown:
        raise MemjudgeError(f"{name}: no pairs to score")
    pairs = list({key[:2]: presentation.pair for key, presentation in shown.items()}.values())
    return {
        "data": name,
        "data_id": data_id((one.pair.id, one.answer, one.pair) for one in shown.values()),
        "labels_id": digest(*sorted(json.dumps([pair.id, labels_of(pair)]) for pair in pairs)),
        "presentations": len(shown),
        "sources": count_sources(pairs),
        "whole_benchmark": benchmark.is_whole_benchmark(pairs),
        "limit": limit if limit == len(pairs) else None,
        # A mix, or a file that was written with --scrub, is scrubbed without the flag.
        "scrub": scrub or any(pair.extras.get("scrubbed") is True for pair in pairs),
    }


def _describe_judge(judge: JudgeInfo) -> dict[str, Any]:
    """The fields of a `RunInfo` that come from the judge."""
    builtin = METHODS[judge.method].prompts
    wording = replace(judge.prompt, thinking=False, compact=False)
    return {
        "model": judge.model,
        "fingerprint": judge.fingerprint,
        "backend": judge.backend,
        "settings": json.loads(json.dumps(judge.settings)),  # as it will be read back
        "trained": judge.card is not None,
        "step": judge.card.step if judge.card else None,
        "restricted_sources": restricted_sources_of(judge.card.stages) if judge.card else {},
        "method": judge.method,
        "order_free": judge.order_free,
        "prompt": next((name for name, prompt in builtin.items() if prompt == wording), "custom"),
        "thinking": judge.prompt.thinking,
        "compact": judge.prompt.compact,
        "prompt_id": judge.prompt.id,
        "versions": versions(judge.backend),
    }


def _backend_options(model: object, given: Mapping[str, Any], devices: int | None) -> BackendOptions:
    if unknown := set(given) - {option.name for option in fields(BackendOptions)}:
        raise MemjudgeError(f"evaluate() has no option {min(unknown)!r}")
    if (given or devices != 1) and not isinstance(model, str | Path):
        raise MemjudgeError(f"{min(given, default='devices')!r} cannot change a backend that is already open")
    return BackendOptions(**given)


def _complete(
    plan: Mapping[str, Any],
    judge: Judge,
    shown: Mapping[Key, Presentation],
    sampling: Sampling | None,
    slice_by: Sequence[str],
    folder: Folder | None,
    may_stop: bool,
) -> Run:
    """Ask for every presentation that the folder does not hold yet. ``plan`` is a part of the `RunInfo`."""
    asked = {"mode": "generate" if sampling else "logits", "sampling": sampling and asdict(sampling)}
    info = RunInfo(**{**plan, **asked, **_describe_judge(judge.info)})
    predictor = Predictor(judge.info, slice_by)

    def ask(keys: Sequence[Key]) -> Answers:
        return ask_judge(judge, [shown[key].unlabelled for key in keys], sampling, info.votes)

    kept = []
    if folder:
        if earlier := _kept(folder):
            _require_same_judge(folder, info, judge, ask)
            logger.info("%s already holds %d of the %d predictions", folder.path, len(earlier), len(shown))
        for saved, made_by in earlier:  # each line keeps the versions that made it
            refreshed = predictor.refresh(saved, shown[saved.key].pair)
            kept.append((refreshed, replace(info, versions=made_by.versions)))
        folder.start(kept, {PROMPT_FILE: judge.info.prompt.as_dict()})
    done = {prediction.key: prediction for prediction, _ in kept}
    keys = [key for key in shown if key not in done]
    if not keys:
        return Run(kept[-1][1], list(done.values()))

    # Whoever runs the command again has seen the reason for stopping, and wants the rest asked anyway.
    may_stop = may_stop and len(keys) > TRIAL_REPLIES and not (folder and folder.saved)
    first: list[Prediction] = []
    served = next((saved.served_model for saved, _ in kept if saved.served_model), None)
    with closing(ask(keys)) as replies:
        for index, reply, votes in tqdm(replies, "judging", len(keys), unit="prompt", disable=None):
            served = served or reply.served_model
            if reply.served_model not in (None, served):
                raise MemjudgeError(
                    f"the server now answers as {reply.served_model!r}, and this run's earlier replies came "
                    f"from {served!r}; choose another --out"
                )
            key = keys[index]
            done[key] = predictor.predict(key, shown[key].pair, reply, votes)
            if folder:
                folder.append(done[key], info)
            if may_stop and _is_telling(done[key]):
                first.append(done[key])
                if reason := _reason_to_stop(first):
                    logger.warning(
                        "Stopping, because %s. The same command and --out go on regardless.", reason
                    )
                    break
    return Run(info, list(done.values()))


def _kept(folder: Folder) -> list[tuple[Prediction, RunInfo]]:
    """Failed requests are asked again. A run of nothing else can be replaced, as after a mistyped setting."""
    return [(prediction, info) for prediction, info in folder.saved if prediction.status != "failed"]


def _require_same_judge(
    folder: Folder, info: RunInfo, judge: Judge, ask: Callable[[Sequence[Key]], Answers]
) -> None:
    identity = asdict(info)
    if judge.info.is_same_model(folder.saved[0][1].fingerprint):
        del identity["fingerprint"]  # older releases computed it in another way
    folder.require_same(identity)
    if info.backend != "openai":
        return

    # A server does not show its weights, so it has to answer the shortest pairs as it did before.
    def said(margin: float | None, text: str | None) -> float | str:
        return (text or "") if margin is None else margin

    def ask_again(indices: Sequence[int]) -> list[float | str | None]:
        replies = {place: reply for place, reply, _ in ask([answered[index].key for index in indices])}
        in_order = [replies[place] for place in range(len(indices))]
        return [None if reply.status == "failed" else said(reply.margin, reply.text) for reply in in_order]

    answered = [prediction for prediction, _ in folder.saved if prediction.answered]
    answered.sort(key=lambda p: (p.prompt_tokens or p.better_chars + p.worse_chars, p.key))
    require_same_server(folder.path, [said(p.margin, p.output) for p in answered], ask_again)


def _is_telling(prediction: Prediction) -> bool:
    """A request that was refused for its size says nothing about the shorter ones."""
    return prediction.status != "too_long" and not (prediction.error or "").startswith(OVER_RATE_LIMIT)


def _reason_to_stop(first: Sequence[Prediction]) -> str | None:
    """Why a run should end after its first replies, if it should."""
    if len(first) != TRIAL_REPLIES:
        return None
    if all(p.status == "unparsed" and p.cut_off for p in first):
        return f"the first {len(first)} replies were all cut off before a verdict"
    # Errors often differ only in a count of tokens or a request's id.
    errors = {re.sub(r"\S*\d\S*", "", p.error or "") for p in first}
    if all(p.status == "failed" for p in first) and len(errors) == 1:
        return f"the first {len(first)} requests all failed alike"
    return None


def _advice(predictions: Collection[Prediction], judge: JudgeInfo) -> list[str]:
    notes = []
    if error := next((p.error for p in predictions if p.status == "failed"), None):
        notes.append(f"the first failure was: {error}")
    if too_long := sum(p.status == "too_long" for p in predictions):
        notes.append(
            f"{count(too_long, 'presentation')} did not fit the model's window. {_for_a_wider_window(judge)}"
        )

    # A few replies without a verdict are the judge's own fault. Many point to a setting.
    many = len(predictions) / 10
    no_verdict = [p for p in predictions if p.status == "unparsed" and p.output is not None]
    cut_off = [p for p in no_verdict if p.cut_off]
    whole = [p for p in no_verdict if not p.cut_off]
    if len(cut_off) > many:
        notes.append(
            f"Replies cut off before a verdict: {len(cut_off):,}. Raise --max-new-tokens, with a new --out."
        )
    if len(whole) > many:
        hint = no_verdict_advice(whole[0].output or "")
        notes.append(f"Whole replies with no verdict that could be read: {len(whole):,}; {hint}.")
    return notes


def _for_a_wider_window(judge: JudgeInfo) -> str:
    if judge.backend == "openai":
        return "To judge them, serve the model with a wider one, and use a new --out."
    if judge.card:
        return (
            "A trained judge keeps the window that it was trained with: drop any --max-length and use a "
            "new --out, or train with a higher --yarn_factor."
        )
    return "To judge them, drop any --max-length or raise --yarn-factor, and use a new --out."
