"""`hairpin up` and its five services, under good and bad treatment."""

import json
import os
import random
import signal
import socket
import tempfile
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from programs import BIN, ENVIRONMENT, Stack, family_of, hairpin, http, run, wait_for
from websocket import WebSocket, connect


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


class WithData(unittest.TestCase):
    def setUp(self):
        self.data = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def sign_in(self, stack, name):
        status, body = http(stack.url + "/api/v1/guests", json.dumps({"name": name}).encode())
        self.assertEqual(status, 201)
        return json.loads(body)["token"]


class Racing(WithData):
    def check_bad_requests(self, stack):
        guests, leaderboard = "/api/v1/guests", "/api/v1/leaderboards/proving-ground"
        for path, body, expected in [
            (guests, b"{nope", 400),
            (guests, b"[]", 400),
            (guests, b'{"name": 5}', 400),
            (guests, b'{"name": "\xff"}', 400),
            (guests, b'{"name": "a\\u0000b"}', 400),
            (guests, b'{"name": "%s"}' % (b"a" * 25), 400),
            (guests, b"[" * 60_000, 400),
            (guests, b" " * 65_537, 413),
            (guests, b" " * 3_000_000, 413),
            (guests, None, 405),
            (leaderboard + "?limit=0", None, 400),
            (leaderboard + "?limit=ten", None, 400),
            (leaderboard + "?limit=4294967297", None, 400),
            (leaderboard + "?cursor=zz", None, 400),
            (leaderboard + "?car=%00", None, 400),
            (leaderboard + "?physics=two", None, 400),
            (leaderboard + "?physics=0", None, 400),
            (leaderboard + "?physics=4294967298", None, 400),
            (leaderboard + "?conditions=damp", None, 400),
            (leaderboard + "?car_hash=3fa9", None, 400),
            (leaderboard + "?a=" + "b" * 9000, None, 431),
            ("/api/v1/leaderboards/nowhere", None, 404),
            ("/api/v1/races/%ff", None, 400),
            ("/api/v1/races/0/replay", None, 404),
            ("/api/v1/tracks/..%2Fsecrets.json", None, 404),
            ("/api/v1/me", None, 401),
            ("/api/v1/races/0/seat", b"{}", 401),
            ("/metrics", None, 404),
        ]:
            status, reply = http(stack.url + path, body)
            self.assertEqual(status, expected, (path[:80], reply))
            self.assertEqual(set(json.loads(reply)["error"]), {"code", "message"})
        with connect(stack.url) as raw:
            raw.sendall(b"\x00\x03\x01 not HTTP at all\r\n\r\n")
            self.assertIn(b" 400 ", raw.recv(100))

    def check_bad_messages(self, stack):
        with WebSocket(stack.url, "0" * 64) as stranger:
            self.assertEqual(stranger.status, 401)
        with WebSocket(stack.url, self.sign_in(stack, "Zoë'李")) as player:
            for message in [
                "",
                "{}",
                '{"join": 5}',
                '{"join": {"laps": 0}}',
                '{"join": {"grid": 33}}',
                '{"join": {"track": "nowhere"}}',
                '{"join": {"mode": "golf"}}',
            ]:
                player.send(message)
                self.assertIn(player.receive()["error"]["code"], ["invalid_request", "not_found"])
            player.send(" " * 65_537)
            self.assertEqual(player.receive(), {"closed": 1009})

    def send_garbage(self, stack):
        noise = random.Random(1)
        with socket.socket(type=socket.SOCK_DGRAM) as udp:
            udp.settimeout(0.5)
            for port in stack.report["ports"]["udp"]:
                for _ in range(300):
                    udp.sendto(
                        bytes([noise.randrange(5)]) + noise.randbytes(noise.randrange(1400)),
                        ("127.0.0.1", port),
                    )
            self.assertRaises(TimeoutError, udp.recv, 2000)
        for instance in stack.processes("race-instance"):
            self.assertRegex(
                http(instance["admin_url"] + "/metrics")[1].decode(),
                r"\nhairpin_packets_refused_total [1-9]",
            )

    def test_races_go_on_through_bad_input_and_the_death_of_every_other_process(self):
        with Stack(self.data, "--instances", 2) as stack, ThreadPoolExecutor() as pool:
            bots = pool.submit(
                hairpin,
                "bots",
                "--server",
                stack.url,
                "--count",
                6,
                "--grid",
                4,
                "--laps",
                1,
                "--latency",
                80,
                "--jitter",
                20,
                "--loss",
                2,
            )
            wait_for(lambda: stack.races_running() == 2)
            self.assertEqual([each["races"] for each in stack.processes("race-instance")], [1, 1])
            self.check_bad_requests(stack)
            self.check_bad_messages(stack)
            self.send_garbage(stack)
            self.assertEqual(stack.races_running(), 2)

            for name in ("postgres", "redis", "lobby", "matchmaking", "leaderboard", "gateway"):
                [victim] = stack.processes(name)
                os.kill(victim["pid"], signal.SIGKILL)
                wait_for(lambda: stack.processes(name)[0]["pid"] not in (0, victim["pid"]))

            self.assertEqual(bots.result()["finished"], 6)
            races = [stack.get(f"/api/v1/races/{race}") for race in bots.result()["races"]]
            self.assertEqual(
                sorted(sum(row["ai"] for row in race["results"]) for race in races), [0, 2]
            )
            with WebSocket(stack.url, self.sign_in(stack, "Afterwards")) as player:
                player.send('{"join": {}}')
                self.assertEqual(player.receive()["queued"]["track"], "proving-ground")
                entrants = player.receive()["match"]["settings"]["entrants"]
                self.assertEqual(sorted(each["ai"] for each in entrants), [False] + [True] * 7)

    def test_a_full_instance_takes_no_more_and_a_running_race_can_be_joined(self):
        with Stack(self.data, env={**ENVIRONMENT, "HAIRPIN_CAPACITY": "1"}) as stack:
            tokens = {name: self.sign_in(stack, name) for name in ("Ada", "Bo")}

            def call(name, path, body=None):
                status, reply = http(stack.url + path, body, Authorization="Bearer " + tokens[name])
                return status, json.loads(reply)

            with WebSocket(stack.url, tokens["Ada"]) as ada:
                ada.send('{"join": {}}')
                ada.receive()
                match = ada.receive()["match"]
            with WebSocket(stack.url, tokens["Bo"]) as waiting:
                waiting.send('{"join": {"grid": 1}}')
                waiting.receive()
                time.sleep(2)
                [listed] = call("Ada", "/api/v1/races")[1]["races"]
            self.assertEqual((listed["id"], listed["own"]), (match["race"], True))
            self.assertFalse(call("Bo", "/api/v1/races")[1]["races"][0]["own"])

            seat = f"/api/v1/races/{match['race']}/seat"
            again = call("Ada", seat, b"{}")[1]
            self.assertEqual((again["seat"], again["spectator"]), (match["seat"], False))
            self.assertNotEqual(again["secret"], match["secret"])
            self.assertTrue(call("Bo", seat, b"{}")[1]["spectator"])
            self.assertEqual(call("Bo", "/api/v1/races/0/seat", b"{}")[0], 404)


