"""Where the user's settings and games are kept."""

import os

_NAME = "campo-minado"


def config_folder() -> str:
    if home := _home():
        return home
    from platformdirs import user_config_dir

    return user_config_dir(_NAME, appauthor=False)


def data_folder() -> str:
    if home := _home():
        return home
    from platformdirs import user_data_dir

    return user_data_dir(_NAME, appauthor=False)


def _home() -> str:
    return os.path.expanduser(os.environ.get("CAMPO_MINADO_HOME", ""))
