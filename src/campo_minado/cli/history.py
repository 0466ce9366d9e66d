"""The stored games, as the commands open them."""

import os
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from typing import TYPE_CHECKING

from campo_minado.errors import StoreUnavailable
from campo_minado.i18n import tr
from campo_minado.play.context import Context
from campo_minado.storage.folders import FILE_NAME, VERSION, data_folder
from campo_minado.text.output import warn

if TYPE_CHECKING:
    from campo_minado.storage.store import Store

_VERSION_BYTES = slice(60, 64)  # of an SQLite file


@contextmanager
def open_context(args: Namespace, *busy_timeout: float) -> Iterator[Context]:
    """The context of one run. What its very last save has to say goes to standard error."""
    if _seems_old():
        with open_store():
            pass
    context = Context(args.preferences, *busy_timeout)
    try:
        yield context
    finally:
        context.close()
        for message in context.messages.take():
            warn(message.text)


@contextmanager
def open_store() -> Iterator["Store"]:
    """The store, which is first brought up to date, with a progress bar, if it can be."""
    from campo_minado.cli.progress import ProgressBar
    from campo_minado.storage.store import Store

    with closing(Store(lambda notice: warn(str(notice)))) as store:
        if _seems_old():
            with ProgressBar(tr("storage.upgrading")) as bar, suppress(StoreUnavailable):
                store.on_upgrade = bar.show
                store.read(lambda db: None)
        yield store


def _seems_old() -> bool:
    """Whether the file is of an earlier release, by a look that need not load SQLite."""
    with suppress(OSError), open(os.path.join(data_folder(), FILE_NAME), "rb") as file:
        return 0 < int.from_bytes(file.read(_VERSION_BYTES.stop)[_VERSION_BYTES]) < VERSION
    return False
