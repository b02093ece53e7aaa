"""Times one player's requests while another address loads the server as hard as it may."""

import itertools
import math
import subprocess
import threading
import time
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from players import Player, request
from programs import BIN, ENVIRONMENT, Stack, environment_with, hairpin
from stored_races import store_simulated_race
from websocket import WebSocket

SECONDS = 40
BYSTANDER = "127.0.0.3"
LIGHT_PATHS = ("/version", "/me", "/tracks", "/races", "/leaderboards/proving-ground", "/results")

# Makes one abusive request, and returns its outcome.
Attempt = Callable[[], str]


def peak_mib(pid: int) -> float:
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) / 1024 for line in lines if line.startswith("VmHWM"))


def limited_stack(folder: Path) -> Stack:
    """A stack with default settings, except that the limits by address apply to 127.0.0.1."""
    return Stack(folder / "data", env=environment_with(unlimited_addresses="127.0.0.9"))


def time_bystander(stack: Stack, attempts: Sequence[Attempt]) -> None:
    """Times an ordinary player, while each attempt is repeated on a thread of its own."""
    reader, racer = (Player(stack.url, "Bystander", BYSTANDER) for _ in range(2))
    stop = threading.Event()
    outcomes = Counter[str]()

    def repeat(attempt: Attempt) -> None:
        while not stop.is_set():
            outcome = attempt()
            outcomes[outcome] += 1
            stop.wait(0.5 if outcome in ("429", "503") else 0.05)

    def read() -> list[float]:
        seconds = []
        for path in itertools.cycle(LIGHT_PATHS):
            began = time.monotonic()
            reader.ok("GET", path)
            seconds.append(time.monotonic() - began)
            if stop.wait(0.05):
                break
        return sorted(seconds)

    waits = []
    with ThreadPoolExecutor(len(attempts) + 1) as pool:
        abusers = [pool.submit(repeat, attempt) for attempt in attempts]
        reading = pool.submit(read)
        try:
            end = time.monotonic() + SECONDS
            while time.monotonic() < end:
                time.sleep(1)
                began = time.monotonic()
                race = racer.queue()["match"]["race"]
                waits.append(time.monotonic() - began)
                racer.ok("DELETE", f"/races/{race}/seat")
            held = stack.races_running()
        finally:
            stop.set()
    for abuser in abusers:
        abuser.result()
    reads = reading.result()
    peaks = {
        each["name"]: peak_mib(each["pid"]) for each in stack.processes() if "admin_url" in each
    }
    print(f"  the abuser got {dict(outcomes)}, and holds {held} races")
    print(f"  seated in at most {max(waits):.2f} s, of {len(waits)} tries")
    print(f"  API p99 {1000 * reads[int(0.99 * len(reads))]:.0f} ms, of {len(reads)} requests")
    print("  peak MiB: " + ", ".join(f"{name} {mib:.0f}" for name, mib in peaks.items()))


def start_room(guest: Player, **settings: object) -> str:
    """Starts a room's race, and keeps its ticket alive until it has a race or 10 s pass."""
    if (status := guest.call("POST", "/rooms", settings).status) != 201:
        return str(status)
    with guest.socket() as socket:
        if socket.status != 101 or (status := guest.call("POST", "/group/start").status) != 200:
            return str(status if socket.status == 101 else socket.status)
        socket.socket.settimeout(10)
        try:
            while not (ends := {"match", "left", "error"} & set(socket.receive())):
                pass
            return ends.pop()
        except TimeoutError:
            return "still waiting"


def hoard_races(folder: Path) -> None:
    def time_trial(guest: Player) -> Attempt:
        def attempt() -> str:
            with guest.socket() as socket:
                if socket.status != 101:
                    return str(socket.status)
                socket.send('{"join": {"mode": "time-trial", "laps": 100}}')
                while "queued" in (message := socket.receive()):
                    pass
                return str(next(iter(message)))

        return attempt

    def room(guest: Player) -> Attempt:
        return lambda: start_room(guest, grid=32, laps=100)

    def flood(sockets: Sequence[WebSocket]) -> Attempt:
        def attempt() -> str:
            for socket in sockets:
                socket.send('{"join": {"mode": "time-trial", "laps": 100}}')
            for socket in sockets:
                socket.receive()
            return "a round of joins"

        return attempt

    with limited_stack(folder) as stack, ExitStack() as held:
        for laps in (98, 99, 100):  # Races that are really driven, with the most cars.
            options = f"bots --light --grid 32 --laps {laps} --server {stack.url}".split()
            bots = subprocess.Popen(
                [BIN / "hairpin", *options], env=ENVIRONMENT, stderr=subprocess.DEVNULL
            )
            held.enter_context(bots)
            held.callback(bots.kill)
        guests = [Player(stack.url, "Hoarder") for _ in range(50)]
        sockets = [held.enter_context(guest.socket()) for guest in 8 * guests[30:]]
        time.sleep(3)
        time_bystander(
            stack, [*map(time_trial, guests[:15]), *map(room, guests[15:30]), flood(sockets)]
        )


def read_laps(folder: Path) -> None:
    race = "big"
    with Stack(folder / "data") as stack:
        store_simulated_race(stack, race, "--track", "larch-valley", "--cars", 32, "--laps", 60)
    with limited_stack(folder) as stack:
        laps = itertools.cycle(itertools.product(range(1, 61, 7), range(1, 33)))

        def attempt() -> str:
            lap, grid = next(laps)
            return str(request(stack.url, "GET", f"/api/v1/races/{race}/laps/{grid}/{lap}").status)

        time_bystander(stack, 48 * [attempt])


def load_long_tracks(folder: Path) -> None:
    points = 20_000
    lines = ["x,y"]
    for angle in (2 * math.pi * i / points for i in range(points)):
        radius = 7000 + 357 * math.sin(60 * angle)
        lines.append(f"{radius * math.cos(angle):.2f},{radius * math.sin(angle):.2f}")
    (folder / "long.csv").write_text("\n".join(lines))
    length = hairpin("track", "import", folder / "long.csv", "--out", folder / "long")["length_m"]
    print(f"  the track is {length / 1000:.1f} km")
    with limited_stack(folder) as stack:
        publish = ("track", "publish", folder / "long", "--server", stack.url, "--name")
        names = [hairpin(*publish, f"long-{i}")["track"] for i in range(3)]
        variants = itertools.cycle(itertools.product(("clear", "rain", "showers"), names))

        def room(guest: Player) -> Attempt:
            def attempt() -> str:
                weather, track = next(variants)
                return start_room(guest, track=track, weather=weather)

            return attempt

        time_bystander(stack, [room(Player(stack.url, "Loader")) for _ in range(24)])


def abuse(folder: Path) -> None:
    for scenario in (hoard_races, read_laps, load_long_tracks):
        print(scenario.__name__.replace("_", " "), flush=True)
        (folder / scenario.__name__).mkdir()
        scenario(folder / scenario.__name__)
