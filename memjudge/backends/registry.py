from memjudge.backends.opening import open_backend as open_backend  # MOVED
