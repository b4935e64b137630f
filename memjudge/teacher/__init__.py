"""`memjudge data explain`: explanations written by a model."""
