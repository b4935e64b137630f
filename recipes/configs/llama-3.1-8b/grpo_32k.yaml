# LoRA GRPO on pairs of up to 32K tokens. The rates are starting points, not tuned on this model.
# Add --prompt reasons-first, or start from an SFT judge with --model_name_or_path runs/llama-3.1-8b-sft-32k.
model_name_or_path: meta-llama/Llama-3.1-8B-Instruct
output_dir: runs/llama-3.1-8b-grpo-32k
train_data: data/no_benchmark.yaml
eval_data: memrewardbench
eval_limit: 40  # a rough curve that costs little; --watch_devices 7 scores all 2,400 on a spare GPU
max_length: 32768
lora_r: 32
lora_alpha: 64
num_generations: 8
max_completion_length: 512
vllm_gpu_memory_utilization: 0.35  # of 80 GB, for the weights and a 32K prompt's cache
learning_rate: 1.0e-5
lr_scheduler_type: constant_with_warmup  # the longest pairs come last, so the rate must not decay
warmup_steps: 20
pairs_per_step: 16  # on 1, 2, 4, 8 or 16 GPUs
save_steps: 0.34
