"""What logits mode saves over generating, and what the second order costs, beside plain transformers.

python eval/speed_judging.py
"""

import time
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, cast

import torch
from transformers import AutoModelForCausalLM

from memjudge.backends.protocol import BackendOptions, Sampling
from memjudge.backends.transformers_backend import TransformersBackend
from memjudge.cli.console import Parser, console, positive_int
from memjudge.data.sources.synthetic import build_pairs
from memjudge.judging.driver import open_driver
from memjudge.judging.presenting import present_to
from memjudge.models.tokens import shared_length
from memjudge.pairs import Pair, Presentation

NEW_TOKENS = 256


def seconds(replies: Iterable[Any]) -> tuple[float, float]:
    """By the clock and of CPU."""
    clock, cpu = time.perf_counter(), time.process_time()
    assert all(reply.status in ("ok", "unparsed") for _, reply in replies)
    return time.perf_counter() - clock, time.process_time() - cpu


def plain_seconds(model: Any, prompts: list[list[int]]) -> tuple[float, float]:
    """The best that plain transformers does: no padding, no cache, and logits at the last position only."""
    with torch.no_grad():
        model(torch.tensor([prompts[0][:8]], device=model.device))  # to warm up
        clock, cpu = time.perf_counter(), time.process_time()
        for prompt in prompts:
            model(torch.tensor([prompt], device=model.device), logits_to_keep=1, use_cache=False).logits.cpu()
    return time.perf_counter() - clock, time.process_time() - cpu


def main() -> None:
    parser = Parser(description=__doc__)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--pairs", type=positive_int, default=3)
    parser.add_argument("--tokens", type=positive_int, default=2000, help="of each prompt")
    args = parser.parse_args()

    judge = open_driver(args.model, BackendOptions(prompt="brief"))
    backend = cast(TransformersBackend, judge.backend)
    backend.model.generation_config.min_new_tokens = NEW_TOKENS
    tokenizer = backend.encoder.tokenizer

    def cut(text: str, share: int) -> str:
        return tokenizer.decode(tokenizer.encode(text, verbose=False)[: args.tokens // share])

    def half_question(pair: Pair) -> Pair:
        return replace(
            pair, question=cut(pair.question, 2), better=cut(pair.better, 4), worse=cut(pair.worse, 4)
        )

    # Dialogue memories part early, so that twins share little but the question.
    pairs = map(half_question, build_pairs(pairs=args.pairs, length=8 * args.tokens, settings=["mem0-out"]))
    both = [twin for pair in pairs for twin in pair.twins()]
    one = both[::2]
    prompts = [backend.encoder.chat_ids(judge.info.prompt.chat(twin.unlabelled)) for twin in both]
    first, second = prompts[:2]
    plain = AutoModelForCausalLM.from_pretrained(args.model, dtype=backend.model.dtype).to(
        backend.model.device
    )
    print(
        f"{args.model}, {len(one)} synthetic pairs; the first has {len(first)} tokens, and its twins share",
        end=" ",
    )
    print(shared_length(first, second))

    seconds(present_to(judge, [Presentation(Pair("warm", "up", "only"), "A")]))
    base = seconds(present_to(judge, one))
    timings = {
        "logits, one order": base,
        "logits, both orders": seconds(present_to(judge, both)),
        "plain transformers, both orders": plain_seconds(plain, prompts),
        f"generating {NEW_TOKENS} tokens, one order": seconds(present_to(judge, one, Sampling(NEW_TOKENS))),
    }
    for name, (clock, cpu) in timings.items():
        print(
            f"{name:<34}{clock:6.1f} s (x{clock / base[0]:.2f}), {cpu:6.1f} s of CPU (x{cpu / base[1]:.2f})"
        )


if __name__ == "__main__":
    with console():
        main()
