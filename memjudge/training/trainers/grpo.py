"""GRPO of a pairwise judge: it samples judgments of both orders, and learns from the better ones."""

import logging
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

import torch
from accelerate.utils import gather_object
from torch.nn import functional
from transformers import DynamicCache
from trl import GRPOTrainer
from trl.generation import vllm_generation
from trl.models import unwrap_model_for_generation
from trl.trainer.utils import split_tensor_dict

from memjudge.errors import MemjudgeError
from memjudge.evaluation.metrics import names_step
from memjudge.judging.methods import Method
from memjudge.judging.results import Reply
from memjudge.models.attention import no_mask
from memjudge.models.forward import is_sharing, last_logits
from memjudge.models.tokens import Encoder
from memjudge.pairs import Pair, Presentation, digest
from memjudge.training.options import JudgeGRPOConfig
from memjudge.training.own_options import JudgeOptions
from memjudge.training.planning.examples import PromptExample, TrainingSet, build_prompts
from memjudge.training.planning.schedule import ScheduleSampler
from memjudge.training.run.launch import shards_weights
from memjudge.training.trainers.base import JudgeTrainer
from memjudge.training.trainers.model import scoring

logger = logging.getLogger(__name__)

Rows = list[dict[str, Any]]  # a device's share of a step, with a row for each judgment
CACHE_TOKENS = 65536  # in the key-value cache at once, unless a single judgment needs more


# Rewards, each a function as trl calls it


@dataclass(frozen=True)
class Rollout:
    """One sampled judgment, read as ``memjudge eval`` reads it."""

    shown: Presentation
    reply: Reply
    twin_replies: Sequence[Reply]  # all those that were sampled for the other order

    @property
    def is_right(self) -> bool:
        return self.reply.verdict == self.shown.answer

    @property
    def twin_accuracy(self) -> float:
        answer = self.shown.swap().answer
        return sum(reply.verdict == answer for reply in self.twin_replies) / len(self.twin_replies)


def right_verdict(rollouts: Sequence[Rollout], **_: object) -> list[float]:
    """1 for the right verdict. A reply without a clear verdict gets 0, as a wrong one does."""
    return [float(rollout.is_right) for rollout in rollouts]


def right_step(rollouts: Sequence[Rollout], **_: object) -> list[float | None]:
    """1 if a right verdict's reasons cite the faulty step before any other, so listing all steps is no use.

    None, which trl leaves out, where the pair does not record the step.
    """
    rewards: list[float | None] = []
    for rollout in rollouts:
        fault = rollout.shown.pair.fault
        if fault is None or fault.step is None:
            rewards.append(None)
        else:
            _anywhere, first = names_step(rollout.reply.explanation or "", fault.step, fault.part)
            rewards.append(float(rollout.is_right and first))
    return rewards


def agreement(rollouts: Sequence[Rollout], **_: object) -> list[float]:
    """For a right verdict, the share of the other order's judgments that pick the same trajectory.

    Two orders that agree on the worse trajectory earn nothing. A judge that leans to A is seldom right where
    B is, so its right A's earn little and its right B's much, which pulls it back.
    """
    return [rollout.is_right * rollout.twin_accuracy for rollout in rollouts]


REWARDS = (right_verdict, right_step, agreement)


def _rollouts(shown: Sequence[Presentation], replies: Sequence[Reply], generations: int) -> list[Rollout]:
    """From a device's rows: a group of ``generations`` for a presentation, then its twin's, and so on."""
    rollouts = []
    for row, (presentation, reply) in enumerate(zip(shown, replies, strict=True)):
        group = row // generations
        twin_group = group - 1 if group % 2 else group + 1
        twin_rows = slice(twin_group * generations, (twin_group + 1) * generations)
        if list(shown[twin_rows]) != [presentation.swap()] * generations:
            raise ValueError("the two orders of a pair are not in one batch")
        rollouts.append(Rollout(presentation, reply, replies[twin_rows]))
    return rollouts


# The trainer


