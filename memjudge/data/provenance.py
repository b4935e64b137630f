from memjudge.data.labels import BENCHMARK_SOURCE as BENCHMARK_SOURCE  # MOVED
from memjudge.data.labels import NON_COMMERCIAL as NON_COMMERCIAL  # MOVED
from memjudge.data.labels import TEST_ONLY as TEST_ONLY  # MOVED
from memjudge.data.labels import refuse_test_only as refuse_test_only  # MOVED
from memjudge.data.labels import restricted as restricted  # MOVED
from memjudge.data.labels import restricted_sources as restricted_sources  # MOVED
from memjudge.data.labels import restrictions_of as restrictions_of  # MOVED
from memjudge.data.labels import training_notices as training_notices  # MOVED
