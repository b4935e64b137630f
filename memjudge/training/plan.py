"""All that is decided before any weight is loaded: method, prompt, window, examples and their order."""

import logging
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any, Generic, Protocol

from memjudge.data.provenance import refuse_test_only, restricted_sources
from memjudge.errors import MemjudgeError
from memjudge.judging.methods import Method, choose_method
from memjudge.models.card import JudgeCard, adapter_config, read_card
from memjudge.models.config import load_config, load_tokenizer, token_limit
from memjudge.models.tokens import Encoder
from memjudge.pairs import Pair, digest
from memjudge.training.examples import ExampleT, TrainingSet, count_by_slice
from memjudge.training.schedule import Schedule

logger = logging.getLogger(__name__)


class Recipe(Protocol[ExampleT]):
    """What planning asks of a trainer's class."""

    recipe: str

    def method_to_train(self, args: Any, earlier: JudgeCard | None) -> str: ...

    def examples_from(
        self, pairs: Sequence[Pair], method: Method, encoder: Encoder, max_length: int
    ) -> TrainingSet[ExampleT]: ...


@dataclass(frozen=True)
class Plan(Generic[ExampleT]):
    config: Any  # the model's
    adapter: dict[str, Any] | None  # peft's settings, when training starts from an adapter
    method: Method
    encoder: Encoder
    max_length: int
    examples: list[ExampleT]
    steps: list[list[int]]  # the indices of each step's examples
    schedule: Schedule
    card: JudgeCard  # the one that the judge will carry


def make_plan(
    recipe: Recipe[ExampleT], model: Any, args: Any, pairs: Sequence[Pair], tokenizer: Any = None
) -> Plan[ExampleT]:
    """``model`` is a name, or a model that the caller has loaded."""
    refuse_test_only(pairs, args.train_data)
    name = model if isinstance(model, str) else model.config.name_or_path
    earlier = read_card(name) if name else None
    base, config, rope = _describe_model(model, args)

    method_name = recipe.method_to_train(args, earlier)
    if earlier and earlier.method != method_name:
        raise MemjudgeError(
            f"{name} is a {earlier.method} judge, and this run trains a {method_name} one; "
            f"start from its base model, {earlier.base_model}"
        )
    method = choose_method(method_name, earlier, args.prompt)
    encoder = Encoder(tokenizer or load_tokenizer(name), method.prompt)
    max_length = token_limit(config, args.max_length)
    data = recipe.examples_from(pairs, method, encoder, max_length)

    schedule = _schedule(data, args)
    count = args.max_steps if args.max_steps > 0 else ceil(args.num_train_epochs * schedule.steps_per_epoch)
    if schedule.repeats and count >= schedule.steps_per_epoch:
        logger.info("To fill the last step of each epoch, %d pairs come again.", schedule.repeats)

    before = earlier or JudgeCard(method.prompt, base)
    card = JudgeCard(
        prompt=method.prompt,
        method=method_name,
        base_model=before.base_model,
        rope=rope,
        load_in_4bit=args.use_peft and (args.load_in_4bit or before.load_in_4bit),
        stages=[*before.stages, _stage(recipe.recipe, data, schedule, args)],
        # The whole training set counts as seen, even before the step that reaches a pair.
        groups=sorted({pair.group for pair in data.pairs}.union(before.groups)),
    )
    adapter = adapter_config(model) if isinstance(model, str) else None
    steps = schedule.steps(count)
    return Plan(config, adapter, method, encoder, max_length, data.examples, steps, schedule, card)


def _describe_model(model: Any, args: Any) -> tuple[str, Any, dict[str, Any] | None]:
    """The base model's name, its config, and the RoPE scaling for the card."""
    if isinstance(model, str):
        return load_config(model, args.yarn_factor)
    if args.yarn_factor or args.load_in_4bit:
        raise MemjudgeError(
            "yarn_factor and load_in_4bit apply on loading; give the trainer the model's name"
        )
    config, rope = model.config, None
    if (getattr(config, "rope_parameters", None) or {}).get("rope_type") == "yarn":
        rope = {key: getattr(config, key) for key in ("rope_parameters", "max_position_embeddings")}
    return config.name_or_path, config, rope


def _schedule(data: TrainingSet[ExampleT], args: Any) -> Schedule:
    return Schedule(
        lengths=[example.length for example in data.examples[:: data.per_pair]],
        stages=[stage if isinstance(stage := pair.extras.get("stage"), int) else 0 for pair in data.pairs],
        order=args.order if data.per_pair == 2 else None,
        strategy=args.train_sampling_strategy,
        step_size=args.per_device_train_batch_size * args.gradient_accumulation_steps * args.world_size,
        seed=args.seed if args.data_seed is None else args.data_seed,
    )


def _stage(recipe: str, data: TrainingSet[ExampleT], schedule: Schedule, args: Any) -> dict[str, Any]:
    """This run's entry in the card."""
    return {
        "recipe": recipe,
        "data": args.train_data,
        "pairs": len(data.pairs),
        "sources": dict(Counter(pair.source or "user" for pair in data.pairs)),
        "restricted_sources": restricted_sources(data.pairs),
        "too_long": count_by_slice(data.too_long),
        "order": schedule.order,
        "step_size": schedule.step_size,
        "scrub": args.scrub,
        "digest": digest(*(example.key for example in data.examples)),
    }
