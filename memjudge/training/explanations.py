"""What the judge writes about the same few pairs at each checkpoint, for a person to read."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from tqdm.auto import tqdm

from memjudge.backends.protocol import Reply
from memjudge.evaluation.excerpts import shorten
from memjudge.evaluation.labels import pair_name
from memjudge.files.log import Log
from memjudge.pairs import Pair, Presentation
from memjudge.tables import one_line

EXPLANATIONS_FILE = "explanations.jsonl"
_PRINTED_CHARACTERS = 300


def to_explain(pairs: Sequence[Pair], count: int) -> list[Presentation]:
    """Both orders of the shortest pairs. Writing needs a key-value cache, which a long pair makes large."""
    by_size = sorted(pairs, key=lambda pair: len(pair.question) + len(pair.better) + len(pair.worse))
    return [twin for pair in by_size[:count] for twin in pair.twins()]


def save_explanations(
    folder: Path, shown: Sequence[Presentation], replies: Mapping[Presentation, Reply]
) -> None:
    """Keep each reply whole, and print its two ends."""
    lines = []
    for presentation in shown:
        reply, name = replies[presentation], pair_name(presentation.pair)
        lines.append(
            {
                "pair": name,
                "answer": presentation.answer,
                "status": reply.status,
                "verdict": reply.verdict,
                "output": reply.text,
                "cut_off": reply.cut_off,
                "error": reply.error,
            }
        )
        said = shorten(reply.text or f"({reply.error or reply.status})", _PRINTED_CHARACTERS)
        tqdm.write(one_line(f"Pair {name}, where {presentation.answer} is better: {said}"))
    Log(folder / EXPLANATIONS_FILE).replace(lines)
