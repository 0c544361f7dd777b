"""Replaces private names and those of arguments by a few that are used over and over.

MicroPython keeps each different name for good, and looks each one up as a module loads. Every
line stays put, so a traceback still leads to the source, though a function in it may be `_12`.
"""

import ast
import builtins
import re
from collections.abc import Iterator, Mapping
from itertools import count

# Names that MicroPython has built in, which cost neither heap nor a look-up.
_FREE = (  # noqa: SIM905
    "append args bytecode clear close copy count end endswith extend find format get index insert "
    "isalpha isdigit islower isspace isupper items join key keys little lower lstrip main popitem "
    "pop read readinto readline remove replace reverse rfind rindex rsplit rstrip send sep sort "
    "setdefault split start startswith step stop strip throw update upper value values write"
).split()
# A program on the Pico may pass its arguments by name.
_PUBLIC = re.compile(r"ninemen/(search/(__init__|root)|\w+)\.py")


def renamed(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """`sources` is the whole program, by paths such as `ninemen/board.py`."""
    try:
        trees = {path: ast.parse(source) for path, source in sources.items()}
    except (SyntaxError, ValueError):
        return dict(sources)  # the compiler will say what is wrong
    fixed = {name for tree in trees.values() for name in _fixed_names(tree)}
    program = {}
    for family in _families(trees):
        private = {name for path in family for name in _private_names(trees[path])}
        spare = (name for n in count() if (name := f"_{n}") not in private | fixed)
        short = dict(zip(sorted(private - fixed), spare, strict=False))
        for path in family:
            arguments = {} if _PUBLIC.match(path) else _arguments(trees[path], fixed)
            program[path] = _edited(sources[path], trees[path], arguments | short)
    return {path: program[path] for path in sources}


def _fixed_names(tree: ast.Module) -> Iterator[str]:
    """Those that are also spelled where they cannot be changed, or cannot be followed."""
    for node in ast.walk(tree):
        if isinstance(node, ast.JoinedStr):  # Python 3.11 misplaces its parts
            yield from (_name(part) for part in ast.walk(node))
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield "_" + node.value.removeprefix("_")  # for `getattr`, which may add the mark
        elif isinstance(node, ast.keyword):
            yield node.arg or ""
        elif isinstance(node, ast.Attribute) and ast.unparse(node.value) != "self":
            yield node.attr if node.attr.startswith("_") else ""
        elif isinstance(node, ast.Global | ast.Nonlocal):
            yield from node.names
        elif not isinstance(node, ast.FunctionDef):
            yield from (name for name in _declared(node) if name.startswith("_"))


def _declared(node: ast.AST) -> list[str]:
    """What a `def`, `class`, `import` or `except` names."""
    names = (getattr(node, field, None) for field in ("name", "asname"))
    return [name for name in names if isinstance(name, str)]


def _name(node: ast.AST) -> str:
    if isinstance(node, ast.Attribute):
        return node.attr
    if isinstance(node, ast.FunctionDef):
        return node.name
    return node.id if isinstance(node, ast.Name) else node.arg if isinstance(node, ast.arg) else ""


def _private_names(tree: ast.Module) -> set[str]:
    names = {_name(node) for node in ast.walk(tree)}
    return {name for name in names if name[:1] == "_" and name[1:2].isalnum()}


def _families(trees: Mapping[str, ast.Module]) -> list[set[str]]:
    """Modules whose classes may share an instance, and so must agree on its names."""
    families: list[tuple[set[str], set[str]]] = []  # their paths, and their classes
    for path, tree in trees.items():
        paths, classes = {path}, set[str]()
        for node in ast.walk(tree):
            if isinstance(node, ast.ClassDef):
                classes |= {node.name, *map(_name, node.bases)}
        for kin in [family for family in families if family[1] & classes]:
            families.remove(kin)
            paths, classes = paths | kin[0], classes | kin[1]
        families.append((paths, classes))
    return [paths for paths, _ in families]


def _arguments(tree: ast.Module, fixed: set[str]) -> dict[str, str]:
    """New names for those that the module has only as arguments and locals."""
    nodes = list(ast.walk(tree))
    kept = fixed | {"self", *dir(builtins)} | {name for node in nodes for name in _declared(node)}
    kept |= {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    for scope in nodes:
        for statement in scope.body if isinstance(scope, ast.Module | ast.ClassDef) else ():
            if not isinstance(statement, ast.FunctionDef | ast.ClassDef):
                kept |= {_name(node) for node in ast.walk(statement)}
    used = kept | {_name(node) for node in nodes}
    names = {node.arg for node in nodes if isinstance(node, ast.arg)} - kept
    return dict(zip(sorted(names), (name for name in _FREE if name not in used), strict=False))


def _edited(source: bytes, tree: ast.Module, names: Mapping[str, str]) -> bytes:
    places = []
    for node in ast.walk(tree):
        if isinstance(node, ast.expr | ast.arg | ast.FunctionDef) and _name(node) in names:
            if isinstance(node, ast.Attribute):
                line, column = node.end_lineno or 0, (node.end_col_offset or 0) - len(node.attr)
            elif isinstance(node, ast.FunctionDef):
                line, column = node.lineno, node.col_offset + len("def ")
            else:
                line, column = node.lineno, node.col_offset
            places.append((line - 1, column, _name(node)))
    lines = source.splitlines(keepends=True)
    for at, column, name in sorted(places, reverse=True):
        lines[at] = lines[at][:column] + names[name].encode() + lines[at][column + len(name) :]
    return b"".join(lines)
