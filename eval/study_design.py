"""What eval/study.py trains and scores: its presets, its arms, and the steps that give them equal tokens."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from memjudge import Pair
from memjudge.data.sources import synthetic
from memjudge.data.sources.demo import HELD_OUT_FAULT, demo_pairs
from memjudge.models.config import load_config, load_tokenizer, token_limit
from memjudge.models.forward import pack
from memjudge.models.tokens import Encoder
from memjudge.prompt import PROMPTS
from memjudge.training.examples import build_examples, rows_of
from memjudge.training.schedule import Schedule

ROOT = Path(__file__).resolve().parent.parent

Source = Callable[[], Iterable[Pair]]


@dataclass(frozen=True)
class Preset:
    model: str
    prompt: str
    steps: int  # of DPO in swapped order. Every arm gets as many tokens as they take.
    batch: int  # presentations in a forward pass
    accumulation: int  # forward passes in a step
    options: list[str]  # "{recipe}" stands for sft or dpo
    train: Source | None  # None is the demo's pairs, and with them the demo's options
    suites: dict[str, Source]
    rhelm: tuple[int, int]  # pairs, length


@dataclass(frozen=True)
class Arm:
    """Its recipes share its tokens equally."""

    name: str
    recipes: tuple[str, ...]
    order: str = "swap"
    seed: int = 0
    transfers: bool = False  # scored on every suite, not just on those that compare the arms


ARMS = [
    Arm("untrained", (), transfers=True),
    Arm("dpo-swap", ("dpo",), transfers=True),
    Arm("dpo-random", ("dpo",), "random"),
    Arm("sft", ("sft",), transfers=True),
    Arm("dpo-fixed", ("dpo",), "fixed"),
    Arm("sft-then-dpo", ("sft", "dpo"), transfers=True),
    *(
        Arm(f"dpo-{order}-seed{seed}", ("dpo",), order, seed)
        for seed in (1, 2)
        for order in ("swap", "random")
    ),
]

_TRAINED_FAULTS = ["noise", "repetition", "dropped", "skipped", "late", "corrupted", "invented", "merge-loss"]
_synthetic = partial(synthetic.build_pairs, length=4000, faults=[*_TRAINED_FAULTS, "broken-constraint"])
PRESETS = {
    "cpu": Preset(
        model="HuggingFaceTB/SmolLM2-135M-Instruct",
        prompt="brief",
        steps=110,
        batch=8,
        accumulation=1,
        options=[],
        train=None,
        suites={
            "held-out": partial(demo_pairs, "test", 200),
            "twice-as-long": partial(demo_pairs, "test", 100, facts=6, seed=3),
            "four-times-as-long": partial(demo_pairs, "test", 50, facts=13, seed=2),
            "new-fault": partial(demo_pairs, "test", 100, faults=[HELD_OUT_FAULT], seed=1),
        },
        rhelm=(40, 1000),
    ),
    "gpu": Preset(
        model="Qwen/Qwen3-4B",
        prompt="default",
        steps=400,
        batch=1,
        accumulation=16,
        options=["--config", f"{ROOT}/recipes/configs/qwen3-4b/{{recipe}}_32k.yaml", "--yarn_factor", "1"],
        train=partial(_synthetic, pairs=6400),
        suites={
            "held-out": partial(_synthetic, pairs=1000, split="test"),
            "twice-as-long": partial(_synthetic, pairs=500, split="test", length=8000, seed=3),
            "four-times-as-long": partial(_synthetic, pairs=500, split="test", length=16000, seed=2),
            "new-fault": partial(_synthetic, pairs=500, split="test", faults=["stale"], seed=1),
        },
        rhelm=(500, 8000),
    ),
}


def tokens_per_step(preset: Preset, model: str, pairs: Sequence[Pair], recipe: str, order: str) -> float:
    """The mean tokens that go through the model in a step, where a batch's shared prefixes count once."""
    encoder = Encoder(load_tokenizer(model), PROMPTS[preset.prompt])
    window = token_limit(load_config(model)[1], None)
    examples = build_examples(pairs, encoder, window, rejected=recipe == "dpo").examples
    lengths = [example.length for example in examples[::2]]
    size = preset.batch * preset.accumulation
    steps = Schedule(lengths, [0] * len(lengths), order, "group_by_length", size, seed=0).epoch(0)
    tokens = 0
    for step in steps:
        for start in range(0, size, preset.batch):
            sequences, _ = rows_of([examples[i] for i in step[start : start + preset.batch]])
            tokens += len(pack(sequences).input_ids)
    return tokens / len(steps)
