"""What others get of a judge: merged weights, a model card, and none of its maker's own names."""

import json
import logging
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from memjudge import __version__
from memjudge.backends.classifier import is_classifier, save_merged_classifier
from memjudge.data import benchmark
from memjudge.data.labels import NON_COMMERCIAL, training_notices
from memjudge.data.sources import SOURCES
from memjudge.errors import MemjudgeError
from memjudge.evaluation.predictions import restricted_sources_of
from memjudge.evaluation.saved_runs import read_run, step_folders
from memjudge.evaluation.scores import Figures, Scores, headline, score_run
from memjudge.files.output import partial_beside, write_json, writing
from memjudge.judging.methods import NO_PROMPT
from memjudge.models.card import JudgeCard, read_card
from memjudge.models.config import load_config
from memjudge.models.folders import CARD_FILE, adapter_config, read_best
from memjudge.models.loading import save_merged
from memjudge.pairs import OTHER, SETTINGS
from memjudge.reporting.captions import DEV_NOTE, cautions, name_data, name_method
from memjudge.reporting.rows import accuracy_cells, all_rules
from memjudge.tables import NamedRows, Table, as_markdown, markdown_text

logger = logging.getLogger(__name__)

# For each method: what the judge does, how to call it, and how to ask it without memjudge.
_METHODS = {
    "pairwise": (
        "It reads a question and two memory trajectories, and names the better one.",
        "compare(question, a, b)",
        "Judge both orders.",
    ),
    "pointwise": (
        "It reads a question and one memory trajectory, and says whether the memory is sound. A "
        "trajectory's score is the log-odds of yes against no, and the higher score wins.",
        "score(question, trajectory)",
        "Read the log-odds of yes against no where the reply starts.",
    ),
    "stepwise": (
        "It never reads a whole trajectory. It checks one statement at a time against its evidence, and "
        "memjudge makes a score and the faulty steps out of those answers.",
        "check(question, trajectory)",
        "The windows must be cut as memjudge cuts them.",
    ),
}
_OTHER_METHOD = ("It judges by a method of its maker's own.", "compare(question, a, b)", "")

_BUILT_IN_DATA = re.compile(rf"(demo|{benchmark.NAME})(:(train|dev|test))?")
_OWN_DATA = "its maker's files"
# The texts of a stage that memjudge itself words. Any other text, such as a path, stays at home.
_PUBLIC_TEXTS = ("recipe", "order", "digest", "start")


def export_judge(checkpoint: str, out: Path, dtype: str | None = None) -> None:
    """Write ``out`` whole or not at all. It must be new or empty."""
    card = read_card(checkpoint)
    if card is None:
        saved = sorted(Path(checkpoint).glob(f"checkpoint-*/{CARD_FILE}"), key=lambda p: p.stat().st_mtime)
        hint = f"its training has not ended, but {saved[-1].parent} can be exported" if saved else ""
        raise MemjudgeError(f"{checkpoint}: no {CARD_FILE}; {hint or 'give a judge that memjudge trained'}")
    out = out.resolve()
    _require_empty(out)
    if dtype is None:
        # In 16 bits, the sum of a weight and its small update rounds much of the update away.
        stored = None if adapter_config(checkpoint) else load_config(checkpoint)[1].dtype
        dtype = str(stored or "float32").removeprefix("torch.")
    with partial_beside(out) as partial:
        partial.mkdir()
        write_readme(partial / "README.md", checkpoint, card, dtype)
        (save_merged_classifier if is_classifier(checkpoint) else save_merged)(checkpoint, partial, dtype)
        # The weights already hold the rounding of any 4-bit training, and must not be quantised again.
        replace(_public_card(card), load_in_4bit=False).save(partial)
        _require_empty(out)
        partial.replace(out)


def write_public_files(judge: Path, out: Path, dtype: str) -> None:
    """For uploading a judge as it is: write in ``out`` the files that are to go in place of its own."""
    card = read_card(str(judge))
    if card is None:
        raise MemjudgeError(f"{judge}: no {CARD_FILE}; give a judge that memjudge trained")
    write_readme(out / "README.md", str(judge), card, dtype)
    _public_card(card).save(out)
    if adapter := adapter_config(str(judge)):
        base = _public_model(adapter["base_model_name_or_path"])
        write_json(out / "adapter_config.json", adapter | {"base_model_name_or_path": base})


