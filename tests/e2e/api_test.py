"""Every route: against the OpenAPI file, and against those who should not be able to use it."""

import copy
import re
import tempfile
import time
import unittest
from datetime import datetime, timedelta, timezone
from pathlib import Path

import jsonschema
import yaml
from listings import stand_in
from packages import package_of
from players import Player, request, ring_tracks, segment
from programs import BIN, FAST_CLOCK, FIXTURES, Stack, hairpin, run, wait_for
from stored_races import store_hosted_race
from webhook_receiver import Receiver

ANYONE = None
HOST_ONLY = (403, 404)
WEBHOOK = {"url": "{receiver}/hook", "events": ["results"], "site_url": "https://example.org"}
PENALTY = {"add_s": 5, "reason": "A dive."}
PROTEST = {"at_s": 2.5, "reason": "A dive."}
PRACTICE = [{"kind": "practice", "minutes": 5}]
PACKAGE = package_of(FIXTURES / "track-v1")
SOON = (datetime.now(timezone.utc) + timedelta(minutes=50)).isoformat()
SCHEDULED = {"starts_at": SOON, "reminder_minutes": 60, "room": {"track": "ring"}}
RECOVERY = {"name": "{name}", "code": "{code}", "password": "correct horse"}
ROUND = {"starts_at": SOON, "opens_minutes": 60, "room": {"track": "ring"}}