class JudgeGRPOTrainer(JudgeTrainer[PromptExample], GRPOTrainer):
    """trl's advantages and losses, on our prompts and our forward pass.

    ``reward_funcs`` are added to the three `REWARDS`, and each needs one more of
    ``reward_weights``. They get trl's usual arguments, and ``rollouts``.
    """

    recipe = "grpo"
    config_class = JudgeGRPOConfig

    def _init_trl(self, model: Any, reward_funcs: Sequence[Callable[..., Any]] = (), **kwargs: Any) -> None:
        model.generation_config.eos_token_id = self.plan.encoder.stop_ids
        longest = max(example.length for example in self.plan.examples)
        with _starting_vllm(kwargs["args"], self.plan.card.rope, longest):
            GRPOTrainer.__init__(self, model, [*REWARDS, *reward_funcs], **kwargs)  # it takes no collator
        self.aux_loss_enabled = False  # a mixture of experts is trained with no load-balancing loss
        self._by_name = {_name(example.shown): example for example in self.plan.examples}

    @classmethod
    def examples_from(
        cls, pairs: Sequence[Pair], method: Method, encoder: Encoder, max_length: int, args: JudgeOptions
    ) -> TrainingSet[PromptExample]:
        assert isinstance(args, JudgeGRPOConfig)
        in_a_pass = min(args.num_generations, args.per_device_train_batch_size)
        return build_prompts(pairs, encoder, max_length, args.max_completion_length, in_a_pass)

    def examples_of(self, inputs: Any) -> list[PromptExample]:
        return [self.plan.examples[row["index"]] for row in inputs]

    def _get_train_sampler(self, train_dataset: Any = None) -> ScheduleSampler:
        """A row for each judgment. trl's loader takes a rank's whole share of a step at every pass."""
        passes = self.args.gradient_accumulation_steps
        return ScheduleSampler(
            self.plan.schedule, lambda: self.state.global_step, self.num_generations, passes
        )

    def _prepare_inputs(self, rows: Rows) -> dict[str, Any]:
        """Sample at a step's first pass. Unlike trl, keep the rows in order, so that they share prompts."""
        passes = self.args.gradient_accumulation_steps
        number = self._step % passes
        if number == 0:
            # trl copies, logs and gathers its prompts, so it gets their names, and not 128K tokens of text.
            named = [{"prompt": _name(example.shown)} for example in self.examples_of(rows)]
            with _without_checkpointing(self.model, self.args):
                self._buffered_inputs = split_tensor_dict(self._generate_and_score_completions(named), passes)
        return self._buffered_inputs[number]

    def _tokenize_prompts(self, prompts: list[str]) -> tuple[list[list[int]], None, dict[str, Any]]:
        ids = {name: self._by_name[name].prompt.tolist() for name in set(prompts)}
        return [ids[name] for name in prompts], None, {}

    def _generate_single_turn(self, prompt_ids: list[list[int]], *args: Any, **kwargs: Any) -> Any:
        if self.use_vllm:
            return super()._generate_single_turn(prompt_ids, *args, **kwargs)
        seed = f"{self.args.seed} {self.state.global_step}"
        gathers = self.args.ds3_gather_for_generation
        with (
            scoring(self),
            unwrap_model_for_generation(self.model_wrapped, self.accelerator, gathers) as model,
        ):
            in_step = shards_weights(self.accelerator)
            return sample_judgments(model, prompt_ids, self.generation_kwargs, seed, in_step), None, None

    def _calculate_rewards(
        self, inputs: Rows, prompts: list[str], completions: list[str], completion_ids: list[list[int]]
    ) -> torch.Tensor:
        shown = [self._by_name[name].shown for name in prompts]
        replies = list(map(self._read, shown, completion_ids))
        unread = torch.tensor([reply.verdict is None for reply in replies], device=self.args.device)
        self.log_metric("no_verdict", unread)
        if self._step == 0 and self._metrics["train"]["no_verdict"][-1] == 1:
            logger.warning(
                "No judgment of this step has a clear verdict, so there is nothing to learn from. Start from "
                "an SFT judge, or raise --max_completion_length."
            )
        rows = [{"rollouts": rollout} for rollout in _rollouts(shown, replies, self.num_generations)]
        return super()._calculate_rewards(rows, prompts, completions, completion_ids)

    def _read(self, shown: Presentation, ids: list[int]) -> Reply:
        encoder, prompt = self.plan.encoder, self.plan.card.prompt
        cut_off = set(ids).isdisjoint(encoder.stop_ids)
        in_thought = encoder.opens_thought(prompt.thinking)
        return Reply.from_text(encoder.decode(ids), shown, None, cut_off, in_thought, prompt.verdicts)

    def _get_per_token_logps_and_entropies(
        self,
        model: Any,
        input_ids: torch.Tensor,
        attention_mask: torch.Tensor,
        logits_to_keep: int,
        batch_size: int | None = None,
        sampling_mask: torch.Tensor | None = None,
        **_: Any,
    ) -> tuple[torch.Tensor, torch.Tensor, None]:
        size = batch_size or len(input_ids)
        parts = []
        for start in range(0, len(input_ids), size):
            rows = slice(start, start + size)
            candidates = None if sampling_mask is None else sampling_mask[rows]
            batch = (input_ids[rows], attention_mask[rows], logits_to_keep, candidates)
            with self.accelerator.autocast():
                parts.append(score_tokens(model, *batch, self.temperature, self._entropy_bonus_enabled))
        if torch.is_grad_enabled():  # and so not the reference's pass
            self.count_tokens(sum(part.tokens for part in parts))
        return (
            torch.cat([part.log_probs for part in parts]),
            torch.cat([part.entropy for part in parts]),
            None,
        )

    def _complete(self, folder: Path) -> None:
        # With --beta, trl saves its copy of the first adapter too. A resumed run makes that copy again.
        if self.args.should_save and "ref" in getattr(self.model, "peft_config", ()):
            shutil.rmtree(folder / "ref", ignore_errors=True)
        super()._complete(folder)


