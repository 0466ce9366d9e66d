"""A progress bar on standard error, for work that turns out to be long."""

import sys
from typing import Self

from tqdm import tqdm


class ProgressBar:
    """It shows only on a terminal, after half a second, and is erased at the end."""

    def __init__(self, label: str, is_wanted: bool = True) -> None:
        self._bar = tqdm(
            total=1,
            desc=label,
            bar_format="{l_bar}{bar}| [{elapsed}<{remaining}]",
            delay=0.5,
            leave=False,
            miniters=0,
            disable=not (is_wanted and sys.stderr.isatty()),
        )
        self.clear = self._bar.clear

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._bar.close()

    def show(self, fraction: float) -> None:
        self._bar.update(fraction - self._bar.n)
