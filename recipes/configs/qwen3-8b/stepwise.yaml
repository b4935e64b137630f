# A stepwise judge, for recipes/reward.py. It reads short windows, so pairs of any length fit.
# The rates are starting points, not tuned on this model.
model_name_or_path: Qwen/Qwen3-8B
output_dir: runs/qwen3-8b-stepwise
method: stepwise
train_data: data/no_benchmark.yaml
# Training reads a few windows of each pair, and scoring reads them all, so scoring would cost the most.
# Add --watch_devices 7 to score the benchmark on a spare GPU. Thresholds are set on the mix's dev pairs.
eval_data: none
lora_r: 32
lora_alpha: 64
learning_rate: 1.0e-4
lr_scheduler_type: cosine
warmup_steps: 20
pairs_per_step: 16  # on 1, 2, 4, 8 or 16 GPUs
save_steps: 0.25
