"""The rules of `docs/architecture.md` that import-linter cannot state."""

import ast
from pathlib import Path

import campo_minado

SOURCE = Path(campo_minado.__file__).parent


def own_imports(node):
    return [
        found
        for found in ast.walk(node)
        if isinstance(found, ast.ImportFrom) and found.module.startswith("campo_minado")
    ]


def trees():
    for path in SOURCE.rglob("*.py"):
        yield path.relative_to(SOURCE), ast.parse(path.read_text("utf-8"))


def test_the_top_level_stays_short():
    entries = [path for path in SOURCE.glob("[a-z]*") if path.name != "py.typed"]
    assert len(entries) <= 14


def test_a_folder_is_used_through_its_front_door():
    ways_round = []
    for path, tree in trees():
        for found in own_imports(tree):
            _, *parts = found.module.split(".")
            if parts and parts[0] != path.parts[0]:
                files = [SOURCE.joinpath(*parts, f"{name.name}.py") for name in found.names]
                if len(parts) > 1 or any(file.name in _listing(file) for file in files):
                    ways_round.append(f"{path}:{found.lineno}")
    assert ways_round == []


def _listing(file):
    """By name, since some file systems take `View.py` for `view.py`."""
    return [other.name for other in file.parent.glob("*.py")]


def test_few_imports_stand_inside_functions():
    functions = (n for _, tree in trees() for n in ast.walk(tree) if isinstance(n, ast.FunctionDef))
    assert len({found for function in functions for found in own_imports(function)}) <= 25
