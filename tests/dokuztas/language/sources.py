"""The English that the catalogue must cover, found in the source."""

import ast
import re

from dokuztas.cli import TRANSLATED
from tests.platforms import ROOT

PACKAGE, FIRMWARE = ROOT / "tools" / "dokuztas", ROOT / "firmware" / "millboard"


def tree(path):
    return ast.parse(path.read_text("utf-8"))


def marked(module):
    """The calls whose first argument is a message."""
    for node in ast.walk(module):
        called = isinstance(node, ast.Call) and getattr(node.func, "id", None)
        if called in ("_", "typed") and isinstance(node.args[0], ast.Constant):
            yield node


def calls():
    return [call for path in sorted(PACKAGE.rglob("*.py")) for call in marked(tree(path))]


def messages():
    about = [ast.get_docstring(tree(PACKAGE / "commands" / f"{name}.py")) for name in TRANSLATED]
    return list(dict.fromkeys(about + [call.args[0].value for call in calls()]))


def texts(module):
    """Each string that is no docstring and is not marked, with a 7 for each field."""
    named = {
        node.targets[0].id: node.value.value
        for node in module.body
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Constant)
        if isinstance(node.targets[0], ast.Name)
    }
    skipped = {call.args[0] for call in marked(module)}
    for node in ast.walk(module):  # parents come first
        if isinstance(node, ast.Expr):
            skipped.add(node.value)
        elif isinstance(node, ast.JoinedStr):
            skipped.update(node.values)
            yield "".join(
                part.value
                if isinstance(part, ast.Constant)
                else str(named.get(getattr(part.value, "id", None), 7))
                for part in node.values
            )
        elif isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in skipped:
            yield node.value


def sentences(path):
    return [text for text in texts(tree(path)) if re.fullmatch(r"[\w'].* .* .*\.", text)]
