"""A model's configuration and tokenizer, without its weights."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from memjudge.errors import MemjudgeError, first_line
from memjudge.files.hub import cache_only
from memjudge.models.card import read_card
from memjudge.models.folders import adapter_config, model_file, model_source


def load_config(name: str, yarn_factor: float | None = None) -> tuple[str, Any, dict[str, Any] | None]:
    """The base model's name, its config with RoPE scaling applied, and the overrides that applied it.

    A trained judge keeps the scaling it was trained with.
    """
    from transformers import AutoConfig

    adapter = adapter_config(name)
    base = adapter["base_model_name_or_path"] if adapter else model_source(name)
    if adapter:
        _require_base(name, base)
    card = read_card(name)
    rope = card.rope if card else None
    with _naming(base):
        config = AutoConfig.from_pretrained(base, local_files_only=cache_only(base))
    if yarn_factor is not None and card:
        trained = rope["rope_parameters"]["factor"] if rope else 1
        if yarn_factor != trained:
            raise MemjudgeError(
                f"{name} was trained with a YaRN factor of {trained:g}; leave out --yarn_factor"
            )
    elif yarn_factor not in (None, 1):
        rope = _yarn(base, config.get_text_config(), yarn_factor)
    for key, value in (rope or {}).items():
        setattr(config.get_text_config(), key, value)
    return base, config, rope


def load_tokenizer(name: str) -> Any:
    from transformers import AutoTokenizer

    adapter = adapter_config(name)
    if adapter and not model_file(name, "tokenizer_config.json"):
        name = adapter["base_model_name_or_path"]
    name = model_source(name)
    with _naming(name):
        return AutoTokenizer.from_pretrained(name, local_files_only=cache_only(name))


def has_head(name: str, config: Any) -> bool:
    """Whether the model is a reward model that scores through a head, and not a language model."""
    if (adapter_config(name) or {}).get("task_type") == "SEQ_CLS":
        raise MemjudgeError(f"{name}: a reward model's adapter; merge it with peft, and give that folder")
    architecture = (config.architectures or [""])[0]
    if architecture.endswith("ForSequenceClassification"):
        if config.num_labels != 1:
            raise MemjudgeError(f"{name}: its head has {config.num_labels} outputs, and a reward needs one")
        return True
    if "Reward" in architecture or architecture.endswith("Classification"):
        raise MemjudgeError(f"{name}: a {architecture} is no chat model, nor a sequence classifier")
    return False


def token_limit(config: Any, max_length: int | None) -> int:
    """The most tokens that a prompt and its judgment may have."""
    window = getattr(config.get_text_config(), "max_position_embeddings", None)
    if window and max_length and max_length > window:
        raise MemjudgeError(
            f"--max_length {max_length} is past the model's window of {window} tokens; "
            "lower it, or stretch the window with --yarn_factor"
        )
    if not (limit := max_length or window):
        raise MemjudgeError("the model's config does not state its window; give --max_length")
    return limit


def _require_base(adapter: str, base: str) -> None:
    """Stop if an adapter's base was a folder that is no longer there."""
    is_path = Path(base).is_absolute() or base.startswith(".") or base.count("/") > 1
    if not Path(base).is_dir() and (is_path or not model_file(base, "config.json")):
        lost = "is not there" if is_path else "is no folder here, and the Hub did not give it"
        raise MemjudgeError(
            f"{adapter}: its base model, {base}, {lost}; if it has moved, set base_model_name_or_path in "
            f"{Path(adapter, 'adapter_config.json')}"
        )


def _yarn(name: str, config: Any, factor: Any) -> dict[str, Any]:
    if not 1 < factor < float("inf"):
        raise MemjudgeError(f"--yarn_factor must be at least 1, not {factor:g}")
    parameters = getattr(config, "rope_parameters", None) or {}
    if parameters.get("rope_type") != "default":
        raise MemjudgeError(f"{name} has no plain RoPE for YaRN to stretch; leave out --yarn_factor")
    window = config.max_position_embeddings
    if config.model_type.startswith("qwen3") and window == 40960:
        window = 32768  # Qwen3's config adds 8K of room for replies to the length it was trained on.
    scaling = {"rope_type": "yarn", "factor": float(factor), "original_max_position_embeddings": window}
    return {"rope_parameters": {**parameters, **scaling}, "max_position_embeddings": int(window * factor)}


@contextmanager
def _naming(name: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        if Path(name).is_dir():
            cause = f"not a model folder that transformers can load ({first_line(error)})"
        else:
            cause = (
                "no such folder, and the Hub did not give a model of that name; check the spelling, the "
                "network and, for a gated model, HF_TOKEN, or give a downloaded folder"
            )
        raise MemjudgeError(f"{name}: {cause}") from None
