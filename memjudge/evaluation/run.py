"""Running a judge over pairs, and keeping what it said."""

import logging
from collections.abc import Generator, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import asdict, fields, replace
from pathlib import Path
from typing import Any, Unpack

from tqdm import tqdm

from memjudge.backends.protocol import Backend, BackendOptions, JudgeInfo, OptionKeywords, Reply, Sampling
from memjudge.data.loading import load_pairs
from memjudge.errors import MemjudgeError
from memjudge.evaluation.advice import TRIAL_REPLIES, advice, is_telling, reason_to_stop
from memjudge.evaluation.devices import open_on_devices
from memjudge.evaluation.folder import Folder, hold
from memjudge.evaluation.identity import describe_data, describe_judge
from memjudge.evaluation.labels import pair_name, require_columns
from memjudge.evaluation.predicting import Predictor
from memjudge.evaluation.predictions import Key, Prediction, Run, RunInfo
from memjudge.evaluation.protocols import PAPER_SAMPLING, Asking, Mode, Protocol, present
from memjudge.evaluation.score_types import Scores
from memjudge.evaluation.scores import score_run
from memjudge.evaluation.votes import vote
from memjudge.judging.driver import Driver
from memjudge.judging.presenting import PairJudge, as_judge, present_to
from memjudge.pairs import Pair, Presentation
from memjudge.trajectory.markers import scrub_pair

logger = logging.getLogger(__name__)


def evaluate(
    model: str | Path | Backend | Driver | PairJudge,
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
    **backend_options: Unpack[OptionKeywords],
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
    plan = {**describe_data(shown, data_name, limit, scrub), "protocol": protocol, "votes": votes}
    slice_by = [slice_by] if isinstance(slice_by, str) else slice_by
    require_columns(pairs, slice_by, data_name)

    with ExitStack() as stack:
        folder = stack.enter_context(hold(out)) if out is not None else None
        if folder:
            folder.require_same(plan)  # before the wait for the model
        if isinstance(model, str | Path):
            model = stack.enter_context(closing(open_on_devices(str(model), options, devices)))
        judge = as_judge(model)
        sampling = asking.sampling(judge)
        plan |= {"mode": "generate" if sampling else "logits", "sampling": sampling and asdict(sampling)}
        info = RunInfo(**plan, **describe_judge(judge.info))
        run = _complete(info, judge, shown, sampling, Predictor(judge.info, slice_by), folder)
        for note in advice(run.predictions, judge.info):
            logger.warning("%s", note)
        scores = score_run(run)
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
    sampling: Sampling | None = None,
    slice_by: Sequence[str] = (),
) -> Scores:
    """Write, or replace, a folder from replies in both orders, and return its scores.

    ``pairs`` are the pairs that were to be scored: ``limit`` and ``scrub`` only record how they were chosen.
    ``sampling`` is how the replies were generated, and None if they were read from logits.
    """
    shown = present(pairs, "swap")
    plan = describe_data(shown, data, limit, scrub) | describe_judge(info)
    plan |= {"mode": "generate" if sampling else "logits", "sampling": sampling and asdict(sampling)}
    run = RunInfo(**plan, protocol="swap")
    if step is not None:
        run = replace(run, step=step)
    predictor = Predictor(info, slice_by)
    done: dict[Key, Prediction] = {}
    for presentation, reply in replies:
        name, copy = pair_name(presentation.pair), 0
        while (name, copy, presentation.answer) in done:
            copy += 1
        key = (name, copy, presentation.answer)
        if key not in shown:
            raise ValueError(f"pair {name} has more replies than presentations")
        done[key] = predictor.predict(key, shown[key].pair, reply)
    scores = score_run(Run(run, list(done.values())))
    with hold(out) as folder:
        folder.start(((prediction, run) for prediction in done.values()), info.prompt)
        folder.finish(scores)
    return scores


def _backend_options(model: object, given: Mapping[str, Any], devices: int | None) -> BackendOptions:
    if unknown := set(given) - {option.name for option in fields(BackendOptions)}:
        raise MemjudgeError(f"evaluate() has no option {min(unknown)!r}")
    if (given or devices != 1) and not isinstance(model, str | Path):
        raise MemjudgeError(f"{min(given, default='devices')!r} cannot change a backend that is already open")
    return BackendOptions(**given)


def _complete(
    info: RunInfo,
    judge: Driver | PairJudge,
    shown: Mapping[Key, Presentation],
    sampling: Sampling | None,
    predictor: Predictor,
    folder: Folder | None,
) -> Run:
    """Ask for every presentation that the folder does not hold yet."""
    kept: list[tuple[Prediction, RunInfo]] = []
    if folder:
        identity = asdict(info)
        if folder.kept and judge.info.is_same_model(folder.kept[0][1].fingerprint):
            del identity["fingerprint"]  # the first release computed it in another way
        folder.require_same(identity)
        # Each line keeps the versions that made it.
        kept = [
            (predictor.refresh(saved, shown[saved.key].pair), replace(info, versions=made_by.versions))
            for saved, made_by in folder.kept
        ]
        if kept:
            logger.info("%s already holds %d of the %d predictions", folder.path, len(kept), len(shown))
        folder.start(kept, judge.info.prompt)
    done = {prediction.key: prediction for prediction, _ in kept}
    keys = [key for key in shown if key not in done]
    if not keys:
        return Run(kept[-1][1], list(done.values()))

    # Whoever runs the command again has seen the reason for stopping, and wants the rest asked anyway.
    may_stop = len(keys) > TRIAL_REPLIES and not (folder and folder.was_started)
    first: list[Prediction] = []
    served = next((saved.served_model for saved, _ in kept if saved.served_model), None)
    with closing(_ask(judge, [shown[key] for key in keys], sampling, info.votes)) as replies:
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
            if may_stop and is_telling(done[key]):
                first.append(done[key])
                if reason := reason_to_stop(first):
                    logger.warning(
                        "Stopping, because %s. The same command and --out go on regardless.", reason
                    )
                    break
    return Run(info, list(done.values()))


def _ask(
    judge: Driver | PairJudge, shown: Sequence[Presentation], sampling: Sampling | None, votes: int
) -> Generator[tuple[int, Reply, dict[str, int] | None], None, None]:
    if sampling and votes > 1:
        yield from vote(judge, shown, sampling, votes)
    else:
        for index, reply in present_to(judge, shown, sampling):
            yield index, reply, None
