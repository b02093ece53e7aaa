"""The real editor on Xvfb, worked with the mouse and the keys."""

import math
import time
from pathlib import Path

from game_client import Client
from programs import Argument

SCREEN = (1920, 1080)


class Editor(Client):
    """Drives the editor. Positions are given as if the window were 1280 by 720 pixels."""

    def __init__(
        self, environment: dict[str, str], folder: Path, *options: Argument, height: int = 480
    ) -> None:
        self.size = (height * 16 // 9, height)
        size = "{}x{}".format(*self.size)
        super().__init__(environment, "--edit", folder, "--size", size, *options)

    def await_picture(self) -> None:
        self.expect("^Picture: up to date")

    def point_at(self, x: float, y: float) -> None:
        scale = self.size[1] / 720
        corner = [(screen - own) // 2 for screen, own in zip(SCREEN, self.size)]
        self.xdotool("mousemove", round(corner[0] + x * scale), round(corner[1] + y * scale))

    def click(self, x: float, y: float) -> None:
        self.point_at(x, y)
        self.xdotool("click", 1)

    def drag(self, *places: tuple[float, float], button: int = 1, seconds: float = 0) -> None:
        self.point_at(*places[0])
        self.xdotool("mousedown", button)
        for place in places[1:] or places:
            self.point_at(*place)
            time.sleep(seconds / len(places))
        self.xdotool("mouseup", button)

    def draw_loop(self, middle: tuple[float, float], across: float, down: float) -> None:
        for point in range(7):
            angle = math.pi / 2 - point * math.pi / 3
            self.click(middle[0] + across * math.cos(angle), middle[1] + down * math.sin(angle))
        self.expect("^Step: draw the road")

    def step(self, name: str) -> None:
        self.expect(f"^Step: {name}$")

    def save(self) -> None:
        self.keys("ctrl+s")
        self.expect("^Notice: Saved")
