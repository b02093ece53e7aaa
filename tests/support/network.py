"""Two machines on one wire, made of network namespaces. Nothing else can be reached from them."""

import ctypes
import os
import struct
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from programs import run

HOST, PLAYER = "192.0.2.1", "192.0.2.2"
CLONE_NEWNET = 0x40000000
LIBC = ctypes.CDLL(None, use_errno=True)


def check(result: int) -> None:
    if result != 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))


def present_namespace() -> int:
    return os.open("/proc/thread-self/ns/net", os.O_RDONLY)


@contextmanager
def inside(namespace: int) -> Iterator[None]:
    """Enters a network namespace. Sockets, threads and processes made inside stay in it."""
    outside = present_namespace()
    check(LIBC.setns(namespace, CLONE_NEWNET))
    try:
        yield
    finally:
        check(LIBC.setns(outside, CLONE_NEWNET))
        os.close(outside)


def ip(namespace: int, command: str) -> None:
    with inside(namespace):
        result = run("ip", *command.split())
    if result.returncode != 0:
        raise OSError(result.stderr)


def two_machines() -> tuple[int, int]:
    """Makes the host's and the player's namespaces, which last as long as this process.

    Raises OSError if the kernel refuses.
    """
    machines = []
    with inside(present_namespace()):
        for _ in range(2):
            check(LIBC.unshare(CLONE_NEWNET))
            machines.append(present_namespace())
    host, player = machines
    ip(host, f"link add wire type veth peer name wire netns /proc/{os.getpid()}/fd/{player}")
    for machine, address in ((host, HOST), (player, PLAYER)):
        for command in (f"address add {address}/24 dev wire", "link set wire up", "link set lo up"):
            ip(machine, command)
    return host, player


@contextmanager
def capture(file: Path) -> Iterator[None]:
    """Captures all traffic of the current namespace's network interface into `file`."""
    command = "tcpdump -i wire -n -U -B 16384 -Z root -w -".split()
    with file.open("wb") as output, subprocess.Popen(
        command, stdout=output, stderr=subprocess.PIPE, text=True
    ) as tcpdump:
        assert tcpdump.stderr and "listening on" in tcpdump.stderr.readline()
        try:
            yield
        finally:
            tcpdump.terminate()
        assert "\n0 packets dropped by kernel" in tcpdump.stderr.read()


class Traffic(NamedTuple):
    streams: list[bytes]  # What the player sent on each TCP connection.
    datagrams: int


def read_capture(file: Path) -> Traffic:
    data = file.read_bytes()
    streams: dict[bytes, bytes] = {}
    datagrams = 0
    offset = 24
    while offset < len(data):
        (size,) = struct.unpack_from("I", data, offset + 8)
        frame = data[offset + 16 : offset + 16 + size]
        offset += 16 + size
        if frame[12:14] != b"\x08\x00" or ".".join(map(str, frame[26:30])) != PLAYER:
            continue
        segment = frame[14 + (frame[14] & 15) * 4 :]
        datagrams += frame[23] == 17
        if frame[23] == 6:
            ports = segment[:4]
            streams[ports] = streams.get(ports, b"") + segment[(segment[12] >> 4) * 4 :]
    return Traffic([each for each in streams.values() if each], datagrams)
