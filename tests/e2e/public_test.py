"""A server on a real address, reached from another machine: what crosses the wire, and whose key
is believed."""

import base64
import hashlib
import json
import math
import socket
import ssl
import sys
import tempfile
import threading
import unittest
from contextlib import suppress
from http.client import HTTPSConnection
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import TCPServer

from game_client import Client, virtual_display
from network import HOST, PLAYER, capture, inside, read_capture, two_machines
from players import request
from programs import BIN, ENVIRONMENT, Stack, hairpin, make_certificate, run, wait_for
from websocket import WebSocket

PASSWORD = "correct horse"
SMALL = ("--quality", "low", "--size", "320x180")
RACE = {
    **{"id": "00000000000000ab", "track": "ring", "mode": "circuit", "laps": 3, "grid": 8},
    **{"region": "home", "age_s": 3725, "own": False, "private": True, "addresses": ["192.0.2.9"]},
    **{"players": ["Zoë", "Bob"], "connected": ["Zoë"]},
}


def fingerprint(certificate):
    pem = run("openssl", "x509", "-pubkey", "-noout", input=certificate).stdout
    der = base64.b64decode("".join(pem.splitlines()[1:-1]))
    return "SHA256:" + base64.b64encode(hashlib.sha256(der).digest()).decode().rstrip("=")


def write_ring(file):
    """A GPX of a lap that takes a few seconds."""
    turns = (2 * math.pi * i / 36 for i in range(37))
    points = "".join(
        f'<trkpt lat="{0.0004 * math.sin(a):.8f}" lon="{0.0004 * math.cos(a):.8f}"/>' for a in turns
    )
    file.write_text(f"<gpx><trk><trkseg>{points}</trkseg></trk></gpx>")


