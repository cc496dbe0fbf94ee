"""The folder on this machine where progress and classes are kept."""

import os
from pathlib import Path


def data_dir() -> Path:
    """MIA_EDU_DATA_DIR if it is set, else the system's place for a user's data. May not exist."""
    if chosen := os.environ.get("MIA_EDU_DATA_DIR"):
        return Path(chosen).expanduser()
    # Late, because a site that runs wholly in the browser has no use for it.
    from platformdirs import user_data_path

    return user_data_path("mia-edu", appauthor=False)
