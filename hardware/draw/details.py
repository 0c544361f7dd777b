"""Close-ups for the build guide: a point and a stone in section, a sensor, and the poles."""

from hardware import layers, stone
from hardware.dimensions import ELEMENT_HEIGHT, XY, Dimensions, Stone
from hardware.draw.canvas import (
    BLACK_STONE,
    FAINT,
    INK,
    PAPER,
    RED_STONE,
    WIRES,
    WOOD,
    WOOD_EDGE,
    Canvas,
    pair,
)

STEEL = "#8b8f94"


def _note(picture: Canvas, words: str, at: XY, to: XY, size: float = 1.5) -> None:
    right = to[0] > at[0]
    picture.line([at, to], INK, size / 16)
    picture.dot(at, size / 7, fill=INK)
    picture.text(
        words, (to[0] + (0.4 if right else -0.4) * size, to[1]), size, "start" if right else "end"
    )


def _stone(picture: Canvas, one: Stone, at: XY, colour: str, down: str) -> None:
    """In section, with its felt resting on `at`."""
    x, y = at[0], at[1] - one.felt
    half = stone.profile(one)
    outline = [(x + r, y - z) for r, z in half] + [(x - r, y - z) for r, z in reversed(half)]
    picture.path("M" + "L".join(map(pair, outline)) + "Z", fill=colour)
    foot, magnet = one.foot / 2, one.magnet
    picture.box((x - foot, y), (2 * foot, one.felt), fill="#3d7a4d")
    for n, pole in enumerate((down, "NS".replace(down, ""))):
        top = y - one.floor - magnet.height * (n + 1) / 2
        picture.box(
            (x - magnet.diameter / 2, top),
            (magnet.diameter, magnet.height / 2),
            fill={"N": "#c9ccd1", "S": "#7d828a"}[pole],
        )
        picture.text(pole, (x, top + magnet.height / 4), 1.3, "middle", font_weight="bold")


def section(d: Dimensions) -> str:
    """Through one point, front to the left."""
    wood, ring, reach = d.wood, d.ring, d.well / 2 + 5
    picture = Canvas(-reach - 22, -21, 2 * reach + 46, 4 * wood + 33, "One point in section")
    (inner, outer), puck, well = d.window_radii, d.puck / 2, d.well / 2
    hole = (-layers.LEG_OFFSET - layers.LEG_HOLE / 2, -layers.LEG_OFFSET + layers.LEG_HOLE / 2)
    slot = ring.inner / 2 + 0.3
    cuts = {
        "top": [-outer, -inner, inner, outer],
        "wells": [-well, -puck, hole[0], layers.POCKET / 2, puck, well],
        "spacer": [-well, -puck, *hole, puck, well],
        "deck": [-well, -slot, *hole, slot, well],
    }
    for name, edges in cuts.items():
        y, ends = d.depth(name), [-reach, *edges, reach]
        for left, right in zip(ends[::2], ends[1::2], strict=True):
            picture.box(
                (left, y), (right - left, wood), fill=WOOD, stroke=WOOD_EDGE, stroke_width=0.12
            )
        picture.text(name, (-reach - 1, y + wood / 2), 1.6, "end", font_weight="bold")
    picture.box((-d.seat / 2, -0.1), (d.seat, d.dish + 0.1), fill=PAPER)
    for x in (-outer, inner):
        picture.box((x, 0), (outer - inner, wood), fill="#eceae4", stroke=FAINT, stroke_width=0.1)
    deck, seat = d.depth("deck"), d.depth("spacer")
    for side in (-1, 1):
        x = side * ring.led_circle / 2
        beam = [
            (x - 1.5, deck - ring.height),
            (x - 3.5, -4),
            (x + 3.5, -4),
            (x + 1.5, deck - ring.height),
        ]
        picture.line(beam, "none", fill="#ff4020", opacity=0.25)
        board = (ring.outer - ring.inner) / 2
        picture.box(
            (side * (ring.outer + ring.inner) / 4 - board / 2, deck - 1.6),
            (board, 1.6),
            fill="#222",
        )
        picture.box(
            (x - 2.5, deck - ring.height),
            (5, ring.height - 1.6),
            fill="#fffbe8",
            stroke=FAINT,
            stroke_width=0.1,
        )
        picture.line([(x, deck), (x, deck + wood + 5)], WIRES["red" if side < 0 else "green"], 0.9)
    picture.line([(0.3 - well, wood + 0.1), (well - 0.3, wood + 0.1)], "#4d9fd6", 0.25)
    leg = seat - ELEMENT_HEIGHT["TO-92"] + 0.2
    picture.line(
        [(0, leg), (-layers.LEG_OFFSET, leg), (-layers.LEG_OFFSET, leg + 12.5)], STEEL, 0.45
    )
    picture.box((-1.6, seat - 1.5), (3.2, 1.5), fill="#222")
    _stone(picture, d.stone, (0, d.dish), RED_STONE, "S")
    right, left = reach + 2, -reach - 1
    _note(picture, "magnet", (4, -3), (right, -9))
    _note(picture, "opal inlay", (outer - 1, 1), (right, -2))
    _note(picture, "dish", (d.seat / 2 - 1, d.dish), (right, -5.5))
    _note(picture, "diffuser", (well - 1, wood + 0.1), (right, wood - 1))
    _note(picture, "ring, LEDs up", (ring.outer / 2 - 0.4, deck - 0.8), (right, deck - 2))
    _note(picture, "pucks", (puck - 3, seat + 1), (right, deck + wood + 3))
    _note(picture, "sensor, marked\nface up", (1, seat - 0.7), (right, deck + wood + 7))
    _note(
        picture,
        "legs, towards the\nfront edge (row 1)",
        (-layers.LEG_OFFSET, deck + wood + 3),
        (left, deck + wood + 7),
    )
    return picture.svg()


