"""Judges the AI on a real circuit against yardsticks that share no code with the game."""

import csv
import json
import math
import sys
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from programs import CIRCUITS, SHARED, hairpin, run
from real_circuits import read_rows

CELL = 30  # m
# Calculates the fastest lap of a point mass on a line. It is not in this repository.
LAP_LIMIT = SHARED / "tools" / "lap-limit"


@dataclass
class Pack:
    """How one race of twenty went."""

    finished: int
    resets: int
    jump_starts: int
    contacts_a_lap: float
    on_road: float


class Circuit:
    def __init__(self, name: str, folder: Path) -> None:
        self.name, self.folder, self.track = name, folder, folder / name
        hairpin("track", "import", CIRCUITS / "centre" / f"{name}.csv", "--out", self.track)
        self.car = hairpin("car", "measure", "gt")
        (folder / "car.json").write_text(json.dumps(self.car))
        self.centre = read_rows(CIRCUITS / "centre" / f"{name}.csv")
        self.cells: dict[tuple[int, int], list[int]] = defaultdict(list)
        for i, (x, y, _, _) in enumerate(self.centre):
            for cell in {
                (int((x + a) // CELL), int((y + b) // CELL))
                for a in (-20, 0, 20)
                for b in (-20, 0, 20)
            }:
                self.cells[cell].append(i)

    @cached_property
    def published_limit(self) -> float:
        """The fastest possible lap on the circuit's published racing line, in seconds."""
        return self.lap_limit(CIRCUITS / "line" / f"{self.name}.csv")

    def lap_limit(self, line: Path) -> float:
        return float(run(sys.executable, LAP_LIMIT, line, self.folder / "car.json").stdout)

    def room_at(self, x: float, y: float) -> float:
        """Metres inside the nearer edge of the road, as the circuit's own file gives it."""
        best = -99.0
        for i in self.cells[int(x // CELL), int(y // CELL)]:
            (x0, y0, right0, left0), (x1, y1, right1, left1) = self.centre[i - 1], self.centre[i]
            dx, dy = x1 - x0, y1 - y0
            share = min(max(((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy), 0), 1)
            on_left = dx * (y - y0) - dy * (x - x0) > 0
            first, second = (left0, left1) if on_left else (right0, right1)
            away = math.hypot(x - x0 - share * dx, y - y0 - share * dy)
            best = max(best, first + share * (second - first) - away)
        return best

    def own_line(self) -> tuple[float, float]:
        """The fastest possible lap on the game's racing line, and its least room to the edge."""
        line = self.folder / "line.csv"
        line.write_text(hairpin("track", "line", self.track)["csv"])
        return self.lap_limit(line), min(self.room_at(x, y) for x, y, _ in read_rows(line))

    def telemetry(self) -> list[dict[str, str]]:
        """The telemetry rows of the last race."""
        return list(csv.DictReader((self.folder / "last.csv").read_text().splitlines()))

    def alone(self, driver: str = "hybrid", skill: float = 1) -> float:
        """Races one AI driver for two laps, and returns its better lap time."""
        race = hairpin(
            "sim",
            "--track",
            self.track,
            "--cars",
            1,
            "--laps",
            2,
            "--driver",
            driver,
            "--skill",
            skill,
            "--telemetry",
            self.folder / "last.csv",
        )
        return float(race["results"][0]["best_lap_s"] or math.inf)

    def limits_at(self, speed: float) -> dict[str, float]:
        rows = self.car["envelope"]
        low, high = next(
            (pair for pair in zip(rows, rows[1:]) if speed < pair[1]["speed"]), rows[-2:]
        )
        share = min(max((speed - low["speed"]) / (high["speed"] - low["speed"]), 0), 1)
        # Telemetry cannot resolve less than about 0.01 m/s², which near top speed is all there is.
        return {key: low[key] + share * (high[key] - low[key]) + 0.01 for key in low}

    def envelope_use(self) -> float:
        """The largest share of any car limit that the last solo race held for a second."""
        rows = [(float(row["x"]), float(row["y"]), float(row["speed"])) for row in self.telemetry()]
        uses = []
        for (x0, y0, before), (x1, y1, speed), (x2, y2, after) in zip(rows, rows[1:], rows[2:]):
            turn = math.atan2(y2 - y1, x2 - x1) - math.atan2(y1 - y0, x1 - x0)
            limits = self.limits_at(speed)
            lateral = abs(math.remainder(turn, math.tau)) * speed / 0.1
            along = (after - before) / 0.2
            uses.append(
                (
                    lateral / limits["lateral"] if speed > 5 else 0,
                    along / limits["accelerate"],
                    -along / limits["brake"],
                )
            )
        seconds = (uses[i : i + 10] for i in range(len(uses) - 10))
        return float(max(min(axis) for second in seconds for axis in zip(*second)))

    def pack(self, seed: int) -> Pack:
        results = hairpin(
            "sim",
            "--track",
            self.track,
            "--cars",
            20,
            "--laps",
            3,
            "--seed",
            seed,
            "--telemetry",
            self.folder / "last.csv",
        )["results"]
        rows = self.telemetry()[::7]
        on_road = sum(self.room_at(float(row["x"]), float(row["y"])) > -1 for row in rows)
        return Pack(
            sum(result["finished"] for result in results),
            sum(result["resets"] for result in results),
            sum(result["jump_start"] for result in results),
            sum(result["contacts"] for result in results) / 60,
            on_road / len(rows),
        )
