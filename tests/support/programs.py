"""Runs Hairpin's programs as a user would, for the end-to-end tests and the benchmarks."""

import fcntl
import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
import urllib.error
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TypeVar
from urllib.parse import urlsplit

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("HAIRPIN_TEST_BUILD", ROOT / "build"))
BIN = BUILD / "bin"
SHARED = ROOT.parent / "shared"
FIXTURES = ROOT / "tests" / "fixtures"
CIRCUITS = Path(os.environ.get("HAIRPIN_TEST_CIRCUITS", SHARED / "circuits"))
# A ready-made data folder, which every stack of one test run copies to start faster.
TEMPLATE = os.environ.get("HAIRPIN_TEST_TEMPLATE")

# The programs get a home of their own, and never the user's settings, display or speakers.
HOME = tempfile.TemporaryDirectory(prefix="hairpin-home-")
ENVIRONMENT = {"PATH": os.environ["PATH"], "HOME": HOME.name, "ALSOFT_DRIVERS": "null"}

Argument = str | int | float | Path
T = TypeVar("T")


def skip_without_circuits() -> None:
    if not CIRCUITS.is_dir():
        print(
            f"Skipped: there are no real circuits in {CIRCUITS}. They come from"
            " github.com/TUMFTM/racetrack-database and github.com/bacinger/f1-circuits. Download"
            " them as docs/performance.md shows, and set HAIRPIN_TEST_CIRCUITS to their folder."
        )
        sys.exit(77)


def run(*command: Argument, **options: Any) -> subprocess.CompletedProcess[str]:
    options = {"env": ENVIRONMENT, "cwd": "/", "timeout": 600, **options}
    words = [str(word) for word in command]
    return subprocess.run(words, capture_output=True, text=True, check=False, **options)


def hairpin(*arguments: Argument) -> Any:
    """Runs a `hairpin` command that must succeed, and returns its JSON output."""
    result = run(BIN / "hairpin", *arguments, "--json")
    if result.returncode != 0 or result.stdout.count("\n") != 1:
        raise AssertionError(f"{arguments} gave {result}")
    return json.loads(result.stdout)


def wait_for(condition: Callable[[], T], seconds: float = 60) -> T:
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Still waiting after {seconds} s.")
        time.sleep(0.05)
    return value


def http(url: str, body: bytes | None = None, **headers: str) -> tuple[int, bytes]:
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        with opener.open(urllib.request.Request(url, body, headers), timeout=30) as reply:
            return reply.status, reply.read()
    except urllib.error.HTTPError as error:
        return error.code, error.read()


def family_of(pid: int) -> set[int]:
    """A process and all its descendants."""
    family = {pid}
    for children in Path(f"/proc/{pid}/task").glob("*/children"):
        for child in children.read_text().split():
            family |= family_of(int(child))
    return family


def make_certificate(folder: Path, names: str = "IP:127.0.0.1") -> tuple[Path, Path]:
    """A self-signed certificate, and its key."""
    folder.mkdir(exist_ok=True)
    certificate, key = folder / "certificate.pem", folder / "key.pem"
    options = "-x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=test"
    files = ("-keyout", key, "-out", certificate)
    result = run("openssl", "req", *options.split(), "-addext", "subjectAltName=" + names, *files)
    assert result.returncode == 0, result
    return certificate, key


@contextmanager
def paused(pid: int) -> Iterator[None]:
    os.kill(pid, signal.SIGSTOP)
    family = family_of(pid)
    try:
        for member in family:
            os.kill(member, signal.SIGSTOP)
        yield
    finally:
        for member in family:
            os.kill(member, signal.SIGCONT)


def environment_with(**settings: str) -> dict[str, str]:
    return {**ENVIRONMENT, **{"HAIRPIN_" + key.upper(): value for key, value in settings.items()}}


# For a stack whose races among bots and autopilots need not take real time.
FAST_CLOCK = environment_with(fast_clock="true")


def free_port(kind: int = socket.SOCK_STREAM) -> int:
    with socket.socket(type=kind) as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def is_ready(admin_url: str) -> bool:
    try:
        return http(admin_url + "/readyz")[0] == 200
    except OSError:
        return False


