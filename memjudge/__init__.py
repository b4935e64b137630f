"""Train and score LLM judges of long-term memory.

The names in ``__all__`` are the whole Python interface; everything else may change between releases.
They load on first use, so that importing the package does not import torch.
"""

from importlib import import_module
from typing import Any

__version__ = "0.1.0"

_HOMES = {
    "BenchmarkCallback": "training.hook",
    "Judge": "judging.judge",
    "JudgeDPOConfig": "training.options",
    "JudgeDPOTrainer": "training.trainers.dpo",
    "JudgeSFTConfig": "training.options",
    "JudgeReward": "judging.reward",
    "JudgeRewardConfig": "training.options",
    "JudgeRewardTrainer": "training.trainers.reward",
    "JudgeSFTTrainer": "training.trainers.sft",
    "MemjudgeError": "errors",
    "Pair": "pairs",
    "evaluate": "evaluation.run",
    "load_pairs": "data.loading",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
