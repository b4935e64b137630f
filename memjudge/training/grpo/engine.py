"""Starting trl's vLLM engine as the judge needs it."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from typing import Any
from unittest.mock import patch

from trl.generation import vllm_generation

from memjudge.errors import MemjudgeError
from memjudge.training.grpo.options import JudgeGRPOConfig

logger = logging.getLogger(__name__)


@contextmanager
def starting_vllm(args: JudgeGRPOConfig, rope: dict[str, Any] | None, longest: int) -> Iterator[None]:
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
