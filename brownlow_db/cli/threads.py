"""How many threads the numerical libraries start."""

import os


def keep_to_one_thread() -> None:
    """For commands whose frames are small, on which more threads only wait for each other.

    It must come before polars or numpy is imported, and gives way to the user's own settings.
    """
    for variable in ("POLARS_MAX_THREADS", "OPENBLAS_NUM_THREADS"):
        os.environ.setdefault(variable, "1")
