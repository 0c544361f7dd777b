"""A simulated board at the far end of a serial port, whose cable can be pulled."""

import json
import os
import select
import threading
from pathlib import Path

from dokuztas.virtual.realtime import VirtualBoard

from ...platforms import lacking


class Cable:
    def __init__(self, port, **settings):
        if not hasattr(os, "openpty"):
            lacking("this system has no pseudo-terminals")
        self.port, self.board, self.heard = str(port), VirtualBoard(pairs=settings), []
        self._pulled, self.hung = threading.Event(), False
        self.plug()

    def plug(self):
        ends = os.openpty()
        Path(self.port).symlink_to(os.ttyname(ends[1]))
        self._pulled.clear()
        self._thread = threading.Thread(target=self._carry, args=ends, daemon=True)
        self._thread.start()

    def pull(self):
        if not self._pulled.is_set():
            Path(self.port).unlink()
            self._pulled.set()
            self._thread.join()

    def _carry(self, near, far):
        unread = b""
        while not self._pulled.is_set():
            if select.select([near], [], [], 0.05)[0]:
                *lines, unread = (unread + os.read(near, 4096)).split(b"\n")
                for line in filter(None, (line.strip(b"\r\x02").decode() for line in lines)):
                    if self.hung:
                        continue
                    self.heard.append(line.split()[1])
                    os.write(near, json.dumps(self.board.exchange(line)).encode() + b"\n")
        os.close(near)
        os.close(far)