def sensor() -> str:
    picture = Canvas(0, 0, 110, 44, "A sensor's legs, and the joints at one point")
    picture.text("Marked face towards you", (17, 3), 2, "middle", font_weight="bold")
    picture.box((12, 7), (10, 8), rx=0.6, fill="#222")
    picture.box((13.4, 7), (7.2, 8), fill="#3a3a3a")
    picture.text("text", (17, 11), 1.8, "middle", fill="#ddd")
    for n, (name, shade) in enumerate((("VCC", "orange"), ("GND", "black"), ("OUT", "yellow"))):
        x = 17 + 3.2 * (n - 1)
        picture.line([(x, 15), (x, 29), (17 + 7 * (n - 1), 33)], STEEL, 0.9, stroke_linecap="butt")
        picture.dot((17 + 7 * (n - 1), 33), 1.1, fill=WIRES[shade])
        picture.text(f"{n + 1}\n{name}", (17 + 7 * (n - 1), 36.5), 1.9, "middle")
    picture.line([(9, 21.5), (25, 21.5)], INK, 0.15, stroke_dasharray="0.8 0.6")
    picture.text("bend away from\nyou, 2.5 mm\nfrom the body", (26, 19.5), 1.5)

    picture.text("Under the deck, at every point", (76, 3), 2, "middle", font_weight="bold")
    picture.box((45, 7), (62, 3), fill=WOOD, stroke=WOOD_EDGE, stroke_width=0.15)
    pins = (("VCC", "orange", 52, 30), ("GND", "black", 58, 25), ("OUT", "yellow", 64, 0))
    pins += (
        ("DI", "green", 80, 0),
        ("5V", "red", 87, 30),
        ("GND", "black", 94, 25),
        ("DO", "green", 101, 0),
    )
    for _, shade, x, through in pins:
        if through:
            left, right = (45, 68) if x < 70 else (82, 107)
            picture.line([(left, through), (right, through)], WIRES[shade], 0.6 if x < 70 else 1.1)
    for name, shade, x, through in pins:
        picture.text(name, (x, 8.5), 1.7, "middle")
        end = (x, through or 19)
        away = end if through else (x + (-5 if name == "DI" else 5), 19)
        for ink, width in ("#fff", 1.4), (WIRES[shade], 0.6):
            picture.line([(x, 10.8), (x, end[1] - 2)], ink, width)
        picture.line([(x, 10.3), end, away], WIRES[shade], 0.6)
        if through or name == "DI":
            picture.dot(end, 1, fill=WIRES[shade])
    picture.line([(52, 30), (58, 25)], STEEL, 0.35)
    picture.dot((55, 27.5), 1.4, fill="#e8a23c")
    picture.text("100 nF", (57.5, 27.8), 1.5)
    picture.text(
        "A dot is a joint. Power passes\non to the next sensor; OUT\ngoes to the main board.",
        (45, 35),
        1.6,
    )
    picture.text(
        "Ring: thin tails join the thick wires,\n"
        "which pass on to the next point.\nDO goes to the next ring's DI.",
        (75, 35),
        1.6,
    )
    return picture.svg()


def stones(one: Stone) -> str:
    picture = Canvas(0, 0, 120, 40, "The stones, and how to find the poles")
    picture.text("1  Stack them; mark each top", (3, 3), 1.9, font_weight="bold")
    for n in range(5):
        y = 12 + 3.2 * n + 4 * (n > 0)
        picture.box((8, y), (12, 3), fill="#55585d")
        if n < 2:
            picture.box((12, y - 0.4), (4, 0.8), fill="#f2cf1d")
    picture.text("Every top face in a stack\nis the same pole.", (3, 35), 1.6)

    picture.text("2  Ask a compass", (39, 3), 1.9, font_weight="bold")
    picture.dot((47, 20), 8, fill="#f7f7f7", stroke=INK, stroke_width=0.3)
    picture.line([(47, 18.8), (54, 20), (47, 21.2)], "none", fill="#d62718")
    picture.line([(47, 18.8), (40, 20), (47, 21.2)], "none", fill="#aaa")
    for x, pole, shade in (60, "S", "#7d828a"), (62, "N", "#c9ccd1"):
        picture.box((x, 14), (2, 12), fill=shade)
        picture.text(pole, (x + 1, 20), 1.6, "middle", font_weight="bold")
    picture.text("The end that points north\nturns to the south pole.", (39, 35), 1.6)

    picture.text("3  Seal them in", (74, 3), 1.9, font_weight="bold")
    _stone(picture, one, (84, 29), RED_STONE, "S")
    _stone(picture, one, (107, 29), BLACK_STONE, "N")
    picture.text("red: south down", (84, 32), 1.6, "middle")
    picture.text("black: north down", (107, 32), 1.6, "middle")
    pause = f"Pause the print when it is {stone.pause_height(one):g} mm high."
    picture.text(pause, (74, 37), 1.6)
    return picture.svg()
