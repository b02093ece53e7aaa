"""Finding servers: through a directory, and on the local network."""

import json
import socket
import struct
import sys
import tempfile
import unittest
from contextlib import suppress
from pathlib import Path

from game_client import Client, virtual_display
from listings import listing, stand_in
from network import HOST, PLAYER, inside, ip, two_machines
from players import Player, request
from programs import Stack, environment_with, free_port, wait_for

DISCOVERY_PORT = 7349
QUERY = (b"HPFIND?1" + b"12345678").ljust(256, b"\0")


class Directory(unittest.TestCase):
    """Each test announces from loopback addresses of its own."""

    @classmethod
    def setUpClass(cls):
        data = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        environment = environment_with(
            directory="true", directory_networks="127.0.0.0/24", trusted_proxies="127.0.0.9"
        )
        cls.stack = cls.enterClassContext(Stack(data, env=environment))

    def tearDown(self):
        self.stack.redis("DEL", "directory:expiries", "directory:addresses", "directory:listings")

    def announce(self, url, source, **headers):
        body = {"url": url}
        return request(self.stack.url, "POST", "/api/v1/directory", body, "", source, **headers)

    def listed(self):
        return self.stack.get("/api/v1/directory")["servers"]

    def test_a_server_that_opts_in_is_listed_until_it_stops(self):
        self.assertEqual(self.stack.get("/api/v1/listing")["url"], "")
        self.assertEqual(self.announce(self.stack.url, "127.0.0.1").status, 400)
        url = f"http://127.0.0.1:{free_port()}"
        versions = self.stack.get("/api/v1/version")
        expected = listing(url, "<b>Club</b>", players=1)
        expected.update({key: versions[key] for key in ("protocol_version", "physics_version")})
        with self.stack.replica("gateway", directory_seconds="3") as directory:
            settings = environment_with(
                listen=url.removeprefix("http://"),
                announce_to=directory.address,
                public_url=url,
                server_name="<b>Club</b>",
                directory="false",
            )
            with self.stack.replica("gateway", settings):
                wait_for(self.listed)
                Player(url, "Ada").ok("GET", "/me/news")
                wait_for(lambda: self.listed() == [expected])
                for method in ("GET", "POST"):
                    self.assertEqual(request(url, method, "/api/v1/directory").status, 404)
            wait_for(lambda: not self.listed())

    def test_it_calls_only_the_address_that_announced(self):
        with stand_in("127.0.0.2") as other, stand_in("127.0.1.1") as private:
            claim = {"X-Forwarded-For": "127.0.0.2"}
            self.assertEqual(self.announce(other.url, "127.0.0.3").status, 403)
            self.assertEqual(self.announce(other.url, "127.0.0.3", **claim).status, 403)
            # An untrusted proxy passes on a stranger's request to list a port of the proxy's own.
            self.assertEqual(self.announce(other.url, "127.0.0.2", Via="proxy").status, 403)
            self.assertEqual(self.announce(private.url, "127.0.1.1").status, 403)
            with stand_in("127.0.0.3") as own:
                own.status, own.headers = 302, {"Location": other.url + "/api/v1/listing"}
                self.assertEqual(self.announce(own.url, "127.0.0.3").status, 400)
            self.assertEqual(other.asked + private.asked + self.listed(), [])
            self.assertEqual(self.announce(other.url, "127.0.0.9", **claim).status, 200)
            self.assertEqual(other.asked, ["/api/v1/listing"])

    def test_it_lists_only_what_is_fit_to_show(self):
        with stand_in("127.0.0.4") as server:
            for answer in (
                listing("http://127.0.0.5:7350"),
                listing(server.url, "Two\nlines"),
                listing(server.url, "x" * 41),
                listing(server.url, players=-1),
                listing(server.url, padding="x" * 5000),
                "Not Hairpin",
            ):
                server.answer = answer
                self.assertEqual(self.announce(server.url, "127.0.0.4").status, 400, answer)
            unvouched = server.url.replace("http:", "https:")
            server.answer = listing(unvouched)
            self.assertEqual(self.announce(unvouched, "127.0.0.4").status, 400)
        self.assertEqual(self.listed(), [])

    def test_it_caps_the_listings_of_one_address_and_of_all(self):
        def announce_path(server, source, number):
            server.answer = listing(f"{server.url}/{number}")
            return self.announce(server.answer["url"], source)

        with stand_in("127.0.0.6") as busy, stand_in("127.0.0.7") as late:
            statuses = [announce_path(busy, "127.0.0.6", n).status for n in (1, 2, 3, 4, 5, 1)]
            self.assertEqual(statuses, [200, 200, 200, 200, 409, 200])
            self.assertEqual(len(self.listed()), 4)
            fill = "for i = 1, 495 do redis.call('ZADD', 'directory:expiries', ARGV[1], i) end"
            self.stack.redis("EVAL", fill, "0", "1e15")
            self.assertEqual(announce_path(late, "127.0.0.7", 1).status, 200)
            self.assertIn(b"full", announce_path(late, "127.0.0.7", 2).body)
            self.stack.redis("EVAL", fill, "0", "1")
            self.assertEqual(announce_path(late, "127.0.0.7", 2).status, 200)


