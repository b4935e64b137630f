"""Merging an adapter into its base model's weights."""

import shutil
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError

from memjudge.errors import MemjudgeError, first_line
from memjudge.models.card import read_card
from memjudge.models.config import load_config, load_tokenizer
from memjudge.models.folders import adapter_config
from memjudge.models.loading import load_weights
from memjudge.models.tokens import Encoder

_ON_CPU: dict[str, Any] = {"yarn_factor": None, "device_map": {"": "cpu"}}


def save_merged(name: str, folder: Path, dtype: str) -> None:
    """Save the weights with any adapter merged in, a config with the RoPE scaling, and the tokenizer."""
    card = read_card(name)
    base, config, _ = load_config(name)
    is_adapter = adapter_config(name) is not None
    if is_adapter and getattr(config, "quantization_config", None):
        raise MemjudgeError(f"{name}: its base model, {base}, is stored quantised, so it cannot be merged")
    model = load_weights(name, dtype="float32" if is_adapter else dtype, load_in_4bit=False, **_ON_CPU)
    if is_adapter:
        if card and card.load_in_4bit:
            _round_as_trained(model.get_base_model(), base)
        _untie_if_adapted(model.get_base_model())
        model = model.merge_and_unload(safe_merge=True).to(getattr(torch, dtype))

    tokenizer = load_tokenizer(name)
    if card:
        encoder = Encoder(tokenizer, card.prompt)
        tokenizer.chat_template = tokenizer.chat_template or encoder.template
        model.generation_config.eos_token_id = encoder.stop_ids
    tokenizer.model_max_length = getattr(
        config.get_text_config(), "max_position_embeddings", tokenizer.model_max_length
    )
    model.config.use_cache = model.generation_config.use_cache = True
    save_model(model, tokenizer, folder)


def save_model(model: Any, tokenizer: Any, folder: Path) -> None:
    try:
        model.save_pretrained(folder)
    except SafetensorError as error:
        raise MemjudgeError(f"cannot save the merged weights: {first_line(error)}") from None
    tokenizer.save_pretrained(folder)
    # safetensors writes files that only their owner can read, and a server is often another user.
    for weights in folder.glob("*.safetensors"):
        shutil.copymode(folder / "config.json", weights)


@torch.no_grad()
def _round_as_trained(model: Any, base: str) -> None:
    """QLoRA's adapter learnt on top of the 4-bit weights, so it is merged into those, not the originals."""
    quantised = load_weights(base, dtype="float32", load_in_4bit=True, **_ON_CPU)
    from bitsandbytes.functional import dequantize_4bit

    for name, module in quantised.named_modules():
        if state := getattr(getattr(module, "weight", None), "quant_state", None):
            layer = model.get_submodule(name)
            getattr(layer, "base_layer", layer).weight.copy_(dequantize_4bit(module.weight.data, state))


def _untie_if_adapted(model: Any) -> None:
    """An update merged into a tied output layer would change the input embeddings too, and the reverse."""
    layers = [model.get_input_embeddings(), model.get_output_embeddings()]
    if any(hasattr(layer, "base_layer") for layer in layers):
        head = getattr(layers[1], "base_layer", layers[1])
        head.weight = torch.nn.Parameter(head.weight.detach().clone())
        model.config.tie_word_embeddings = False
