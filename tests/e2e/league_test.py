"""A season of a league, with bots for drivers."""

import csv
import io
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta, timezone
from pathlib import Path

from players import Player, ring_tracks, segment
from programs import Stack, environment_with, hairpin, wait_for

POINTS = [15, 12, 10, 8, 6, 4, 3, 2, 1]
POLE, FASTEST_LAP = 2, 1
NAMES = ["=1+1", "+Ann", "-Bo", "@Cy", 'Di, "the Bot"', *"Ed Flo Gus Hal Ida Jo Kit".split()]
CLASS_OF = {name: ("GT", "Rally")[index % 2] for index, name in enumerate(NAMES)}
TEAM_OF = {name: f"=Team {index // 3}" for index, name in enumerate(NAMES)}
NO_SHOW = "Kit"
RACE = {"kind": "race", "laps": 1}
OPENER = [{"kind": "qualifying", "minutes": 0.3}, RACE, {**RACE, "grid": "reverse"}]


def finishers(race, field, added):
    """The order at the flag among `field`, with the seconds in `added` put on by hand."""
    rows = [row for row in race["results"] if row["status"] == "finished" and row["name"] in field]
    if (penalty := added.get(race["id"])) is not None:
        rows.sort(key=lambda row: row["total_s"] + penalty.get(row["name"], 0))
    return rows


def table_by_hand(rounds, field, added):
    """The rules of docs/leagues.md, applied to raw results: names and points, the leader first."""
    scores = {name: [0] * len(rounds) for name in field}
    finishes = {name: [0] * len(NAMES) for name in field}
    for number, sessions in enumerate(rounds):
        for session in sessions:
            rows = finishers(session, field, added)
            if timed := [row for row in rows if row["best_lap_s"] > 0]:
                quickest = min(timed, key=lambda row: row["best_lap_s"])["name"]
                scores[quickest][number] += FASTEST_LAP if session["session"] == "race" else POLE
            if session["session"] == "race":
                for place, row in enumerate(rows):
                    scores[row["name"]][number] += (POINTS + [0] * 12)[place]
                    finishes[row["name"]][place] += 1
    totals = {name: sum(each) - min(each) for name, each in scores.items()}
    order = sorted(field, key=lambda name: (totals[name], finishes[name], scores[name][::-1]))
    return [(name, totals[name]) for name in reversed(order)]


def points_of(table):
    return [(row["name"], int(row["points"])) for row in table]


def grid_of(race):
    return [row["name"] for row in sorted(race["results"], key=lambda row: row["grid"])]


