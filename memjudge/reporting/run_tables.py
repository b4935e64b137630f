from memjudge.reporting.judge_tables import position_table as position_table  # MOVED
from memjudge.reporting.rows import logged_figures as logged_figures  # MOVED
