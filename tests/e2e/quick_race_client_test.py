"""Quick race, played in two real games."""

import json
import shutil
import tempfile
import unittest
from pathlib import Path

from game_client import Client, virtual_display
from players import request, ring_tracks
from programs import BUILD, Stack, environment_with, wait_for

CHEAP = ("--menus", "--autopilot", "--quality", "low", "--size", "854x480")


class QuickRaceInTheGame(unittest.TestCase):
    is_long = True

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        tracks = ring_tracks(self.folder)
        shutil.copytree(tracks / "ring", tracks / "hoop")
        # The clock is real, so that the first to arrive cannot hurry on without the second.
        # Qualifying ends when both are ready, long before its time.
        environment = environment_with(
            quick_qualifying_seconds="300",
            quick_vote_seconds="8",
            quick_race_metres="100",
            rotation="ring,hoop",
        )
        self.stack = self.enterContext(
            Stack(self.folder / "data", "--tracks", tracks, env=environment)
        )

    def launch(self, home):
        (self.folder / home).mkdir()
        display = {**self.enterContext(virtual_display()), "HOME": str(self.folder / home)}
        client = self.enterContext(Client(display, "--server", self.stack.url, *CHEAP))
        client.await_screen("menu")
        return client

    def group_of(self, home):
        settings = json.loads((self.folder / home / ".config/hairpin/settings.json").read_text())
        [token] = settings["tokens"].values()
        return request(self.stack.url, "GET", "/api/v1/group", None, token)

    def group(self):
        return self.group_of("ada").json()

    def look(self, client, name):
        (BUILD / "screenshots").mkdir(exist_ok=True)
        shutil.copy(client.screenshot(), BUILD / "screenshots" / f"quick-{name}.png")

    def players_in(self, kind):
        """The players in the result of the group's latest session, once that is of this kind."""
        [heat] = wait_for(
            lambda: [heat for heat in self.group()["last_results"] if heat["session"] == kind]
        )
        return [row for row in heat["results"] if not row["ai"]]

    def test_two_players_qualify_race_vote_and_race_again(self):
        both = ada, bo = self.launch("ada"), self.launch("bo")
        for client in both:
            client.keys("Return")
            client.await_screen("race")
        first = self.group()
        names = [member["name"] for member in first["members"]]
        self.assertEqual((first["quick"], len(names)), (True, 2))

        bo.keys("t")
        bo.await_screen("chat")
        bo.xdotool("type", "Good luck!\r")
        bo.await_screen("race")
        wait_for(lambda: [line["text"] for line in self.group()["chat"]] == ["Good luck!"])
        self.look(ada, "qualifying")
        for client in both:
            client.keys("Return")
        self.assertCountEqual([row["name"] for row in self.players_in("qualifying")], names)

        for client in both:
            client.await_screen("race")
        for client in both:
            client.expect("^Focus: Vote for")
        choices = [(each["track"], each["class"]) for each in self.group()["vote"]["choices"]]
        for client in both:
            client.keys(*["Down"] * (len(choices) - 1), "Return")
        ada.expect(": 2, with yours")
        self.look(ada, "vote")
        finishers = [row["name"] for row in self.players_in("race") if row["status"] == "finished"]
        self.assertCountEqual(finishers, names)

        for client in both:
            client.await_screen("race")
        room = self.group()["room"]
        self.assertEqual((room["track"], room["class"]), choices[-1])
        for client in both:
            client.keys("Return")
        for client in both:
            client.await_screen("race")
        weekend = self.group()["weekend"]
        self.assertEqual((weekend["session"], len(weekend["races"])), (2, 1))
        for client in both:
            self.assertEqual(client.log.count("Screen: menu\n"), 1)

        bo.back("paused")
        bo.choose("Leave Quick race", "menu")
        self.assertEqual(self.group_of("bo").status, 404)
        self.assertEqual(len(self.group()["members"]), 1)


if __name__ == "__main__":
    unittest.main()