def _require_empty(out: Path) -> None:
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise MemjudgeError(f"{out}: already exists, and export overwrites nothing; choose another --out")


def _public_card(card: JudgeCard) -> JudgeCard:
    """Without paths, or the user's names for files, sources and settings. Saving it digests the groups."""
    stages = list(map(_public_stage, card.stages))
    return replace(card, base_model=_public_model(card.base_model), stages=stages)


def _public_model(name: str) -> str:
    """A local model goes by its folder's last name, which its licence may require to be given."""
    return Path(name).name if _is_local(name) else name


def _is_local(name: str) -> bool:
    return Path(name).exists() or not re.fullmatch(r"\w[\w.-]*(/[\w.-]+)?", name)


def _public_stage(stage: Mapping[str, Any]) -> dict[str, Any]:
    public = {key: value for key, value in stage.items() if key in _PUBLIC_TEXTS or isinstance(value, int)}
    return public | {
        "data": _public_data(stage.get("data")),
        "sources": _public_counts(stage.get("sources", {})),
        "restricted_sources": _public_restrictions(stage.get("restricted_sources", {})),
    }


def _public_data(name: object) -> str:
    return str(name) if _BUILT_IN_DATA.fullmatch(str(name)) else _OWN_DATA


def _public_source(name: str) -> str:
    return name if name in SOURCES or name == benchmark.NAME else OTHER


def _public_counts(sources: Mapping[str, int]) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for name, pairs in sources.items():
        counts[_public_source(name)] += pairs
    return dict(counts)


def _public_restrictions(sources: Mapping[str, list[str]]) -> dict[str, list[str]]:
    return {restriction: sorted(set(map(_public_source, names))) for restriction, names in sources.items()}


def write_readme(path: Path, checkpoint: str, card: JudgeCard, dtype: str) -> None:
    is_local = _is_local(card.base_model)
    card = _public_card(card)
    base = card.base_model
    reads_prompt = card.prompt != NO_PROMPT  # a classifier has none
    task = "text-generation" if reads_prompt else "text-classification"
    metadata = {"library_name": "transformers", "pipeline_tag": task, "tags": ["memjudge"]}
    if not is_local:
        metadata["base_model"] = base
    if NON_COMMERCIAL in restricted_sources_of(card.stages):
        metadata["tags"] = ["memjudge", NON_COMMERCIAL]
    what_it_does, call, _ = _METHODS.get(card.method, _OTHER_METHOD)
    facts = [
        f"A {markdown_text(card.method)} judge of long-term memory, trained from {_code(base)} and exported "
        f"in {dtype} by memjudge {__version__}. The base model's licence applies to it.",
        what_it_does,
    ]
    if card.prompt.compact:
        facts.append(
            "It reads the compact view, which memjudge makes of the texts before it fills the prompt."
        )
    if card.rope:
        facts.append(f"`config.json` holds its RoPE scaling: {_code(json.dumps(card.rope))}.")
    if card.load_in_4bit:
        facts.append("It was trained with QLoRA; the adapter is merged into the dequantised 4-bit weights.")
    blocks = [
        f"---\n{yaml.safe_dump(metadata)}---",
        "# Memory judge",
        " ".join(facts),
        f"```python\nimport memjudge\n\nmemjudge.Judge.from_pretrained(folder).{call}\n```",
        *_scores(Path(checkpoint), card),
        *_training(card),
        *(_prompt(card) if reads_prompt else []),
    ]
    with writing(path) as file:
        file.write("\n\n".join(block.rstrip() for block in blocks) + "\n")


def _scores(checkpoint: Path, card: JudgeCard) -> list[str]:
    folder = checkpoint.resolve()
    training = folder.parent if folder.name == f"checkpoint-{card.step}" else folder
    chosen_on = read_best(training).get("data")
    blocks = []
    for steps in step_folders(training).values():
        if card.step in steps:
            scores = score_run(read_run(steps[card.step]))
            blocks += [_about(scores, card, chosen_on), as_markdown([_score_table(scores)])]
    if not blocks:
        logger.warning("%s was not scored in training, so the model card has no scores", checkpoint)
        return ["## Scores", "This checkpoint was not scored in training. `memjudge eval` scores it."]
    opening = (
        f"Measured at step {card.step}, before merging, in percent. All rules is what cheap rules on "
        "lengths and word counts score together on the same pairs."
    )
    return ["## Scores", opening, *blocks]


