from memjudge.files.output import partial_beside as partial_beside  # MOVED
