from memjudge.data.loading import fetch_inputs as fetch_inputs  # MOVED
from memjudge.data.loading import missing_inputs as missing_inputs  # MOVED
