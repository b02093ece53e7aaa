"""What is on, friends and the schedule: in the real game, on the web and from the command line."""

import tempfile
import unittest
from pathlib import Path

from browser import Browser
from game_client import Client, virtual_display
from players import Player, ring_tracks, segment
from programs import BIN, Stack, hairpin, run, wait_for

CHEAP = ("--menus", "--quality", "low", "--size", "320x180")


class WhatIsOn(unittest.TestCase):
    def setUp(self):
        self.data = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.stack = self.enterContext(Stack(self.data, "--tracks", ring_tracks(self.data)))

    def schedule(self, name, *options):
        command = ("operator", "schedule", "add", name, "--data", self.data, "--track", "ring")
        return hairpin(*command, *options)

    def test_a_player_makes_a_friend_follows_an_invitation_and_is_reminded_of_a_race(self):
        ada = Player(self.stack.url, "Ada")
        self.enterContext(ada.socket())
        display = {**self.enterContext(virtual_display()), "HOME": str(self.data)}
        cup = self.schedule("Cup", "--in", 30, "--reminder", 5)
        client = self.enterContext(Client(display, "--server", self.stack.url, *CHEAP))
        client.choose("What's on", "now")
        wait_for(lambda: self.stack.get("/api/v1/now")["online"] == 2)
        client.choose("Cup", "form")
        client.choose("Sign up", "now")
        client.back("menu")

        [name] = set(self.stack.get("/api/v1/now")["players"]) - {"Ada"}
        ada.ok("PUT", "/me/friends/" + segment(name))
        client.choose("Friends", "friends")
        client.go_to("Ada")
        if "Asks" not in client.focus:
            client.expect("^Now: Ada: Asks")
        client.choose("Ada", "form")
        client.choose("Accept", "friends")
        self.assertEqual(ada.ok("GET", "/me/news")["friends"][0]["doing"], "online")
        ada.ok("POST", "/rooms", {"track": "ring"})
        ada.ok("PUT", "/group/invitations/" + segment(name))
        client.await_screen("notice")
        client.choose("Join", "group")
        self.assertEqual(ada.ok("GET", "/group")["members"][1]["name"], name)
        self.assertEqual(ada.ok("GET", "/me/export")["social"]["friends"], [name])

        self.stack.sql("UPDATE scheduled_races SET reminder_minutes = 60")
        client.await_screen("notice")
        self.assertEqual(len(ada.ok("GET", "/group")["members"]), 2, "Nobody is moved unasked.")
        client.choose("Join", "group")
        room = ada.ok("POST", f"/schedule/{cup['id']}/join")
        self.assertEqual([member["name"] for member in room["members"]], [name, "Ada"])

    def test_a_scheduled_race_starts_by_itself_and_the_page_shows_only_what_is_public(self):
        for options, cause in (
            (("--in", 5, "--track", "nowhere"), "nowhere"),
            (("--in", 5, "--class", "tractor"), "tractor"),
            (("--at", "2030-05-17T19:30"), "with its zone"),
            (("--at", "2001-05-17T19:30Z"), "has passed"),
        ):
            command = ("operator", "schedule", "add", "Bad", "--data", self.data, *options)
            self.assertIn(cause, run(BIN / "hairpin", *command).stderr)
        weekly = self.schedule("<b>Fridays", "--at", "2001-05-18T21:30+02:00", "--repeat", "weekly")
        self.assertRegex(weekly["starts_at"], "T19:30:00")

        ada, bo = Player(self.stack.url, "Ada"), Player(self.stack.url, "Bo")
        self.enterContext(bo.socket())
        bo.ok("POST", "/rooms", {"track": "ring", "name": "Secret"})
        bo.ok("POST", "/group/start")
        wait_for(lambda: bo.ok("GET", "/races")["races"])
        socket = self.enterContext(ada.socket())
        browser = self.enterContext(Browser(self.stack.url, self.data / "browser"))
        soon = self.schedule("Sprint", "--in", 0.1, "--qualifying", 2, "--grid", 3)
        ada.ok("POST", f"/schedule/{soon['id']}/join")
        while "match" not in (message := socket.receive()):
            pass

        now = bo.ok("GET", "/now")
        self.assertEqual((now["online"], now["players"]), (2, ["Ada", "Bo"]))
        self.assertEqual([race["id"] for race in now["races"]], [message["match"]["race"]])
        self.assertEqual([room["session"] for room in now["rooms"]], ["qualifying"])
        self.assertEqual([race["id"] for race in now["schedule"]], [weekly["id"]])
        page = browser.open("/now")
        for words in ("2 online", "Sprint", "Qualifying", "<b>Fridays"):
            self.assertIn(words, page)
        self.assertNotIn("Secret", page)
        browser.look("now")
        self.assertEqual(browser.complaints(), [])

        hairpin("operator", "schedule", "remove", weekly["id"], "--data", self.data)
        self.assertEqual(
            hairpin("operator", "schedule", "list", "--data", self.data)["schedule"], []
        )


if __name__ == "__main__":
    unittest.main()