def answers_to(query, source, target):
    with socket.socket(type=socket.SOCK_DGRAM) as asking:
        asking.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
        asking.bind((source, 0))
        asking.settimeout(1)
        asking.sendto(query, (target, DISCOVERY_PORT))
        answers = []
        with suppress(TimeoutError):
            while True:
                answers.append(asking.recv(2000))
        return answers


class LocalNetwork(unittest.TestCase):
    """Two machines whose wire has a private network, and a public one too."""

    NAME = "🏁" * 40

    @classmethod
    def setUpClass(cls):
        try:
            cls.host, cls.player = two_machines()
        except OSError as error:
            print(f"Skipped: the kernel gives no network namespaces: {error}")
            sys.exit(77)
        ip(cls.host, "address add 10.7.0.1/24 dev wire")
        ip(cls.player, "address add 10.7.0.2/24 dev wire")
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        with inside(cls.host):
            cls.stack = cls.enterClassContext(Stack(cls.folder / "data"))

    def gateway(self, host, **settings):
        """Runs a gateway on the host's machine, and returns its port."""
        with inside(self.host):
            port = free_port()
            variables = environment_with(listen=f"{host}:{port}", **settings)
            self.enterContext(self.stack.replica("gateway", variables))
        return port

    def test_a_server_answers_only_private_neighbours_and_with_no_more_than_it_was_sent(self):
        self.gateway("0.0.0.0", hide_on_lan="true")
        self.gateway(HOST)
        port = self.gateway("0.0.0.0", server_name=self.NAME)
        with inside(self.player):
            [answer] = wait_for(lambda: answers_to(QUERY, "10.7.0.2", "10.7.0.255"))
            self.assertEqual(struct.unpack_from("<8s8sH", answer), (b"HPFIND!1", b"12345678", port))
            self.assertTrue(answer.endswith(self.NAME.encode()))
            self.assertLessEqual(len(answer), len(QUERY))
            self.assertEqual(answers_to(QUERY[:-1], "10.7.0.2", "10.7.0.255"), [])
            self.assertEqual(answers_to(QUERY, PLAYER, HOST), [])

    def test_the_game_searches_only_when_asked_and_joins_what_it_finds(self):
        port = self.gateway("10.7.0.1", server_name="Attic")
        self.enterContext(inside(self.player))
        overheard = self.enterContext(socket.socket(type=socket.SOCK_DGRAM))
        overheard.bind(("0.0.0.0", DISCOVERY_PORT))
        overheard.setblocking(False)
        directory = self.enterContext(stand_in(tls=False))
        servers = [listing("http://10.7.0.1:1", "%s ##Old"), listing("file:///x", "Bad", players=9)]
        directory.answer = {"servers": servers}
        settings = self.folder / "config/hairpin/settings.json"
        settings.parent.mkdir(parents=True)
        settings.write_text(json.dumps({"version": 1, "name": "Ada", "directory": directory.url}))
        display = self.enterContext(virtual_display())
        environment = {**display, "XDG_CONFIG_HOME": str(self.folder / "config")}
        with Client(environment, "--quality", "low", "--size", "640x360") as game:

            def first_found():
                game.go_to("Back")
                game.focus = ""
                game.keys("Tab")
                game.expect("^Focus: ")
                return " online" in game.focus

            game.await_screen("menu")
            game.choose("Server", "server")
            game.go_to("List its servers")
            self.assertEqual(directory.asked, [])
            self.assertRaises(BlockingIOError, overheard.recv, 2000)

            game.choose("List its servers")
            wait_for(first_found)
            self.assertRegex(game.focus, "^%s ##Old: .*OLDER VERSION +3 online")
            game.choose("Search the local network")
            wait_for(first_found)
            self.assertRegex(game.focus, f"^Attic: 10.7.0.1:{port} +0 online")
            game.keys("Return")
            game.expect(f"^http://10.7.0.1:{port} is new")


if __name__ == "__main__":
    unittest.main()
