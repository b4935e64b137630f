"""The model that a trainer holds, as a judge."""

import shutil
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from memjudge.backends.classifier import ClassifierBackend, PairEncoder, classifier_settings
from memjudge.backends.protocol import ModelInfo, Sampling
from memjudge.backends.ranks import on_all_ranks
from memjudge.backends.transformers_backend import TransformersBackend, settings_of
from memjudge.data.columns import Columns
from memjudge.data.loading import load_pairs
from memjudge.data.overlap import Seen
from memjudge.errors import MemjudgeError
from memjudge.evaluation.protocols import choose_sampling
from memjudge.judging.driver import Driver
from memjudge.judging.judge import Judge
from memjudge.judging.methods import choose_method, method_name
from memjudge.models.card import JudgeCard, read_card
from memjudge.models.config import token_limit
from memjudge.models.folders import is_whole
from memjudge.models.identity import fingerprint
from memjudge.models.tokens import Encoder
from memjudge.pairs import Pair
from memjudge.training.run.launch import on_first_rank, shards_weights
from memjudge.training.scoring.suites import Data
from memjudge.training.trainers.base import JudgeTrainer
from memjudge.training.trainers.model import scoring

Result = TypeVar("Result")

#: Holds the replies of the checkpoint that is being scored, so that a killed pass resumes on any node.
_REPLIES_FOLDER = ".replies"


class JudgeInTraining:
    """Works with any transformers ``Trainer``. The arguments are those of `BenchmarkCallback`."""

    def __init__(
        self,
        trainer: Any,
        prompt: str | None,
        train_data: Data | None,
        columns: Columns,
        max_new_tokens: int | None,
    ) -> None:
        self._trainer = trainer
        self._run = Path(trainer.args.output_dir)
        self.is_ours = isinstance(trainer, JudgeTrainer)
        #: The last step whose weights this run has saved, or resumed from.
        self.saved_step: int | None = None
        if self.is_ours:
            self.card: JudgeCard = trainer.card
            self._encoder = trainer.plan.encoder
            choose_method(self.card.method, self.card, prompt)  # refuses another prompt than the trainer's
        else:
            self.card = _card_of_other_trainer(trainer, prompt, train_data, columns)
            self._encoder = Encoder(trainer.processing_class, self.card.prompt)

        is_chat = not isinstance(self._encoder, PairEncoder)
        thinks = is_chat and (self.card.prompt.thinking or self._encoder.opens_thought(False))
        #: Otherwise they are read from the logits, which is faster.
        self.writes_verdicts = self.card.method == "pairwise" and (
            thinks or not self.card.prompt.verdict_first
        )
        if is_chat and not self.writes_verdicts:
            self._encoder.require_verdict_first()
        max_new_tokens = max_new_tokens or getattr(trainer.args, "eval_max_new_tokens", None)
        self.sampling = choose_sampling("swap", thinks, max_new_tokens, Sampling.seed)

    def count_as_seen(self, dev: list[Pair]) -> None:
        """Put on the card the pairs that choose the checkpoint or its thresholds, since they flatter it."""
        if not dev:
            return
        # A few dev pairs cannot tell a question that all pairs ask from one of their own. All pairs can.
        examples = self._trainer.plan.examples if self.is_ours else ()
        together = Seen.of([*dict.fromkeys(example.pair for example in examples), *dev])
        seen = Seen((pair.group for pair in dev), together.questions - set(self.card.questions))
        seen |= Seen(self.card.dev_groups, self.card.dev_questions)
        self.card = replace(self.card, dev_groups=sorted(seen.groups), dev_questions=sorted(seen.questions))
        if self.is_ours:
            self._trainer.card = self.card

    def run(self, work: Callable[[Judge], Result], dev_is_seen: bool = True) -> Result:
        """The first rank runs ``work``, and all ranks answer its judge's requests."""
        trainer, model, step = self._trainer, self._trainer.model, self._trainer.state.global_step
        card = replace(self.card, step=step)
        if not dev_is_seen:
            card = replace(card, dev_groups=[], dev_questions=[])
        name = str(self._run / f"checkpoint-{step}")
        if step == 0:
            name = getattr(trainer, "model_name", None) or model.config.name_or_path

        backend_class: Any = TransformersBackend
        settings = settings_of(model, token_limit(model.config, None), card.rope)
        if isinstance(self._encoder, PairEncoder):
            backend_class = ClassifierBackend
            settings |= classifier_settings(name, model.config, self._encoder.tokenizer)
        settings["mixed_precision"] = trainer.accelerator.mixed_precision
        identity = on_first_rank(fingerprint, name)  # which reads all weights
        info = ModelInfo(name, identity, "transformers", card, settings)
        with scoring(trainer):
            return on_all_ranks(
                backend_class(model, self._encoder, info),
                lambda backend: work(Driver(backend)),
                sharded=shards_weights(trainer.accelerator),
                cache=self._cache_at(step),
            )

    def forget_replies(self) -> None:
        on_first_rank(lambda: shutil.rmtree(self._run / _REPLIES_FOLDER, ignore_errors=True))

    def _cache_at(self, step: int) -> bool | Path:
        """Replies are kept only where files on disk hold the very weights that are in memory.

        Those of step 0 go to the cache that all runs share, so that an untrained model is scored once.
        """
        if not self.is_ours:
            return False
        if step == 0:
            return self._trainer.starts_as_saved
        is_saved = step == self.saved_step and is_whole(self._run / f"checkpoint-{step}")
        return is_saved and self._run / _REPLIES_FOLDER


def _card_of_other_trainer(
    trainer: Any, prompt: str | None, train_data: Data | None, columns: Columns
) -> JudgeCard:
    if trainer.processing_class is None:
        raise MemjudgeError("BenchmarkCallback needs a trainer that was given its processing_class")
    name = trainer.model.config.name_or_path
    earlier = read_card(name) if name else None
    method = choose_method(method_name(None, earlier), earlier, prompt)
    card = earlier or JudgeCard(method.prompt, name)
    if isinstance(train_data, str | Path):
        train_data = load_pairs(train_data, columns=columns)
    seen = Seen.of(train_data or ()) | Seen(card.groups, card.questions)
    return replace(card, groups=sorted(seen.groups), questions=sorted(seen.questions))
