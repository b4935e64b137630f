from memjudge.qa.history import TYPES as TYPES  # MOVED
from memjudge.qa.history import cited_patterns as cited_patterns  # MOVED
from memjudge.qa.history import load_personas as load_personas  # MOVED
