"""The classes in a student's files that may be the bot. The files are read, and never run."""

import ast
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from campo_minado.players.built_in import LADDER
from campo_minado.players.imports import parse

_BUILT_IN_CLASSES = {player.__name__ for player in LADDER.values()}
_TEST_FILE = re.compile(r"(^|/)(tests/|(test_[^/]*|[^/]*_test|conftest)\.py$)")
_DRAFT_WORDS = {"old", "backup", "copy", "example", "examples", "test", "tests"}
_DRAFT_WORDS |= {"antigo", "velho", "copia", "cópia", "exemplo", "exemplos", "teste", "testes"}


class Candidate(NamedTuple):
    """A class that has a method `choose`, or a file that seems to hold one and does not parse."""

    file: Path  # within the student's folder
    class_name: str = ""
    fits: bool = True  # unless it seems to be a helper, or abstract
    is_base: bool = False  # of another of the student's classes
    lines: int = 0  # those of its bases included

    @property
    def label(self) -> str:
        return f"{self.file.as_posix()}:{self.class_name}".removesuffix(":")

    @property
    def is_meant(self) -> bool:
        """Whether it seems to be meant as a bot. One in `bot.py` is, even if it is faulty."""
        return self.fits or (self.file.name.lower() == "bot.py" and not self.is_base)

    @property
    def is_draft(self) -> bool:
        return bool(_words(self.file) & _DRAFT_WORDS)


def find_candidates(folder: Path, files: list[Path]) -> list[Candidate]:
    """Return the candidates in `folder`'s Python `files`, the likeliest first."""
    paths = (file.relative_to(folder) for file in files)
    trees = {path: parse(folder / path) for path in paths if not _TEST_FILE.search(path.as_posix())}
    classes = [
        (file, node) for file, tree in trees.items() if tree for node in _top_level_classes(tree)
    ]
    nodes = [node for _, node in classes]
    lineages = {node: _lineage(node, nodes) for node in nodes}
    bases = {base for lineage in lineages.values() for base in lineage[1:]}
    candidates = [
        Candidate(
            file,
            node.name,
            fits=_is_usable(lineages[node]),
            is_base=node in bases,
            lines=sum((part.end_lineno or 0) - part.lineno for part in lineages[node]),
        )
        for file, node in classes
        if _method("choose", lineages[node]) or _extends_built_in(lineages[node])
    ]
    broken = [file for file, tree in trees.items() if tree is None]
    candidates += [Candidate(file, fits=_mentions_choose(folder / file)) for file in broken]
    return sorted(candidates, key=_unlikeliness)


def _unlikeliness(candidate: Candidate) -> tuple[int, ...]:
    return (
        not candidate.is_meant,
        candidate.is_draft,
        candidate.file.name.lower() != "bot.py",
        not candidate.fits,
        candidate.is_base,
        len(candidate.file.parts),
        -candidate.lines,
    )


def _words(file: Path) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", str(file).lower()))


def _mentions_choose(file: Path) -> bool:
    with suppress(OSError):
        return b"choose" in file.read_bytes().replace(b"\0", b"")  # in UTF-16 too
    return False


def _top_level_classes(tree: ast.Module) -> list[ast.ClassDef]:
    """Return a file's classes, with each base that was imported `as` under its own name."""
    aliases = {node.asname: node.name for node in ast.walk(tree) if isinstance(node, ast.alias)}
    classes = {node.name: node for node in tree.body if isinstance(node, ast.ClassDef)}
    for node in classes.values():
        for base in node.bases:
            if isinstance(base, ast.Name):
                base.id = aliases.get(base.id, base.id)
    return list(classes.values())


def _base_names(node: ast.ClassDef) -> set[str]:
    return set(map(_name, node.bases))


def _lineage(node: ast.ClassDef, classes: list[ast.ClassDef]) -> list[ast.ClassDef]:
    """Return `node`, and then those of `classes` that it inherits from, going by their names."""
    lineage = [node]
    for heir in lineage:
        names = _base_names(heir)
        lineage += [other for other in classes if other.name in names and other not in lineage]
    return lineage


def _extends_built_in(lineage: list[ast.ClassDef]) -> bool:
    return any(_base_names(node) & _BUILT_IN_CLASSES for node in lineage)


def _method(name: str, lineage: list[ast.ClassDef]) -> ast.FunctionDef | None:
    methods = (part for node in lineage for part in node.body if isinstance(part, ast.FunctionDef))
    return next((method for method in methods if method.name == name), None)


def _is_usable(lineage: list[ast.ClassDef]) -> bool:
    """Whether a class seems to be built from an `rng` alone, and to have a real `choose`."""
    if choose := _method("choose", lineage):
        is_abstract = any(_name(mark) == "abstractmethod" for mark in choose.decorator_list)
        answers = any(
            isinstance(part, ast.Return | ast.Yield | ast.YieldFrom) for part in ast.walk(choose)
        )
        if is_abstract or not answers:
            return False
    if init := _method("__init__", lineage):
        arguments = len(init.args.posonlyargs + init.args.args)
        required = arguments - len(init.args.defaults)
        return required <= 2 and (arguments >= 2 or init.args.vararg is not None)
    return _extends_built_in(lineage) or any(node.decorator_list for node in lineage)  # a dataclass


def _name(node: ast.expr) -> str:
    return ast.unparse(node).rpartition(".")[2]