# Each route in an order in which it can succeed, with a body for it. Last comes what a player gets
# who aims it at someone else: if they are in the same room, and if they are in none.
ROUTES = [
    ("GET", "/", None, ANYONE),
    ("GET", "/now", None, ANYONE),
    ("GET", "/leaderboards", None, ANYONE),
    ("GET", "/leaderboards/{track}", None, ANYONE),
    ("GET", "/daily", None, ANYONE),
    ("GET", "/sign-in", None, ANYONE),
    ("GET", "/recover", None, ANYONE),
    ("GET", "/operator", None, ANYONE),
    ("GET", "/operator/{section}", None, ANYONE),
    ("GET", "/players/{name}", None, ANYONE),
    ("GET", "/stewards", None, ANYONE),
    ("GET", "/races/{id}", None, ANYONE),
    ("GET", "/races/{id}/replay", None, ANYONE),
    ("GET", "/static/{file}", None, ANYONE),
    ("GET", "/healthz", None, ANYONE),
    ("GET", "/readyz", None, ANYONE),
    ("GET", "/api/v1", None, ANYONE),
    ("GET", "/api/v1/version", None, ANYONE),
    ("GET", "/api/v1/openapi.yaml", None, ANYONE),
    ("GET", "/api/v1/tracks", None, ANYONE),
    ("GET", "/api/v1/tracks/{hash}", None, ANYONE),
    ("GET", "/api/v1/tracks/{hash}/picture", None, ANYONE),
    ("GET", "/api/v1/regions", None, ANYONE),
    ("GET", "/api/v1/listing", None, ANYONE),
    ("POST", "/api/v1/directory", {"url": "{listed}"}, (200, 200)),
    ("GET", "/api/v1/directory", None, ANYONE),
    ("GET", "/api/v1/results", None, ANYONE),
    ("GET", "/api/v1/races/{id}", None, ANYONE),
    ("GET", "/api/v1/races/{id}/replay", None, ANYONE),
    ("GET", "/api/v1/races/{id}/motion", None, ANYONE),
    ("GET", "/api/v1/races/{id}/laps/{grid}/{lap}", None, ANYONE),
    ("GET", "/api/v1/races/{id}/laps/{grid}/{lap}/ghost", None, ANYONE),
    ("GET", "/api/v1/leaderboards/{track}", None, ANYONE),
    ("GET", "/api/v1/ratings", None, ANYONE),
    ("GET", "/api/v1/players/{name}", None, ANYONE),
    ("GET", "/api/v1/players/{name}/races", None, ANYONE),
    ("GET", "/api/v1/daily", None, ANYONE),
    ("GET", "/api/v1/daily/archive", None, ANYONE),
    ("GET", "/api/v1/medals/{track}/{medal}/ghost", None, ANYONE),
    ("GET", "/api/v1/medals/{track}", None, ANYONE),
    ("GET", "/api/v1/players/{name}/medals", None, ANYONE),
    ("GET", "/leagues", None, ANYONE),
    ("GET", "/leagues/{league}", None, ANYONE),
    ("GET", "/leagues/{league}/manage", None, ANYONE),
    ("GET", "/api/v1/leagues", None, ANYONE),
    ("GET", "/api/v1/leagues/{league}", None, ANYONE),
    ("GET", "/api/v1/leagues/{league}/standings", None, ANYONE),
    ("GET", "/api/v1/leagues/{league}/standings.csv", None, ANYONE),
    ("GET", "/api/v1/leagues/{league}/teams.csv", None, ANYONE),
    ("GET", "/api/v1/leagues/{league}/calendar.ics", None, ANYONE),
    ("POST", "/api/v1/leagues", {"name": "Cup", "points": [3, 2, 1]}, (201, 201)),
    ("PATCH", "/api/v1/leagues/{league}", {"entry": "open"}, (403, 403)),
    ("PUT", "/api/v1/leagues/{league}/members/{name}", None, (403, 403)),
    ("PATCH", "/api/v1/leagues/{league}/members/{name}", {"team": "Reds"}, (403, 403)),
    ("DELETE", "/api/v1/leagues/{league}/members/{name}", None, (403, 403)),
    ("POST", "/api/v1/leagues/{league}/rounds", ROUND, (403, 403)),
    ("PATCH", "/api/v1/leagues/{league}/rounds/{round}", {"name": "Opener"}, (403, 403)),
    ("GET", "/api/v1/me/leagues", None, (200, 200)),
    ("POST", "/api/v1/rounds/{round}/join", None, (403, 403)),
    ("DELETE", "/api/v1/leagues/{league}/rounds/{round}", None, (403, 403)),
    ("DELETE", "/api/v1/leagues/{league}", None, (403, 403)),
    ("PUT", "/api/v1/leagues/{league}/me", None, (403, 403)),
    ("DELETE", "/api/v1/leagues/{league}/me", None, (200, 200)),
    ("PUT", "/api/v1/races/{id}/strikes/{name}", None, (403, 403)),
    ("DELETE", "/api/v1/races/{id}/strikes/{name}", None, (403, 403)),
    ("POST", "/api/v1/races/{id}/decisions", {"name": "{name}", **PENALTY}, (403, 403)),
    ("DELETE", "/api/v1/races/{id}/decisions/{decision}", None, (403, 403)),
    ("POST", "/api/v1/races/{id}/protests", {"name": "{name}", **PROTEST}, (403, 403)),
    ("GET", "/api/v1/races/{id}/protests", None, (200, 200)),
    ("GET", "/api/v1/protests", None, (200, 200)),
    ("PUT", "/api/v1/protests/{protest}/ruling", PENALTY, (403, 403)),
    ("GET", "/api/v1/me/protests", None, (200, 200)),
    ("DELETE", "/api/v1/protests/{protest}/ruling", None, (403, 403)),
    ("PUT", "/api/v1/bans/{name}", {"reason": "Ramming."}, (403, 403)),
    ("DELETE", "/api/v1/bans/{name}", None, (403, 403)),
    ("PUT", "/api/v1/address-bans/{address}", {"reason": "Spam.", "minutes": 5}, (403, 403)),
    ("GET", "/api/v1/bans", None, (403, 403)),
    ("DELETE", "/api/v1/address-bans/{address}", None, (403, 403)),
    ("GET", "/api/v1/operator/me", None, (403, 403)),
    ("GET", "/api/v1/operator/players", None, (403, 403)),
    ("GET", "/api/v1/operator/players/{name}", None, (403, 403)),
    ("PATCH", "/api/v1/operator/players/{name}", {"name": "{name}"}, (403, 403)),
    ("POST", "/api/v1/operator/players/{name}/reset", None, (403, 403)),
    ("POST", "/api/v1/recoveries", RECOVERY, (401, 401)),
    ("PUT", "/api/v1/operator/players/{name}/role", {"role": "moderator"}, (403, 403)),
    ("DELETE", "/api/v1/operator/players/{name}/role", None, (403, 403)),
    ("PATCH", "/api/v1/operator/settings", {"message": "Welcome."}, (403, 403)),
    ("GET", "/api/v1/operator/settings", None, (403, 403)),
    ("GET", "/api/v1/message", None, ANYONE),
    ("PUT", "/api/v1/operator/rotation", {"tracks": []}, (403, 403)),
    ("GET", "/api/v1/operator/rotation", None, (403, 403)),
    ("GET", "/api/v1/operator/checks", None, (403, 403)),
    ("GET", "/api/v1/operator/health", None, (403, 403)),
    ("GET", "/api/v1/operator/audit", None, (403, 403)),
    ("GET", "/api/v1/socket", None, (400, 400)),
    ("POST", "/api/v1/guests", {"name": "{name}"}, (409, 409)),
    ("PUT", "/api/v1/me/password", {"password": "correct horse"}, (200, 200)),
    ("POST", "/api/v1/sign-ins", {"name": "{name}", "password": "correct horse"}, (401, 401)),
    ("POST", "/api/v1/me/recovery-code", {"password": "correct horse"}, (409, 409)),
    ("PUT", "/api/v1/me/mutes/{name}", None, (200, 200)),
    ("POST", "/api/v1/reports", {"name": "{name}", "reason": "A rude name."}, (201, 201)),
    ("GET", "/api/v1/reports", None, (403, 403)),
    ("PATCH", "/api/v1/reports/{id}", {"state": "dismissed", "note": "It is not."}, (403, 403)),
    ("POST", "/api/v1/operator/webhooks", WEBHOOK, (403, 403)),
    ("POST", "/api/v1/operator/webhooks/{id}/test", None, (403, 403)),
    ("PATCH", "/api/v1/operator/webhooks/{id}", {"events": ["records"]}, (403, 403)),
    ("GET", "/api/v1/operator/webhooks", None, (403, 403)),
    ("DELETE", "/api/v1/operator/webhooks/{id}", None, (403, 403)),
    ("GET", "/api/v1/me", None, (200, 200)),
    ("GET", "/api/v1/me/export", None, (200, 200)),
    ("DELETE", "/api/v1/me/mutes/{name}", None, (200, 200)),
    ("GET", "/api/v1/me/garage", None, (200, 200)),
    ("PUT", "/api/v1/me/garage/{item}", None, (409, 409)),
    ("DELETE", "/api/v1/me/garage/{item}", None, (200, 200)),
    ("PUT", "/api/v1/me/tracks/{track}", PACKAGE, (200, 200)),
    ("GET", "/api/v1/me/tracks", None, (200, 200)),
    ("DELETE", "/api/v1/me/tracks/{track}", None, (404, 404)),
    ("DELETE", "/api/v1/published/{track}", None, (403, 403)),
    ("DELETE", "/api/v1/me/sign-ins/{id}", None, (404, 404)),
    ("PATCH", "/api/v1/me", {"name": "{name}"}, (409, 409)),
    ("POST", "/api/v1/parties", None, (201, 201)),
    ("POST", "/api/v1/rooms", {"public": True, "track": "ring", "sessions": PRACTICE}, (201, 201)),
    ("GET", "/api/v1/rooms", None, ANYONE),
    ("PUT", "/api/v1/me/friends/{name}", None, (200, 200)),
    ("PUT", "/api/v1/group/invitations/{name}", None, (403, 404)),
    ("POST", "/api/v1/operator/schedule", SCHEDULED, (403, 403)),
    ("PUT", "/api/v1/schedule/{id}/sign-up", None, (404, 404)),
    ("GET", "/api/v1/schedule", None, ANYONE),
    ("GET", "/api/v1/now", None, ANYONE),
    ("GET", "/api/v1/me/news", None, (200, 200)),
    ("DELETE", "/api/v1/schedule/{id}/sign-up", None, (404, 404)),
    ("DELETE", "/api/v1/me/invitations/{name}", None, (200, 200)),
    ("DELETE", "/api/v1/me/friends/{name}", None, (200, 200)),
    ("PUT", "/api/v1/group", {"code": "{code}"}, (200, 200)),
    ("PATCH", "/api/v1/group/me", {"ready": True, "car": "rally", "colour": "#102030"}, (200, 404)),
    ("POST", "/api/v1/group/chat", {"text": "Hello"}, (200, 404)),
    ("GET", "/api/v1/group", None, (200, 404)),
    ("PUT", "/api/v1/group/host", {"name": "{name}"}, HOST_ONLY),
    ("DELETE", "/api/v1/group/members/{name}", None, HOST_ONLY),
    ("PATCH", "/api/v1/group/room", {"laps": 9, "weather": "rain"}, HOST_ONLY),
    ("POST", "/api/v1/group/start", None, HOST_ONLY),
    ("GET", "/api/v1/races", None, (200, 200)),
    ("POST", "/api/v1/races/{id}/seat", None, (200, 200)),
    ("GET", "/api/v1/operator/races", None, (403, 403)),
    ("DELETE", "/api/v1/races/{id}/seat", None, (200, 200)),
    ("DELETE", "/api/v1/operator/races/{id}", None, (403, 403)),
    ("POST", "/api/v1/group/session", None, (200, 404)),
    ("POST", "/api/v1/group/restart", None, HOST_ONLY),
    ("POST", "/api/v1/group/skip", None, HOST_ONLY),
    ("DELETE", "/api/v1/group/weekend", None, HOST_ONLY),
    ("PUT", "/api/v1/group/vote", {"choice": 1}, (409, 404)),
    ("DELETE", "/api/v1/group", None, (200, 404)),
    ("POST", "/api/v1/schedule/{id}/join", None, (404, 404)),
    ("DELETE", "/api/v1/operator/schedule/{id}", None, (403, 403)),
    ("DELETE", "/api/v1/me", {"password": "correct horse"}, (200, 200)),
]


