"""What an operator leans on: readiness, Prometheus, Agones, gRPC's own services, and backups."""

import json
import re
import socket
import subprocess
import tempfile
import threading
import unittest
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlencode

import grpc
import yaml
from players import Player, ring_tracks
from programs import (
    BIN,
    ROOT,
    Stack,
    environment_with,
    free_port,
    hairpin,
    http,
    is_ready,
    paused,
    run,
    wait_for,
)

MONITORING = ROOT / "deploy" / "monitoring"
SERVICES = ("gateway", "lobby", "matchmaking", "leaderboard", "race-instance")
RACE = "--track ring --count 2 --grid 3 --laps 1".split()


class Sidecar(ThreadingHTTPServer):
    """Stands in for Agones, by its REST documentation: a change of state shows a little later, the
    address only once the server is Ready, and the first /allocate is lost, as one may be. Only the
    node's external address leads to the instance."""

    def __init__(self, game_port):
        super().__init__(("127.0.0.1", 0), SidecarHandler)
        self.game_port, self.states, self.posts, self.faults = game_port, ["Scheduled"], [], []
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def become(self, state):
        if self.states[-1] != state:
            self.states.append(state)


class SidecarHandler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def answer(self, body):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def do_GET(self):
        status = {"state": self.server.states[-1], "address": "", "ports": []}
        if "Ready" in self.server.states:
            node = [
                ("InternalIP", "127.0.0.9"),
                ("ExternalDNS", ""),
                ("ExternalIP", "::1"),
                ("ExternalIP", "127.0.0.2"),
            ]
            status.update(
                address="127.0.0.9",
                addresses=[{"type": kind, "address": address} for kind, address in node],
                ports=[{"name": "race", "port": self.server.game_port}],
            )
        self.server.faults += [] if self.path == "/gameserver" else [self.path]
        self.answer({"object_meta": {"name": "test", "namespace": "default"}, "status": status})

    def do_POST(self):
        states = {
            "/ready": "Ready",
            "/allocate": "Allocated",
            "/shutdown": "Shutdown",
            "/health": None,
        }
        body = self.rfile.read(int(self.headers["Content-Length"]))
        if (
            self.path not in states
            or body != b"{}"
            or self.headers["Content-Type"] != "application/json"
        ):
            self.server.faults.append(self.path)
        elif states[self.path] and (self.path != "/allocate" or self.path in self.server.posts):
            threading.Timer(0.2, self.server.become, [states[self.path]]).start()
        self.server.posts.append(self.path)
        self.answer({})


class Alerts(unittest.TestCase):
    def test_the_rules_fire_when_their_own_tests_say(self):
        result = run("promtool", "test", "rules", MONITORING / "alerts_test.yaml")
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)


