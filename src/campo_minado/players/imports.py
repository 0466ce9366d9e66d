"""What a bot's files import. The files are read, and never run."""

import ast
import os
import warnings
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from campo_minado.players.loading import is_module_name, split_spec

_OUR_PLAY = (
    "campo_minado.solver",
    "campo_minado.coach",
    "campo_minado.players.built_in",
    "campo_minado.players.specs",
    "campo_minado.make_player",
)


def parse(path: Path) -> ast.Module | None:
    """Return a file's syntax tree, or None. What is wrong with it is reported when it is loaded."""
    broken = (OSError, SyntaxError, ValueError, RecursionError, MemoryError)
    with suppress(*broken), warnings.catch_warnings(action="ignore"):
        return ast.parse(path.read_bytes()) if path.is_file() else None
    return None


def imported_modules(path: Path) -> set[str]:
    """Return the names of the modules that the file at `path` imports."""
    tree = parse(path)
    names: set[str] = set()
    for node in ast.walk(tree) if tree else ():
        if isinstance(node, ast.ImportFrom) and node.module:
            names.add(node.module)
        elif isinstance(node, ast.Import | ast.ImportFrom):
            names.update(alias.name for alias in node.names)
    return names


def borrowed_modules(spec: str, folders: Sequence[str] = ()) -> list[str]:
    """Return the parts of our solver and players that a Python bot, or a helper of it, imports."""
    home, _ = split_spec(spec)
    roots = [Path(folder) for folder in folders or ["."]]
    if is_module_name(home):
        files = _local_files(home, roots)
        names = {home}
    else:
        files = [roots[0] / os.path.expanduser(home)]
        names = set()
    for file in files:
        tree = parse(file)
        for name in _dotted_names(tree) if tree else ():
            names.add(name)
            found = _local_files(name, [file.parent, *roots])
            files += [helper for helper in dict.fromkeys(found) if helper not in files]
    return [ours for ours in _OUR_PLAY if any(f"{name}.".startswith(f"{ours}.") for name in names)]


def _dotted_names(tree: ast.Module) -> Iterator[str]:
    """Yield what a file imports, and any name of ours that it spells out, as for `import_module`.

    What it does only as a script, such as measuring itself against `best`, is left out.
    """
    for statement in tree.body:
        if isinstance(statement, ast.If) and "__main__" in ast.unparse(statement.test):
            continue
        for node in ast.walk(statement):
            match node:
                case ast.Import(names=aliases) | ast.ImportFrom(module=None, names=aliases):
                    yield from (alias.name for alias in aliases)
                case ast.ImportFrom(module=module, names=aliases):
                    yield from (f"{module}.{alias.name}" for alias in aliases)
                case ast.Attribute(value=ast.Name(id="campo_minado"), attr=name):
                    yield f"campo_minado.{name}"
                case ast.Constant(value=str(text)) if text.startswith(_OUR_PLAY):
                    yield text


def _local_files(name: str, roots: list[Path]) -> list[Path]:
    """Return the files under `roots` that importing the dotted `name` would run."""
    parts = name.split(".")
    if parts[0] == "campo_minado":
        return []
    stems = [root.joinpath(*parts[: end + 1]) for root in roots for end in range(len(parts))]
    paths = (path for stem in stems for path in (Path(f"{stem}.py"), stem / "__init__.py"))
    return list(filter(os.path.isfile, paths))
