from memjudge.evaluation.predictions import require_columns as require_columns  # MOVED
