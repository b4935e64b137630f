# The built-in step judge, for recipes/reward.py. It trains on a CPU.
model_name_or_path: MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli
output_dir: runs/builtin
method: stepwise
train_data: data/builtin.yaml
eval_data: none
dev_data: none  # the last step is the judge, so no checkpoint is chosen
threshold_data: none  # the checker's own were set on real notes
# The adapter has to stay under 10 MB, and the lower layers then need no backward pass.
lora_r: 16
lora_alpha: 32
lora_top_layers: 8
label_weight: 1.0
learning_rate: 4.0e-4
adam_beta2: 0.98
lr_scheduler_type: linear
warmup_steps: 12
num_train_epochs: 1
per_device_train_batch_size: 6
gradient_accumulation_steps: 1
activation_checkpointing: false
logging_steps: 10
save_steps: 20
save_total_limit: 6
