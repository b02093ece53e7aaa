"""A full disk, a name with no address, and a node that falls silent.

It runs in mount and network namespaces of its own, where it has the disk and the DNS server."""

import os
import signal
import socket
import socketserver
import struct
import subprocess
import sys
import tempfile
import threading
import unittest
from pathlib import Path

from players import ring_tracks
from programs import BIN, ENVIRONMENT, Stack, http, is_ready, metric, paused, run, wait_for

MIB = 2**20
IS_ISOLATED = "HAIRPIN_TEST_ISOLATED" in os.environ


def fill(path):
    with path.open("ab", buffering=0) as file:
        for block in (MIB, 512):
            try:
                while file.write(bytes(block)):
                    pass
            except OSError:
                pass


class NameServer(socketserver.UDPServer):
    """Like a cluster's DNS for a headless Service, which has no ready pod for the first queries."""

    def __init__(self, name, addresses, empty_answers):
        super().__init__(("127.0.0.1", 53), NameHandler)
        labels = b"".join(bytes([len(label)]) + label.encode() for label in name.split("."))
        self.question = labels + b"\0" + struct.pack("!HH", 1, 1)
        self.addresses, self.empty_answers = addresses, empty_answers
        threading.Thread(target=self.serve_forever, daemon=True).start()


class NameHandler(socketserver.BaseRequestHandler):
    def handle(self):
        query, reply_socket = self.request
        question = query[12 : query.index(b"\0", 12) + 5]
        is_known = question == self.server.question
        self.server.empty_answers -= is_known
        found = self.server.addresses if is_known and self.server.empty_answers < 0 else []
        header = query[:2] + struct.pack("!5H", 0x8180 if found else 0x8183, 1, len(found), 0, 0)
        record = struct.pack("!3HIH", 0xC00C, 1, 1, 1, 4)
        answers = b"".join(record + socket.inet_aton(address) for address in found)
        reply_socket.sendto(header + question + answers, self.client_address)


