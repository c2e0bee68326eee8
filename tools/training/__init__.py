"""The scripts behind the fair player's weights and the deal levels.

See docs/solver.md.
"""

import os

FIRST_TUNING_DEAL = 1_000_001  # lower deals are kept for measuring

# Threads gain nothing on matrices this small, and would change the order of the sums.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
