"""What a run would do and need, told without loading any weights."""

from collections.abc import Sequence
from copy import copy
from math import ceil
from typing import Any

from tqdm.auto import tqdm

from memjudge.models.config import token_limit
from memjudge.models.forward import can_share, pack
from memjudge.pairs import Pair
from memjudge.training.memory import MemoryEstimate, estimate_memory, scoring_bytes
from memjudge.training.plan import Plan, make_plan
from memjudge.training.run import hook_data
from memjudge.training.suites import Suite, load_suites


def describe_run(recipe: Any, args: Any, pairs: Sequence[Pair]) -> str:
    plan = make_plan(recipe, args.model_name_or_path, args, pairs)
    visits = [i for step in plan.steps for i in step]
    lines = [
        f"Pairs that fit in {plan.max_length:,} tokens: {len(plan.schedule.lengths):,} of {len(pairs):,}; "
        f"the longest has {max(example.length for example in plan.examples):,}",
        f"Steps: {len(plan.steps):,}, of {plan.schedule.pairs_per_step} pairs each",
        f"Tokens to train: {sum(plan.examples[i].tokens for i in visits):,}",
    ]
    if getattr(recipe, "has_rejected", False):
        lines.append(f"Tokens for the reference: {sum(plan.examples[i].tokens for i in set(visits)):,}")
    data, longest_row = hook_data(args), 0
    for suite in load_suites(data["eval_data"], data["dev_data"], args.eval_limit, args.scrub):
        rows = _scoring_rows(plan, suite)
        tokens, too_long, longest_row = sum(rows), len(suite.pairs) - len(rows), max([longest_row, *rows])
        lines.append(
            f"Tokens to score on {suite.name}: {tokens:,}, {_scorings(plan, args)} times "
            f"({len(suite.pairs):,} pairs, of which {too_long:,} are past the window and count as wrong)"
        )
    memory = peak_memory(plan, args)
    lines.append(
        f"Estimated peak memory per device: {_gb(memory.total)} (weights {_gb(memory.weights)}, "
        f"gradients and optimiser {_gb(memory.optimiser)}, activations {_gb(memory.activations)})"
        + (f", and {_gb(memory.host)} offloaded to the host" if memory.host else "")
    )
    if longest_row:
        scoring = memory.weights + memory.optimiser + scoring_bytes(plan.config, args, longest_row)
        lines.append(f"Estimated peak while scoring: {_gb(scoring)}")
    return "\n".join(lines)


def peak_memory(plan: Plan, args: Any) -> MemoryEstimate:
    """The estimate for the run's largest forward pass."""
    size = args.per_device_train_batch_size
    batches = [
        [plan.examples[i] for i in step[j : j + size]]
        for step in plan.steps
        for j in range(0, len(step), size)
    ]
    batch = max(batches, key=lambda examples: sum(example.tokens for example in examples))
    sequences = [sequence for example in batch for sequence in example.sequences]
    if can_share(plan.config):
        tokens = len(pack(sequences).input_ids)
    else:
        tokens = len(sequences) * max(map(len, sequences))
    # A run that starts from an adapter goes on with its rank and quantisation.
    args = copy(args)
    args.load_in_4bit = plan.card.load_in_4bit
    args.lora_r = (plan.adapter or {}).get("r", args.lora_r)
    return estimate_memory(plan.config, args, tokens, sum(example.logit_positions for example in batch))


def _scoring_rows(plan: Plan, suite: Suite) -> list[int]:
    """The tokens of both orders, for each pair that fits."""
    window, rows = token_limit(plan.config, None), []
    for pair in tqdm(suite.pairs, f"Tokenising {suite.name}", unit="pair", delay=2, leave=False):
        requests = {ask for twin in pair.twins() for ask in plan.method.requests(twin.unlabelled)}
        sequences = [plan.encoder.choice_ids(request) for request in requests]
        if max(map(len, sequences), default=0) < window:
            rows.append(len(pack(sequences).input_ids))
    return rows


def _scorings(plan: Plan, args: Any) -> int:
    """Step 0, each checkpoint, and the last step."""
    steps = len(plan.steps)
    every = {
        "steps": args.save_steps if args.save_steps >= 1 else ceil(args.save_steps * steps),
        "epoch": plan.schedule.steps_per_epoch,
    }.get(args.save_strategy.value)
    return 1 + ceil(steps / (every or steps))


def _gb(size: float) -> str:
    return f"{size / 1e9:.2f} GB"