class OnThePlayersMachine(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.config = self.folder / ".config" / "hairpin"
        self.environment = {**ENVIRONMENT, "HOME": str(self.folder)}
        self.enterContext(inside(PLAYERS_MACHINE))

    def command(self, *arguments, **variables):
        return run(BIN / "hairpin", *arguments, env={**self.environment, **variables})


class Hosting(OnThePlayersMachine):
    @classmethod
    def setUpClass(cls):
        cls.display = cls.enterClassContext(virtual_display())["DISPLAY"]
        folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        write_ring(folder / "circuit.gpx")
        hairpin("track", "import", folder / "circuit.gpx", "--out", folder / "tracks/my-circuit")
        with inside(HOSTS_MACHINE):
            cls.stack = cls.enterClassContext(
                Stack(folder, "--tracks", folder / "tracks", "--listen", "0.0.0.0")
            )
        cls.url = f"http://{HOST}:{cls.stack.report['ports']['tcp']}"

    def game(self, *options):
        environment = {**self.environment, "DISPLAY": self.display}
        return Client(environment, "--server", self.url, *SMALL, *options)

    def tokens(self):
        return json.loads((self.config / "settings.json").read_text())["tokens"]

    def take_a_seat_to_watch(self, race):
        """The game's own race key is known only to the game, so this gets another."""
        certificate = ssl.get_server_certificate((HOST, self.stack.report["ports"]["tcp"]))
        trusting = ssl.create_default_context(cadata=certificate)
        trusting.check_hostname = False

        def post(path, body, **headers):
            connection = HTTPSConnection(self.url.removeprefix("http://"), context=trusting)
            self.addCleanup(connection.close)
            connection.request("POST", "/api/v1" + path, json.dumps(body), headers)
            return json.load(connection.getresponse())

        token = post("/guests", {"name": "Watcher"})["token"]
        return token, post(f"/races/{race}/seat", {}, Authorization="Bearer " + token)["secret"]

    def set_a_password_and_sign_in_with_it(self):
        with self.game() as game:
            game.choose("Profile", "profile")
            game.await_control("Start as a guest")
            game.choose("Start as a guest")
            game.await_control("Add a password")
            game.choose("Add a password", "form")
            game.xdotool("type", f"{PASSWORD}\r{PASSWORD}\r\r")
            game.await_screen("recovery code")
            game.choose("I have saved it", "profile")
            as_guest = self.tokens()[self.url + " player Guest"]
            game.go_to("Change password")
            game.choose("Sign in as someone else", "form")
            game.xdotool("type", f"Guest\r{PASSWORD}\r\r")
            game.await_screen("profile")
            wait_for(lambda: self.tokens()[self.url + " player Guest"] != as_guest)
        return as_guest

    def test_a_race_and_a_password_cross_the_wire_with_no_secret_in_the_clear(self):
        wire = self.folder / "wire.pcap"
        operator = hairpin("operator", "token", "--data", self.stack.data)["token"]
        with capture(wire):
            secrets = [PASSWORD, operator, self.set_a_password_and_sign_in_with_it()]
            with self.game("--autopilot", "--track", "my-circuit", "--laps", 1) as game:
                game.await_screen("race")
                with inside(HOSTS_MACHINE):
                    listing = ("operator", "races", "--data", self.stack.data)
                    [race] = hairpin(*listing)["races"]
                    self.assertRegex(self.command(*listing).stdout, f"my-circuit .* {PLAYER} ")
                token, race_key = self.take_a_seat_to_watch(race["id"])
                game.await_screen("results")
                self.assertEqual(game.report()["race"], race["id"])
            ban = ("operator", "ban", "Watcher", "--server", self.url, "--token", operator)
            self.assertEqual(self.command(*ban).stdout, "Watcher is banned.\n")
            read = request(self.url, "GET", "/api/v1/races/" + race["id"])
            wait_for(lambda: read.body[-100:] in wire.read_bytes())

        self.assertEqual(
            [row["finished"] for row in read.json()["results"] if not row["ai"]], [True]
        )
        traffic = read_capture(wire)
        plain = [each.split()[:2] for each in traffic.streams if not each.startswith(b"\x16\x03")]
        self.assertEqual(plain, [[b"GET", b"/api/v1/races/" + race["id"].encode()]])
        self.assertGreater(len(traffic.streams), 10)
        self.assertGreater(traffic.datagrams, 50)
        self.assertEqual({key.split()[0] for key in self.tokens()}, {self.url})
        captured = wire.read_bytes()
        for secret in (*secrets, token, race_key, *self.tokens().values()):
            self.assertFalse(secret.encode() in captured, secret)
        self.assertFalse(bytes.fromhex(race_key) in captured)

    def test_a_secret_in_the_clear_is_refused(self):
        for reply in (
            request(self.url, "POST", "/api/v1/guests", {"name": "Ada"}),
            request(self.url, "POST", "/api/v1/sign-ins", {"name": "Ada", "password": PASSWORD}),
            request(self.url, "GET", "/api/v1/me", token="a-token"),
        ):
            self.assertEqual((reply.status, reply.json()["error"]["code"]), (403, "tls_required"))
        with WebSocket(self.url, "a-token") as plain:
            self.assertEqual(plain.status, 403)

    def test_the_game_explains_a_changed_key_and_takes_the_one_that_the_host_reads_out(self):
        key = fingerprint(ssl.get_server_certificate((HOST, self.stack.report["ports"]["tcp"])))
        self.assertEqual(self.stack.report["tls_key"], key)
        with inside(HOSTS_MACHINE):
            self.assertIn(key, self.command("status", "--data", self.stack.data).stdout)
        old = "SHA256:" + "A" * 43
        self.command("trust", self.url, old)
        with self.game() as game:
            game.choose("Play", "play")
            game.choose("Race online")
            self.assertEqual(game.expect(r"It was (\S+), and is now (\S+)\. ").groups(), (old, key))
            game.await_screen("problem")
            game.choose("Server", "server")
            game.choose("Connect", "form")
            game.choose("Trust the new key")
            game.go_to("TYPE YES")
            self.assertIn(old, (self.config / "known_servers").read_text())
            game.xdotool("type", "yes\r\r")
            game.await_screen("server")
        self.assertIn(key, (self.config / "known_servers").read_text())

    def test_the_operator_reaches_a_stack_that_is_not_on_loopback_or_at_its_public_address(self):
        certificate, key = make_certificate(self.folder / "served", "DNS:hairpin.test")
        options = ("--listen", HOST, "--public-address", "198.51.100.1")
        tls = ("--tls-certificate", certificate, "--tls-key", key)
        self.folder.chmod(0o755)
        with inside(HOSTS_MACHINE), Stack(self.folder / "data", *options, *tls) as stack:
            self.assertEqual(stack.report["tls_key"], fingerprint(certificate.read_text()))
            refusal = self.command("operator", "ban", "Nobody", "--data", stack.data).stderr
        self.assertIn("Nobody", refusal)
        self.assertFalse(self.config.exists())


class StandIn(TCPServer):
    """A server on the host's machine with whatever certificate a test gives it, or with none."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.server.requests.append(f"{self.command} {self.path}")
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps({"races": [RACE]}).encode())

        do_DELETE = do_GET

        def log_message(self, *arguments):
            pass

    def __init__(self, port):
        with inside(HOSTS_MACHINE):
            super().__init__((HOST, port), self.Handler)
        self.url = f"http://{HOST}:{self.server_address[1]}"
        self.requests = []
        self.tls = None
        threading.Thread(target=self.serve_forever, args=(0.01,)).start()

    def __exit__(self, *error):
        self.shutdown()
        super().__exit__(*error)

    def show(self, files):
        self.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.tls.load_cert_chain(*files)

    def finish_request(self, request, client_address):
        if self.tls:
            with suppress(OSError), self.tls.wrap_socket(request, server_side=True) as secure:
                self.Handler(secure, client_address, self)
                secure.unwrap()
        elif request.recv(1, socket.MSG_PEEK) == b"\x16":
            request.sendall(b"HTTP/1.1 400 Bad Request\r\n\r\n")
        else:
            self.Handler(request, client_address, self)


class Keys(OnThePlayersMachine):
    def setUp(self):
        super().setUp()
        self.first, self.second, self.vouched = (
            make_certificate(self.folder / name, "IP:" + HOST) for name in "abc"
        )
        self.environment["SSL_CERT_FILE"] = str(self.vouched[0])
        self.server = self.enterContext(StandIn(0))

    def races(self, url):
        return self.command("operator", "races", "--server", url, "--token", "a-token")

    def assert_refused(self, url, *words):
        before = len(self.server.requests)
        result = self.races(url)
        self.assertEqual((result.returncode, len(self.server.requests)), (1, before))
        for each in words:
            self.assertIn(each, result.stderr)
        return result.stderr

    def test_a_changed_key_gets_no_request_until_the_command_in_the_message_is_run(self):
        url, secure = self.server.url, self.server.url.replace("http:", "https:")
        old, new = (fingerprint(each[0].read_text()) for each in (self.first, self.second))
        self.server.show(self.first)
        self.assert_refused(secure, "not trusted: self-signed certificate")
        self.assertIn(old, self.races(url).stderr)
        self.assertEqual(self.races(secure).returncode, 0)
        self.server.show(self.second)
        message = self.assert_refused(url, "has changed", old, new)
        self.assertEqual(self.command(*message.split("run: hairpin ")[1].split()).returncode, 0)
        self.assertEqual(self.races(url).returncode, 0)

    def test_a_server_may_move_to_an_authoritys_certificate_but_not_back(self):
        for files in (self.first, self.vouched):
            self.server.show(files)
            self.assertEqual(self.races(self.server.url).returncode, 0)
        self.server.show(self.first)
        self.assert_refused(self.server.url, "had an authority's certificate")

    def test_a_server_with_no_tls_gets_no_request(self):
        self.assert_refused(self.server.url, "over TLS")

    def test_port_80_has_tls_itself_or_leads_to_443(self):
        plain, self.server = self.enterContext(StandIn(80)), self.enterContext(StandIn(443))
        plain.show(self.first)
        self.assertEqual(self.races("http://" + HOST).returncode, 0)
        plain.tls = None
        self.server.show(self.second)
        self.assert_refused("http://" + HOST, "has changed")
        self.server.show(self.vouched)
        self.assertEqual(self.races("http://" + HOST).returncode, 0)
        self.assertEqual((len(plain.requests), len(self.server.requests)), (1, 1))

    def test_the_operator_lists_and_ends_races_under_a_servers_path(self):
        self.server.show(self.vouched)
        url = self.server.url + "/hairpin/leaderboards/ring"
        self.assertRegex(
            self.races(url).stdout,
            r"\n0+ab +home +ring .* 1:02:05 +yes +192.0.2.9 +Zoë, Bob \(away\)\n",
        )
        options = ("--server", url, "--token", "a-token", "--json")
        listed = self.command("operator", "races", *options)
        ended = self.command("operator", "end", RACE["id"], *options)
        self.assertEqual(json.loads(listed.stdout), {"races": [RACE]})
        self.assertEqual(json.loads(ended.stdout), {"ended": True})
        route = "/hairpin/api/v1/operator/races"
        self.assertEqual(
            self.server.requests[-2:], ["GET " + route, f"DELETE {route}/{RACE['id']}"]
        )


if __name__ == "__main__":
    try:
        HOSTS_MACHINE, PLAYERS_MACHINE = two_machines()
    except OSError as error:
        print(f"Skipped: this test cannot make its network namespaces. {error}")
        sys.exit(77)
    unittest.main()