def _about(scores: Scores, card: JudgeCard, chosen_on: str | None) -> str:
    is_dev = scores["run"]["data"] == chosen_on
    run = scores["run"] | {
        "data": _public_data(scores["run"]["data"]),
        "sources": _public_counts(scores["run"]["sources"]),
        "restricted_sources": _public_restrictions(scores["run"]["restricted_sources"]),
    }
    notes = [f"{name_data(run)}; {name_method(run)}."]
    if benchmark.NAME not in run["sources"]:
        notes.append("Not a MemoryRewardBench score.")
    elif not run["whole_benchmark"]:
        notes.append("Not comparable with published scores.")
    if is_dev:
        notes.append(DEV_NOTE)
    if not scores["seen_pairs"] and card.questions:
        notes.append("No pair shares a group or a question with the training data.")
    elif not scores["seen_pairs"]:
        notes.append(
            "No pair shares a group with the training data. Its questions were not recorded, so the same "
            "pair in another group would go unnoticed."
        )
    return markdown_text(" ".join([*notes, *cautions({**scores, "run": run})]))


def _score_table(scores: Scores) -> Table:
    main = headline(scores)
    slices: dict[str, Figures] = {"all pairs": scores}
    settings = {name: part for name, part in main["by_setting"].items() if name in SETTINGS}
    if main is scores:
        slices |= settings
    else:
        unseen = {f"{name}, unseen": part for name, part in settings.items()}
        slices = {"unseen groups": main, **slices, **unseen}
    rows: NamedRows = [
        (name, {**accuracy_cells(part), "Consistent": part["consistency"], "All rules": all_rules(part)})
        for name, part in slices.items()
    ]
    return Table.of("Slice", rows)


def _training(card: JudgeCard) -> list[str]:
    rows = [
        [stage["recipe"], stage["data"], ", ".join(f"{n:,} {name}" for name, n in stage["sources"].items())]
        for stage in card.stages
    ]
    overlap = [str(n) for stage in card.stages if (n := stage["sources"].get(benchmark.NAME))]
    if overlap:
        verdict = (
            f"**It was trained on MemoryRewardBench pairs** ({' and '.join(overlap)}), so its score on the "
            "whole benchmark is not comparable with published ones."
        )
    elif card.stages:
        verdict = "No training pair was recognised as MemoryRewardBench's."
    else:
        verdict = "Its training data was not recorded, so any overlap with MemoryRewardBench is unknown."
    return [
        "## Training data",
        *([as_markdown([Table(["Recipe", "Data", "Pairs"], rows)])] if rows else []),
        *(f"**{markdown_text(notice)}**" for notice in training_notices(restricted_sources_of(card.stages))),
        f"{verdict} `memjudge.json` holds digests of the {len(card.groups):,} groups that it has seen, and "
        "`memjudge eval` reports the score without them beside the full one.",
    ]


def _prompt(card: JudgeCard) -> list[str]:
    prompt = card.prompt
    systems = {"System message": prompt.system}
    systems |= {
        f"System message for {markdown_text(family)} pairs": text
        for family, text in prompt.system_by_family.items()
    }
    blocks = [
        "## Prompt",
        "The judge has learnt this prompt and no other. memjudge reads it from `memjudge.json`. Elsewhere, "
        f"apply the chat template with {_code(json.dumps(prompt.template_kwargs))}. "
        + _METHODS.get(card.method, _OTHER_METHOD)[2],
    ]
    asks = {f"The question on {markdown_text(aspect)}": text for aspect, text in prompt.asks.items()}
    for title, text in {**systems, "User message": prompt.user, **asks}.items():
        if text:
            fence = _fence(text, 3)
            blocks += [f"{title}:", f"{fence}text\n{text}\n{fence}"]
    return blocks


def _code(value: object) -> str:
    """A user's text as inline code, where Markdown and HTML mean nothing."""
    text = " ".join(str(value).split())
    fence = _fence(text, 1)
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"


def _fence(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])
