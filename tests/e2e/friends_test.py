"""Parties, rooms and chat, with the players spread over two of each service."""

import json
import tempfile
import unittest
from pathlib import Path

from players import Player
from programs import Stack


class Friends(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        data = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.stack = cls.enterClassContext(Stack(data))
        matchmaking = cls.enterClassContext(cls.stack.replica("matchmaking")).address
        lobby = cls.enterClassContext(cls.stack.replica("lobby", matchmaking=matchmaking)).address
        gateway = cls.enterClassContext(
            cls.stack.replica("gateway", lobby=lobby, matchmaking=matchmaking)
        ).address
        cls.urls = [cls.stack.url, "http://" + gateway]

    def players(self, *names):
        players = [Player(self.urls[i % 2], name) for i, name in enumerate(names)]
        return players, [self.enterContext(player.socket()) for player in players]

    def test_a_party_queues_whole_and_any_of_it_can_call_that_off(self):
        (ada, bo, cy), (ada_hears, bo_hears, cy_hears) = self.players("Ada", "Bo", "Cy")
        code = ada.ok("POST", "/parties")["code"]
        self.assertEqual(bo.call("PUT", "/group", {"code": "NOSUCH22"}).status, 404)
        bo.ok("PUT", "/group", {"code": f" {code[:4].lower()}-{code[4:]}"})
        for hears, message, refusal in [
            (bo_hears, "{}", "Only the party's host"),
            (ada_hears, '{"grid": 1}', "do not fit"),
        ]:
            hears.send('{"join": %s}' % message)
            self.assertIn(refusal, hears.expect("error")["message"])

        ada_hears.send('{"join": {"laps": 7}}')
        self.assertEqual(bo_hears.expect("queued")["estimated_wait_s"], 1.2)
        bo_hears.send('{"leave": {}}')
        self.assertIn("called off", ada_hears.expect("left")["reason"])

        cy_hears.send('{"join": {"grid": 3}}')
        ada_hears.send('{"join": {"grid": 3}}')
        matches = [hears.expect("match") for hears in (ada_hears, bo_hears, cy_hears)]
        self.assertEqual(len({match["race"] for match in matches}), 1)
        settings = matches[0]["settings"]
        self.assertEqual(
            [settings["entrants"][match["seat"]]["name"] for match in matches],
            [ada.name, bo.name, cy.name],
        )
        self.assertTrue(settings["ranked"])

    def test_a_room_races_as_its_host_set_it_and_lives_on(self):
        (host, guest, pest), (host_hears, guest_hears, pest_hears) = self.players(
            "Host", "Guest", "Pest"
        )
        code = host.ok("POST", "/rooms", {"grid": 3})["code"]
        self.assertNotIn(code, [room["code"] for room in self.stack.get("/api/v1/rooms")["rooms"]])
        host.ok("PATCH", "/group/room", {"public": True, "name": "<i>Sunday</i>"})
        for player in (guest, pest):
            player.ok(
                "PUT", "/group", {"code": self.stack.get("/api/v1/rooms")["rooms"][0]["code"]}
            )
        self.assertEqual(
            Player(self.urls[0], "Late").call("PUT", "/group", {"code": code}).status, 409
        )
        for bad in (
            {"track": "nowhere"},
            {"mode": "golf"},
            {"weather": "hail"},
            {"time": "25:00"},
            {"grid": 2},
            {"region": "moon"},
            {"laps": 0},
            {"name": " "},
            {"lapz": 2},
        ):
            self.assertIn(host.call("PATCH", "/group/room", bad).status, (400, 404, 409), bad)
        self.assertEqual(
            host.call("PATCH", "/group/room", {"weather": "hail"}).json()["error"]["message"],
            'There is no weather "hail". There is: clear, rain, showers, snow.',
        )
        host.ok("PATCH", "/group/room", {"weather": "snow", "time": "7:05"})
        room = host.ok("PATCH", "/group/room", {"weather": ""})["room"]
        self.assertEqual((room["weather"], room["time"], room["damage"]), ("clear", "07:05", True))
        for bad in ({"car": "../cars/gt.json"}, {"colour": "red"}, {"ready": 1}):
            self.assertEqual(guest.call("PATCH", "/group/me", bad).status, 400, bad)

        pest_hears.expect("group")
        host.ok("DELETE", "/group/members/pest")
        while pest_hears.expect("group") is not None:
            pass
        self.assertEqual(pest.call("PUT", "/group", {"code": code}).status, 403)

        guest.ok("PATCH", "/group/me", {"car": "rally", "colour": "#123456", "ready": True})
        race = {
            "track": "larch-valley",
            "laps": 2,
            "weather": "rain",
            "time": "21:15",
            "contact": False,
        }
        host.ok("PATCH", "/group/room", {**race, "ai": False})
        self.assertIn(
            "Guest is not ready", host.call("POST", "/group/start").json()["error"]["message"]
        )
        guest.ok("PATCH", "/group/me", {"ready": True})
        host.ok("POST", "/group/start")
        first = guest_hears.expect("match")
        self.assertEqual(host_hears.expect("match")["race"], first["race"])
        settings = first["settings"]
        self.assertEqual(
            {key: settings[key] for key in [*race, "ranked"]}, {**race, "ranked": False}
        )
        self.assertEqual([each["ai"] for each in settings["entrants"]], [False, False])
        own = settings["entrants"][first["seat"]]
        self.assertEqual((settings["cars"][own["car"]]["name"], own["colour"]), ("rally", 0x123456))

        host.ok("DELETE", "/group")
        guest.ok("PATCH", "/group/room", {"ai": True})
        guest.ok("POST", "/group/start")
        rematch = guest_hears.expect("match")
        self.assertNotEqual(rematch["race"], first["race"])
        self.assertEqual(
            sorted(each["ai"] for each in rematch["settings"]["entrants"]), [False, True, True]
        )
        guest.ok("DELETE", "/group")
        self.assertEqual(self.stack.get("/api/v1/rooms")["rooms"], [])

    def test_chat_stays_text_and_skips_those_who_have_muted_the_speaker(self):
        (ada, bo, loud), (ada_hears, bo_hears, _) = self.players("Ann", "Ben", "Loud")
        code = ada.ok("POST", "/parties")["code"]
        for player in (bo, loud):
            player.ok("PUT", "/group", {"code": code})
        ada.ok("PUT", "/me/mutes/loud")
        loud.ok("POST", "/group/chat", {"text": "<b>李</b>" + "!" * 292})
        bo.ok("POST", "/group/chat", {"text": "Hush"})
        self.assertEqual(bo_hears.expect("chat")["text"][:8], "<b>李</b>")
        self.assertEqual(ada_hears.expect("chat")["from"], "Ben")
        self.assertEqual([line["from"] for line in ada.ok("GET", "/group")["chat"]], ["Ben"])
        for text in ("!" * 301, "a\nb", " "):
            self.assertEqual(bo.call("POST", "/group/chat", {"text": text}).status, 400)
        self.assertIn(
            429, [loud.call("POST", "/group/chat", {"text": "Hi"}).status for _ in range(30)]
        )

    def test_a_time_trial_has_no_ai_and_waits_for_nobody(self):
        _, [hears] = self.players("Solo")
        hears.send(json.dumps({"join": {"mode": "time-trial", "car": "muscle"}}))
        self.assertEqual(hears.expect("queued")["estimated_wait_s"], 0)
        settings = hears.expect("match")["settings"]
        self.assertEqual(
            (settings["mode"], settings["cars"][0]["name"], len(settings["entrants"])),
            ("time-trial", "muscle", 1),
        )


if __name__ == "__main__":
    unittest.main()
