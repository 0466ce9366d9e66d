"""Where the user's settings and games are kept."""

import os
import sys

FILE_NAME = "games.sqlite3"
VERSION = 4  # of that database: the number of steps in `schema.MIGRATIONS`
_NAME = "campo-minado"
_DATA_FILES = (FILE_NAME, "choices.json")
_MAC_BASE = "~/Library/Application Support"
_MOUNTS = "/proc/self/mounts"
_NETWORK_TYPES = (
    "nfs nfs4 cifs smb3 smbfs afs ceph lustre gpfs beegfs glusterfs sshfs 9p vboxsf gfs2 ocfs2"
)


def config_folder() -> str:
    return _folder("user_config_dir", "XDG_CONFIG_HOME", "~/.config", "config.toml")


def data_folder() -> str:
    return _folder("user_data_dir", "XDG_DATA_HOME", "~/.local/share", *_DATA_FILES)


def is_on_network(folder: str) -> bool:
    """Whether other machines may share it. On macOS, SQLite finds that out by itself."""
    path = os.path.realpath(folder)
    if sys.platform == "win32":
        return path.startswith("\\\\")  # `realpath` turns a mapped drive into its share
    try:
        with open(_MOUNTS, "rb") as file:
            mounts = [line.split()[1:3] for line in file]
    except OSError:
        return False
    # A space in a mount point is written \040. Of two mounts on one point, the later is seen.
    types = {point.decode("unicode_escape").encode("latin-1"): kind for point, kind in mounts}
    inside = os.fsencode(path) + b"/"
    above = [point for point in types if inside.startswith(point.rstrip(b"/") + b"/")]
    kind = types[max(above, key=len)].decode() if above else ""
    return kind.removeprefix("fuse.") in _NETWORK_TYPES.split()


def _folder(function: str, xdg_variable: str, xdg_default: str, *files: str) -> str:
    if home := os.environ.get("CAMPO_MINADO_HOME"):
        return os.path.expanduser(home)
    xdg_base = os.environ.get(xdg_variable, "").strip()
    moved = os.path.join(xdg_base, _NAME) if os.path.isabs(xdg_base) else None
    if sys.platform == "darwin":
        # Earlier releases asked platformdirs, which obeys the variable there only from 4.6.
        library = os.path.join(os.path.expanduser(_MAC_BASE), _NAME)
        return _holding(files, moved, library) if moved else library
    # Importing platformdirs takes a quarter of the game's start, so its answer for Linux, which
    # the XDG standard fixes, is given here. A test holds the two equal.
    if sys.platform == "linux" and "ANDROID_DATA" not in os.environ:
        return moved or os.path.join(os.path.expanduser(xdg_default), _NAME)
    import platformdirs

    return str(getattr(platformdirs, function)(_NAME, appauthor=False))


def _holding(files: tuple[str, ...], *folders: str) -> str:
    """The folder with the first of `files` that either has, or else the first folder."""
    for name in files:
        for folder in folders:
            if os.path.exists(os.path.join(folder, name)):
                return folder
    return folders[0]
