"""The GPUs and engines that a dry run can plan for."""

from typing import NamedTuple


class Gpu(NamedTuple):
    memory: float  # bytes
    flops: float  # a second, dense bf16


# From NVIDIA's data sheets, for the SXM versions.
GPUS = {
    "A100-40GB": Gpu(40e9, 312e12),
    "A100": Gpu(80e9, 312e12),
    "H100": Gpu(80e9, 989e12),
    "H200": Gpu(141e9, 989e12),
}

#: How much each of accelerate_configs/ shards, in ZeRO's terms.
ZERO_STAGES = {"ddp": 0, "zero2": 2, "zero3": 3, "fsdp2": 3}
