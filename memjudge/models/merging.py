from memjudge.models.loading import save_merged as save_merged  # MOVED
from memjudge.models.loading import save_model as save_model  # MOVED
