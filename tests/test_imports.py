"""Imports point one way, those for type checkers and those inside functions included."""

import ast
import graphlib
import importlib.util

import pytest

from .platforms import ROOT

PACKAGES = {"ninemen": "engine", "millboard": "firmware", "dokuztas": "tools"}
FILES = {
    ".".join(path.relative_to(ROOT / folder).with_suffix("").parts).removesuffix(".__init__"): path
    for package, folder in PACKAGES.items()
    for path in (ROOT / folder / package).rglob("*.py")
}


def imported_by(module):
    package = module if FILES[module].stem == "__init__" else module.rpartition(".")[0]
    found = set()
    for node in ast.walk(ast.parse(FILES[module].read_text("utf-8"))):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            base = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            named = [f"{base}.{alias.name}" for alias in node.names]
            found |= {name if name in FILES else base for name in named}
    return found & FILES.keys() - {module}


def test_no_import_goes_in_a_circle():
    graph = {module: imported_by(module) for module in FILES}
    assert len(list(graphlib.TopologicalSorter(graph).static_order())) == len(FILES)


@pytest.mark.parametrize(
    ("inner", "outer"),
    [
        ("ninemen", ("millboard", "dokuztas")),
        ("millboard", ("dokuztas",)),
        ("millboard.referee", ("millboard.storage", "millboard.output", "ninemen.search")),
        ("millboard.activities", ("millboard.app",)),
    ],
)
def test_what_is_inside_knows_nothing_of_what_is_round_it(inner, outer):
    known = {name for module in FILES if module.startswith(inner) for name in imported_by(module)}
    assert known
    assert [name for name in known if name.startswith(outer)] == []
