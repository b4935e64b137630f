# The built-in step judge, for recipes/reward.py. It trains on a CPU.
model_name_or_path: HuggingFaceTB/SmolLM2-135M-Instruct
output_dir: runs/builtin
method: stepwise
prompt: pointed
train_data: data/builtin.yaml
eval_data: none
dev_data: none  # the last step is the judge, so no checkpoint is chosen
threshold_data: data/builtin.yaml:dev
# The adapter has to stay under 10 MB. The widest layers would cost a CPU the most time, so they have none.
lora_r: 16
lora_alpha: 32
lora_top_layers: 20
lora_target_modules: [q_proj, k_proj, v_proj, o_proj, down_proj]
label_weight: 1.0
learning_rate: 8.0e-4
adam_beta2: 0.98
lr_scheduler_type: linear
warmup_steps: 12
num_train_epochs: 1
per_device_train_batch_size: 3
gradient_accumulation_steps: 1
activation_checkpointing: false
logging_steps: 15
save_steps: 60