@unittest.skipUnless(IS_ISOLATED, "Run this file as a script, which makes the namespaces.")
class Outages(unittest.TestCase):
    is_long = True

    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.disk = cls.folder / "disk"
        cls.disk.mkdir()
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=256m", "disk", cls.disk], check=True)
        cls.addClassCleanup(run, "umount", cls.disk)
        tracks = ring_tracks(cls.folder)
        (tracks / "broken").mkdir()
        (tracks / "broken/track.json").write_text("{")
        cls.errors = cls.folder / "errors"
        with cls.errors.open("w") as errors:
            cls.stack = cls.enterClassContext(
                Stack(cls.disk / "data", "--tracks", tracks, stderr=errors)
            )

    def test_up_skips_a_broken_track_and_says_so(self):
        self.assertRegex(self.errors.read_text(), r"Skipping the track broken: .*tracks/broken/")
        names = {track["name"] for track in self.stack.get("/api/v1/tracks")["tracks"]}
        self.assertEqual(names & {"ring", "broken"}, {"ring"})

    def test_logs_are_bounded_while_their_writers_run(self):
        for name in ("redis", "gateway", "postgres"):
            log, old = (self.stack.data / f"logs/{name}.log{end}" for end in ("", ".old"))
            with log.open("ab") as file:
                file.write(b"noise\n" * (3 * MIB - 1) + b"last!\n")
            wait_for(old.exists, 20)
            self.assertLess(old.stat().st_size, 18 * MIB)
            self.assertLess(log.stat().st_size, 3 * MIB)
            self.assertGreater(old.read_bytes().count(b"noise\n"), 2 * MIB)
            old.unlink()
        self.stack.sql("DO $$ BEGIN RAISE LOG 'still here'; END $$")
        self.assertIn(b"still here", log.read_bytes())
        self.assertLess(log.stat().st_size, 3 * MIB)

    def kill(self, name):
        victim = self.stack.processes(name)[0]["pid"]
        os.kill(victim, signal.SIGKILL)
        wait_for(lambda: self.stack.processes(name)[0]["pid"] != victim)

    def test_a_race_that_ends_on_a_full_disk_is_stored_once_there_is_room(self):
        """It needs the real clock, so that the race is still on when the disk fills."""
        stack, filler = self.stack, self.disk / "filler"
        admin = {each["name"]: each.get("admin_url") for each in stack.processes()}
        self.addCleanup(filler.unlink, missing_ok=True)
        race = "--track ring --count 1 --grid 2 --laps 1".split()
        bots = self.enterContext(
            subprocess.Popen(
                [BIN / "hairpin", "bots", "--server", stack.url, *race],
                env=ENVIRONMENT,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            )
        )
        self.addCleanup(bots.kill)
        wait_for(lambda: metric(admin["race-instance"], "hairpin_players") == 1)

        fill(filler)
        wait_for(lambda: http(stack.url + "/readyz")[0] == 503, 20)
        wait_for(lambda: b"No space left" in http(admin["matchmaking"] + "/readyz")[1], 20)
        wait_for(lambda: b"PostgreSQL cannot be" in http(admin["lobby"] + "/readyz")[1], 20)
        self.assertTrue(is_ready(admin["gateway"]))

        # Its log cannot be opened either, as when the disk has no room for one more name.
        (stack.data / "logs/lobby.log").unlink()
        (stack.data / "logs/lobby.log").mkdir()
        fill(filler)
        self.kill("lobby")
        lobby = wait_for(lambda: stack.processes("lobby")[0]["pid"])
        wait_for(lambda: Path(f"/proc/{lobby}/comm").read_text() == "hairpin-lobby\n", 5)

        wait_for(lambda: metric(admin["race-instance"], "hairpin_results_undelivered") == 1)
        for name in ("redis", "postgres", "leaderboard"):
            self.kill(name)
            fill(filler)
        self.assertEqual(http(stack.url + "/readyz")[0], 503)
        self.assertEqual(metric(admin["race-instance"], "hairpin_results_undelivered"), 1)

        filler.unlink()
        wait_for(lambda: metric(admin["race-instance"], "hairpin_results_undelivered") == 0)
        self.assertEqual(stack.sql("SELECT count(*) FROM race_results"), ["2"])
        wait_for(lambda: http(stack.url + "/readyz")[0] == 200)
        self.assertIsNone(stack.process.poll())

    def test_a_caller_finds_replicas_as_soon_as_they_have_addresses_and_drops_a_silent_one(self):
        (self.folder / "resolv.conf").write_text("nameserver 127.0.0.1\n")
        subprocess.run(
            ["mount", "--bind", self.folder / "resolv.conf", "/etc/resolv.conf"], check=True
        )
        self.addCleanup(run, "umount", "/etc/resolv.conf")
        hosts = ["127.0.0.2", "127.0.0.3"]
        _, silent = (
            self.enterContext(self.stack.replica("leaderboard", {"HAIRPIN_LISTEN": host + ":7400"}))
            for host in hosts
        )
        # With gRPC's own backoff, the tenth query would come after nearly two minutes.
        names = self.enterContext(NameServer("leaderboard.test", hosts, empty_answers=9))
        self.addCleanup(names.shutdown)
        gateway = self.enterContext(
            self.stack.replica("gateway", leaderboard="leaderboard.test:7400")
        )

        def all_answered():
            return all(http(f"http://{gateway.address}/api/v1/tracks")[0] == 200 for _ in range(4))

        calls = "hairpin_request_seconds_count"
        wait_for(lambda: all_answered() and metric(silent.admin_url, calls) > 0)
        with paused(silent.process.pid):
            wait_for(all_answered, 40)


if __name__ == "__main__":
    if not IS_ISOLATED:
        isolate = ["unshare", "--mount", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "-"]
        if run(*isolate, "mount", "-t", "tmpfs", "probe", tempfile.gettempdir()).returncode != 0:
            print("Skipped: this needs iproute2, and the right to make namespaces and to mount.")
            sys.exit(77)
        os.environ["HAIRPIN_TEST_ISOLATED"] = "1"
        os.execvp("unshare", [*isolate, sys.executable, *sys.argv])
    unittest.main()
