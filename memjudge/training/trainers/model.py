"""Making a model ready to train, with its adapter and our attention, and ready to be scored meanwhile."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

import torch
from peft import LoraConfig

from memjudge.backends.classifier import is_classifier, load_classifier
from memjudge.errors import MemjudgeError
from memjudge.models.folders import adapter_config
from memjudge.models.forward import enable_sharing, sharing, shorten_last_layer, tile_mlps
from memjudge.models.loading import load_weights
from memjudge.training.own_options import JudgeOptions
from memjudge.training.run.launch import zero_stage

logger = logging.getLogger(__name__)


def prepare_model(model: Any, args: JudgeOptions, load_in_4bit: bool, peft_config: Any) -> tuple[Any, Any]:
    """From a name or a loaded model, the model and the settings of any adapter that trl is to add."""
    if isinstance(model, str):
        model = _load(model, args, load_in_4bit)
    if hasattr(model, "peft_config"):
        logger.info("Training the adapter further, at its own rank and layers.")
    elif peft_config is None and args.use_peft:
        peft_config = _lora(args, model)
    if _classifies(model):
        return model, peft_config
    enable_sharing(model.config)
    shorten_last_layer(model)
    tile_mlps(model, args.mlp_tiles if args.mlp_tiles > 1 else None)
    if args.deepspeed_plugin and zero_stage(args) == 3:
        _gather_mlps_whole(model)
    return model, peft_config


@contextmanager
def scoring(trainer: Any) -> Iterator[None]:
    """Evaluation mode, no gradients and the trainer's precision. Modes and random state are put back."""
    modes = {module: module.training for module in trainer.model.modules()}
    device = trainer.args.device
    trainer.model.eval()
    try:
        with (
            torch.random.fork_rng([] if device.type == "cpu" else [device], device_type=device.type),
            torch.no_grad(),
            trainer.accelerator.autocast(),
            nullcontext() if _classifies(trainer.model) else sharing(trainer.model.config),
        ):
            yield
    finally:
        for module, mode in modes.items():
            module.training = mode
            if trainer.is_fsdp_enabled and hasattr(module, "reshard"):
                module.reshard()  # FSDP2 keeps the root's weights gathered until a backward pass


def _gather_mlps_whole(model: Any) -> None:
    """ZeRO-3 gathers a module's weights at each call of it. This makes that once an MLP, and not once a tile.

    The ranks may then run different numbers of tiles, or different experts.
    """
    from deepspeed.utils import set_z3_leaf_module

    for name, module in model.named_modules():
        if name.endswith(".mlp"):
            set_z3_leaf_module(module, True)


def _load(name: str, args: JudgeOptions, load_in_4bit: bool) -> Any:
    merges = adapter_config(name) and not args.use_peft
    if args.deepspeed_plugin and zero_stage(args) == 3 and (merges or load_in_4bit):
        raise MemjudgeError(
            "ZeRO-3 cannot merge an adapter for full fine-tuning; start from its memjudge export"
            if merges
            else "ZeRO-3 cannot load 4-bit weights; use the ddp or zero2 config"
        )
    if is_classifier(name):
        model = load_classifier(name, args.dtype, trainable=True)
    else:
        model = load_weights(
            name,
            dtype=args.dtype,
            yarn_factor=args.yarn_factor,
            load_in_4bit=load_in_4bit,
            device_map={"": args.device} if load_in_4bit else None,
            trainable=True,
        )
    if merges:
        model = model.merge_and_unload().requires_grad_(True)
        vars(model).pop("peft_config", None)
    return model


def _classifies(model: Any) -> bool:
    return (model.config.architectures or [""])[0].endswith("ForSequenceClassification")


def _lora(args: JudgeOptions, model: Any) -> LoraConfig:
    text = model.config.get_text_config()
    frozen = []  # patterns for the names of the modules that get no adapter
    if text is not model.config:
        # A vision or audio tower never sees a token of ours, so an adapter on it would get no gradient.
        decoder = next(name for name, module in model.named_modules() if module is model.get_decoder())
        frozen.append(rf"(?!{re.escape(decoder)}\.).*")
    if args.lora_top_layers and args.lora_top_layers < text.num_hidden_layers:
        lower = "|".join(map(str, range(text.num_hidden_layers - args.lora_top_layers)))
        frozen.append(rf".*\.(layers?|h)\.({lower})\..*")
    targets = args.lora_target_modules
    return LoraConfig(
        task_type="SEQ_CLS" if _classifies(model) else "CAUSAL_LM",
        r=args.lora_r,
        lora_alpha=args.lora_alpha,
        lora_dropout=args.lora_dropout,
        target_modules="all-linear" if targets in ("all-linear", ["all-linear"]) else targets,
        target_parameters=_weights_to_adapt(args, model, frozen) or None,
        exclude_modules="|".join(frozen) or None,
    )


def _weights_to_adapt(args: JudgeOptions, model: Any, frozen: list[str]) -> list[str]:
    """By their whole names: peft would also adapt them in frozen layers, and only warns of a mistyped one."""
    names = [name for name, _ in model.named_parameters()]
    chosen = []
    for target in args.lora_target_parameters:
        matching = [name for name in names if f".{name}".endswith(f".{target}")]
        if not matching:
            raise MemjudgeError(f"--lora_target_parameters {target}: the model has no such weight")
        chosen += [name for name in matching if not any(re.fullmatch(pattern, name) for pattern in frozen)]
    return chosen
