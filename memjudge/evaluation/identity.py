from memjudge.evaluation.run import scored_on as scored_on  # MOVED
