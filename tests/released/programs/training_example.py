from memjudge import BenchmarkCallback, JudgeDPOConfig, JudgeDPOTrainer, load_pairs

args = JudgeDPOConfig(output_dir="runs/mine", prompt="brief", max_steps=2)
trainer = JudgeDPOTrainer("HuggingFaceTB/SmolLM2-135M-Instruct", args, load_pairs("demo:train"))
trainer.add_callback(BenchmarkCallback(trainer, "demo:test", dev_data="demo:dev", eval_limit=10))
trainer.train()
trainer.save_model()
