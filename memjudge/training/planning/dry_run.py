"""What a run would do and need, told without loading any weights."""

from dataclasses import dataclass
from functools import cache
from typing import Any

import torch
from tqdm.auto import tqdm

from memjudge.backends.classifier import PairEncoder
from memjudge.backends.protocol import BackendOptions
from memjudge.models.config import token_limit
from memjudge.tables import Table, as_text
from memjudge.training.own_options import GPUS, JudgeOptions
from memjudge.training.planning.costs import (
    MemoryEstimate,
    Work,
    estimate_memory,
    forward_flops,
    scoring_bytes,
    training_flops,
    work_of,
)
from memjudge.training.planning.plan import Plan, checkpoint_steps, make_plan
from memjudge.training.run.inputs import RunData, load_data
from memjudge.training.scoring.suites import Suite
from memjudge.training.trainers.base import JudgeTrainer

UTILISATION = 0.35  # the share of a GPU's peak rate that the hours assume
GPUS_IN_A_NODE = 8
PROCESS_BYTES = 3e9  # an allowance for Python, torch and the CUDA libraries


@dataclass(frozen=True)
class Phase:
    name: str
    tokens: int
    flops: float


@dataclass(frozen=True)
class SuiteWork:
    work: Work  # of scoring it once
    largest_pass: int  # in tokens
    too_long: int  # pairs


def print_dry_run(recipe: type[JudgeTrainer[Any]], args: JudgeOptions) -> None:
    data = load_data(args)
    plan = make_plan(recipe, args.model_name_or_path, args, data.train)
    if isinstance(plan.encoder, PairEncoder):  # the estimates below are of a decoder
        examples = [plan.examples[index] for step in plan.steps for index in step]
        print(f"Pairs: {len(plan.examples):,} of {len(data.train):,}\nSteps: {len(plan.steps):,}")
        print(f"Tokens: {sum(len(ids) for example in examples for ids in example.sequences):,}")
        return
    suites = [(suite, _suite_work(plan, suite)) for suite in data.suites.scored]
    training = _training_phases(plan, args, recipe.has_reference)
    times = 1 + len(checkpoint_steps(plan.schedule, len(plan.steps), args))
    scoring = [
        Phase(
            f"scoring {suite.data} {times} times",
            own.work.tokens * times,
            forward_flops(own.work, plan.config) * times,
        )
        for suite, own in suites
    ]

    fitting = len(plan.schedule.lengths)
    lines = [
        f"Pairs that fit in {plan.max_length:,} tokens: {fitting:,} of {len(data.train):,}; "
        f"the longest has {max(example.length for example in plan.examples):,}",
        f"Steps: {len(plan.steps):,}, of {plan.schedule.pairs_per_step} pairs each, as "
        f"{args.devices} devices x {args.gradient_accumulation_steps} passes x "
        f"{args.per_device_train_batch_size} {args.rows_are}",
    ]
    for suite, own in suites:
        lines.append(
            f"Pairs to score on {suite.data}: {len(suite.pairs):,}, of which {own.too_long:,} are past the "
            "window and count as wrong"
        )
    lines += _memory_lines(plan, args, data, max((own.largest_pass for _, own in suites), default=0))
    if args.rows_per_example > 1:
        lines.append(
            "Judgments are counted at full length. Sampling them takes more time and memory besides."
        )
    if plan.card.prompt.thinking or not plan.card.prompt.verdict_first:
        lines.append("This judge writes when it is scored, and only its reading is counted.")
    phases = _phase_table(training, scoring, args)
    if args.process_index == 0:
        print("\n".join([*lines, "", as_text(phases), "", phases.caption]))


def peak_memory(plan: Plan[Any], args: JudgeOptions) -> MemoryEstimate:
    """The estimate for the run's largest forward pass."""
    largest = max(forward_passes(plan, args), key=lambda batch: sum(plan.examples[i].tokens for i in batch))
    tokens = plan.work_of(largest).tokens
    logit_positions = sum(plan.examples[index].logit_positions for index in largest)
    return estimate_memory(plan.config, args, plan.weights, tokens, logit_positions)


def forward_passes(plan: Plan[Any], args: JudgeOptions) -> list[tuple[int, ...]]:
    """The examples in each forward pass."""
    size = args.per_device_train_batch_size
    rows = [index for step in plan.steps for index in step for _ in range(args.rows_per_example)]
    return [tuple(dict.fromkeys(rows[start : start + size])) for start in range(0, len(rows), size)]


def _training_phases(plan: Plan[Any], args: JudgeOptions, has_reference: bool) -> list[Phase]:
    work, batches = cache(plan.work_of), forward_passes(plan, args)
    total = sum(map(work, tqdm(batches, "Counting", delay=2, leave=False, disable=None)), Work())
    phases = [Phase("training", total.tokens, training_flops(total, plan.config, args))]
    if has_reference:
        seen: set[int] = set()
        once = Work()
        for batch in batches:
            if new := tuple(index for index in batch if index not in seen):
                once += work(new)
                seen.update(new)
        phases.insert(0, Phase("the reference", once.tokens, forward_flops(once, plan.config)))
    return phases


