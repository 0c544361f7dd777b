"""Takes the README's picture of the virtual board: `python -m tools.manual.screenshot`."""

import io
import sys
import threading
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from dokuztas.sim.parts import MemoryDisk
from dokuztas.virtual.realtime import VirtualBoard
from dokuztas.web.routes import routes_for
from dokuztas.web.server import Server

from .chromium import MISSING, chromium_path

PICTURE = Path(__file__).resolve().parents[2] / "docs" / "pictures" / "board.png"
# Black can close a mill, and has two to block.
PLACED = "d2 d6 f4 b4 f2 f6 b6 b2 g4 c4 d3"


def photograph(chromium: str) -> Image.Image:
    seconds = 0.0
    board = VirtualBoard(MemoryDisk(), clock=lambda: seconds)
    with board.hands() as hands:
        for point in PLACED.split():
            hands.tap(point)
    seconds = 2.5  # and there the clock stays, so the lights hold still
    with Server(0) as server, sync_playwright() as playwright:
        server.routes = routes_for(board)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 1180, "height": 690}, locale="en-GB")
        page.goto(server.address)
        page.wait_for_selector("#moves li")
        page.wait_for_timeout(1000)
        shot = page.screenshot()
        server.shutdown()
    return Image.open(io.BytesIO(shot)).convert("RGB")


def shrink(image: Image.Image) -> Image.Image:
    """To 256 colours, chosen to cover the small bright lights as well as the wide wood."""
    return image.quantize(palette=image.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=2))


if __name__ == "__main__":
    chromium = chromium_path()
    if not chromium:
        sys.exit(f"The picture was not taken, as {MISSING}.")
    shrink(photograph(chromium)).save(PICTURE, optimize=True)
