"""The board assembled and exploded, drawn from the very sheets that are cut."""

import math

import drawsvg

from hardware import case, layers, sight, stone
from hardware.dimensions import XY, Dimensions
from hardware.draw import game
from hardware.draw.canvas import BURN, DISH, FAINT, WOOD, WOOD_EDGE, Canvas, pair, path_data
from hardware.shapes import Circle, Shape, Sheet, polar, rectangle, tidy


class Scene(Canvas):
    """Seen from the front right, from above."""

    def look(self, turn: float, tilt: float) -> None:
        self.cos, self.sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
        self.flat, self.up = math.sin(math.radians(tilt)), math.cos(math.radians(tilt))

    def place(self, at: XY, z: float) -> XY:
        x, y = at
        return x * self.cos + y * self.sin, (x * self.sin - y * self.cos) * self.flat - z * self.up

    def plane(self, z: float) -> str:
        turn = (self.cos, self.sin * self.flat, -self.sin, self.cos * self.flat, 0, -z * self.up)
        return f"matrix({' '.join(f'{tidy(value, 4):g}' for value in turn)})"

    def flat_shapes(self, shapes: list[Shape], z: float, colour: str) -> None:
        self.path(path_data(shapes), fill=colour, fill_rule="evenodd", transform=self.plane(z))

    def slab(
        self, shapes: list[Shape], z: float, height: float, face: str, side: str = WOOD_EDGE
    ) -> None:
        """The outline repeated upwards from z, which gives every hole its sides too."""
        outline = drawsvg.Path(path_data(shapes), fill_rule="evenodd")
        steps = math.ceil(height / 0.6)
        for step in range(steps + 1):
            plane = self.plane(z + height * step / steps)
            self.add(
                drawsvg.Use(outline, 0, 0, fill=side if step < steps else face, transform=plane)
            )

    def sheet(self, d: Dimensions, sheet: Sheet, z: float) -> None:
        self.slab(sheet.edges + sheet.holes, z, d.wood, WOOD)
        if sheet.engraved:
            self.flat_shapes(sheet.engraved, z + d.wood, BURN)
        if sheet.dishes:
            self.flat_shapes(sheet.dishes, z + d.wood, DISH)

    def walls(self, d: Dimensions, z: float) -> None:
        strips = case.strips(d, case.ports(d))
        for course in range(d.courses):
            shapes = [
                s for strip in strips if strip.course == course for s in (strip.edge, *strip.holes)
            ]
            self.slab(shapes, z + course * d.wood, d.wood, WOOD, (WOOD_EDGE, "#8d653d")[course % 2])

    def stone(self, d: Dimensions, at: XY, z: float, colour: str) -> None:
        radius = d.stone.diameter / 2
        self.path(
            path_data([Circle(at, 2 * radius).moved(2, 0)]), opacity=0.3, transform=self.plane(z)
        )
        x, y = self.place(at, z + stone.centre_height(d.stone))
        self.dot((x, y), radius, fill=colour)
        self.dot((x - 1.5, y - 1.8), radius * 0.72, fill="#fff", opacity=0.08)
        self.dot((x - 3.4, y - 4.2), radius * 0.2, fill="#fff", opacity=0.4)

    def buttons(self, d: Dimensions, z: float) -> None:
        for at in d.buttons.values():
            self.slab([Circle(at, 17.5)], z, 2, "#35302c", "#151311")
            self.slab([Circle(at, 11)], z + 2, 3, "#4d4742", "#151311")


def assembled(d: Dimensions, sheets: dict[str, Sheet]) -> str:
    scene = Scene(
        -0.68 * d.size, -0.56 * d.size, 1.36 * d.size, 1.04 * d.size, "The finished board"
    )
    scene.look(20, 46)
    scene.slab(sheets["base"].edges, 0, d.wood, WOOD)
    scene.walls(d, d.wood)
    z = d.wood + d.room
    scene.slab(sheets["deck"].edges, z, 3 * d.wood, WOOD_EDGE)
    z += 3 * d.wood
    scene.sheet(d, sheets["top"], z)
    z += d.wood
    now = game.moment(d.ring.leds)
    for name, window in sight.rings(d).items():
        for colour, shapes in game.glow(window, d.points[name], now.pixels[name]):
            scene.flat_shapes(shapes, z, colour)
    scene.flat_shapes([Circle(at, 5.6) for at in d.screws], z, "#b8902f")
    scene.buttons(d, z)
    for name, colour in now.stones.items():
        scene.stone(d, d.points[name], z, colour)
    return scene.svg()


def exploded(d: Dimensions, sheets: dict[str, Sheet]) -> str:
    step = 0.36 * d.size
    scene = Scene(-0.68 * d.size, -2.85 * d.size, 1.86 * d.size, 3.15 * d.size, "The layers")
    scene.look(20, 21)
    points, ring = list(d.points.values()), d.ring

    def label(words: str, z: float, at: XY = (d.size / 2, d.size / 2)) -> None:
        (x, y), right = scene.place(at, z), 0.69 * d.size
        scene.path(f"M{pair((x + 4, y))}H{tidy(right - 4)}", stroke=FAINT, stroke_width=0.6)
        name, _, job = words.partition(": ")
        scene.text(name, (right, y), d.size / 30, font_weight="bold")
        scene.text(job, (right, y + d.size / 22), d.size / 37)

    scene.sheet(d, sheets["base"], 0)
    for fitting in case.fittings(d).values():
        colour = "#f4f4f0" if "board" in fitting.name else "#33302d"
        scene.slab([rectangle(fitting.at, *fitting.size)], d.wood, 5, colour, "#777")
    label("base: carries the electronics", 0)
    scene.walls(d, 0.7 * step)
    label(
        f"walls: {d.courses} courses of strips, with\nthe sockets, switch and piezo",
        0.7 * step + d.room,
    )
    scene.sheet(d, layers.deck(d), 1.8 * step)
    label("deck: slots for the wires", 1.8 * step)
    scene.sheet(d, sheets["spacer"], 2.8 * step)
    label("spacer: with the lower pucks", 2.8 * step)

    z = 3.75 * step
    rings: list[Shape] = [Circle(at, size) for at in points for size in (ring.outer, ring.inner)]
    scene.slab(rings, z, 1.6, "#222", "#000")
    leds = [polar(ring.led_circle / 2, angle, at) for at in points for angle in d.led_angles]
    scene.flat_shapes([Circle(at, 5) for at in leds], z + 2, "#fff6d6")
    scene.slab([rectangle(at, 4, 3.2) for at in points], z, 1.5, "#444", "#000")
    label(f"rings and sensors: {ring.leds} LEDs round each sensor", z, (3.4 * d.pitch, 3 * d.pitch))

    scene.sheet(d, sheets["wells"], 4.7 * step)
    label("wells: with the sensor pockets", 4.7 * step)
    scene.slab([Circle(at, d.well) for at in points], 5.65 * step, 0.6, "#e8f0f5", "#93a5b1")
    label("diffusers: discs of matt film", 5.65 * step, (3.4 * d.pitch, 3 * d.pitch))
    scene.sheet(d, sheets["top"], 6.6 * step)
    scene.buttons(d, 6.6 * step + d.wood)
    label("top: dishes, lines and buttons", 6.6 * step)
    inlays = [arc for at in points for arc in layers.windows(d, at)]
    scene.slab(inlays, 7.5 * step, d.wood, "#f7f5ef", "#b9b6ae")
    label("inlays: opal, flush in the windows", 7.5 * step, (3.4 * d.pitch, 3 * d.pitch))
    return scene.svg()
