"""Running a long task on the tree a slice at a time, within a budget of nodes.

A task is a generator that yields when the slice is spent. Where slices end changes nothing else,
so the answer is the same for any size of slice.
"""

from .tree import Tree

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_CHORE = 7  # the work around one of the root's turns takes about as long as this many nodes
_NO_LIMIT = 1 << 29


class Slices:
    def __init__(self, tree: Tree) -> None:
        self.nodes = self.budget = 0
        self._tree = tree
        self._task: Iterator[None] | None = None
        self._left = self._limit = 0
        self._trying = False

    def begin(self, task: "Iterator[None] | None", budget: int) -> None:
        self._task, self.budget, self.nodes, self._trying = task, budget, 0, False

    def step(self, nodes: int) -> bool:
        """Work for about as long as `nodes` positions take. True when the task is done."""
        self._left = nodes if nodes > 0 else 1
        if self._task is not None and not (self._trying and self._keep_trying()):
            try:
                next(self._task)
            except StopIteration:
                self._task = None
        return self._task is None

    def slice_spent(self, chores: int = 1) -> bool:
        """Count some work outside the tree. If this returns True, the task should yield."""
        self._left -= chores * _CHORE
        return self._left <= 0

    def attempt(self, code: int, depth: int, alpha: int, beta: int) -> bool:
        """Search one turn. If this returns True, the task must yield, and `step` sees it through.

        Then the tree has the score, or None if the budget ran out. Depth 1 is never cut off.
        """
        self._tree.begin(code, depth, alpha, beta)
        self._limit = self.budget if depth > 1 else _NO_LIMIT
        self._left -= _CHORE
        return self._keep_trying()

    def _keep_trying(self) -> bool:
        tree, allowed = self._tree, self._limit - self.nodes
        if self._left > 0 and allowed > 0:
            room = self._left // tree.cost or 1
            visited = tree.run(allowed if allowed < room else room)
            self.nodes += visited
            self._left -= visited * tree.cost
            allowed -= visited
        self._trying = tree.score is None and allowed > 0
        return self._trying
