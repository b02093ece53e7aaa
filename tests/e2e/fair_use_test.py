"""One player, or one address, cannot take the server's races, or find a private one."""

import json
import socket
import subprocess
import tempfile
import unittest
from pathlib import Path

from game_client import Client, virtual_display
from players import Player, request, ring_tracks
from programs import BIN, ENVIRONMENT, Stack, environment_with, hairpin, run, wait_for

LONG_TRIAL = {"track": "ring", "mode": "time-trial", "laps": 100}


class FairUse(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        data = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        environment = environment_with(capacity="12", unlimited_addresses="127.0.0.1")
        cls.stack = cls.enterClassContext(
            Stack(data, "--tracks", ring_tracks(data), env=environment)
        )
        cls.url = cls.stack.url

    def tearDown(self):
        for race in self.races():
            self.assertEqual(self.operator("end", race["id"]), {"ended": True})
        self.assertEqual(self.races(), [])

    def operator(self, *words):
        return hairpin("operator", *words, "--data", self.stack.data)

    def races(self):
        return self.operator("races")["races"]

    def start_room(self, host, **settings):
        room = host.ok("POST", "/rooms", {"track": "ring", "laps": 100, **settings})
        with host.socket() as hears:
            hears.expect("group")
            host.ok("POST", "/group/start")
            return room["code"], hears.expect("match")["race"]

    def test_a_player_has_one_race_at_a_time(self):
        player = Player(self.url, "Greedy", "127.0.0.2")
        made = [player.queue(**{**LONG_TRIAL, "laps": 100 - i})["match"]["race"] for i in range(5)]
        self.assertEqual([race["id"] for race in self.races()], made[-1:])
        _, room_race = self.start_room(player)
        self.assertEqual([race["id"] for race in self.races()], [room_race])

    def test_one_who_leaves_and_asks_again_at_once_gets_a_new_race(self):
        player = Player(self.url, "Restless")
        first = player.queue(**LONG_TRIAL)["match"]["race"]
        player.ok("DELETE", f"/races/{first}/seat")
        self.assertEqual(self.races(), [])
        self.assertNotEqual(player.queue(**LONG_TRIAL)["match"]["race"], first)

    def test_one_address_holds_a_quarter_of_the_region_and_no_more(self):
        guests = [Player(self.url, "Many", "127.0.0.3") for _ in range(4)]
        answers = [guest.queue(**LONG_TRIAL) for guest in guests]
        self.assertIn("a quarter", answers[3]["error"]["message"])
        self.assertEqual([race["addresses"] for race in self.races()], 3 * [["127.0.0.3"]])
        self.assertIn("match", Player(self.url, "Other", "127.0.0.4").queue(**LONG_TRIAL))
        self.assertIn("match", guests[0].queue(**{**LONG_TRIAL, "laps": 5}), "In place of theirs.")
        guests[1].ok("DELETE", f"/races/{answers[1]['match']['race']}/seat")
        self.assertIn("match", guests[3].queue(**LONG_TRIAL))

    def test_a_player_who_is_refused_for_their_address_keeps_the_race_that_they_have(self):
        guests = [Player(self.url, "Crowd", "127.0.0.5") for _ in range(4)]
        guests[1].ok("PUT", "/group", {"code": guests[0].ok("POST", "/parties")["code"]})
        with guests[1].socket():
            shared = guests[0].queue(**LONG_TRIAL)["match"]["race"]
        for guest in guests[2:]:
            guest.queue(**LONG_TRIAL)
        guests[1].ok("DELETE", "/group")
        self.assertIn("a quarter", guests[1].queue(**LONG_TRIAL)["error"]["message"])
        self.assertFalse(guests[1].ok("POST", f"/races/{shared}/seat")["spectator"])

    def test_socket_messages_count_against_their_address(self):
        guests = [Player(self.url, "Chatty", "127.0.0.6") for _ in range(20)]
        sockets = [self.enterContext(guest.socket()) for guest in guests]
        for each in 80 * sockets:
            each.send('{"leave": {}}')
        answers = [each.receive() for each in 80 * sockets]
        refusals = {answer["error"]["message"][:35] for answer in answers if "error" in answer}
        self.assertEqual(refusals, {"Too many requests from this address"})

    def test_a_ban_ends_the_players_race_and_disqualifies_them(self):
        command = ["bots", "--server", self.url, "--track", "ring", "--laps", "100", "--grid", "1"]
        with subprocess.Popen(
            [BIN / "hairpin", *command], env=ENVIRONMENT, stderr=subprocess.PIPE, text=True
        ) as bot:
            self.addCleanup(bot.kill)
            [race] = wait_for(
                lambda: [r for r in self.races() if r["connected"] and r["age_s"] > 6]
            )
            self.operator("ban", race["connected"][0])
            self.assertEqual(self.races(), [])
            self.assertIn("banned", bot.communicate(timeout=30)[1])
        path = "/api/v1/races/" + race["id"]
        wait_for(lambda: request(self.url, "GET", path).status == 200)
        self.assertEqual(self.stack.get(path)["results"][0]["status"], "dsq")

    def test_a_party_cannot_queue_a_member_out_of_a_race_that_they_dropped_from(self):
        with virtual_display() as display:
            home = self.enterContext(tempfile.TemporaryDirectory())
            options = "--track ring --laps 100 --autopilot --size 160x120 --quality low".split()
            with Client({**display, "HOME": home}, "--server", self.url, *options):
                wait_for(lambda: [race for race in self.races() if race["connected"]])
        wait_for(lambda: not self.races()[0]["connected"])
        settings = json.loads(Path(home, ".config/hairpin/settings.json").read_text())
        [token] = settings["tokens"].values()
        host = Player(self.url, "Impatient")
        code = host.ok("POST", "/parties")["code"]
        request(self.url, "PUT", "/api/v1/group", {"code": code}, token)
        self.assertIn("is still in a race", host.queue(track="ring")["error"]["message"])
        self.assertEqual(len(self.races()[0]["players"]), 1)

    def test_a_private_rooms_race_is_listed_only_for_its_members_and_its_code(self):
        host, friend, stranger = (Player(self.url, name) for name in ("Host", "Friend", "Nosy"))
        code, private = self.start_room(host)
        _, public = self.start_room(Player(self.url, "Open"), public=True)

        def listed(player, query=""):
            return {race["id"] for race in player.ok("GET", "/races" + query)["races"]}

        self.assertEqual(listed(stranger), {public})
        self.assertEqual(
            [race["id"] for race in self.stack.get("/api/v1/races")["races"]], [public]
        )
        self.assertEqual(listed(stranger, "?code=" + code.lower()), {public, private})
        self.assertEqual(listed(stranger, "?id=" + private), {public, private})
        friend.ok("PUT", "/group", {"code": code})
        self.assertEqual(listed(friend), {public, private})
        self.assertTrue(friend.ok("POST", f"/races/{private}/seat")["spectator"])
        host.ok("DELETE", "/group")
        self.assertEqual(listed(host), {public, private}, "Their car is still in it.")

    def test_only_the_operator_lists_all_races_or_ends_one(self):
        player = Player(self.url, "Plain")
        race = player.queue(**LONG_TRIAL)["match"]["race"]
        self.assertEqual(player.call("GET", "/operator/races").status, 403)
        self.assertEqual(player.call("DELETE", "/operator/races/" + race).status, 403)
        Player(self.url, "Stranger").ok("DELETE", f"/races/{race}/seat")
        self.assertEqual(len(self.races()), 1)
        unknown = run(BIN / "hairpin", "operator", "end", "nothing", "--data", self.stack.data)
        self.assertIn('No race "nothing" is running', unknown.stderr)

    def test_the_fast_clock_is_off_by_default_and_refused_on_a_public_address(self):
        self.assertFalse(Player(self.url, "Timely").queue(**LONG_TRIAL)["match"]["fast_clock"])
        environment = {**self.stack.environment_of("race-instance"), "HAIRPIN_FAST_CLOCK": "true"}
        sidecar = self.enterContext(socket.create_server(("127.0.0.1", 0)))
        environment["AGONES_SDK_HTTP_PORT"] = str(sidecar.getsockname()[1])
        for option in ("--udp-listen=0.0.0.0:0", "--public-address=example.org", "--agones"):
            result = run(BIN / "hairpin-race-instance", option, env=environment)
            self.assertEqual(result.returncode, 1)
            self.assertIn("--fast-clock is only for", result.stderr)


if __name__ == "__main__":
    unittest.main()
