"""The model card of an exported judge."""

import json
import logging
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml

from memjudge import __version__
from memjudge.data import benchmark
from memjudge.errors import MemjudgeError
from memjudge.files.output import writing
from memjudge.files.text import read_json
from memjudge.models.card import JudgeCard
from memjudge.models.checkpoints import read_best

logger = logging.getLogger(__name__)


def write_readme(path: Path, checkpoint: str, card: JudgeCard, dtype: str) -> None:
    metadata = {"library_name": "transformers", "pipeline_tag": "text-generation", "tags": ["memjudge"]}
    is_local = Path(card.base_model).is_absolute()
    base = Path(card.base_model).name if is_local else card.base_model
    facts = [
        f"A judge of long-term memory, trained from {_code(base)} and exported in {dtype} by memjudge "
        f"{__version__}. It reads a question and two memory trajectories, and opens its reply with `[[A]]` "
        "or `[[B]]` for the better one."
    ]
    if card.rope:
        facts.append(f"`config.json` holds its RoPE scaling: {_code(json.dumps(card.rope))}.")
    if card.load_in_4bit:
        facts.append("It was trained with QLoRA; the adapter is merged into the dequantised 4-bit weights.")
    blocks = [
        f"---\n{yaml.safe_dump(metadata if is_local else {**metadata, 'base_model': base})}---",
        "# Memory judge",
        " ".join(facts),
        "```python\nimport memjudge\n\nmemjudge.Judge.from_pretrained(folder).compare(question, a, b)\n```",
        *_scores(Path(checkpoint), card),
        *_training(card),
        *_prompt(card),
    ]
    with writing(path) as file:
        file.write("\n\n".join(blocks) + "\n")


def _scores(checkpoint: Path, card: JudgeCard) -> list[str]:
    folder = checkpoint.resolve()
    run = folder.parent if folder.name == f"checkpoint-{card.step}" else folder
    paths = [run / kind / f"step-{card.step}" / "scores.json" for kind in ("eval", "dev")]
    chosen_on = read_best(run).get("data")
    blocks = []
    for path in filter(Path.is_file, paths):
        try:
            blocks += _score_table(read_json(path), chosen_on)
        except (KeyError, TypeError) as error:
            raise MemjudgeError(f"{path}: not scores that this memjudge wrote ({error})") from None
    if not blocks:
        logger.warning("%s was not scored in training, so the model card has no scores", checkpoint)
        return ["## Scores", "This checkpoint was not scored in training. `memjudge eval` scores it."]
    return ["## Scores", f"Measured at step {card.step}, before merging.", *blocks]


def _score_table(scores: dict[str, Any], chosen_on: str | None) -> list[str]:
    run, seen = scores["run"], scores["seen_pairs"]
    kind = "The whole of MemoryRewardBench" if run["whole_benchmark"] else "Not a MemoryRewardBench score"
    if not run["whole_benchmark"] and run["sources"].get(benchmark.NAME):
        kind = "Part of MemoryRewardBench, so not comparable with published scores"
    notes = [
        f"{_code(run['data'])}, protocol {_code(run['protocol'])}, mode {_code(run['mode'])}. {kind}.",
        f"Of {scores['presentations']} presentations, {scores['too_long']} were too long and "
        f"{scores['unparsed']} unparsed; both count as wrong.",
    ]
    if run["data"] == chosen_on:
        notes.append("These dev pairs choose the best checkpoint, so their score may flatter it.")
    if run["limit"]:
        notes.append(f"A sample of at most {run['limit']} pairs was scored.")
    if run["scrub"]:
        notes.append("Known markers were scrubbed from the pairs.")
    if not scores["complete"]:
        notes.append(f"**Incomplete**: {scores['failed']} failed and {scores['missing']} are missing.")
    if seen:
        notes.append(
            f"**{seen} pairs share a group with the training data**; quote the unseen groups' score."
        )
    else:
        notes.append("No pair shares a group with the training data.")
    slices = [("unseen groups", scores["unseen"])] if seen else []
    slices.append(("all pairs", scores))
    by_setting = (scores["unseen"] if seen else scores)["by_setting"]
    slices += [(f"{name}, unseen" if seen else name, part) for name, part in by_setting.items()]
    rows = [
        [
            name,
            str(part["pairs"]),
            _percent(part["accuracy"]),
            " to ".join(map(_percent, part["interval"] or [None])),
            _percent(part["consistency"]),
        ]
        for name, part in slices
    ]
    return [" ".join(notes), _table(["Slice", "Pairs", "Accuracy", "95% interval", "Consistency"], rows)]


def _training(card: JudgeCard) -> list[str]:
    rows = [
        [
            _code(stage["recipe"]),
            _code(stage["data"]),
            ", ".join(f"{count} {_code(source)}" for source, count in stage["sources"].items()),
        ]
        for stage in card.stages
    ]
    overlap = [count for stage in card.stages if (count := stage["sources"].get(benchmark.NAME))]
    if overlap:
        verdict = (
            f"**It was trained on MemoryRewardBench pairs** ({' and '.join(map(str, overlap))}), so its "
            "score on the whole benchmark is not comparable with published ones."
        )
    elif card.stages:
        verdict = "No training pair was recognised as MemoryRewardBench's."
    else:
        verdict = "Its training data was not recorded, so any overlap with MemoryRewardBench is unknown."
    return [
        "## Training data",
        *([_table(["Recipe", "Data", "Pairs"], rows)] if rows else []),
        f"{verdict} `memjudge.json` lists the {len(card.groups)} groups that it trained on, and `memjudge "
        "eval` reports the score without them beside the full one.",
    ]


def _prompt(card: JudgeCard) -> list[str]:
    prompt = card.prompt
    systems = {"System message": prompt.system}
    systems |= {
        f"System message for {family} pairs": text for family, text in prompt.system_by_family.items()
    }
    blocks = [
        "## Prompt",
        "The judge has learnt this prompt and no other. memjudge reads it from `memjudge.json`. Elsewhere, "
        f"apply the chat template with {_code(json.dumps(prompt.template_kwargs))}, and judge both orders.",
    ]
    for title, text in {**systems, "User message": prompt.user}.items():
        if text:
            fence = _fence(text, 3)
            blocks += [f"{title}:", f"{fence}text\n{text}\n{fence}"]
    return blocks


def _table(header: list[str], rows: Iterable[list[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", r"\|") for cell in line) + " |" for line in lines)


def _percent(rate: float | None) -> str:
    return "n/a" if rate is None else f"{100 * rate:.1f}%"


def _code(value: Any) -> str:
    """A user's text as inline code, where Markdown and HTML mean nothing."""
    text = " ".join(str(value).split())
    fence = _fence(text, 1)
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"


def _fence(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])
