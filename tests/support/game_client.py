"""Runs the real game on Xvfb, sends it a player's input, and follows its --narrate output."""

import json
import os
import queue
import re
import subprocess
import tempfile
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from programs import BIN, BUILD, ENVIRONMENT, Argument, run, wait_for

MOST_CONTROLS = 40


@contextmanager
def virtual_display() -> Iterator[dict[str, str]]:
    """The environment for programs on an Xvfb of their own."""
    with subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-noreset"],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    ) as server:
        try:
            assert server.stdout
            # Each game has a new home, and would otherwise compile every shader again.
            cache = {"MESA_SHADER_CACHE_DIR": str(BUILD / "shader-cache")}
            yield {**ENVIRONMENT, **cache, "DISPLAY": ":" + server.stdout.readline().strip()}
        finally:
            server.terminate()


class Client:
    """Plays the game by keyboard. Its window is centred on the display, under the pointer."""

    def __init__(
        self,
        environment: dict[str, str],
        *options: Argument,
        loader: Sequence[str] = (),
        draws_every_frame: bool = False,
    ) -> None:
        self.environment = environment
        if not draws_every_frame and "--frames" not in options:
            options = ("--draw-on-demand", *options)
        command = (*loader, BIN / "hairpin-client", "--json", "--narrate", *options)
        self.process = subprocess.Popen(
            [str(word) for word in command],
            env=environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self.log: list[str] = []
        self.focus = ""
        self.unread: queue.Queue[str | None] = queue.Queue()
        self.reader = threading.Thread(target=self.read_log)
        self.reader.start()

    def __enter__(self) -> "Client":
        return self

    def __exit__(self, *error: object) -> None:
        with self.process:
            self.process.kill()
            self.reader.join()

    def read_log(self) -> None:
        for line in self.process.stderr or []:
            self.log.append(line)
            self.unread.put(line)
        self.unread.put(None)

    def expect(self, pattern: str) -> re.Match[str]:
        try:
            while (line := self.unread.get(timeout=120)) is not None:
                if line.startswith(("Screen: ", "Focus: ")):
                    self.focus = line.partition("Focus: ")[2].strip()
                if found := re.search(pattern, line):
                    return found
        except queue.Empty:
            pass
        raise AssertionError(f"The client never said {pattern!r}: {''.join(self.log[-30:])}")

    def await_screen(self, name: str) -> None:
        self.expect(f"^Screen: {name}$")

    def xdotool(self, *command: Argument) -> None:
        result = run("xdotool", *command, env=self.environment)
        assert result.returncode == 0, result

    def keys(self, *names: str) -> None:
        self.xdotool("key", *names)

    def go_to(self, label: str) -> None:
        """Moves the focus to the control whose text starts with `label`."""
        for _ in range(MOST_CONTROLS):
            if not self.focus:
                self.expect("^Focus: ")
            if self.focus.startswith(label):
                return
            self.focus = ""
            self.keys("Tab")
        raise AssertionError(f"There is no control {label!r}: {''.join(self.log[-30:])}")

    def await_control(self, label: str) -> None:
        """Goes to one that comes with the server's answer. Until then a Tab may move nothing."""

        def was_reached() -> bool:
            self.keys("Tab")
            self.screenshot()  # The game takes one key a frame, so Tabs must not pile up.
            return self.focus.startswith(label)

        wait_for(was_reached)

    def choose(self, label: str, screen: str = "") -> None:
        """Presses a control, and waits for the screen that it leads to, if one is named."""
        self.go_to(label)
        self.keys("Return")
        if screen:
            self.await_screen(screen)

    def back(self, screen: str) -> None:
        self.keys("Escape")
        self.await_screen(screen)

    def screenshot(self) -> Path:
        self.xdotool("key", "F12")
        return Path(self.expect("^Saved (.*)")[1])

    def report(self) -> Any:
        assert self.process.wait(60) == 0 and self.process.stdout, self.log
        return json.loads(self.process.stdout.read())


class GamepadClient(Client):
    """Plays the game with a virtual gamepad, whose buttons stand in for the keys."""

    BUTTONS = {"Tab": "rightshoulder", "Return": "a", "Escape": "b"}

    def __init__(self, environment: dict[str, str], *options: Argument) -> None:
        pipe = Path(tempfile.mkdtemp(dir=environment["HOME"]), "gamepad")
        os.mkfifo(pipe)
        self.orders = os.open(pipe, os.O_RDWR)
        preload = str(BUILD / "tests" / "libvirtual_gamepad.so")
        extras = {"LD_PRELOAD": preload, "HAIRPIN_TEST_GAMEPAD": str(pipe)}
        super().__init__({**environment, **extras}, *options)
        self.environment = environment

    def __exit__(self, *error: object) -> None:
        super().__exit__(*error)
        os.close(self.orders)

    def move(self, axis: str, to: float) -> None:
        """Moves an axis to a value from -1 to 1. A trigger rests at -1."""
        os.write(self.orders, f"{axis} {round(to * 32767)}\n".encode())

    def keys(self, *names: str) -> None:
        for button in (self.BUTTONS.get(name, name) for name in names):
            os.write(self.orders, f"{button} 1\n{button} 0\n".encode())