def closed(schema):
    """The schema, with any key that it does not name made a fault."""
    if isinstance(schema, list):
        return [closed(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    strict = {"additionalProperties": False} if "properties" in schema else {}
    return {**{key: closed(value) for key, value in schema.items()}, **strict}


class Routes(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.data = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        environment = {**FAST_CLOCK, "HAIRPIN_ACCOUNT_RATE": "10000"}
        environment.update(HAIRPIN_DIRECTORY="true", HAIRPIN_DIRECTORY_NETWORKS="127.0.0.1")
        cls.stack = cls.enterClassContext(
            Stack(cls.data, "--tracks", ring_tracks(cls.data), env=environment)
        )
        cls.url = cls.stack.url
        cls.operator = hairpin("operator", "token", "--data", cls.data)["token"]
        options = "--track ring --count 2 --grid 3 --laps 2".split()
        [cls.race] = hairpin("bots", "--server", cls.url, *options)["races"]
        wait_for(lambda: cls.stack.get("/api/v1/races/" + cls.race)["verification"] == "verified")
        cls.stack.sql(
            f"""
            INSERT INTO protests (race_id, racer, player_id, at_ms, reason, made_at_ms)
            SELECT race_id, (racer + 1) % 3, player_id, 0, 'A dive.', 0 FROM race_results
            WHERE (race_id, name) = ('{cls.race}', 'Bot 1')
            """
        )
        cls.spec = yaml.safe_load(request(cls.url, "GET", "/api/v1/openapi.yaml").body)
        cls.access = {
            (each["method"], each["path"]): each["access"]
            for each in cls.stack.get("/api/v1")["routes"]
        }
        cls.organiser = Player(cls.url, "Organiser")
        league = cls.organiser.ok("POST", "/leagues", {"name": "Series", "public": True})["id"]
        cls.usual = {
            "league": league,
            "round": cls.organiser.ok("POST", f"/leagues/{league}/rounds", ROUND)["id"],
            "id": cls.race,
            "name": "Bot 1",
            "track": "ring",
            "file": "main.js",
            "section": "races",
            "address": "203.0.113.0/24",
            "grid": "3",
            "listed": cls.enterClassContext(stand_in()).url,
            "lap": "1",
            "medal": "gold",
            "decision": "1",
            "protest": "1",
            "item": "copper",
            "receiver": cls.enterClassContext(Receiver()).url,
            "hash": cls.stack.get("/api/v1/races/" + cls.race)["track_hash"],
        }

    def validate(self, value, schema):
        jsonschema.Draft202012Validator(
            closed({**schema, "components": self.spec["components"]})
        ).validate(value)

    def call(self, route, token, query="", extra=None, **values):
        """The reply, which must be as the OpenAPI file describes it."""
        method, path, body, _ = route
        values = {**self.usual, **values}
        operation = self.spec["paths"][path][method.lower()]
        if isinstance(body, bytes):
            extra = None
        elif body:
            body = {
                key: value.format(**values) if isinstance(value, str) else value
                for key, value in body.items()
            }
            self.validate(body, operation["requestBody"]["content"]["application/json"]["schema"])
        target = path.format(**{key: segment(value) for key, value in values.items()}) + query
        reply = request(
            self.url, method, target, {**extra, **(body or {})} if extra else body, token
        )
        refusal = self.spec["components"]["responses"]["Error"]
        described = refusal if reply.status >= 400 else operation["responses"][str(reply.status)]
        content = described["content"][reply.headers.get_content_type()]
        if "schema" in content:
            self.validate(reply.json(), content["schema"])
        self.assertIn("default-src 'none'", reply.headers["Content-Security-Policy"])
        return reply

    def running_race(self, player):
        races = wait_for(
            lambda: [race for race in player.ok("GET", "/races")["races"] if race["own"]]
        )
        return races[0]["id"]

    def start_afresh(self, host):
        host.ok("POST", "/group/start")
        wait_for(lambda: host.ok("GET", "/group")["weekend"]["races"])
        return {}

    def reach_a_vote(self, player):
        """A quick race that its only player leaves before the start is soon followed by one."""
        with player.socket() as socket:
            socket.send('{"join": {"quick": true}}')
            socket.expect("match")
            player.ok("POST", "/group/skip")
            race = socket.expect("match")["race"]
        player.ok("DELETE", f"/races/{race}/seat")
        wait_for(lambda: player.ok("GET", "/group")["vote"])
        return {}

    def test_the_gateway_the_openapi_file_and_this_table_list_the_same_routes(self):
        needs = {
            "[]": "anyone",
            "[{'player': []}]": "player",
            "[{'operator': []}]": "operator",
            "[{}, {'player': []}]": "anyone_or_player",
            "[{'player': []}, {'operator': []}]": "player_or_operator",
            "[{'moderator': []}]": "moderator",
        }
        described = {
            (method.upper(), path): needs[str(operation.get("security", []))]
            for path, item in self.spec["paths"].items()
            for method, operation in item.items()
            if method != "parameters"
        }
        self.assertEqual(described, self.access)
        self.assertEqual(sorted(route[:2] for route in ROUTES), sorted(self.access))

    def test_every_route_succeeds_as_described(self):
        player, friend = Player(self.url, "Ada"), Player(self.url, "Bo")
        self.stack.sql(f"INSERT INTO purchases VALUES ('{player.id}', 'copper', 0)")

        def scheduled():
            return {"id": player.ok("GET", "/schedule")["schedule"][0]["id"]}

        def first_of(path):
            listed = request(self.url, "GET", "/api/v1" + path, token=self.operator).json()
            return {"id": listed[path.split("/")[-1]][0]["id"]}

        def new_friend():
            player.ok("PUT", "/me/friends/Bo")
            friend.ok("PUT", "/me/friends/Ada%20L")
            return {"name": "Bo"}

        def forgetful():
            name = Player(self.url, "Forgetful").name
            return {"name": name, **hairpin("operator", "reset", name, "--data", self.data)}

        def own_league():
            [league] = player.ok("GET", "/me/leagues")["leagues"]
            return {"league": league["id"], "round": (league["next_round"] or {}).get("id", "")}

        def invited():
            self.organiser.ok("PUT", f"/leagues/{self.usual['league']}/members/Ada")
            return {}

        store_hosted_race(self.stack, "hosted", self.data / "tracks/ring", [player, friend])
        hosted = {"id": "hosted", "name": "bo"}

        def own_decision():
            [decision] = player.ok("GET", "/races/hosted")["decisions"]
            return {**hosted, "decision": str(decision["id"])}

        def own_protest():
            return {"protest": str(player.ok("GET", "/me/protests")["protests"][0]["id"])}

        special = {
            **{
                f"{method} {path}": own_league
                for method, path, _, expected in ROUTES
                if expected is not ANYONE and ("{league}" in path or "{round}" in path)
            },
            "PUT /api/v1/leagues/{league}/me": invited,
            "DELETE /api/v1/leagues/{league}/me": dict,
            "POST /api/v1/races/{id}/decisions": lambda: hosted,
            "DELETE /api/v1/races/{id}/decisions/{decision}": own_decision,
            "POST /api/v1/races/{id}/protests": lambda: hosted,
            "GET /api/v1/races/{id}/protests": lambda: hosted,
            "PUT /api/v1/protests/{protest}/ruling": own_protest,
            "DELETE /api/v1/protests/{protest}/ruling": own_protest,
            "POST /api/v1/group/session": lambda: self.start_afresh(player),
            "POST /api/v1/group/skip": lambda: self.start_afresh(player),
            "DELETE /api/v1/group/weekend": lambda: self.start_afresh(player),
            "PUT /api/v1/group/vote": lambda: self.reach_a_vote(player),
            "PUT /api/v1/group/invitations/{name}": new_friend,
            "PUT /api/v1/schedule/{id}/sign-up": scheduled,
            "DELETE /api/v1/schedule/{id}/sign-up": scheduled,
            "POST /api/v1/schedule/{id}/join": scheduled,
            "DELETE /api/v1/operator/schedule/{id}": scheduled,
            "PATCH /api/v1/reports/{id}": lambda: first_of("/reports"),
            "POST /api/v1/operator/webhooks/{id}/test": lambda: first_of("/operator/webhooks"),
            "PATCH /api/v1/operator/webhooks/{id}": lambda: first_of("/operator/webhooks"),
            "DELETE /api/v1/operator/webhooks/{id}": lambda: first_of("/operator/webhooks"),
            "POST /api/v1/guests": lambda: {"name": "Newcomer"},
            "POST /api/v1/sign-ins": lambda: {"name": "ADA"},
            "POST /api/v1/recoveries": forgetful,
            "PUT /api/v1/operator/players/{name}/role": lambda: {"name": "Forgetful"},
            "PATCH /api/v1/me": lambda: {"name": "Ada L"},
            "DELETE /api/v1/me/sign-ins/{id}": lambda: {
                "id": player.ok("GET", "/me")["sign_ins"][1]["id"]
            },
            "DELETE /api/v1/me/tracks/{track}": lambda: {
                "track": player.ok("GET", "/me/tracks")["tracks"][0]["name"]
            },
            "DELETE /api/v1/published/{track}": lambda: {
                "track": friend.ok("PUT", "/me/tracks/other", PACKAGE)["track"]["name"]
            },
            "PUT /api/v1/group": lambda: {"code": player.ok("GET", "/group")["code"]},
            "PUT /api/v1/group/host": lambda: {"name": "ada l"},
            "DELETE /api/v1/group/members/{name}": lambda: {
                "name": friend.ok("PUT", "/group", {"code": player.ok("GET", "/group")["code"]})[
                    "members"
                ][1]["name"]
            },
            "GET /api/v1/races": lambda: {"id": self.running_race(player)},
            "POST /api/v1/races/{id}/seat": lambda: {"id": self.running_race(player)},
            "DELETE /api/v1/races/{id}/seat": lambda: {"id": self.running_race(player)},
            "DELETE /api/v1/operator/races/{id}": lambda: {
                "id": friend.queue(track="ring", grid=1)["match"]["race"]
            },
        }
        for route in ROUTES:
            with self.subTest(route[:2]):
                for_staff = self.access[route[:2]] in ("operator", "moderator")
                token = self.operator if for_staff else player.token
                reply = self.call(route, token, **special.get(" ".join(route[:2]), dict)())
                self.assertIn(
                    reply.status, [400] if route[1].endswith("socket") else [200, 201], reply
                )

    def test_no_route_lets_a_player_act_as_another_or_as_host_or_operator(self):
        host, victim = Player(self.url, "Host"), Player(self.url, "Victim")
        code = host.ok("POST", "/rooms", {"track": "ring"})["code"]
        victim.ok("PUT", "/group", {"code": code})
        victim.ok("PATCH", "/group/me", {"ready": True})
        host.ok("POST", "/group/start")
        [live_race] = wait_for(lambda: host.ok("GET", "/group")["weekend"]["races"])
        revoked = Player(self.url, "Revoked")
        revoked.ok("DELETE", "/me/sign-ins/current")
        theirs = victim.ok("PUT", "/me/tracks/theirs", PACKAGE)["track"]["name"]
        sign_in = victim.ok("GET", "/me")["sign_ins"][0]["id"]
        claims = {
            "player_id": victim.id,
            "id": victim.id,
            "player": {"id": victim.id},
            "host": True,
            "from": victim.name,
            "name": victim.name,
            "token": self.operator,
        }

        def standing():
            group = host.ok("GET", "/group")
            group["members"] = group["members"][:2]
            group["chat"] = [line for line in group["chat"] if not line["from"].startswith("Rogue")]
            return (
                group,
                host.ok("GET", "/me"),
                victim.ok("GET", "/me"),
                victim.ok("GET", "/me/tracks"),
                [race["id"] for race in victim.ok("GET", "/races")["races"] if race["own"]],
                self.stack.get("/api/v1/leaderboards/ring"),
                self.organiser.ok("GET", "/leagues/" + self.usual["league"])["members"],
            )

        def start_again():
            host.ok("POST", "/group/restart")
            [race] = wait_for(
                lambda: set(host.ok("GET", "/group")["weekend"]["races"]) - {live_race}
            )
            wait_for(lambda: standing()[4] == [race])
            return race

        before, started = standing(), time.monotonic()
        for route in ROUTES:
            if time.monotonic() > started + 30:  # A race that nobody connects to lasts a minute.
                live_race = start_again()
                before, started = standing(), time.monotonic()
            method, path, _, expected = route
            aim = {"name": "Bot 1" if "strikes" in path else victim.name, "code": code}
            aim["track"] = theirs
            is_live = "seat" in path or "operator" in path
            aim["id"] = sign_in if "sign-ins" in path else live_race if is_live else self.race
            with self.subTest(route[:2]):
                if expected is ANYONE:
                    self.assertEqual(method, "GET")
                    self.assertIn(self.access[route[:2]], ("anyone", "anyone_or_player"))
                    body = self.call(route, "", **aim).body.decode(errors="replace")
                    self.assertFalse(
                        [secret for secret in (victim.id, sign_in, code) if secret in body]
                    )
                    continue
                outsiders = {
                    "player": ["", "0" * 64, revoked.token, self.operator],
                    "player_or_operator": ["", "0" * 64, revoked.token],
                    "moderator": ["", host.token],
                    "operator": ["", host.token],
                }
                for token in outsiders.get(self.access[route[:2]], []):
                    self.assertIn(self.call(route, token, **aim).status, (401, 403))
                for in_room, status in zip((True, False), expected):
                    for extra in (None, claims):
                        rogue = Player(self.url, "Rogue")
                        if in_room:
                            rogue.ok("PUT", "/group", {"code": code})
                        reply = self.call(
                            route, rogue.token, f"?player_id={victim.id}", extra, **aim
                        )
                        self.assertIn(
                            reply.status, [status, 400, 429] if extra else [status], reply
                        )
                        self.assertNotIn(victim.id.encode(), reply.body)
                        if "seat" in path and method == "POST":
                            self.assertTrue(reply.json()["spectator"])
                        rogue.call("DELETE", "/group")
                self.assertEqual(standing(), before)

    def test_moderators_are_kept_from_operators_routes_and_every_try_is_in_the_audit_log(self):
        moderator = Player(self.url, "Moderator")
        moderator.ok("PUT", "/me/password", {"password": "correct horse"})
        hairpin("operator", "role", "Moderator", "moderator", "--data", self.data)
        tried = []
        for (method, path), access in self.access.items():
            if access in ("moderator", "operator", "player_or_operator"):
                target = re.sub("{.*?}", "none", path)
                status = request(self.url, method, target, None, moderator.token).status
                if access != "player_or_operator":
                    self.assertEqual(status == 403, access == "operator", (method, path, status))
                if method != "GET":
                    tried.append(f"{method} {path.removeprefix('/api/v1')}")
        query = "/api/v1/operator/audit?name=Moderator&limit=200"
        entries = request(self.url, "GET", query, None, self.operator).json()["entries"]
        self.assertEqual([each["action"] for each in entries if each["actor"]], tried[::-1])

    def test_no_route_takes_a_lap_or_a_replay_from_outside(self):
        for path in ("/leaderboards/ring", "/races", "/results", "/races/new", "/races/new/replay"):
            for method in ("POST", "PUT", "PATCH"):
                reply = request(self.url, method, "/api/v1" + path, {"time_s": 1}, self.operator)
                self.assertEqual(reply.status, 405)

    def test_a_guest_adds_a_password_moves_exports_and_leaves(self):
        guest = Player(self.url, "Émile/1")
        first_token = guest.token
        with guest.socket() as socket:
            self.assertEqual(guest.call("PUT", "/me/password", {"password": "short"}).status, 400)
            guest.ok("PUT", "/me/password", {"password": "пароль пароль"})
            elsewhere = copy.copy(guest)
            elsewhere.token = guest.ok(
                "POST", "/sign-ins", {"name": "éMILE/1", "password": "пароль пароль"}
            )["token"]
            account = elsewhere.ok("GET", "/me/export")["account"]
            self.assertEqual(
                (account["id"], account["guest"], len(account["sign_ins"])), (guest.id, False, 2)
            )
            change = {"password": "another one", "present_password": "wrong"}
            self.assertEqual(elsewhere.call("PUT", "/me/password", change).status, 403)
            elsewhere.ok("PUT", "/me/password", {**change, "present_password": "пароль пароль"})
            self.assertIn("signed out", socket.receive()["error"]["message"])
            self.assertEqual(socket.receive(), {"closed": 1008})
        self.assertEqual(request(self.url, "GET", "/api/v1/me", token=first_token).status, 401)

        page = "/players/" + segment(guest.name)
        self.assertEqual(elsewhere.ok("GET", page)["races"], 0)
        self.assertEqual(elsewhere.call("DELETE", "/me").status, 403)
        elsewhere.ok("DELETE", "/me", {"password": "another one"})
        self.assertEqual([elsewhere.call("GET", path).status for path in ("/me", page)], [401, 404])
        self.assertEqual(Player(self.url, "Émile/1").name, "Émile/1")

    def test_a_rated_races_ratings_and_safety_follow_the_operators_decision_and_its_undoing(self):
        def profiles():
            return [self.stack.get(f"/api/v1/players/Bot%20{number}") for number in (1, 2)]

        def as_operator(method, path, body=None):
            reply = request(self.url, method, path, body, self.operator)
            self.assertLess(reply.status, 300, reply)
            return reply.json()

        before = profiles()
        winner = max(before, key=lambda profile: profile["ratings"][0]["mu"])
        self.assertGreater(winner["safety"]["corners"], 0)
        path = f"/api/v1/races/{self.race}/decisions"
        made = as_operator(
            "POST", path, {"name": winner["name"], "disqualify": True, "reason": "!"}
        )
        self.assertEqual(made["race"]["decisions"][-1]["steward"], "The operator")
        demoted = min(profiles(), key=lambda profile: profile["ratings"][0]["mu"])
        self.assertEqual((demoted["name"], demoted["bests"]), (winner["name"], []))
        self.assertLess(demoted["safety"]["rating"], winner["safety"]["rating"])
        as_operator("DELETE", f"{path}/{made['id']}")
        self.assertEqual(profiles(), before)

    def test_an_operator_bans_and_strikes_from_the_command_line(self):
        def order(*words):
            return hairpin("operator", *words, "--data", self.data)

        def names():
            return [
                entry["name"] for entry in self.stack.get("/api/v1/leaderboards/ring")["entries"]
            ]

        lout, other = Player(self.url, "Lout"), Player(self.url, "Other")
        other.ok("PUT", "/group", {"code": lout.ok("POST", "/parties")["code"]})
        lout.ok("POST", "/group/chat", {"text": "Something rude"})
        with lout.socket() as socket:
            socket.expect("chat")
            order("ban", "LOUT", "--reason", "Rudeness.")
            self.assertIn("banned from this server: Rudeness.", socket.expect("error")["message"])
        self.assertEqual(lout.call("GET", "/me").status, 403)
        group = other.ok("GET", "/group")
        self.assertEqual(([each["host"] for each in group["members"]], group["chat"]), ([True], []))
        order("ban", "Lout", "--undo")
        self.assertEqual(lout.ok("GET", "/me")["name"], "Lout")

        whole = names()
        order("strike", whole[0], "--race", self.race)
        self.assertEqual(names(), whole[1:])
        order("strike", whole[0], "--race", self.race, "--undo")
        self.assertEqual(names(), whole)
        refused = run(
            BIN / "hairpin",
            "operator",
            "ban",
            "Other",
            "--server",
            self.url,
            "--token",
            other.token,
        )
        self.assertIn("operator's token", refused.stderr)


if __name__ == "__main__":
    unittest.main()
