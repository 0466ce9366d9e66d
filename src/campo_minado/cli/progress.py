"""A progress bar on standard error, for work that turns out to be long."""

import sys
from typing import NoReturn

from tqdm import tqdm


def progress_bar(label: str, total: int, is_wanted: bool = True) -> "tqdm[NoReturn]":
    """Return a progress bar that shows only on a terminal, after half a second.

    It is erased when it is closed.
    """
    return tqdm(
        total=total,
        desc=label,
        bar_format="{l_bar}{bar}| [{elapsed}<{remaining}]",
        delay=0.5,
        leave=False,
        miniters=0,
        disable=not (is_wanted and sys.stderr.isatty()),
    )
