"""A progress bar on standard error, for work that turns out to be long."""

import sys
from typing import NoReturn

from tqdm import tqdm


def progress_bar(label: str, total: int) -> "tqdm[NoReturn]":
    """It shows only on a terminal, after a second, and leaves no trace."""
    return tqdm(
        total=total,
        desc=label,
        bar_format="{l_bar}{bar}|",
        delay=1,
        leave=False,
        miniters=0,
        disable=not sys.stderr.isatty(),
    )
