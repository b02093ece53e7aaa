"""A league driver's evening in the real game: a lost password, a protest, a round and reports."""

import tempfile
import unittest
from datetime import datetime, timedelta, timezone
from pathlib import Path

from game_client import Client, virtual_display
from packages import package_of
from players import Player, ring_tracks
from programs import FIXTURES, Stack, wait_for
from stored_races import store_hosted_race

CHEAP = ("--menus", "--quality", "low", "--size", "320x180")


class LeagueDriver(unittest.TestCase):
    def setUp(self):
        data = Path(self.enterContext(tempfile.TemporaryDirectory()))
        tracks = ring_tracks(data)
        self.stack = self.enterContext(Stack(data, "--tracks", tracks))
        self.olga, self.ada = (Player(self.stack.url, name) for name in ("Olga", "Ada"))
        store_hosted_race(self.stack, "past", tracks / "ring", [self.olga, self.ada])
        self.olga.ok("PUT", "/me/tracks/eyesore", package_of(FIXTURES / "track-v1"))
        display = {**self.enterContext(virtual_display()), "HOME": str(data)}
        self.game = self.enterContext(Client(display, "--server", self.stack.url, *CHEAP))

    def recover_the_account(self):
        game = self.game
        code = self.ada.ok("PUT", "/me/password", {"password": "forgotten"})["recovery_code"]
        game.choose("Profile", "profile")
        game.await_control("Sign in")
        game.choose("Sign in", "form")
        game.choose("Lost your password?", "form")
        game.keys(*["BackSpace"] * len("Guest"))
        game.xdotool("type", f"Ada\r{code}\rremembered\rremembered\r\r")
        successor = game.expect("^Focus: Recovery code: (.+)")[1]
        self.assertNotEqual(successor, code)
        game.choose("I have saved it", "profile")
        sign_in = {"name": "Ada", "password": "remembered"}
        self.ada.token = self.olga.ok("POST", "/sign-ins", sign_in)["token"]

    def protest_and_hear_the_ruling(self):
        game = self.game
        game.await_control("Replay of")
        game.choose("Replay of", "theatre")
        game.await_control("Protest")
        game.choose("Protest", "form")
        game.go_to("AGAINST")
        game.keys("Right")
        game.go_to("REASON")
        game.xdotool("type", "Brake test\r\r")
        game.await_screen("theatre")
        [protest] = self.olga.ok("GET", "/protests")["protests"]
        self.assertEqual((protest["name"], protest["reason"]), ("Olga", "Brake test"))
        self.olga.ok("PUT", f"/protests/{protest['id']}/ruling", {"add_s": 30, "reason": "Guilty"})

        game.back("profile")
        game.back("menu")
        game.choose("Replays", "replays")
        game.choose("Your protests", "protests")
        game.await_control("Olga")
        self.assertRegex(game.focus, r": \+30 s$")
        game.choose("Olga", "form")
        game.choose("Result", "decided race")
        game.await_control("2 Olga  (+30 s)")
        for screen in ("protests", "replays", "menu"):
            game.back(screen)

    def report_a_track(self):
        game = self.game
        game.choose("Play", "play")
        game.choose("TRACK", "tracks")
        game.choose("Report", "form")
        game.keys("Right")
        game.go_to("REASON")
        game.xdotool("type", "Its shape\r\r")
        game.await_screen("tracks")
        game.back("play")
        game.back("menu")

    def join_the_league_and_its_round(self):
        game = self.game
        league = "/leagues/" + self.olga.ok("POST", "/leagues", {"name": "Winter Series"})["id"]
        self.olga.ok("PUT", league + "/members/Ada")
        game.choose("Leagues", "leagues")
        game.await_control("Winter Series: You are invited")
        game.choose("Winter Series", "league")
        game.choose("Join the league", "form")
        game.choose("Join", "league")

        start = (datetime.now(timezone.utc) + timedelta(minutes=9)).isoformat()
        plan = {"starts_at": start, "room": {"track": "ring"}}
        added = self.olga.ok("POST", league + "/rounds", plan)
        game.await_screen("notice")
        game.choose("Not now", "league")
        game.await_control("Join the round")
        game.choose("Join the round", "group")
        room = self.olga.ok("POST", f"/rounds/{added['id']}/join")
        self.assertEqual([member["name"] for member in room["members"]], ["Ada", "Olga"])

    def report_a_chat_line(self):
        game = self.game
        self.olga.ok("POST", "/group/chat", {"text": "Sneak"})

        def lists_the_line():
            game.choose("Report", "report")
            if not (is_listed := game.expect("^Focus: (.*)")[1].startswith("Sneak")):
                game.back("group")
            return is_listed

        wait_for(lists_the_line)
        game.choose("Sneak", "form")
        game.xdotool("type", "Rude\r\r")
        game.await_screen("group")

    def test_a_driver_recovers_protests_joins_a_round_and_reports(self):
        self.recover_the_account()
        self.protest_and_hear_the_ruling()
        self.report_a_track()
        self.join_the_league_and_its_round()
        self.report_a_chat_line()
        reports = self.ada.ok("GET", "/me/export")["reports"]
        self.assertCountEqual(
            [(report["kind"], report["name"], report["reason"]) for report in reports],
            [("track", "Olga", "Its shape"), ("chat", "Olga", "Rude")],
        )


if __name__ == "__main__":
    unittest.main()
