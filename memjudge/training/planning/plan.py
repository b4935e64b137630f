"""All that is decided before any weight is loaded: method, prompt, window, examples and their order."""

import logging
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic

from memjudge.backends.classifier import PairEncoder, classifier_settings, is_classifier
from memjudge.data import benchmark
from memjudge.data.labels import refuse_test_only, restricted_sources
from memjudge.data.mixes import curriculum_stage
from memjudge.data.overlap import Seen
from memjudge.data.paths import parse_data
from memjudge.data.sources import SOURCES
from memjudge.errors import MemjudgeError
from memjudge.judging.methods import Method, choose_method, entailment_method
from memjudge.models.card import JudgeCard, read_card
from memjudge.models.config import load_config, load_tokenizer, token_limit
from memjudge.models.folders import adapter_config
from memjudge.models.identity import fingerprint
from memjudge.models.tokens import Encoder
from memjudge.pairs import Pair, digest
from memjudge.training.own_options import DEMO_DATA, JudgeOptions
from memjudge.training.planning.costs import Weights, Work, estimate_memory, usable_memory, work_of
from memjudge.training.planning.examples import ExampleT, TrainingSet, count_by_slice
from memjudge.training.planning.schedule import Schedule
from memjudge.training.run.kept import keeping_tokens
from memjudge.training.run.launch import on_first_rank

if TYPE_CHECKING:
    from memjudge.training.trainers.base import JudgeTrainer

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Plan(Generic[ExampleT]):
    config: Any  # the model's
    weights: Weights
    method: Method
    encoder: Encoder
    max_length: int
    examples: list[ExampleT]
    steps: list[list[int]]  # the indices of each step's examples
    schedule: Schedule
    card: JudgeCard  # the one that the judge will carry

    def work_of(self, batch: Sequence[int]) -> Work:
        """One forward pass over the examples of these indices."""
        return work_of([ids for index in batch for ids in self.examples[index].sequences], self.config)


def make_plan(
    recipe: "type[JudgeTrainer[ExampleT]]",
    model: Any,
    args: JudgeOptions,
    pairs: Sequence[Pair],
    tokenizer: Any = None,
) -> Plan[ExampleT]:
    """``model`` is a name or a loaded model. This may change the batch size in ``args``."""
    refuse_test_only(pairs, ", ".join(args.training_sets))
    name = model if isinstance(model, str) else model.config.name_or_path
    earlier = read_card(name) if name else None
    base, config, rope = _describe_model(model, args)

    method_name = recipe.method_to_train(args, earlier)
    if earlier and earlier.method != method_name:
        raise MemjudgeError(
            f"{name} is a {earlier.method} judge, and this run trains a {method_name} one; "
            f"start from its base model, {earlier.base_model}"
        )
    method, encoder, max_length = _how_it_reads(
        name, config, tokenizer or load_tokenizer(name), method_name, earlier, args
    )
    keeps_tokens = isinstance(encoder, Encoder) and not args.dry_run
    with keeping_tokens(encoder, Path(args.output_dir)) if keeps_tokens else nullcontext(encoder) as keeping:
        data = recipe.examples_from(pairs, method, keeping, max_length, args)

    before = earlier or JudgeCard(method.prompt, base)
    adapter = (adapter_config(model) if isinstance(model, str) else None) or {}
    weights = Weights(
        lora_rank=adapter.get("r", args.lora_r),
        load_in_4bit=args.use_peft and (args.load_in_4bit or before.load_in_4bit),
    )
    _join_twins(args, recipe.needs_twins, lambda: on_first_rank(_twins_fit, data, config, args, weights))
    schedule = _schedule(data, args)
    steps = schedule.steps(_count_steps(schedule, args))

    stage = _stage(recipe.recipe, data, schedule, args)
    # Of the weights that training starts from. A model that was passed in loaded could hold any.
    stage["start"] = (
        on_first_rank(fingerprint, model) if isinstance(model, str) and not args.dry_run else None
    )
    # The whole training set counts as seen, even before the step that reaches a pair.
    seen = Seen.of(data.pairs) | Seen(before.groups, before.questions)
    card = JudgeCard(
        prompt=method.prompt,
        method=method_name,
        base_model=before.base_model,
        rope=rope,
        load_in_4bit=weights.load_in_4bit,
        stages=[*before.stages, stage],
        groups=sorted(seen.groups),
        questions=sorted(seen.questions),
        dev_groups=before.dev_groups,
        dev_questions=before.dev_questions,
    )
    return Plan(config, weights, method, encoder, max_length, data.examples, steps, schedule, card)


def checkpoint_steps(schedule: Schedule, steps: int, args: JudgeOptions) -> list[int]:
    """The steps after which the judge is saved, and so scored. The last always is one."""
    every = steps
    if args.save_strategy == "steps":
        every = ceil(args.save_steps if args.save_steps >= 1 else args.save_steps * steps) or steps
    elif args.save_strategy == "epoch":
        every = schedule.steps_per_epoch
    return [*range(every, steps, every), steps]