def _name(shown: Presentation) -> str:
    return f"pair {shown.pair.id}, where {shown.answer} is better"


@contextmanager
def _without_checkpointing(model: Any, args: JudgeOptions) -> Iterator[None]:
    """trl would switch it off itself, but on again without offloading, and through the frozen layers too."""
    if not model.is_activation_checkpointing:
        yield
        return
    model.activation_checkpointing_disable()
    yield
    options = dict(args.activation_checkpointing_kwargs or {})
    own = {name: options.pop(name) for name in ("every_n_layers", "offload") if name in options}
    model.activation_checkpointing_enable(activation_checkpointing_kwargs=options or None, **own)
    if not options.get("use_reentrant"):
        model.disable_input_require_grads()


@contextmanager
def _starting_vllm(args: JudgeGRPOConfig, rope: dict[str, Any] | None, longest: int) -> Iterator[None]:
    """Around trl's constructor. ``longest`` is the most tokens that a prompt and its judgment can have."""
    if not args.use_vllm:
        if not args.use_cpu:
            logger.info("Sampling with transformers. The vllm extra makes that many times as fast.")
        yield
        return

    asked = args.vllm_max_model_length
    if asked and asked < longest:
        raise MemjudgeError(
            f"--vllm_max_model_length {asked} would cut judgments short, since the longest pair needs "
            f"{longest}; leave it out, or lower --max_length"
        )
    engine: Any = nullcontext()
    if args.vllm_mode == "colocate":
        # trl would load the base model's own config, without the RoPE scaling that the judge is trained with.
        with_rope = partial(vllm_generation.LLM, hf_overrides=rope or {})
        engine = patch.object(vllm_generation, "LLM", with_rope)
    elif rope:
        logger.warning("The vLLM server must have been started with --hf-overrides for this RoPE: %s", rope)
    logger.info("Sampling with vLLM (%s).", args.vllm_mode)

    args.vllm_max_model_length = asked or longest  # the model's whole window may not fit beside training
    try:
        with engine:
            yield
    finally:
        args.vllm_max_model_length = asked


# Sampling and scoring judgments, with each prompt read once for all of its own