class Operating(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.tracks = ring_tracks(self.folder)
        self.stack = self.enterContext(Stack(self.folder / "data", "--tracks", self.tracks))

    def test_a_real_prometheus_scrapes_every_service_and_has_every_metric_that_is_asked_for(self):
        targets = [
            self.stack.processes(name)[0]["admin_url"].removeprefix("http://") for name in SERVICES
        ]
        settings = {
            "global": {"scrape_interval": "1s", "evaluation_interval": "1s"},
            "rule_files": [str(MONITORING / "alerts.yaml")],
            "scrape_configs": [{"job_name": "hairpin", "static_configs": [{"targets": targets}]}],
        }
        (self.folder / "prometheus.yaml").write_text(json.dumps(settings))
        address = f"127.0.0.1:{free_port()}"
        options = [
            f"--web.listen-address={address}",
            "--config.file=prometheus.yaml",
            "--storage.tsdb.path=series",
        ]
        prometheus = self.enterContext(
            subprocess.Popen(["prometheus", *options], cwd=self.folder, stderr=subprocess.DEVNULL)
        )
        self.addCleanup(prometheus.kill)

        def ask(route, **query):
            status, body = http(f"http://{address}/api/v1/{route}?{urlencode(query)}")
            self.assertEqual(status, 200, body)
            return json.loads(body)["data"]

        def values(expression):
            return [float(each["value"][1]) for each in ask("query", query=expression)["result"]]

        hairpin("bots", "--server", self.stack.url, *RACE, "--loss", 20)
        wait_for(lambda: values("hairpin_races_stored_total") == [1])
        self.assertEqual(values("up"), [1] * 5)
        self.assertEqual(values("max_over_time(hairpin_players[5m])"), [2])
        [loss] = values("1 - hairpin_packets_received_total / hairpin_packets_expected_total")
        self.assertAlmostEqual(loss, 0.2, delta=0.05)

        panels = json.loads((MONITORING / "dashboard.json").read_text())["panels"]
        queries = [target["expr"] for panel in panels for target in panel["targets"]]
        for query in queries:
            self.assertTrue(values(query), query)
        rules = yaml.safe_load((MONITORING / "alerts.yaml").read_text())["groups"][0]["rules"]
        named = set(
            re.findall(
                r"\b(?:hairpin|process)_\w+", " ".join(queries + [rule["expr"] for rule in rules])
            )
        )
        self.assertEqual(named - set(ask("label/__name__/values")), set())
        self.assertEqual(
            [
                (rule["health"], rule["state"] == "firing")
                for rule in ask("rules")["groups"][0]["rules"]
            ],
            [("ok", False)] * len(rules),
        )

    def test_readyz_and_grpc_health_tell_the_truth_while_a_store_is_away(self):
        def not_ready():
            return {each["name"] for each in processes if not is_ready(each["admin_url"])}

        def grpc_call(method, message, streaming=False):
            call = (channel.stream_stream if streaming else channel.unary_unary)(method)
            return (
                next(call(iter([message]), timeout=10)) if streaming else call(message, timeout=10)
            )

        processes = [each for each in self.stack.processes() if "admin_url" in each]
        address = self.stack.environment_of("lobby")["HAIRPIN_LISTEN"]
        channel = self.enterContext(grpc.insecure_channel(address, [("grpc.enable_http_proxy", 0)]))
        list_services, serving, not_serving = b"\x3a\x00", b"\x08\x01", b"\x08\x02"
        reflection = "/grpc.reflection.v1alpha.ServerReflection/ServerReflectionInfo"
        self.assertIn(b"hairpin.v1.Groups", grpc_call(reflection, list_services, streaming=True))
        for store, users in [
            ("postgres", {"lobby", "leaderboard"}),
            ("redis", set(SERVICES) - {"gateway"}),
        ]:
            with paused(self.stack.processes(store)[0]["pid"]):
                wait_for(lambda: not_ready() == users, 20)
                wait_for(lambda: http(self.stack.url + "/readyz")[0] == 503, 5)
                wait_for(lambda: grpc_call("/grpc.health.v1.Health/Check", b"") == not_serving, 5)
            wait_for(lambda: not not_ready(), 20)
            wait_for(lambda: grpc_call("/grpc.health.v1.Health/Check", b"") == serving, 5)

    def test_matchmaking_is_not_ready_while_redis_forbids_what_failover_needs(self):
        admin_url = self.stack.processes("matchmaking")[0]["admin_url"]
        self.stack.redis("ACL", "SETUSER", "hairpin", "-time")
        try:
            wait_for(lambda: not is_ready(admin_url), 20)
        finally:
            self.stack.redis("ACL", "SETUSER", "hairpin", "+time")
        wait_for(lambda: is_ready(admin_url), 20)

    def test_on_sigterm_each_service_says_so_serves_on_for_a_while_and_exits_0(self):
        for name in SERVICES:
            with self.stack.replica(name, linger_ms="1000", udp_listen="127.0.0.1:0") as replica:
                replica.process.terminate()
                wait_for(lambda: b"draining" in http(replica.admin_url + "/readyz")[1], 5)
                socket.create_connection(replica.address.split(":")).close()
                self.assertEqual(replica.process.wait(20), 0, name)

    def test_a_draining_gateway_answers_the_request_that_it_has_in_hand(self):
        with self.stack.replica("gateway") as gateway, ThreadPoolExecutor() as pool:
            with paused(self.stack.processes("leaderboard")[0]["pid"]):
                reply = pool.submit(http, f"http://{gateway.address}/api/v1/tracks")
                self.assertRaises(TimeoutError, reply.result, 0.5)
                gateway.process.terminate()
                self.assertRaises(subprocess.TimeoutExpired, gateway.process.wait, 1)
            self.assertEqual((reply.result()[0], gateway.process.wait(20)), (200, 0))

    def test_a_service_refuses_a_newer_schema_whether_it_is_running_or_starting(self):
        with self.stack.replica("lobby") as running:
            environment = self.stack.environment_of("leaderboard")
            self.stack.sql("INSERT INTO schema_migrations (name) VALUES ('9999_later.sql')")
            self.assertEqual(running.process.wait(20), 1)
        self.assertIn(
            "from a later Hairpin", run(BIN / "hairpin-leaderboard", env=environment).stderr
        )

    def test_with_agones_an_instance_learns_its_address_and_is_allocated_while_it_has_races(self):
        port = free_port(socket.SOCK_DGRAM)
        sidecar = self.enterContext(Sidecar(port))
        self.addCleanup(sidecar.shutdown)
        settings = {"agones": "true", "region": "fleet", "udp_listen": f"127.0.0.2:{port}"}
        with self.stack.replica(
            "race-instance", {"AGONES_SDK_HTTP_PORT": str(sidecar.server_port)}, **settings
        ):
            wait_for(
                lambda: any(
                    each["name"] == "fleet" and each["capacity"]
                    for each in self.stack.get("/api/v1/regions")["regions"]
                )
            )
            # Only the sidecar knows that its players must send to 127.0.0.2.
            self.assertEqual(
                hairpin("bots", "--server", self.stack.url, *RACE, "--region", "fleet")["finished"],
                2,
            )
            wait_for(lambda: len(sidecar.states) == 4)
        wait_for(lambda: len(sidecar.states) == 5, 5)
        self.assertEqual(sidecar.states, ["Scheduled", "Ready", "Allocated", "Ready", "Shutdown"])
        self.assertGreater(sidecar.posts.count("/health"), 10)
        self.assertEqual(sidecar.faults, [])

    def test_with_agones_an_instance_that_lacks_redis_or_the_leaderboard_never_says_ready(self):
        nowhere = f"127.0.0.1:{free_port()}"
        for broken in ({"redis": "redis://" + nowhere}, {"leaderboard": nowhere}):
            sidecar = self.enterContext(Sidecar(0))
            self.addCleanup(sidecar.shutdown)
            listen, admin = (f"127.0.0.1:{free_port()}" for _ in range(2))
            environment = {
                **self.stack.environment_of("race-instance"),
                **environment_with(listen=listen, admin_listen=admin, udp_listen="127.0.0.1:0"),
                **environment_with(agones="true", fast_clock="false", **broken),
                "AGONES_SDK_HTTP_PORT": str(sidecar.server_port),
            }
            with subprocess.Popen(
                [BIN / "hairpin-race-instance"], env=environment, stderr=subprocess.DEVNULL
            ) as instance:
                try:
                    wait_for(lambda: sidecar.posts.count("/health") >= 3)
                finally:
                    instance.kill()
            self.assertEqual(set(sidecar.posts), {"/health"}, broken)

    def test_a_backup_restores_to_the_same_leaderboards_and_replays(self):
        [race] = hairpin("bots", "--server", self.stack.url, *RACE)["races"]
        wait_for(lambda: self.stack.get("/api/v1/races/" + race)["verification"] == "verified")
        token = Player(self.stack.url, "Zoë").token

        def contents(stack):
            paths = [
                "leaderboards/ring",
                "leaderboards/ring?season=current&around=Bot+2",
                "ratings",
                "results",
                f"races/{race}/replay",
                "players/Bot%201",
                "me",
            ]
            replies = [
                http(f"{stack.url}/api/v1/{path}", Authorization="Bearer " + token)
                for path in paths
            ]
            self.assertEqual({status for status, _ in replies}, {200})
            return replies

        before, file = contents(self.stack), self.folder / "server.backup"
        hairpin("backup", file, "--data", self.stack.data)
        self.assertEqual(file.stat().st_mode & 0o077, 0)
        self.assertIn(
            "already running",
            run(BIN / "hairpin", "restore", file, "--data", self.stack.data).stderr,
        )
        self.stack.stop()
        self.assertIn(
            "is in use", run(BIN / "hairpin", "restore", file, "--data", self.stack.data).stderr
        )

        new, damaged = self.folder / "new", self.folder / "damaged.backup"
        damaged.write_bytes(file.read_bytes()[:-200])
        for bad, complaint in [
            (damaged, "pg_restore failed"),
            (self.tracks / "ring/track.json", "not a backup"),
        ]:
            self.assertIn(complaint, run(BIN / "hairpin", "restore", bad, "--data", new).stderr)
        hairpin("restore", file, "--data", new)
        with Stack(new) as restored:
            self.assertEqual(contents(restored), before)
            hairpin("bots", "--server", restored.url, *RACE)
            self.assertEqual(restored.get("/api/v1/leaderboards/ring")["total"], 4)

    def test_the_manual_names_every_setting(self):
        manual = (ROOT / "docs" / "operations.md").read_text()
        for name in SERVICES:
            flags = set(
                re.findall(r"^  (--[\w-]+)", run(BIN / f"hairpin-{name}", "--help").stdout, re.M)
            )
            self.assertGreater(len(flags), 5)
            self.assertEqual(
                {flag for flag in flags if f"`{flag}`" not in manual}, {"--version"}, name
            )


class Deployments(unittest.TestCase):
    def test_the_chart_at_its_largest_fits_postgresqls_default_connections(self):
        services = yaml.safe_load((ROOT / "deploy/chart/values.yaml").read_text())["services"]
        template = (ROOT / "deploy/chart/templates/services.yaml").read_text()
        [surge] = map(int, re.findall(r"maxSurge: (\d+)}", template))
        connections = sum(
            (each["replicas"]["max"] + surge) * each["settings"]["database-connections"]
            for each in (services["lobby"], services["leaderboard"])
        )
        for_superusers, for_migrate_and_backup = 3, 2
        self.assertLessEqual(connections + for_superusers + for_migrate_and_backup, 100)
        for name in ("lobby", "leaderboard"):
            self.assertIn("--database-connections", run(BIN / f"hairpin-{name}", "--help").stdout)

    def test_every_container_of_compose_has_a_log_driver_that_rotates(self):
        services = yaml.safe_load((ROOT / "deploy/compose/compose.yaml").read_text())["services"]
        for name, service in services.items():
            self.assertEqual(service.get("logging"), {"driver": "local"}, name)


if __name__ == "__main__":
    unittest.main()
