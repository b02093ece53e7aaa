"""What guards the services: TLS, limits, time-outs and the cluster secret."""

import base64
import hashlib
import json
import select
import shutil
import socket
import ssl
import struct
import tempfile
import time
import unittest
from http.client import HTTPResponse, HTTPSConnection
from pathlib import Path

from players import Player, request, ring_tracks
from programs import BIN, ENVIRONMENT, ROOT, Stack, hairpin, make_certificate, paused, run, wait_for
from websocket import WebSocket, connect

ANY_CERTIFICATE = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
ANY_CERTIFICATE.check_hostname = False
ANY_CERTIFICATE.verify_mode = ssl.CERT_NONE


def served_key(url):
    """The fingerprint of the key that a server shakes hands with, as openssl works it out."""
    with connect(url, ANY_CERTIFICATE) as secure:
        certificate = ssl.DER_cert_to_PEM_cert(secure.getpeercert(binary_form=True))
    key = run("openssl", "x509", "-pubkey", "-noout", input=certificate).stdout
    digest = hashlib.sha256(base64.b64decode(key.split("-----")[2])).digest()
    return "SHA256:" + base64.b64encode(digest).decode().rstrip("=")


def text_header(client):
    return f"PROXY TCP4 {client} 127.0.0.1 4000 7350\r\n".encode()


def binary_header(client, extensions=b""):
    rest = socket.inet_aton(client) + bytes(8) + extensions
    return b"\r\n\r\n\0\r\nQUIT\n\x21\x11" + struct.pack(">H", len(rest)) + rest


def raw_request(method, path, body=None, headers=""):
    text = json.dumps(body) if body else ""
    head = f"{method} {path} HTTP/1.1\r\nHost: test\r\nContent-Length: {len(text)}\r\n{headers}"
    return f"{head}\r\n{text}".encode()


def read_reply(connection):
    reply = HTTPResponse(connection)
    reply.begin()
    return reply.status, reply.headers, reply.read()


