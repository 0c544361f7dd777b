"""`dokuztas play` in the test's own process, to be stopped and started again at one address."""

from contextlib import ExitStack

from dokuztas.sim.parts import MemoryDisk

from ..virtual.desk import Desk
from .served import serving


def _gone():
    raise ConnectionError  # which ends a page's stream, as the end of the process would


class Program:
    def __init__(self):
        self._disk, self._running = MemoryDisk(), ExitStack()
        self._http_port = 0
        self.start()

    def start(self):
        self.desk = Desk(self._disk)
        self.server = self._running.enter_context(serving(self.desk, self._http_port))
        self._http_port = self.server.http_port

    def stop(self):
        self._running.close()
        self.desk.snapshot = _gone
        self.desk.close()