def _how_it_reads(
    name: str, config: Any, tokenizer: Any, method_name: str, earlier: JudgeCard | None, args: JudgeOptions
) -> tuple[Method, Any, int]:
    """The method, the encoder and the most tokens, of a chat model or of an entailment classifier."""
    if not is_classifier(name):
        method = choose_method(method_name, earlier, args.prompt, compact=args.compact)
        return method, Encoder(tokenizer, method.prompt), token_limit(config, args.max_length)
    if method_name != "stepwise" or args.load_in_4bit:
        raise MemjudgeError(
            f"{name} is an entailment model; train it with recipes/reward.py --method stepwise, "
            "and without --load_in_4bit"
        )
    settings = classifier_settings(name, config, tokenizer, args.max_length)
    encoder = PairEncoder(tokenizer, settings["labels"])
    return entailment_method(settings, earlier), encoder, settings["max_length"]


def _count_steps(schedule: Schedule, args: JudgeOptions) -> int:
    steps = args.max_steps if args.max_steps > 0 else ceil(args.num_train_epochs * schedule.steps_per_epoch)
    if schedule.repeats and steps >= schedule.steps_per_epoch:
        logger.info("To fill the last step of each epoch, %d pairs come again.", schedule.repeats)
    if steps > 1 and args.save_strategy != "no" and checkpoint_steps(schedule, steps, args) == [steps]:
        logger.warning(
            "No checkpoint comes before the last of the %d steps, so a killed run would start again; "
            "--save_steps 0.25 saves four.",
            steps,
        )
    return steps


def _twins_fit(data: TrainingSet[ExampleT], config: Any, args: JudgeOptions, weights: Weights) -> bool:
    """Whether both orders of every pair fit in one pass, even if they shared no token."""
    longest = max(data.examples, key=lambda example: example.tokens)
    tokens = 2 * work_of(longest.sequences, config).tokens
    logit_positions = 2 * max(example.logit_positions for example in data.examples)
    return estimate_memory(config, args, weights, tokens, logit_positions).total <= usable_memory(args)


def _describe_model(model: Any, args: JudgeOptions) -> tuple[str, Any, dict[str, Any] | None]:
    """The base model's name, its config, and the RoPE scaling for the card."""
    if isinstance(model, str):
        return load_config(model, args.yarn_factor)
    if args.yarn_factor or args.load_in_4bit:
        raise MemjudgeError(
            "yarn_factor and load_in_4bit apply on loading; give the trainer the model's name"
        )
    config, text, rope = model.config, model.config.get_text_config(), None
    if (getattr(text, "rope_parameters", None) or {}).get("rope_type") == "yarn":
        rope = {key: getattr(text, key) for key in ("rope_parameters", "max_position_embeddings")}
    return config.name_or_path, config, rope


def _schedule(data: TrainingSet[ExampleT], args: JudgeOptions) -> Schedule:
    return Schedule(
        lengths=[example.length for example in data.examples[:: data.per_pair]],
        stages=[curriculum_stage(pair) or 0 for pair in data.pairs],
        order=args.order if data.per_pair == 2 else None,
        strategy=args.train_sampling_strategy,
        step_size=args.step_size,
        seed=args.seed if args.data_seed is None else args.data_seed,
    )


def _stage(
    recipe: str, data: TrainingSet[ExampleT], schedule: Schedule, args: JudgeOptions
) -> dict[str, Any]:
    """This run's entry in the card. Cards are published, so it holds no folder and no label of a user's."""
    public = {*SOURCES, benchmark.NAME}
    names = ", ".join(map(_without_folders, args.training_sets))
    if names == DEMO_DATA and data.pairs[0].source != "demo":
        names = "given pairs"  # in Python, where the option keeps its default
    return {
        "recipe": recipe,
        "data": names,
        "pairs": len(data.pairs),
        "sources": dict(Counter(pair.source if pair.source in public else "user" for pair in data.pairs)),
        "restricted_sources": restricted_sources(data.pairs),
        "too_long": count_by_slice(data.too_long),
        "order": schedule.order,
        "step_size": schedule.step_size,
        "processes": args.devices,
        "scrub": args.scrub,
        "digest": digest(*(example.key for example in data.examples)),
    }


def _without_folders(data: str) -> str:
    """A name on the Hub stays whole. A path, or a source's path, keeps only its last part."""
    source, colon, path = parse_data(data)[0].rpartition(":")
    if not Path(path).expanduser().exists():
        return data
    return data.replace(f"{source}{colon}{path}", f"{source}{colon}{Path(path).name}", 1)


def _join_twins(args: JudgeOptions, needed: bool, fits: Callable[[], bool]) -> None:
    """Double the batch and halve the accumulation in ``args``, if need be. The step stays the same.

    A loss may need twins together. Otherwise they are joined if the user has left the batch size open, and
    the longest pair ``fits`` in memory.
    """
    has_twins = args.examples_per_pair == 2
    if needed and not has_twins:
        raise MemjudgeError("this loss needs both orders of a pair, so it needs --order swap")
    if not has_twins or args.per_device_train_batch_size % 2 == 0:
        return

    # A DeepSpeed file of the user's has already been filled in with the batch size.
    can_join = args.gradient_accumulation_steps % 2 == 0 and not args.deepspeed
    if needed and not can_join:
        raise MemjudgeError(
            "this loss needs both orders of a pair in one forward pass; give an even "
            "--per_device_train_batch_size, and each device at least one pair of a step"
        )
    if needed or (can_join and args.batch_size_is_open and fits()):
        args.per_device_train_batch_size *= 2
        args.gradient_accumulation_steps //= 2
        logger.info("Both orders of a pair share a forward pass of %d.", args.per_device_train_batch_size)