def sample_judgments(
    model: Any, prompts: Sequence[list[int]], options: dict[str, Any], seed: str, in_step: bool
) -> list[list[int]]:
    """A judgment for each prompt, up to and with its stop token. Equal prompts are next to each other.

    ``options`` are for ``generate``. A prompt's judgments depend on it and on ``seed`` alone, so they are the
    same on any number of devices, and after a resume. With ``in_step``, all ranks make as many calls.
    """
    judgments: list[list[int]] = []
    calls = []
    for prompt, group in groupby(prompts):
        copies = len(list(group))
        at_once = max(1, CACHE_TOKENS // (len(prompt) + options["max_new_tokens"]))
        calls += [(prompt, first, min(at_once, copies - first)) for first in range(0, copies, at_once)]
    most_calls = max(gather_object([len(calls)])) if in_step else len(calls)

    for prompt, first, copies in calls:
        torch.manual_seed(int(digest(seed, str(first), str(prompt)), 16))
        judgments += _sample(model, prompt, copies, options)
    for _ in range(most_calls - len(calls)):
        _sample(model, prompts[0][:2], 1, options | {"max_new_tokens": 1})
    return judgments


def _sample(model: Any, prompt: list[int], copies: int, options: dict[str, Any]) -> list[list[int]]:
    row = torch.tensor([prompt], device=model.device)
    if is_sharing(model.config):  # other architectures may have a state that cannot be copied like this
        cache = DynamicCache(config=model.config)
        model(input_ids=row[:, :-1], attention_mask=no_mask(row.device), cache=cache, logits_to_keep=1)
        cache.batch_repeat_interleave(copies)
        options = options | {"cache": cache}
    rows = row.repeat(copies, 1)
    written = model.generate(input_ids=rows, attention_mask=torch.ones_like(rows), use_cache=True, **options)
    return [_up_to_stop(ids, options["eos_token_id"]) for ids in written[:, len(prompt) :].tolist()]


def _up_to_stop(ids: list[int], stop_ids: Sequence[int]) -> list[int]:
    end = next((place for place, token in enumerate(ids) if token in stop_ids), len(ids))
    return ids[: end + 1]


class TokenScores(NamedTuple):
    """The tensors have a row for each judgment, padded with zeros as trl pads its tokens."""

    log_probs: torch.Tensor
    entropy: torch.Tensor
    tokens: int  # how many the pass computed


def score_tokens(
    model: Any,
    input_ids: torch.Tensor,
    attention_mask: torch.Tensor,
    width: int,
    candidates: torch.Tensor | None,
    temperature: float,
    trains_entropy: bool,
) -> TokenScores:
    """A row of trl's is a prompt padded on the left, then a judgment padded on the right to ``width``.

    ``candidates`` holds, for each token, those that vLLM's top-k or top-p left to choose from, then -1.
    """
    kept = attention_mask.bool()
    # trl may mask a cut-off judgment whole. Its first token stays, so that every row has logits.
    kept[:, -width] = True
    in_judgment = kept[:, -width:]
    sequences = [row[own][:-1].tolist() for row, own in zip(input_ids, kept, strict=True)]
    logits, tokens = last_logits(model, sequences, in_judgment.sum(1).tolist())

    all_log_probs = functional.log_softmax(logits.float() / temperature, -1)
    log_probs = all_log_probs.gather(1, input_ids[:, -width:][in_judgment][:, None]).squeeze(1)
    if candidates is not None:
        offered = candidates[in_judgment]
        of_offered = all_log_probs.gather(1, offered.clamp(min=0)).masked_fill(offered < 0, -torch.inf)
        log_probs = log_probs - of_offered.logsumexp(1)
    with torch.set_grad_enabled(trains_entropy and torch.is_grad_enabled()):
        entropy = -(all_log_probs.exp() * all_log_probs).sum(-1)

    def padded(values: torch.Tensor) -> torch.Tensor:
        return values.new_zeros(in_judgment.shape).masked_scatter(in_judgment, values)

    return TokenScores(padded(log_probs), padded(entropy), tokens)