class Supervision(WithData):
    def test_no_process_outlives_it_however_it_is_stopped(self):
        for how in (signal.SIGINT, signal.SIGKILL, signal.SIGTERM):
            with self.subTest(how.name), Stack(self.data) as stack:
                self.assertEqual(
                    sorted(process["name"] for process in stack.report["processes"]),
                    [
                        "gateway",
                        "leaderboard",
                        "lobby",
                        "matchmaking",
                        "postgres",
                        "race-instance",
                        "redis",
                    ],
                )
                family = family_of(stack.process.pid)
                self.assertGreater(len(family), 8)
                if how == signal.SIGKILL:
                    stack.stop(how)
                    wait_for(lambda: not any(map(is_running, family)))
                else:
                    self.assertEqual(stack.stop(how), 0)
                    self.assertEqual([pid for pid in family if Path(f"/proc/{pid}").exists()], [])

    def test_a_malformed_list_of_proxies_is_refused_before_anything_starts(self):
        options = ("--data", self.data, "--port", 0, "--trusted-proxies", "10.0.0.0/8,nginx")
        result = run(BIN / "hairpin", "up", *options)
        self.assertEqual(result.returncode, 1)
        self.assertIn('--trusted-proxies: "nginx" is neither an IP address', result.stderr)
        self.assertEqual(list(self.data.iterdir()), [])

    def test_its_stores_are_private_and_it_will_not_start_twice(self):
        with Stack(self.data, from_nothing=True) as stack:
            secrets = json.loads((self.data / "secrets.json").read_text())
            self.assertEqual((self.data / "secrets.json").stat().st_mode & 0o077, 0)
            for pid in (process["pid"] for process in stack.report["processes"]):
                arguments = Path(f"/proc/{pid}/cmdline").read_text()
                self.assertFalse(
                    [
                        name
                        for name in ("postgres", "redis", "cluster")
                        if secrets[name] in arguments
                    ]
                )

            redis_port = (self.data / "redis/redis.conf").read_text().split("port ")[1].split()[0]
            self.assertIn("NOAUTH", run("redis-cli", "-p", redis_port, "ping").stdout)
            postgres_port = (self.data / "postgres/postmaster.pid").read_text().splitlines()[3]
            refused = run(
                BIN / "hairpin",
                "migrate",
                "--database",
                f"postgresql://hairpin:hairpin@127.0.0.1:{postgres_port}/postgres",
            )
            self.assertIn("password authentication failed", refused.stderr)

            self.assertIn(
                "already running",
                run(BIN / "hairpin", "up", "--data", self.data, "--port", 0).stderr,
            )
            port = stack.report["ports"]["tcp"]
            self.assertIn(
                f"Port {port} is in use",
                run(BIN / "hairpin", "up", "--data", self.data / "other", "--port", port).stderr,
            )


if __name__ == "__main__":
    unittest.main()
