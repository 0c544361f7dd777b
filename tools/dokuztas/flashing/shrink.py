"""Takes out of the source what would only fill a Pico's heap. Every line keeps its number.

MicroPython keeps each name, and each constant in every module that imports it. So whole numbers
are written in where their names stood, and the imports for type checkers are dropped.
"""

import ast
from collections import Counter
from collections.abc import Iterator, Mapping

Edit = tuple[ast.expr | ast.stmt, str]
_ARITHMETIC = (ast.Constant, ast.Name, ast.BinOp, ast.UnaryOp, ast.operator, ast.unaryop, ast.Load)


def shrunk(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """`sources` is the whole program, by paths such as `ninemen/board.py`."""
    modules: dict[str, _Module] = {}
    for path, source in sources.items():
        try:
            module = _Module(path, source, modules)
        except (SyntaxError, ValueError):
            return dict(sources)  # the compiler will say what is wrong
        modules[module.name] = module
    while sum(module.learn() for module in modules.values()):
        pass
    needed = {name for module in modules.values() for name in module.needed_names()}
    return {module.path: module.edited(needed) for module in modules.values()}


class _Module:
    def __init__(self, path: str, source: bytes, modules: "Mapping[str, _Module]") -> None:
        self.path, self._source, self._modules = path, source, modules
        self.name = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        self.numbers: dict[str, int] = {}  # its own constants, and those that it imports
        self._tree = ast.parse(source)
        self._nodes = list(ast.walk(self._tree))
        self._imports: dict[str, tuple[str, str]] = {}  # the module and the name that each is from
        bound: Counter[str] = Counter()
        for node in self._nodes:
            if isinstance(node, ast.ImportFrom):
                parts = path.split("/")[: -node.level] if node.level else []
                origin = ".".join([*parts, node.module] if node.module else parts)
                for alias in node.names:
                    self._imports[alias.asname or alias.name] = origin, alias.name
                    bound[alias.asname or alias.name] += 1
            elif isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
                bound[node.id] += 1
            elif isinstance(node, ast.arg):
                bound[node.arg] += 1
        self._constants = {name for name, times in bound.items() if times == 1 and name.isupper()}

    def learn(self) -> int:
        """Works out what constants it can, and says how many are new."""
        known = len(self.numbers)
        for name, (origin, original) in self._imports.items():
            numbers = self._modules[origin].numbers if origin in self._modules else {}
            if name in self._constants and original in numbers:
                self.numbers[name] = numbers[original]
        for statement in self._tree.body:
            for name, value in _assignments(statement):
                if name in self._constants and (number := self._evaluate(value)) is not None:
                    self.numbers[name] = number
        return len(self.numbers) - known

    def _evaluate(self, value: ast.expr) -> int | None:
        if not all(isinstance(node, _ARITHMETIC) for node in ast.walk(value)):
            return None
        try:
            number = eval(ast.unparse(value), {"__builtins__": {}}, self.numbers)
        except (NameError, ArithmeticError, TypeError):
            return None
        return number if type(number) is int and abs(number) < 1 << 30 else None

    def _number(self, node: ast.AST) -> int | None:
        """What `NAME` or `module.NAME` stands for."""
        if isinstance(node, ast.Name):
            return self.numbers.get(node.id)
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            module = self._modules.get(".".join(self._imports.get(node.value.id, ())))
            return module.numbers.get(node.attr) if module else None
        return None

    def needed_names(self) -> Iterator[str]:
        """Those that may be looked up as the program runs, in a way that cannot be followed."""
        for node in self._nodes:
            if isinstance(node, ast.Attribute) and self._number(node) is None:
                yield node.attr
            elif isinstance(node, ast.Constant) and isinstance(node.value, str):
                yield node.value  # as in `__all__`
            elif isinstance(node, ast.JoinedStr):  # left alone: Python 3.11 misplaces its parts
                for part in ast.walk(node):
                    yield getattr(part, "id", "") or getattr(part, "attr", "")
        for name, (origin, original) in self._imports.items():
            if name != original or name not in self._constants:
                yield from (name, original) if origin in self._modules else ()

    def edited(self, needed: set[str]) -> bytes:
        lines = self._source.splitlines(keepends=True)
        edits = self._edits(self._tree, self.numbers.keys() - needed)
        for node, text in sorted(edits, key=lambda e: (e[0].lineno, e[0].col_offset), reverse=True):
            first, last = node.lineno - 1, (node.end_lineno or 0) - 1
            line = lines[first][: node.col_offset] + text.encode()
            line += lines[last][node.end_col_offset :]
            lines[first : last + 1] = [line] + [b"\n"] * (last - first)
        return b"".join(lines)

    def _edits(self, node: ast.AST, dropped: set[str]) -> Iterator[Edit]:
        if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
            yield (node.test, "False") if node.orelse else (node, "pass")
        elif isinstance(node, ast.ImportFrom):
            kept = [alias for alias in node.names if alias.name not in dropped]
            if kept != node.names:
                fewer = ast.ImportFrom(node.module, kept, node.level)
                yield node, ast.unparse(fewer) if kept else "pass"
        elif isinstance(node, ast.Assign) and self._is_spent(node, dropped):
            yield node, "pass"
        elif isinstance(node, ast.Name | ast.Attribute) and self._number(node) is not None:
            if isinstance(node.ctx, ast.Load):
                yield node, f"({self._number(node)})"
        elif isinstance(node, ast.Name) and node.id == "TYPE_CHECKING":
            yield node, "False"
        elif not isinstance(node, ast.JoinedStr):
            for child in ast.iter_child_nodes(node):
                yield from self._edits(child, dropped)

    def _is_spent(self, statement: ast.Assign, dropped: set[str]) -> bool:
        names = {name for name, _ in _assignments(statement)}
        return bool(names) and names <= dropped | {"TYPE_CHECKING"}


def _assignments(statement: ast.stmt) -> list[tuple[str, ast.expr]]:
    """The pairs of `A = 1` or `A, B = 1, 2`."""
    if not isinstance(statement, ast.Assign) or len(statement.targets) > 1:
        return []
    names, values = [statement.targets[0]], [statement.value]
    if isinstance(names[0], ast.Tuple) and isinstance(values[0], ast.Tuple):
        names, values = names[0].elts, values[0].elts
    plain = [name.id for name in names if isinstance(name, ast.Name)]
    return list(zip(plain, values, strict=True)) if len(plain) == len(names) == len(values) else []
