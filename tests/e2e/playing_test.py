"""Whole journeys through the real client. HAIRPIN_TEST_SIZE is the size of the tour's pictures."""

import json
import os
import shutil
import tempfile
import time
import unittest
from pathlib import Path

from game_client import Client, GamepadClient, virtual_display
from players import Player, request, ring_tracks
from programs import BUILD, Stack, hairpin, wait_for

SMALL = ("--quality", "low", "--size", "480x270")
TOUR_SIZE = os.environ.get("HAIRPIN_TEST_SIZE", "854x480")


class Playing(unittest.TestCase):
    is_long = True

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        # A server that the game hosts runs PostgreSQL as another user, if this one is root.
        self.folder.chmod(0o755)
        self.tracks = ring_tracks(self.folder)

    def launch(self, home, *options, kind=Client):
        (self.folder / home).mkdir(exist_ok=True)
        display = {**self.enterContext(virtual_display()), "HOME": str(self.folder / home)}
        client = self.enterContext(kind(display, *options))
        client.await_screen("menu")
        return client

    def settings_of(self, home, name="settings"):
        return json.loads((self.folder / home / f".config/hairpin/{name}.json").read_text())

    def test_a_gamepad_alone_goes_from_first_launch_to_an_online_result_and_its_replay(self):
        stack = self.enterContext(Stack(self.folder / "data", "--tracks", self.tracks))
        options = ("--server", stack.url, "--track", "ring", "--laps", 1, *SMALL)
        # Alone, since it steers blind: the barrier takes it round.
        pad = self.launch("home", *options, "--mode", "time-trial", kind=GamepadClient)
        pad.choose("Play", "play")
        pad.keys("a")
        pad.await_screen("race")
        time.sleep(4)
        pad.move("leftx", -0.5)
        pad.move("righttrigger", -0.1)
        pad.await_screen("results")
        pad.move("leftx", 0)
        pad.move("righttrigger", -1)

        [race] = wait_for(lambda: stack.get("/api/v1/players/Guest/races")["races"])
        self.assertEqual([row["finished"] for row in race["results"] if not row["ai"]], [True])
        pad.choose("Replay", "theatre")
        pad.choose("Pause")
        pad.go_to("Position")
        pad.keys(*["dpright"] * 9)
        pad.expect(r"^Now: Position: ([6-9]|1\d) s")
        pad.back("results")
        pad.back("menu")
        pad.choose("Quit")
        self.assertEqual(pad.report()["race"], race["id"])

    def test_a_player_can_leave_a_room_whose_server_has_stopped(self):
        stack = self.enterContext(Stack(self.folder / "data"))
        client = self.launch("home", "--server", stack.url, *SMALL)
        client.choose("Party and rooms", "rooms")
        client.choose("Make a room", "group")
        stack.stop()
        client.choose("Leave", "rooms")
        client.back("menu")

    def test_two_clients_form_a_party_and_race_in_a_private_room(self):
        stack = self.enterContext(Stack(self.folder / "data", "--tracks", self.tracks))
        options = ("--server", stack.url, "--track", "ring", "--autopilot", "--menus", *SMALL)
        host, guest = self.launch("host", *options), self.launch("guest", *options)

        def group():
            [token] = self.settings_of("host")["tokens"].values()
            return request(stack.url, "GET", "/api/v1/group", None, token).json()

        for client in (host, guest):
            client.choose("Party and rooms", "rooms")
        host.choose("Make a party", "group")
        guest.choose("Join by code", "form")
        guest.xdotool("type", group()["code"] + "\r\r")
        guest.await_screen("group")
        party = group()
        self.assertEqual((len(party["members"]), party.get("room")), (2, None))

        host.choose("Make it a room")
        wait_for(lambda: group().get("room"))
        host.go_to("LAPS")
        host.keys("Left", "Left")
        wait_for(lambda: group()["room"]["laps"] == 1)
        self.assertEqual(stack.get("/api/v1/rooms")["rooms"], [])
        guest.choose("Ready up")
        wait_for(lambda: group()["members"][1]["ready"])
        host.choose("Start the race", "race")
        guest.await_screen("race")
        guest.back("paused")
        guest.choose("Players and voice", "players")
        guest.choose(party["members"][0]["name"])
        for client in (host, guest):
            client.await_screen("results")
            client.choose("Back to the room", "group")

        names = [member["name"] for member in party["members"]]
        [token] = self.settings_of("guest")["tokens"].values()
        history = f"/api/v1/players/{names[0]}/races"
        [race] = wait_for(lambda: request(stack.url, "GET", history, None, token).json()["races"])
        self.assertEqual(stack.get(history)["races"], [])
        finishers = [row["name"] for row in race["results"] if row["finished"] and not row["ai"]]
        self.assertCountEqual(finishers, names)
        muted = request(stack.url, "GET", "/api/v1/me", None, token).json()["muted"]
        self.assertEqual(muted, names[:1])

    def test_a_tour_of_the_menus_has_no_dead_end(self):
        """It starts with no server, and goes online by hosting one."""
        pictures = BUILD / "screenshots" / f"tour-{TOUR_SIZE}"
        pictures.mkdir(parents=True, exist_ok=True)
        with Stack(self.folder / "data") as stack:
            gone = stack.url
        options = ("--server", gone, "--size", TOUR_SIZE, "--laps", 1, "--autopilot", "--menus")
        client = self.launch("home", *options, "--quality", "low", kind=GamepadClient)

        def look(name):
            shutil.copy(client.screenshot(), pictures / f"{name}.png")

        def visit(label, screen):
            client.choose(label, screen)
            look(screen)

        visit("Settings", "settings")
        for label in ("Driving", "Display", "Graphics", "Sound"):
            visit(label, label.lower())
            client.back("settings")
        visit("Controls", "controls")
        client.choose("Handbrake", "binding")
        client.choose("Add a control", "listening")
        client.keys("y")
        client.await_screen("binding")
        look("binding")
        for screen in ("controls", "settings", "menu"):
            client.back(screen)
        visit("Garage", "garage")
        client.back("menu")
        look("menu")

        visit("Play", "play")
        self.assertEqual(client.focus, "Race offline")
        visit("Race online", "problem")
        visit("Race offline", "offline")
        client.choose("DIRECTION")
        client.choose("Start", "race")
        look("grid")
        client.keys("start")
        client.await_screen("paused")
        look("paused")
        client.back("race")
        for camera in ("bonnet", "cockpit", "chase"):
            client.keys("back")
            time.sleep(5)
            look(camera)
        client.await_screen("results")
        look("results")
        client.back("menu")
        [replay] = (self.folder / "home/.local/share/hairpin/replays").iterdir()
        self.assertEqual(hairpin("replay", "info", replay)["track"], "proving-ground-reversed")

        visit("Replays", "replays")
        client.choose("Proving Ground, reversed", "theatre")
        client.keys(*["dpright"] * 3)
        client.expect(r"^Now: Position: [12]\d s")
        look("theatre")
        client.choose("Race ghost", "race")
        client.keys("start")
        client.await_screen("paused")
        client.choose("Leave the race", "menu")

        client.choose("Server", "server")
        client.choose("ADDRESS")
        client.expect("Key: q")
        look("keyboard")
        client.keys("b")
        client.choose("Host a game")
        client.expect("Now: Stop hosting")
        look("server")
        client.back("menu")
        hosted = hairpin(
            "status", "--data", self.folder / "home/.local/share/hairpin/local-network"
        )
        Player("http://127.0.0.1:" + hosted["url"].rpartition(":")[2], "Жанна 李龙 さくら").ok(
            "POST", "/rooms", {"public": True, "name": "Zoë · Жанна · 李龙 · 민준"}
        )
        client.choose("Party and rooms", "rooms")
        time.sleep(0.5)
        look("rooms")
        visit("Zoë", "group")
        client.choose("Leave", "rooms")
        client.back("menu")
        for label, screen in (("Leaderboards", "leaderboard"), ("Profile", "profile")):
            visit(label, screen)
            client.back("menu")
        client.choose("Quit")
        client.report()

        self.assertEqual([line for line in client.log if line.startswith("Ogre")], [])
        self.assertEqual(self.settings_of("home")["server"], gone)
        actions = self.settings_of("home", "bindings")["actions"]
        for action, controls in (("handbrake", ["Space", "b", "y"]), ("reset", ["R"])):
            bound = [each["control"] for each in actions[action] if each["device"] != "headset"]
            self.assertEqual(bound, controls)
        self.assertFalse(any(Path(f"/proc/{each['pid']}").exists() for each in hosted["processes"]))


if __name__ == "__main__":
    unittest.main()
