"""Where the user's settings and games are kept."""

import os
import sys

_NAME = "campo-minado"


def config_folder() -> str:
    return _folder("user_config_dir", "XDG_CONFIG_HOME", "~/.config")


def data_folder() -> str:
    return _folder("user_data_dir", "XDG_DATA_HOME", "~/.local/share")


def _folder(function: str, xdg_variable: str, xdg_default: str) -> str:
    if home := os.environ.get("CAMPO_MINADO_HOME"):
        return os.path.expanduser(home)
    # Importing platformdirs takes a quarter of the game's start, so its answer for Linux, which
    # the XDG standard fixes, is given here. A test holds the two equal.
    if sys.platform == "linux" and "ANDROID_DATA" not in os.environ:
        base = os.environ.get(xdg_variable, "").strip()
        return os.path.join(base if os.path.isabs(base) else os.path.expanduser(xdg_default), _NAME)
    import platformdirs

    return str(getattr(platformdirs, function)(_NAME, appauthor=False))