def metric(admin_url: str, name: str) -> float:
    lines = http(admin_url + "/metrics")[1].decode().splitlines()
    return next(float(line.split()[1]) for line in lines if line.startswith(name + " "))


class Replica(NamedTuple):
    address: str
    admin_url: str
    process: subprocess.Popen[bytes]


def copy_template(template: Path, data: Path) -> None:
    """Copies a newly created database into `data`, since creating one is slow."""
    with open(template.with_suffix(".lock"), "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not template.exists():
            unfinished = template.with_suffix(".new")
            Stack(unfinished, from_nothing=True).stop()
            unfinished.rename(template)
    data.mkdir(parents=True, exist_ok=True)
    subprocess.run(["cp", "--archive", template / "postgres", data], check=True)
    secrets = json.loads((template / "secrets.json").read_text())
    secrets.update(redis=os.urandom(24).hex(), cluster=os.urandom(24).hex())
    (data / "secrets.json").touch(0o600)
    (data / "secrets.json").write_text(json.dumps(secrets))


class Stack:
    """Runs `hairpin up` inside a `with`."""

    def __init__(
        self,
        data: Path,
        *options: Argument,
        folder: Path = BIN,
        from_nothing: bool = False,
        **popen: Any,
    ) -> None:
        self.data = data
        if TEMPLATE and folder == BIN and not from_nothing and not (data / "postgres").exists():
            copy_template(Path(TEMPLATE), data)
        popen.setdefault("env", ENVIRONMENT)
        command = [folder / "hairpin", "up", "--data", data, "--port", 0, "--json", *options]
        self.process = subprocess.Popen(
            [str(word) for word in command],
            stdout=subprocess.PIPE,
            cwd="/",
            **popen,
        )
        assert self.process.stdout
        with self.process.stdout as output:
            self.report = json.loads(output.readline())
        assert "url" in self.report, self.report
        self.url: str = self.report["url"]

    def __enter__(self) -> "Stack":
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()

    def stop(self, how: int = signal.SIGTERM) -> int:
        self.process.send_signal(how)
        return self.process.wait(60)

    def get(self, path: str) -> Any:
        status, body = http(self.url + path)
        assert status == 200, (path, status, body)
        return json.loads(body)

    def processes(self, name: str = "") -> list[Any]:
        listed = hairpin("status", "--data", self.data)["processes"]
        return [process for process in listed if name in ("", process["name"])]

    def sql(self, query: str) -> list[str]:
        url = self.environment_of("lobby")["HAIRPIN_DATABASE"]
        result = run("psql", "-qAt", "-v", "ON_ERROR_STOP=1", url, input=query)
        assert result.returncode == 0, result
        return result.stdout.splitlines()

    def redis(self, *command: str) -> list[str]:
        url = urlsplit(self.environment_of("lobby")["HAIRPIN_REDIS"])
        environment = {**ENVIRONMENT, "REDISCLI_AUTH": url.password}
        return run("redis-cli", "-p", str(url.port), *command, env=environment).stdout.split()

    def environment_of(self, name: str) -> dict[str, str]:
        """The settings that a service was started with."""
        entries = Path(f"/proc/{self.processes(name)[0]['pid']}/environ").read_text().split("\0")
        return dict(entry.split("=", 1) for entry in entries if entry)

    @contextmanager
    def replica(
        self, name: str, variables: dict[str, str] | None = None, **settings: str
    ) -> Iterator[Replica]:
        """Runs one more replica of a service, with some settings changed."""
        listen, admin = (f"127.0.0.1:{free_port()}" for _ in range(2))
        changes = environment_with(listen=listen, admin_listen=admin, **settings)
        environment = {**self.environment_of(name), **changes, **(variables or {})}
        with subprocess.Popen(
            [BIN / f"hairpin-{name}"], env=environment, stderr=subprocess.DEVNULL
        ) as process:
            try:
                wait_for(lambda: is_ready("http://" + admin))
                yield Replica(listen, "http://" + admin, process)
            finally:
                process.send_signal(signal.SIGINT)

    def races_running(self) -> int:
        return sum(instance["races"] for instance in self.processes("race-instance"))
