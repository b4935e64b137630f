from memjudge.qa.retrievers import DEFAULT_EMBEDDER as DEFAULT_EMBEDDER  # MOVED
from memjudge.qa.retrievers import Embedder as Embedder  # MOVED
