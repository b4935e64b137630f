# LoRA SFT on pairs of up to 128K tokens. The rates are starting points, not tuned on this model.
model_name_or_path: meta-llama/Llama-3.1-8B-Instruct
output_dir: runs/llama-3.1-8b-sft-128k
train_data: data/no_benchmark.yaml
eval_data: memrewardbench
eval_limit: 200  # a rough curve that costs little; --watch_devices 7 scores all 2,400 on a spare GPU
max_length: 131072
lora_r: 32
lora_alpha: 64
learning_rate: 1.0e-4
lr_scheduler_type: constant_with_warmup  # the longest pairs come last, so the rate must not decay
warmup_steps: 20
pairs_per_step: 8  # on 1, 2, 4, 8 or 16 GPUs
save_steps: 0.25
activation_offloading: true
mlp_tiles: 16
