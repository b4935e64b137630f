from memjudge.agents.writing import PROMPTS_ID as PROMPTS_ID  # MOVED