class Season(unittest.TestCase):
    is_long = True

    def start(self):
        environment = environment_with(fast_clock="true", account_rate="1000")
        options = ("--instances", 1, "--tracks", self.tracks)
        self.stack = self.enterContext(Stack(self.data, *options, env=environment))

    def restart(self):
        self.stack.stop()
        self.start()
        for player in (self.organiser, self.steward, *self.bots.values()):
            player.url = self.stack.url

    def setUp(self):
        self.data = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.tracks = ring_tracks(self.data)
        self.pool = self.enterContext(ThreadPoolExecutor())
        self.start()
        self.organiser, self.steward = (Player(self.stack.url, name) for name in ("Olga", "Stew"))
        self.bots = {name: Player(self.stack.url, name, bot=True) for name in NAMES}
        settings = {
            "name": "Winter Series",
            "points": POINTS,
            "pole_points": POLE,
            "fastest_lap_points": FASTEST_LAP,
            "dropped_rounds": 1,
            "classes": [{"name": "GT", "car": "gt"}, {"name": "Rally", "car_class": "rally"}],
        }
        self.id = self.organiser.ok("POST", "/leagues", settings)["id"]
        self.path = "/leagues/" + self.id
        for player in (self.steward, *self.bots.values()):
            member = f"{self.path}/members/{segment(player.name)}"
            self.organiser.ok("PUT", member)
            player.ok("PUT", self.path + "/me")
            if player is self.steward:
                self.organiser.ok("PATCH", member, {"role": "steward"})
            else:
                details = {"class": CLASS_OF[player.name], "team": TEAM_OF[player.name]}
                self.steward.ok("PATCH", member, details)

    def drive(self, code, names):
        tokens = self.data / "tokens"
        tokens.write_text("".join(self.bots[name].token + "\n" for name in names))
        options = ("--server", self.stack.url, "--room", code, "--tokens", tokens)
        return self.pool.submit(hairpin, "bots", *options)

    def results(self, driving):
        return [self.stack.get("/api/v1/races/" + race) for race in driving.result()["races"]]

    def calendar_round(self, names, sessions):
        """It starts by the clock, with no host."""
        start = (datetime.now(timezone.utc) + timedelta(seconds=8)).isoformat()
        room = {"track": "ring", "sessions": sessions, "contact": False}
        added = self.organiser.ok("POST", self.path + "/rounds", {"starts_at": start, "room": room})
        join = f"/rounds/{added['id']}/join"
        [code] = set(self.pool.map(lambda name: self.bots[name].ok("POST", join)["code"], names))
        sessions = self.results(self.drive(code, names))
        self.assertEqual(self.bots[NO_SHOW].call("POST", join).status, 409, "It is over.")
        return sessions

    def hosted_round(self):
        room = {"track": "ring", "grid": 13, "ai": False, "contact": False, "league": self.id}
        code = self.steward.ok("POST", "/rooms", {**room, "sessions": [RACE]})["code"]
        self.steward.ok("PATCH", "/group/me", {"spectator": True})
        driving = self.drive(code, NAMES)
        wait_for(
            lambda: sum(each["ready"] for each in self.steward.ok("GET", "/group")["members"]) == 12
        )
        self.steward.ok("POST", "/group/start")
        return self.results(driving)

    def standings(self):
        return self.stack.get(f"/api/v1{self.path}/standings")

    def check_tables(self, rounds, added):
        tables = self.standings()
        overall = table_by_hand(rounds, NAMES, added)
        self.assertEqual(points_of(tables["standings"]), overall)
        self.assertEqual([each["name"] for each in tables["classes"]], ["GT", "Rally"])
        for each in tables["classes"]:
            field = [name for name in NAMES if CLASS_OF[name] == each["name"]]
            self.assertEqual(points_of(each["standings"]), table_by_hand(rounds, field, added))
        teams = dict.fromkeys(TEAM_OF.values(), 0)
        for name, points in overall:
            teams[TEAM_OF[name]] += points
        self.assertEqual(dict(points_of(tables["teams"])), teams)
        return tables

    def check_csv(self, tables):
        def as_text(name):
            return "'" + name if name[0] in "=+-@" else name

        for file, table in (
            ("standings.csv", tables["standings"]),
            ("standings.csv?class=Rally", tables["classes"][1]["standings"]),
            ("teams.csv", tables["teams"]),
        ):
            text = self.organiser.call("GET", f"{self.path}/{file}").body.decode()
            rows = list(csv.DictReader(io.StringIO(text, newline="")))
            self.assertEqual(points_of(rows), [(as_text(n), p) for n, p in points_of(table)])
            self.assertFalse([row for row in rows if row.get("team", "'")[0] != "'"])

    def test_three_rounds_give_the_table_that_is_worked_out_by_hand(self):
        qualifying, first, second = opener = self.calendar_round(NAMES, OPENER)
        cars = {row["name"]: row["car"] for row in first["results"]}
        self.assertEqual(cars, {name: CLASS_OF[name].lower() for name in NAMES})
        for before, after, step in ((qualifying, first, 1), (first, second, -1)):
            order = [row["name"] for row in finishers(before, NAMES, {})][::step]
            self.assertTrue(order)
            self.assertEqual(grid_of(after)[: len(order)], order)

        self.restart()
        leaders = [row["name"] for row in self.standings()["standings"] if row["name"] != NO_SHOW]
        middle = self.calendar_round(NAMES[:-1], [{**RACE, "grid": "standings"}])
        self.assertEqual(grid_of(middle[0]), leaders)
        rounds = [opener, middle, self.hosted_round()]
        clean = self.check_tables(rounds, {})
        [missed] = [row["rounds"][1] for row in clean["standings"] if row["name"] == NO_SHOW]
        self.assertEqual((missed["entered"], missed["points"]), (False, 0))

        winner, runner_up = (row["name"] for row in first["results"][:2])
        race = "/races/" + first["id"]
        protest = {"name": winner, "at_s": 2, "reason": "Cut the first corner."}
        self.bots[runner_up].ok("POST", race + "/protests", protest)
        penalty = {"name": winner, "add_s": 30, "reason": "Cut the first corner."}
        self.assertEqual(
            self.bots[runner_up].call("POST", race + "/decisions", penalty).status, 403
        )
        self.steward.ok("POST", race + "/decisions", penalty)
        penalised = self.check_tables(rounds, {first["id"]: {winner: 30}})
        self.assertNotEqual(points_of(penalised["standings"]), points_of(clean["standings"]))
        self.check_csv(penalised)

        [decision] = self.steward.ok("GET", race)["decisions"]
        self.steward.ok("DELETE", f"{race}/decisions/{decision['id']}")
        self.assertEqual(self.standings(), clean)


if __name__ == "__main__":
    unittest.main()
