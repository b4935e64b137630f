"""An entailment or grounding classifier, in this process.

Its request is a `Choice` whose chat holds the premise, whose opening is the hypothesis, and whose first
option is "entailment" or "contradiction". The answer is that label's log-odds against the others.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from memjudge.backends.local import LocalBackend
from memjudge.backends.protocol import BackendOptions, ModelInfo, Odds
from memjudge.errors import MemjudgeError
from memjudge.files.text import read_json
from memjudge.models.card import read_card
from memjudge.models.config import load_config, load_tokenizer
from memjudge.models.folders import adapter_config, model_file
from memjudge.models.identity import fingerprint
from memjudge.prompt import Chat, Choice

ENTAILMENT, CONTRADICTION = "entailment", "contradiction"
_LABEL_NAMES = {
    ENTAILMENT: "entailment entailed entails supports supported consistent factual faithful grounded",
    CONTRADICTION: "contradiction contradicted contradicts refutes refuted",
}
#: No model for one language has so many tokens, and XLM-R, mDeBERTa and their like all do.
_MULTILINGUAL_VOCABULARY = 200_000
#: For a model whose positions are all relative, and so has no limit of its own.
_RELATIVE_WINDOW = 2048


def is_classifier(model: str) -> bool:
    """From the config alone. A head with one output is a reward model's."""
    base = (adapter_config(model) or {}).get("base_model_name_or_path") or model
    path = model_file(base, "config.json")
    config = read_json(path) if path else {}
    has_head = any(name.endswith("ForSequenceClassification") for name in config.get("architectures") or ())
    return has_head and len(config.get("id2label", "01")) > 1


def labels_of(model: str, names: Mapping[int, str]) -> dict[str, int]:
    """The outputs that mean entailment and, if there is one, contradiction."""
    found = {
        meaning: index
        for meaning, known in _LABEL_NAMES.items()
        for index, name in names.items()
        if name.lower() in known.split()
    }
    if not found and len(names) == 2 and names[1] in ("1", "LABEL_1"):  # as grounding models have it
        return {ENTAILMENT: 1}
    if ENTAILMENT not in found:
        raise MemjudgeError(
            f"{model}: none of its labels ({', '.join(names.values())}) means entailment, and a reward model "
            "has one output; if it is an NLI model, name them under id2label in its config.json"
        )
    return found


def open_backend(model: str, options: BackendOptions) -> "ClassifierBackend":
    if options.backend != "transformers" or options.load_in_4bit or options.yarn_factor:
        raise MemjudgeError(
            f"{model} is an entailment model, which transformers runs as it is; leave out --backend, "
            "--load-in-4bit and --yarn-factor"
        )
    from memjudge.models.loading import best_device

    weights = load_classifier(model, "float32" if options.dtype == "auto" else options.dtype)
    weights, tokenizer = weights.to(best_device()), load_tokenizer(model)
    if adapter_config(model):
        weights = weights.merge_and_unload()
    settings = classifier_settings(model, weights.config, tokenizer, options.max_length)
    settings["dtype"] = str(weights.dtype).removeprefix("torch.")
    info = ModelInfo(model, fingerprint(model), "transformers", read_card(model), settings, has_head=True)
    return ClassifierBackend(
        weights.eval(), PairEncoder(tokenizer, settings["labels"]), info, options.batch_tokens
    )


def load_classifier(name: str, dtype: str = "float32", trainable: bool = False) -> Any:
    """The model, wrapped in its adapter if ``name`` is one."""
    from transformers import AutoModelForSequenceClassification

    from memjudge.models.loading import load_whole

    base, config, _ = load_config(name)
    labels_of(name, config.id2label)  # refused before the wait for the weights
    return load_whole(AutoModelForSequenceClassification, name, base, trainable, dtype=dtype)


def save_merged_classifier(name: str, folder: Path, dtype: str) -> None:
    """The weights with any adapter merged in, and the tokenizer."""
    import torch

    from memjudge.models.loading import save_model

    model = load_classifier(name)
    merged = model.merge_and_unload(safe_merge=True) if adapter_config(name) else model
    save_model(merged.to(getattr(torch, dtype)), load_tokenizer(name), folder)


def classifier_settings(
    name: str, config: Any, tokenizer: Any, max_length: int | None = None
) -> dict[str, Any]:
    is_relative = not getattr(config, "position_biased_input", True)
    positions = getattr(config, "max_position_embeddings", None) or _RELATIVE_WINDOW
    window = _RELATIVE_WINDOW if is_relative else min(positions, tokenizer.model_max_length)
    return {
        "max_length": min(max_length or window, window),
        "labels": labels_of(name, config.id2label),
        "multilingual": config.vocab_size > _MULTILINGUAL_VOCABULARY,
    }


class PairEncoder:
    """Turns requests into a classifier's inputs. It has what training asks of a chat's encoder."""

    def __init__(self, tokenizer: Any, labels: Mapping[str, int]) -> None:
        self.tokenizer = tokenizer
        self.labels = labels

    def encode(self, requests: Sequence[Choice], **options: Any) -> Any:
        premises, hypotheses = [r.chat.user for r in requests], [r.opening for r in requests]
        # An agent that writes "[SEP]" has written text, and no separator.
        return self.tokenizer(premises, hypotheses, split_special_tokens=True, verbose=False, **options)

    def lengths(self, requests: Sequence[Choice]) -> list[int]:
        return list(map(len, self.encode(requests)["input_ids"])) if requests else []

    def batches(self, requests: Sequence[Choice], tokens: int) -> list[list[int]]:
        """Requests of about one length go together, so that little is spent on padding."""
        lengths = self.lengths(requests)
        batches: list[list[int]] = []
        for index in sorted(range(len(requests)), key=lengths.__getitem__):
            last = batches[-1] if batches else []
            padded = lengths[index] * (len(last) + 1)
            padding = padded - lengths[index] - sum(lengths[other] for other in last)
            if last and padded <= tokens and padding <= tokens // 32:
                last.append(index)
            else:
                batches.append([index])
        return batches

    def choice_ids(self, request: Choice) -> list[int]:
        return self.encode([request])["input_ids"][0]

    def option_ids(self, request: Choice) -> tuple[int, int]:
        """The output that is asked about. The other option is all the rest."""
        assert request.options
        return self.labels[request.options[0]], -1


def label_log_odds(model: Any, encoder: PairEncoder, requests: Sequence[Choice]) -> Any:
    """One forward pass: a tensor of each request's log-odds."""
    import torch

    inputs = encoder.encode(requests, padding=True, return_tensors="pt")
    logits = model(**inputs.to(next(model.parameters()).device)).logits.float()
    asked = torch.tensor([encoder.option_ids(request)[:1] for request in requests], device=logits.device)
    return logits.gather(1, asked)[:, 0] - logits.scatter(1, asked, -torch.inf).logsumexp(1)


class ClassifierBackend(LocalBackend[PairEncoder]):
    def batches(self, requests: Sequence[Choice]) -> list[list[int]]:
        return self.encoder.batches(requests, self.batch_tokens)

    def choose_batch(self, requests: Sequence[Choice]) -> list[Odds]:
        import torch

        lengths = self.encoder.lengths(requests)
        fitting = [r for r, length in zip(requests, lengths, strict=True) if length <= self.max_length]
        asked = fitting or [Choice(Chat("", "-"), "-", (ENTAILMENT, "other"))]
        with torch.no_grad():
            values = label_log_odds(self.model, self.encoder, asked).tolist()
        return [
            Odds.of(values.pop(0), length) if length <= self.max_length else Odds("too_long", None, length)
            for length in lengths
        ]
