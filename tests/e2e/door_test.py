"""What guards the services: TLS, limits, time-outs and the cluster secret."""

import shutil
import ssl
import tempfile
import time
import unittest
from http.client import HTTPSConnection
from pathlib import Path

from players import Player, request, ring_tracks
from programs import BIN, ENVIRONMENT, ROOT, Stack, make_certificate, run, wait_for
from websocket import connect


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
        self.assertRaises(OSError, request, stack.url, "GET", "/healthz")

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


class Limits(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.stack = cls.enterClassContext(
            Stack(Path(cls.enterClassContext(tempfile.TemporaryDirectory())))
        )

    def gateway(self, **settings):
        replica = self.stack.replica("gateway", unlimited_addresses="", **settings)
        return "http://" + self.enterContext(replica).address

    def statuses(self, url, count, client):
        headers = [{"X-Forwarded-For": client(i)} for i in range(count)]
        return [request(url, "GET", "/api/v1/version", **each).status for each in headers]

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
        with busy.socket() as socket:
            self.assertIn(429, [busy.call("GET", "/me").status for _ in range(25)])
            for _ in range(5):
                socket.send('{"leave": {}}')
            self.assertEqual(socket.expect("error")["code"], "too_many_requests")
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
        for path in ("/players/Ada", "/rooms", "/regions", "/tracks"):
            self.assertEqual(request(url, "GET", "/api/v1" + path).status, 500, path)


if __name__ == "__main__":
    unittest.main()
