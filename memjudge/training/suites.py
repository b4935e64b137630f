"""The pairs that are scored during training, and the choice of the best checkpoint by their scores."""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from memjudge.data.loading import load_pairs, split_name
from memjudge.data.provenance import refuse_test_only
from memjudge.data.splits import stratified_sample
from memjudge.errors import MemjudgeError
from memjudge.evaluation.folder import SCORES_FILE
from memjudge.files.output import write_json
from memjudge.files.text import read_json
from memjudge.models.checkpoints import BEST_FILE, numbered
from memjudge.pairs import Pair

logger = logging.getLogger(__name__)

Data = str | Path | Sequence[Pair]


@dataclass(frozen=True)
class Suite:
    """Pairs that are scored into ``folder/step-N``."""

    folder: str
    name: str
    pairs: list[Pair]
    chooses_best: bool

    def without_trained(self, groups: Iterable[str]) -> "Suite":
        """Dev pairs less those of these groups. Other suites keep them, and score them apart."""
        if self.folder != "dev":
            return self
        trained = set(groups)
        pairs = [pair for pair in self.pairs if pair.group not in trained]
        if not pairs:
            raise MemjudgeError(f"{self.name}: every dev pair shares a group with the training pairs")
        if left_out := len(self.pairs) - len(pairs):
            logger.warning("%s: leaving out %d dev pairs whose groups are trained on.", self.name, left_out)
        return replace(self, pairs=pairs)

    def step_folder(self, run: Path, step: int) -> Path:
        return run / self.folder / f"step-{step}"

    def saved_scores(self, run: Path, step: int) -> dict[str, Any] | None:
        """None unless they are complete."""
        try:
            scores = read_json(self.step_folder(run, step) / SCORES_FILE)
        except MemjudgeError:
            return None
        return scores if scores.get("complete") else None

    def choose_best(self, run: Path, last: int) -> str | None:
        """The kept checkpoint with the highest accuracy on unseen dev groups; of equals, the latest."""
        candidates = []
        for step in numbered(run, "checkpoint"):
            if step <= last and (scores := self.saved_scores(run, step)):
                scores = scores["unseen"] if scores.get("seen_pairs") else scores
                if scores and scores["accuracy"] is not None:
                    candidates.append((scores["accuracy"], step, scores))
        if not candidates:
            return None
        _, step, scores = max(candidates, key=lambda candidate: candidate[:2])
        best = {"format_version": 1, "step": step, "checkpoint": f"checkpoint-{step}", "data": self.name}
        write_json(run / BEST_FILE, best | {key: scores[key] for key in ("pairs", "accuracy", "interval")})
        return str(run / f"checkpoint-{step}")


def load_suites(eval_data: Data | None, dev_data: Data | None, limit: int | None, scrub: bool) -> list[Suite]:
    """``eval_data`` chooses the best checkpoint only when it is itself a dev split."""

    def suite(folder: str, data: Data, chooses_best: bool) -> Suite:
        if isinstance(data, str | Path):
            name, pairs = str(data), load_pairs(data, scrub=scrub)
        elif scrub:
            raise MemjudgeError("scrub applies on loading; use load_pairs(..., scrub=True)")
        else:
            name, pairs = "given pairs", list(data)
        if chooses_best:
            refuse_test_only(pairs, name)
        return Suite(folder, name, stratified_sample(pairs, limit) if limit else pairs, chooses_best)

    def split(data: Data | None) -> str | None:
        return split_name(data) if isinstance(data, str | Path) else None

    if split(dev_data) == "test" or str(dev_data) == "memrewardbench":
        raise MemjudgeError(f"--dev_data {dev_data}: a checkpoint is never chosen on test pairs")
    if eval_data is not None and split(eval_data) == "dev" and dev_data in (None, eval_data):
        return [suite("eval", eval_data, True)]
    wanted = (("eval", eval_data), ("dev", dev_data))
    return [suite(folder, data, folder == "dev") for folder, data in wanted if data is not None]
