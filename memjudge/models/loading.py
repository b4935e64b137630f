"""Loading a model's weights (precision, quantisation, RoPE scaling, any adapter), and saving them merged."""

import logging
import shutil
from pathlib import Path
from typing import Any

import torch
from peft import PeftModel, get_peft_model_state_dict
from safetensors import SafetensorError, safe_open
from transformers import (
    AutoModelForCausalLM,
    AutoModelForImageTextToText,
    AutoModelForSequenceClassification,
    BitsAndBytesConfig,
)
from transformers.utils.logging import set_tqdm_hook

from memjudge.errors import MemjudgeError, first_line, require_extra
from memjudge.files.hub import cache_only
from memjudge.models.card import read_card
from memjudge.models.config import has_head, load_config, load_tokenizer
from memjudge.models.folders import adapter_config, model_file, model_source
from memjudge.models.tokens import Encoder

ADAPTER_WEIGHTS = "adapter_model.safetensors"
# transformers has no causal model for the first. For the others it has one without their vision tower, whose
# adapters and exports have names that vLLM does not find.
_LOADED_WITH_TOWER = ("mistral3", "qwen3_5", "qwen3_5_moe")
_SHARE_FOR_WEIGHTS = 0.7  # of a GPU's free memory; a long prompt needs the rest
_BYTES_IN_4BIT = 0.7  # a weight, with its share of the scales and of the layers that are not quantised

# transformers draws its bars into a log file too. With this setting, tqdm draws them only on a terminal.
set_tqdm_hook(lambda bar, args, kwargs: bar(*args, **{"disable": None} | kwargs))
# accelerate imports DeepSpeed wherever it is installed, which then prints that it found no GPU.
logging.getLogger("DeepSpeed").addFilter(lambda record: "accelerator to CPU" not in record.getMessage())


def best_device() -> torch.device:
    return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


def has_fast_bf16(device: torch.device) -> bool:
    """Whether bf16 is in the hardware. Emulated, it is many times slower than fp32."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return device.type == "cpu" and torch.cpu._is_avx512_bf16_supported()


def load_model(
    name: str, *, dtype: str = "auto", yarn_factor: float | None = None, load_in_4bit: bool = False
) -> tuple[Any, Any]:
    """A model ready to judge, and its tokenizer. It is spread over several GPUs only if it has to be."""
    device = best_device()
    if dtype == "auto":
        # Rounding in bf16 moves close verdicts, so a CPU, whose models are small, scores in fp32.
        dtype = "bfloat16" if device.type != "cpu" and has_fast_bf16(device) else "float32"
    card = read_card(name)
    load_in_4bit = load_in_4bit or bool(card and card.load_in_4bit)
    free_bytes = torch.cuda.mem_get_info()[0] if device.type == "cuda" else None
    splits = free_bytes is not None and not fits_one_gpu(name, dtype, load_in_4bit, free_bytes)
    model = load_weights(
        name,
        dtype=dtype,
        yarn_factor=yarn_factor,
        load_in_4bit=load_in_4bit,
        device_map="auto" if splits else {"": device},
    )
    return model.eval(), load_tokenizer(name)


def fits_one_gpu(name: str, dtype: str, load_in_4bit: bool, free_bytes: int) -> bool:
    """A split model uses one GPU at a time, so it is no faster and keeps the others from other work."""
    _, config, _ = load_config(name)
    with torch.device("meta"):
        parameters = _model_class(name, config).from_config(config).num_parameters()
    size = parameters * (_BYTES_IN_4BIT if load_in_4bit else getattr(torch, dtype).itemsize)
    return size <= _SHARE_FOR_WEIGHTS * free_bytes


def _model_class(name: str, config: Any) -> Any:
    if has_head(name, config):
        return AutoModelForSequenceClassification
    return AutoModelForCausalLM if lacks_tower(name, config) else language_model_class(config)


def language_model_class(config: Any) -> Any:
    return AutoModelForImageTextToText if config.model_type in _LOADED_WITH_TOWER else AutoModelForCausalLM


def lacks_tower(name: str, config: Any) -> bool:
    """Whether this is an adapter for the text model alone, as 0.1.0 trained on Qwen3.5."""
    if config.model_type not in _LOADED_WITH_TOWER or not adapter_config(name):
        return False
    return not any(".language_model." in key for key in adapter_keys(name))


def load_weights(
    name: str,
    *,
    dtype: str,
    yarn_factor: float | None,
    load_in_4bit: bool,
    device_map: Any,
    trainable: bool = False,
) -> Any:
    """The model, wrapped in its adapter if ``name`` is one."""
    base, config, _ = load_config(name, yarn_factor)
    model_class = _model_class(name, config)
    if trainable and model_class is AutoModelForSequenceClassification:
        raise MemjudgeError(f"{name}: a reward model with a head can be scored, but not trained further here")
    options = {"config": config, "dtype": getattr(torch, dtype), "device_map": device_map}
    if load_in_4bit:
        require_extra("bitsandbytes", "qlora")
        options["quantization_config"] = BitsAndBytesConfig(
            load_in_4bit=True,
            bnb_4bit_quant_type="nf4",
            bnb_4bit_compute_dtype=options["dtype"],
            bnb_4bit_quant_storage=options["dtype"],  # so that FSDP can shard it
        )
    return load_whole(model_class, name, base, trainable, **options)


def load_whole(model_class: Any, name: str, base: str, trainable: bool, **options: Any) -> Any:
    """``base``, under the adapter ``name`` if that is one. Any weight that is missing stops it."""
    try:
        # An adapter records its base's name, which has to hold from any working directory.
        source = str(Path(base).resolve()) if Path(base).is_dir() else base
        model, loaded = model_class.from_pretrained(
            source, output_loading_info=True, local_files_only=cache_only(base), **options
        )
    except (OSError, ValueError, SafetensorError) as error:
        raise MemjudgeError(f"{base}: cannot load its weights: {first_line(error)}") from None
    if missing := sorted(loaded["missing_keys"]):
        raise MemjudgeError(f"{base}: {len(missing)} weights are missing, among them {missing[0]}")
    for module in model.modules():
        # On some CPUs, bitsandbytes would repack a layer for inference, for good, at its first evaluation.
        if hasattr(module, "support_avx512bf16_for_cpu"):
            module.support_avx512bf16_for_cpu = False
    if adapter_config(name):
        stored = adapter_keys(name)
        source = model_source(name)
        model = PeftModel.from_pretrained(
            model, source, is_trainable=trainable, torch_device="cpu", local_files_only=cache_only(source)
        )
        # peft only warns about this, and would answer as the base model.
        if absent := sorted(set(get_peft_model_state_dict(model, save_embedding_layers=False)) - stored):
            raise MemjudgeError(f"{name}: the adapter does not fit {base}; it has no {absent[0]}")
    return model


def adapter_keys(name: str) -> set[str]:
    """The names of an adapter's tensors. An adapter saved without gathering its shards is refused."""
    path = model_file(name, ADAPTER_WEIGHTS)
    if path is None:
        raise MemjudgeError(f"{name}: {ADAPTER_WEIGHTS} is missing")
    try:
        with safe_open(path, "pt") as file:
            shapes = {key: file.get_slice(key).get_shape() for key in file.keys()}  # noqa: SIM118
    except SafetensorError as error:
        raise MemjudgeError(f"{path}: damaged: {first_line(error)}") from None
    if not shapes or any(0 in shape for shape in shapes.values()):
        raise MemjudgeError(f"{path}: the adapter's tensors are empty")
    return set(shapes)


# Merging an adapter into its base model's weights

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
