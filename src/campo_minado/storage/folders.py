"""Where the user's settings and games are kept."""

import os
import sys

FILE_NAME = "games.sqlite3"
VERSION = 4  # of that database: the number of steps in `schema.MIGRATIONS`
_NAME = "campo-minado"
_MAC_FOLDER = f"~/Library/Application Support/{_NAME}"
_MOUNTS = "/proc/self/mounts"
_NETWORK_TYPES = (
    "nfs nfs4 cifs smb3 smbfs afs ceph lustre gpfs beegfs glusterfs sshfs 9p vboxsf gfs2 ocfs2"
)


def config_folder() -> str:
    return _folder("config", "~/.config", "config.toml")


def data_folder() -> str:
    return _folder("data", "~/.local/share", FILE_NAME, f"{FILE_NAME}-wal", "choices.json")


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


def _folder(kind: str, on_linux: str, *files: str) -> str:
    if home := os.environ.get("CAMPO_MINADO_HOME"):
        return os.path.expanduser(home)
    # platformdirs would add a fifth to the game's start, so what XDG fixes for Linux is told here.
    if sys.platform == "linux" and "ANDROID_DATA" not in os.environ:
        base = os.environ.get(f"XDG_{kind.upper()}_HOME", "").strip()
        return os.path.join(base if os.path.isabs(base) else os.path.expanduser(on_linux), _NAME)
    import shutil

    import platformdirs

    folder = str(getattr(platformdirs, f"user_{kind}_dir")(_NAME, appauthor=False))
    # An older platformdirs ignored the XDG variables on macOS, so the files may have to follow.
    library = os.path.expanduser(_MAC_FOLDER)
    if sys.platform == "darwin" and not os.path.exists(os.path.join(folder, files[0])):
        for name in reversed(files):
            if folder != library and os.path.exists(old := os.path.join(library, name)):
                os.makedirs(folder, exist_ok=True)
                shutil.move(old, os.path.join(folder, name))
    return folder
