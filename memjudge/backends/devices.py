from memjudge.backends.ranks import is_launched as is_launched  # MOVED
from memjudge.backends.ranks import on_all_ranks as on_all_ranks  # MOVED
from memjudge.backends.ranks import open_on_ranks as open_on_ranks  # MOVED
