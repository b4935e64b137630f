from memjudge import Judge, JudgeReward

reward = JudgeReward(Judge.from_pretrained("runs/dpo"), question_column="question")
trainer = GRPOTrainer(model=agent, reward_funcs=reward, args=config, train_dataset=dataset)