def _suite_work(plan: Plan[Any], suite: Suite) -> SuiteWork:
    window = token_limit(plan.config, None)
    total, largest, too_long = Work(), 0, 0
    for pair in tqdm(
        suite.pairs, f"Tokenising {suite.data}", unit="pair", delay=2, leave=False, disable=None
    ):
        requests = {request for twin in pair.twins() for request in plan.method.requests(twin.unlabelled)}
        if plan.card.prompt.thinking or plan.encoder.opens_thought(False):
            sequences = [plan.encoder.chat_ids(request.chat) for request in requests]
        else:
            sequences = [plan.encoder.choice_ids(request) for request in requests]
        longest = max(map(len, sequences), default=0)
        if longest >= window:
            too_long += 1
        elif sequences:
            work = work_of(sequences, plan.config)
            total += work
            # Two long requests share a pass. Many short ones are cut into batches.
            largest = max(largest, min(work.tokens, max(2 * longest, BackendOptions.batch_tokens)))
    return SuiteWork(total, largest, too_long)


def _memory_lines(plan: Plan[Any], args: JudgeOptions, data: RunData, scoring_pass: int) -> list[str]:
    memory = peak_memory(plan, args)
    device = f"on each {args.plan_gpu}" if args.plan_gpu else f"on each {args.device.type} device"
    lines = [
        f"Estimated peak memory {device}, with {args.dtype} weights: {_gb(memory.total)} (weights "
        f"{_gb(memory.weights)}, gradients and optimiser {_gb(memory.optimiser)}, activations "
        f"{_gb(memory.activations)})"
    ]
    peak = memory.total
    if scoring_pass:
        scoring = memory.weights + memory.optimiser + scoring_bytes(plan.config, args, scoring_pass)
        lines.append(f"Estimated peak while scoring: {_gb(scoring)}")
        peak = max(peak, scoring)
    if args.plan_gpu and peak > GPUS[args.plan_gpu].memory:
        lines.append(f"That does NOT FIT in its {_gb(GPUS[args.plan_gpu].memory)}.")

    if args.on_gpu:
        # Every process holds all the pairs, as text and as 4-byte tokens.
        pairs = [*data.train, *(pair for suite in data.suites.scored for pair in suite.pairs)]
        texts = sum(len(pair.question) + len(pair.better) + len(pair.worse) for pair in pairs)
        tokens = 4 * sum(example.tokens for example in plan.examples)
        processes = min(args.devices, GPUS_IN_A_NODE)
        host = processes * (PROCESS_BYTES + texts + tokens + memory.host)
        lines.append(
            f"Estimated host memory on a node of {processes}: {_gb(host)}, of which "
            f"{_gb(processes * memory.host)} is offloaded activations"
        )
    elif not args.plan_devices:
        lines.append("For GPUs, add --plan_gpu H100 --plan_devices 8.")
    return lines


def _phase_table(training: list[Phase], scoring: list[Phase], args: JudgeOptions) -> Table:
    phases = [*training, *scoring]
    phases.append(Phase("all", sum(phase.tokens for phase in phases), sum(phase.flops for phase in phases)))
    gpu = args.plan_gpu or _own_gpu()
    rate = args.devices * GPUS[gpu].flops * UTILISATION
    rows: list[list[Any]] = [
        [phase.name, f"{phase.tokens:,}", f"{phase.flops / 1e15:.3g}", f"{phase.flops / rate / 3600:.2f}"]
        for phase in phases
    ]
    training_hours, scoring_hours = (
        sum(phase.flops for phase in part) / rate / 3600 for part in (training, scoring)
    )
    caption = (
        f"Training takes {training_hours:.2f} hours and scoring {scoring_hours:.2f}, or "
        f"{scoring_hours / training_hours:.0%} as long. Step 0 is free once any run has scored this model.\n"
        f"The hours are an estimate for {args.devices} x {gpu} at an assumed {UTILISATION:.0%} of the peak "
        "bf16 rate. They leave out the CPU's work: building, tokenising, saving, and cutting a stepwise "
        "judge's windows, which the first rank does alone."
    )
    return Table(["Phase", "Tokens", "PFLOP", "Hours"], rows, caption=caption)


def _own_gpu() -> str:
    """This machine's, if its rate is known. Otherwise the hours are for an H100."""
    name = torch.cuda.get_device_name() if torch.cuda.is_available() else ""
    return next((gpu for gpu in GPUS if gpu in name), "H100")


def _gb(size: float) -> str:
    return f"{size / 1e9:.2f} GB"