class Tls(unittest.TestCase):
    def test_a_client_races_over_tls_only_if_the_certificate_is_trusted_and_for_that_host(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        certificate, key = make_certificate(folder / "served")
        other, other_key = make_certificate(folder / "other", "DNS:elsewhere.test")
        up = ("--tracks", ring_tracks(folder), "--tls-certificate", certificate, "--tls-key")
        refused = run(BIN / "hairpin", "up", "--data", folder, "--port", 0, *up, other_key)
        self.assertIn("is not the key of", refused.stderr)
        stack = self.enterContext(Stack(folder, *up, key))
        self.assertRegex(stack.url, "^https://")

        def bots(trusted):
            options = "--track ring --mode time-trial --laps 1".split()
            environment = {**ENVIRONMENT, "SSL_CERT_FILE": str(trusted)}
            return run(BIN / "hairpin", "bots", "--server", stack.url, *options, env=environment)

        self.assertIn("Bots that finished: 1 of 1", bots(certificate).stdout)
        self.assertIn("not trusted: self-signed certificate", bots(other).stderr)
        first_key = served_key(stack.url)
        self.assertEqual(request(stack.url, "GET", "/api/v1/version").json()["tls_key"], first_key)

        trusting = ssl.create_default_context(cafile=certificate)
        # Many records each way.
        secure = HTTPSConnection(stack.url.removeprefix("https://"), context=trusting)
        self.addCleanup(secure.close)
        secure.request("GET", "/api/v1/openapi.yaml", b" " * 60_000)
        self.assertEqual(secure.getresponse().read(), (ROOT / "web/openapi.yaml").read_bytes())
        certificate.write_text("A renewal that is half written")
        connect(stack.url, trusting).close()
        shutil.copy(other, certificate)
        shutil.copy(other_key, key)
        self.assertIn("not trusted: IP address mismatch", bots(other).stderr)
        renewed_key = request(stack.url, "GET", "/api/v1/version").json()["tls_key"]
        self.assertEqual(renewed_key, served_key(stack.url))
        self.assertNotEqual(renewed_key, first_key)


class Limits(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.stack = cls.enterClassContext(
            Stack(Path(cls.enterClassContext(tempfile.TemporaryDirectory())))
        )

    def gateway(self, **settings):
        replica = self.stack.replica("gateway", **{"unlimited_addresses": "", **settings})
        return "http://" + self.enterContext(replica).address

    def relay(self, url, header, message, tls=False):
        """A connection as a TCP balancer would make it, with `message` sent."""
        connection = self.enterContext(connect(url))
        if tls:
            connection.sendall(header)
            connection, header = self.enterContext(ANY_CERTIFICATE.wrap_socket(connection)), b""
        connection.sendall(header + message)
        return connection

    def statuses(self, url, count, client):
        headers = [{"X-Forwarded-For": client(i)} for i in range(count)]
        return [request(url, "GET", "/api/v1/version", **each).status for each in headers]

    def test_with_no_certificate_one_port_serves_both_ways_with_the_clusters_own_key(self):
        key = served_key(self.stack.url)
        self.assertEqual(self.stack.get("/api/v1/version")["tls_key"], key)
        self.assertEqual(served_key(self.gateway()), key)
        token = Player(self.stack.url, "Careful").token
        with WebSocket(self.stack.url, token, ANY_CERTIFICATE) as secure:
            self.assertEqual(secure.status, 101)

    def test_a_secret_from_elsewhere_needs_tls_and_a_public_read_does_not(self):
        url = self.gateway(trusted_proxies="127.0.0.1")
        player = Player(url, "Far")
        player.ok("PUT", "/me/password", {"password": "correct horse"})
        bearer = f"Authorization: Bearer {player.token}\r\n"
        upgrade = (
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
        )
        far = text_header("192.0.2.1")
        for path in ("/", "/static/main.js", "/api/v1/tracks", "/api/v1/races", "/readyz"):
            self.assertEqual(read_reply(self.relay(url, far, raw_request("GET", path)))[0], 200)
        for secret in (
            ("POST", "/api/v1/guests", {"name": "Farther"}),
            ("POST", "/api/v1/sign-ins", {"name": "Far", "password": "correct horse"}),
            ("GET", "/api/v1/me", None, bearer),
            ("GET", "/api/v1/tracks", None, "Authorization: Basic eDp5\r\n"),
            ("GET", "/api/v1/socket", None, bearer + upgrade),
        ):
            with self.subTest(secret[:2]):
                status, _, body = read_reply(self.relay(url, far, raw_request(*secret)))
                self.assertEqual((status, json.loads(body)["error"]["code"]), (403, "tls_required"))
                self.assertLess(
                    read_reply(self.relay(url, far, raw_request(*secret), True))[0], 300
                )
        upload = raw_request("PUT", "/api/v1/me/tracks/big", "x" * 70_000, bearer)
        self.assertIn(b"tls_required", read_reply(self.relay(url, far, upload))[2])
        told_of_tls = binary_header("192.0.2.1", b"\x20\0\5\1\0\0\0\0")
        me = raw_request("GET", "/api/v1/me", None, bearer)
        self.assertEqual(read_reply(self.relay(url, told_of_tls, me))[0], 200)
        plain = {"X-Forwarded-For": "192.0.2.1", "X-Forwarded-Proto": "http"}
        self.assertEqual(request(url, "GET", "/api/v1/me", None, player.token, **plain).status, 403)

    def test_behind_a_proxy_on_this_machine_nobody_is_spared(self):
        url = self.gateway(sign_in_rate="1", unlimited_addresses="127.0.0.0/8")
        guest = ("POST", "/api/v1/guests", {"name": "Proxied", "number_if_taken": True})
        names = ("X-Forwarded-For", "Forwarded", "X-Real-IP") * 2
        made = [request(url, *guest, **{name: "127.0.0.2"}).status for name in names]
        self.assertEqual(made, [201] * 2 + [429] * 4)
        self.assertEqual(request(url, *guest).status, 201)

    def test_a_proxy_header_is_taken_only_from_a_trusted_proxy_and_its_client_is_limited(self):
        health = raw_request("GET", "/healthz")
        status, _, body = read_reply(self.relay(self.stack.url, text_header("192.0.2.1"), health))
        self.assertEqual((status, b"--trusted-proxies" in body), (400, True))
        url = self.gateway(trusted_proxies="127.0.0.1", address_connections="2")
        self.assertEqual(read_reply(self.relay(url, b"PROXY TCP4 x\r\n", health))[0], 400)
        for header in (text_header("192.0.2.1"), binary_header("192.0.2.1"), b""):
            # In pieces, of which the first could begin either a header or a request.
            whole = header + raw_request("PUT", "/healthz")
            connection = self.relay(url, whole[:1], b"")
            self.assertEqual(request(url, "GET", "/healthz").status, 200)
            connection.sendall(whole[1:])
            self.assertEqual(read_reply(connection)[0], 405)
        self.assertRaises(OSError, read_reply, self.relay(url, text_header("192.0.2.1"), health))
        self.assertEqual(read_reply(self.relay(url, text_header("192.0.2.2"), health))[0], 200)

    def test_heavy_reads_wait_in_a_bounded_queue_and_hold_nothing_else_up(self):
        url = self.gateway(trusted_proxies="127.0.0.1", address_rate="1000")
        lap = raw_request("GET", "/api/v1/races/none/laps/1/1")
        with paused(self.stack.processes("leaderboard")[0]["pid"]):
            reads = [self.relay(url, text_header("192.0.2.1"), lap) for _ in range(70)]
            status, headers, _ = read_reply(refused := select.select(reads, [], [], 20)[0][0])
            self.assertEqual((status, headers["Retry-After"]), (429, "2"))
            self.assertEqual(Player(url, "Bystander").ok("GET", "/me")["name"], "Bystander")
        statuses = [read_reply(each)[0] for each in reads if each is not refused]
        self.assertGreaterEqual(statuses.count(404), 64)

    def test_a_full_grid_behind_one_address_gets_its_track(self):
        url = self.gateway(trusted_proxies="127.0.0.1")
        path = "/api/v1/tracks/" + self.stack.get("/api/v1/tracks")["tracks"][0]["hash"]
        package = request(url, "GET", path).body
        club = text_header("192.0.2.1")
        for each in [self.relay(url, club, raw_request("GET", path)) for _ in range(32)]:
            self.assertTrue(read_reply(each)[2] == package)

    def test_a_download_that_is_not_being_read_counts_against_its_address_until_it_ends(self):
        url = self.gateway(trusted_proxies="127.0.0.1")
        for letter in "ab":
            self.stack.sql(
                "INSERT INTO tracks (hash, title, length_m, closed, event, mode, grid_slots, "
                f"package) VALUES ('{letter * 64}', '', 1, true, '', '', 1, "
                f"repeat('{letter}', 41 << 20)::bytea)"
            )

        def begin_download(client, letter):
            message = raw_request("GET", "/api/v1/tracks/" + letter * 64)
            connection = self.relay(url, text_header(client), message)
            return connection, int(connection.recv(12)[9:])

        slow, status = begin_download("192.0.2.1", "a")
        self.assertEqual(status, 200)
        self.assertEqual(begin_download("192.0.2.2", "b")[1], 200)
        self.assertEqual(begin_download("192.0.2.1", "b")[1], 429)
        slow.close()
        wait_for(lambda: begin_download("192.0.2.1", "b")[1] == 200)

    def test_one_address_has_one_upload_at_a_time(self):
        url = self.gateway(trusted_proxies="127.0.0.1")

        def begin_upload(client):
            token = Player(url, "Uploader").token
            head = raw_request(
                "PUT", "/api/v1/me/tracks/big", "x" * 70_000, f"Authorization: Bearer {token}\r\n"
            )[:-1]
            return self.relay(url, text_header(client), head, tls=True)

        uploads = [begin_upload(client) for client in ["192.0.2.1"] * 4 + ["192.0.2.2"]]
        uploads[-1].sendall(b" ")
        self.assertEqual(read_reply(uploads[-1])[0], 400, "It is read, and is not a track.")

    def test_a_strangers_guesses_do_not_lock_the_owner_out(self):
        url = self.gateway(trusted_proxies="127.0.0.1")
        owner = Player(url, "Owner")
        owner.ok("PUT", "/me/password", {"password": "correct horse"})

        def sign_in(client, password):
            body, origin = {"name": "Owner", "password": password}, {"X-Forwarded-For": client}
            return request(url, "POST", "/api/v1/sign-ins", body, **origin).status

        self.assertIn(429, (sign_in("192.0.2.1", "a guess") for _ in range(20)))
        self.assertEqual(sign_in("192.0.2.2", "correct horse"), 201)
        change = {"password": "another one", "present_password": "correct horse"}
        owner.ok("PUT", "/me/password", change)
        owner.ok("DELETE", "/me", {"password": "another one"})

    def test_a_banned_player_can_export_and_delete_the_account_and_do_nothing_else(self):
        guest, member = Player(self.stack.url, "Lout"), Player(self.stack.url, "Oaf")
        password = {"name": "Oaf", "password": "correct horse"}
        member.ok("PUT", "/me/password", password)
        member.ok("DELETE", "/me/sign-ins/current")
        for player in (guest, member):
            hairpin("operator", "ban", player.name, "--data", self.stack.data)
        self.assertEqual(member.call("POST", "/sign-ins", password).status, 403)
        wrong = {**password, "password": "a guess", "even_if_banned": True}
        self.assertEqual(member.call("POST", "/sign-ins", wrong).status, 401)
        member.token = member.ok("POST", "/sign-ins", {**password, "even_if_banned": True})["token"]

        url = self.gateway(account_rate="1000", address_rate="1000")
        still_open = {("GET", "/api/v1/me/export"), ("DELETE", "/api/v1/me")}
        for route in self.stack.get("/api/v1")["routes"]:
            call = route["method"], route["path"].replace("{", "").replace("}", "")
            if route["access"] == "player" and call not in still_open:
                self.assertIn(b"banned", request(url, *call, token=member.token).body, call)
        for player in (guest, member):
            with player.socket() as refused:
                self.assertEqual(refused.status, 403)
            self.assertEqual(player.ok("GET", "/me/export")["account"]["id"], player.id)
            player.ok("DELETE", "/me", password)
            self.assertEqual(player.call("GET", "/me/export").status, 401)

    def test_an_address_is_limited_and_cannot_claim_to_be_another(self):
        url = self.gateway(address_rate="1")
        self.assertIn(429, self.statuses(url, 25, lambda i: f"192.0.2.{i}"))
        refusal = wait_for(
            lambda: [each] if (each := request(url, "GET", "/healthz")).status == 429 else None
        )[0]
        time.sleep(int(refusal.headers["Retry-After"]))
        self.assertEqual(request(url, "GET", "/healthz").status, 200)

    def test_behind_a_trusted_proxy_each_client_has_its_own_limit(self):
        url = self.gateway(address_rate="1", trusted_proxies="127.0.0.0/8")
        self.assertIn(429, self.statuses(url, 25, lambda i: f"198.51.100.{i}, 192.0.2.1"))
        self.assertEqual(set(self.statuses(url, 25, lambda i: f"192.0.2.{i + 2}")), {200})

    def test_an_account_is_limited_from_any_address_and_on_its_socket_too(self):
        url = self.gateway(account_rate="1")
        busy, calm = Player(url, "Busy"), Player(url, "Calm")
        with busy.socket() as websocket:
            self.assertIn(429, [busy.call("GET", "/me").status for _ in range(25)])
            for _ in range(5):
                websocket.send('{"leave": {}}')
            self.assertEqual(websocket.expect("error")["code"], "too_many_requests")
        self.assertEqual(calm.call("GET", "/me").status, 200)

    def test_new_guests_and_guesses_at_a_password_are_limited(self):
        url = self.gateway(sign_in_rate="2")
        made = [
            request(url, "POST", "/api/v1/guests", {"name": f"Spam {i}"}).status for i in range(6)
        ]
        self.assertEqual(made, [201] * 4 + [429] * 2)
        target = Player(self.stack.url, "Target")
        spellings = [
            {"name": "TAR" + "\u200b" * i + "get", "password": "a guess"} for i in range(12)
        ]
        self.assertEqual(
            [target.call("POST", "/sign-ins", each).status for each in spellings],
            [401] * 10 + [429] * 2,
        )

    def test_slow_clients_are_cut_off_and_cannot_hold_every_connection(self):
        url = self.gateway(client_timeout="2", address_connections="3")
        slow = [self.enterContext(connect(url)) for _ in range(3)]
        slow[0].sendall(b"GET /healthz HTTP/1.1\r\nHost: a")
        slow[1].sendall(b"POST /api/v1/guests HTTP/1.1\r\nContent-Length: 99\r\n\r\n{")
        self.assertRaises(OSError, request, url, "GET", "/healthz")
        self.assertEqual([each.recv(100) for each in slow], [b""] * 3)
        time.sleep(0.2)
        self.assertEqual(request(url, "GET", "/healthz").status, 200)

    def test_no_service_answers_a_gateway_that_lacks_the_cluster_secret(self):
        url = self.gateway(cluster_secret="not-the-right-secret")
        # Players pin this key, so no release may derive another from the same secret.
        self.assertEqual(served_key(url), "SHA256:zmJG3hQ3NfJtg+SWZ1i0ordNhkUmsmfiWmuNNaoYjnk")
        for path in ("/players/Ada", "/rooms", "/regions", "/tracks"):
            self.assertEqual(request(url, "GET", "/api/v1" + path).status, 500, path)


if __name__ == "__main__":
    unittest.main()
