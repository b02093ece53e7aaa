"""A league's members, calendar and pages. Most results are put straight into the database."""

import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta, timezone
from pathlib import Path

from browser import Browser
from players import Player, ring_tracks, segment
from programs import Stack, environment_with, hairpin, wait_for
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select

RING = {"track": "ring"}


def in_minutes(minutes):
    return (datetime.now(timezone.utc) + timedelta(minutes=minutes)).isoformat()


class Leagues(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.data = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        options = ("--instances", 1, "--tracks", ring_tracks(cls.data))
        environment = environment_with(fast_clock="true", account_rate="1000")
        cls.stack = cls.enterClassContext(Stack(cls.data, *options, env=environment))

    def setUp(self):
        self.boss, self.ada, self.bo = (self.player(name) for name in ("Boss", "Ada", "Bo"))
        self.id = self.boss.ok("POST", "/leagues", {"name": "Cup", "points": [10, 6, 4]})["id"]
        self.path = "/leagues/" + self.id

    def player(self, name):
        return Player(self.stack.url, name)

    def member(self, player):
        return f"{self.path}/members/{segment(player.name)}"

    def enrol(self, *players):
        for player in players:
            self.boss.ok("PUT", self.member(player))
            player.ok("PUT", self.path + "/me")

    def add_round(self, starts_at, **more):
        body = {"starts_at": starts_at, "room": RING, **more}
        return self.boss.call("POST", self.path + "/rounds", body)

    def store_round(self, *players, car="gt"):
        """A private race that the players finish in this order. Returns its id and its round's."""
        key = f"{self.id}-{len(self.boss.ok('GET', self.path)['rounds'])}"
        rows = ", ".join(f"({i}, '{each.id}', {i + 1})" for i, each in enumerate(players))
        self.stack.sql(
            f"""
            INSERT INTO races (id, track, track_hash, event, mode, laps, physics_version,
                               finished_at_ms, private, league, weekend_id)
            SELECT '{key}', name, hash, 'race', 'circuit', 1, 3, extract(epoch FROM now()) * 1000,
                   true, '{self.id}', '{key}' FROM track_names WHERE name = 'ring';
            INSERT INTO race_results (race_id, racer, player_id, position, name, finished, status,
                                      best_lap_ms, total_ms, score, contacts, resets, car,
                                      finished_at_ms)
            SELECT '{key}', result.*, 'x', true, 'finished', 9000, 9000, 0, 0, 0, '{car}', 0
            FROM (VALUES {rows}) AS result;
            INSERT INTO league_rounds (id, league_id, track, starts_at_ms, weekend_id)
            SELECT id, league, track, finished_at_ms, id FROM races WHERE id = '{key}';
            """
        )
        return key

    def points(self):
        table = self.stack.get(f"/api/v1{self.path}/standings")["standings"]
        return [(row["name"], row["points"]) for row in table]

    def test_a_removed_member_needs_an_invitation_even_when_entry_is_open(self):
        self.assertEqual(self.ada.call("PUT", self.path + "/me").status, 403)
        self.boss.ok("PATCH", self.path, {"entry": "open"})
        self.ada.ok("PUT", self.path + "/me")
        self.boss.ok("DELETE", self.member(self.ada))
        self.assertEqual(self.ada.call("PUT", self.path + "/me").status, 403)
        self.boss.ok("PUT", self.member(self.ada))
        self.boss.ok("DELETE", self.member(self.ada))
        self.assertEqual(self.ada.call("PUT", self.path + "/me").status, 403, "It was withdrawn.")
        self.boss.ok("PUT", self.member(self.ada))
        own = self.ada.ok("GET", "/me/leagues")
        self.assertEqual(
            ([each["id"] for each in own["invitations"]], own["leagues"]), ([self.id], [])
        )
        self.assertEqual(len(self.bo.ok("GET", self.path)["members"]), 1, "Invitations are hidden.")
        self.assertEqual(self.ada.ok("PUT", self.path + "/me")["own"]["state"], "member")

    def test_points_stay_when_members_go_and_follow_the_settings_and_the_checks(self):
        cy = self.player("Cy")
        self.enrol(self.ada, self.bo, cy)
        first = self.store_round(self.ada, self.bo, cy)
        second = self.store_round(cy)
        self.boss.ok("DELETE", self.member(self.ada))
        self.bo.ok("DELETE", self.path + "/me")
        renamed = cy.ok("PATCH", "/me", {"name": "Cyril"})["name"]
        wait_for(lambda: self.points() == [(renamed, 14), (self.bo.name, 6)])
        self.boss.ok("PATCH", self.path, {"points": [3, 2]})
        self.assertEqual(self.points(), [(renamed, 3), (self.bo.name, 2)])
        self.stack.sql(f"UPDATE races SET verification = 'mismatch' WHERE id = '{second}'")
        self.assertEqual(self.points(), [(self.bo.name, 2), (renamed, 0)])
        self.assertEqual(len(self.bo.ok("GET", "/me/export")["leagues"]), 1)
        self.bo.ok("DELETE", "/me")
        wait_for(lambda: self.points() == [("Deleted player", 2), (renamed, 0)])
        self.assertEqual(self.boss.call("DELETE", f"{self.path}/rounds/{first}").status, 409)
        self.boss.ok("PATCH", f"{self.path}/rounds/{first}", {"counts": False})
        self.assertEqual(self.points(), [])

    def test_one_race_in_a_slower_car_does_not_win_its_class(self):
        self.boss.ok("PATCH", self.path, {"classes": [{"name": "Slow", "car": "rally"}]})
        self.enrol(self.ada, self.bo)
        self.store_round(self.ada, car="gt")
        self.store_round(self.ada, self.bo, car="rally")
        [slow] = self.stack.get(f"/api/v1{self.path}/standings")["classes"]
        self.assertEqual([row["name"] for row in slow["standings"]], [self.bo.name])

    def test_a_driver_who_was_left_as_host_cannot_rule_on_a_leagues_race(self):
        self.enrol(self.ada, self.bo)
        race = self.store_round(self.bo, self.ada)
        self.stack.sql(f"UPDATE races SET host_id = '{self.ada.id}' WHERE id = '{race}'")
        ruling = (
            "POST",
            f"/races/{race}/decisions",
            {"name": self.bo.name, "add_s": 5, "reason": "No"},
        )
        self.assertEqual(self.ada.call(*ruling).status, 403)
        self.boss.ok(*ruling)

    def test_a_steward_cannot_undo_their_own_penalty_and_a_protest_needs_a_real_time(self):
        self.enrol(self.ada, self.bo)
        self.boss.ok("PATCH", self.member(self.ada), {"role": "steward"})
        race = "/races/" + self.store_round(self.ada, self.bo)
        case = {"name": self.ada.name, "reason": "A push"}
        decision = self.boss.ok("POST", race + "/decisions", {**case, "add_s": 5})["id"]
        undo = f"{race}/decisions/{decision}"
        self.assertEqual(self.ada.call("DELETE", undo).status, 403)
        self.boss.ok("DELETE", undo)
        self.assertEqual(
            self.bo.call("POST", race + "/protests", {**case, "at_s": 300}).status, 400
        )
        protest = self.bo.ok("POST", race + "/protests", {**case, "at_s": 5})["id"]
        ruling = {"dismiss": True, "reason": "Mine"}
        self.assertEqual(self.ada.call("PUT", f"/protests/{protest}/ruling", ruling).status, 403)

    def test_an_unlisted_league_and_its_private_races_are_kept_from_strangers(self):
        self.enrol(self.ada, self.bo)
        race = self.store_round(self.ada)
        self.assertNotIn(self.id, str(self.stack.get("/api/v1/leagues")))
        for viewer, shown in ((self.boss, race), (self.ada, race), (self.bo, "")):
            self.assertEqual(viewer.ok("GET", self.path)["rounds"][0]["races"][0]["id"], shown)

    def test_a_deleted_organisers_league_passes_to_a_steward_and_goes_with_its_last_member(self):
        self.enrol(self.ada, self.bo)
        self.boss.ok("PATCH", self.member(self.bo), {"role": "steward"})
        self.assertEqual(
            self.bo.call("PATCH", self.member(self.ada), {"role": "steward"}).status, 403
        )
        self.assertEqual(self.boss.call("DELETE", self.path + "/me").status, 409)
        viewer = self.player("Viewer")
        for leaver, heir in ((self.boss, self.bo), (self.bo, self.ada)):
            leaver.ok("DELETE", "/me")
            wait_for(lambda: viewer.ok("GET", self.path)["organiser"] == heir.name)
        self.ada.ok("DELETE", "/me")
        wait_for(lambda: viewer.call("GET", self.path).status == 404)

    def test_it_has_at_most_500_members_and_100_rounds(self):
        self.stack.sql(
            f"""
            INSERT INTO racers SELECT 'r' || n, 'R' || n FROM generate_series(1, 498) n;
            INSERT INTO league_members SELECT '{self.id}', 'r' || n, 'member'
            FROM generate_series(1, 498) n;
            INSERT INTO league_rounds (id, league_id, track, starts_at_ms)
            SELECT 'r' || n, '{self.id}', 'ring', n FROM generate_series(1, 99) n;
            """
        )
        invited = [self.boss.call("PUT", self.member(each)).status for each in (self.ada, self.bo)]
        self.assertEqual(invited, [200, 409])
        self.assertEqual([self.add_round(in_minutes(90)).status for _ in range(2)], [201, 409])

    def test_only_stewards_run_its_rooms(self):
        self.enrol(self.ada)
        room = {**RING, "league": self.id}
        self.assertEqual(self.ada.call("POST", "/rooms", room).status, 403)
        self.ada.ok("POST", "/rooms", RING)
        self.assertEqual(self.ada.call("PATCH", "/group/room", {"league": self.id}).status, 403)
        self.ada.ok("PUT", "/group", {"code": self.boss.ok("POST", "/rooms", room)["code"]})
        self.boss.ok("DELETE", "/group")
        self.assertEqual(self.ada.call("POST", "/group/start").status, 403)
        self.assertEqual(self.ada.ok("PATCH", "/group/room", {"league": ""})["room"]["league"], "")

    def test_whoever_races_in_a_stewards_room_becomes_a_member(self):
        room = {**RING, "league": self.id, "laps": 1, "grid": 3}
        code = self.boss.ok("POST", "/rooms", room)["code"]
        self.boss.ok("PATCH", "/group/me", {"spectator": True})
        with ThreadPoolExecutor() as pool:
            options = ("--server", self.stack.url, "--room", code, "--count", 2)
            bots = pool.submit(hairpin, "bots", *options)
            wait_for(lambda: sum(m["ready"] for m in self.boss.ok("GET", "/group")["members"]) == 2)
            self.boss.ok("POST", "/group/start")
        [race] = bots.result()["races"]
        results = self.boss.ok("GET", "/races/" + race)["results"]
        scored = [
            (row["name"], points) for row, points in zip(results, (10, 6, 4)) if not row["ai"]
        ]
        self.assertEqual((len(results), self.points()), (3, scored))
        members = {each["name"] for each in self.ada.ok("GET", self.path)["members"]}
        self.assertEqual(members, {self.boss.name, *dict(scored)})

    def test_a_member_who_drops_out_of_a_round_gets_their_car_back(self):
        self.enrol(self.ada, self.bo)
        join = f"/rounds/{self.add_round(in_minutes(0.1)).json()['id']}/join"
        for player in (self.boss, self.ada):
            player.ok("POST", join)
        with self.ada.socket() as socket:
            seat = socket.expect("match")
        self.ada.ok("DELETE", "/group")
        for player, is_late in ((self.ada, False), (self.bo, True)):
            player.ok("POST", join)
            with player.socket() as socket:
                match = socket.expect("match")
            self.assertEqual((match["race"], match["spectator"]), (seat["race"], is_late))
        for player in (self.boss, self.ada, self.bo):
            player.ok("DELETE", "/group")

    def test_a_round_reminds_its_members_and_seats_only_them_in_their_classes_cars(self):
        self.enrol(self.ada)
        self.boss.ok("PATCH", self.path, {"classes": [{"name": "V8", "car": "muscle"}]})
        self.boss.ok("PATCH", self.member(self.ada), {"class": "v8"})
        added = self.add_round(in_minutes(30)).json()
        self.assertEqual(self.ada.call("POST", f"/rounds/{added['id']}/join").status, 409)
        self.assertEqual(self.ada.ok("GET", "/me/news")["reminders"], [])
        self.boss.ok("PATCH", f"{self.path}/rounds/{added['id']}", {"opens_minutes": 40})
        [reminder] = self.ada.ok("GET", "/me/news")["reminders"]
        group = self.ada.ok("POST", f"/schedule/{reminder['id']}/join")
        self.assertEqual((group["members"][0]["car"], group["room"]["public"]), ("muscle", False))
        self.assertEqual(self.ada.ok("GET", "/me/news")["reminders"], [])
        self.assertEqual(self.ada.call("PATCH", "/group/me", {"car": "gt"}).status, 409)
        self.assertEqual(self.bo.call("PUT", "/group", {"code": group["code"]}).status, 403)
        self.bo.ok("PUT", "/group", {"code": group["code"], "spectator": True})
        self.assertEqual(self.bo.call("PATCH", "/group/me", {"spectator": False}).status, 403)

    def test_a_round_that_nobody_came_to_opens_late_or_can_be_put_off(self):
        round_id = self.add_round(in_minutes(1)).json()["id"]
        join = f"/rounds/{round_id}/join"

        def pass_minutes(minutes):
            self.stack.sql(
                f"UPDATE league_rounds SET starts_at_ms = starts_at_ms - {minutes} * 60000"
                f" WHERE id = '{round_id}'"
            )
            return self.boss.ok("GET", self.path)["rounds"][0]["state"]

        self.assertEqual(pass_minutes(6), "open")
        self.assertGreater(self.boss.ok("POST", join)["weekend"]["next_in_s"], 30)
        self.assertEqual(pass_minutes(0), "running")
        self.boss.ok("DELETE", "/group")
        self.assertEqual((pass_minutes(20), self.boss.call("POST", join).status), ("missed", 409))
        self.boss.ok("PATCH", f"{self.path}/rounds/{round_id}", {"starts_at": in_minutes(5)})
        self.boss.ok("POST", join)

    def test_its_calendar_follows_its_time_zone_and_is_folded_and_escaped(self):
        for zone in ("Mars/Base", "CET"):
            self.assertEqual(self.boss.call("PATCH", self.path, {"time_zone": zone}).status, 400)
        name = "Кубок; осень, зима \\ " + "я" * 35
        self.boss.ok("PATCH", self.path, {"time_zone": "europe/berlin", "name": name})
        self.assertIn(b"skip", self.add_round("2099-03-29T02:30").body)
        self.assertIn(b"passed", self.add_round("2001-01-01T12:00").body)
        for local in ("2099-07-01T20:00", "2099-01-01T20:00"):
            self.assertEqual(self.add_round(local).json()["local_time"], local)
        feed = self.boss.call("GET", self.path + "/calendar.ics").body
        for line in feed.split(b"\r\n"):
            self.assertLessEqual(len(line.decode().encode()), 75)
        lines = feed.decode().replace("\r\n ", "").split("\r\n")
        starts = [line for line in lines if line.startswith("DTSTART")]
        self.assertEqual(starts, ["DTSTART:20990101T190000Z", "DTSTART:20990701T180000Z"])
        self.assertIn(r"SUMMARY:Кубок\; осень\, зима \\ " + "я" * 35 + r"\, round 2", lines)

    def test_an_organiser_sets_one_up_in_the_browser(self):
        browser = self.enterContext(Browser(self.stack.url, self.data / "browser"))

        def submit(form, then, **values):
            for name, value in values.items():
                control = browser.find(f"{form} [name={name}]")
                if control.tag_name == "select":
                    Select(control).select_by_value(value)
                else:
                    browser.driver.execute_script(
                        "arguments[0].value = arguments[1]", control, value
                    )
            browser.find(form + " button.primary").click()
            wait_for(
                lambda: then in browser.driver.execute_script("return document.body.innerText")
            )

        browser.open("/leagues")
        browser.driver.execute_script(f"localStorage['hairpin-token'] = '{self.boss.token}'")
        browser.open("/leagues")
        submit("main form", "Run the league", name="<b>Winter</b> Series")
        self.id = browser.driver.current_url.split("/")[-2]
        self.path = "/leagues/" + self.id
        settings = "form:has([name=points])"
        submit(settings, "no time zone", time_zone="Nowhere")
        submit(settings, "Saved", time_zone="Asia/Tokyo", points="9 6, 4", dropped_rounds="1")
        submit("form:has([name=tie])", "Pro · GT", name="Pro", car="GT")
        submit(
            "#new-round",
            "Round 1 · Finale",
            starts_at="2099-05-17T19:30",
            name="Finale",
            track="ring",
        )
        for player in (self.ada, self.bo):
            submit("#invite", player.name, name=player.name)
            player.ok("PUT", self.path + "/me")
        self.store_round(self.ada, self.bo, self.boss)
        self.store_round(self.bo, self.boss)

        browser.open(self.path + "/manage")
        for words in ("Round 3", self.ada.name):
            browser.driver.find_element(By.XPATH, f"//summary[contains(., '{words}')]").click()
        wait_for(lambda: browser.count("details form") == 2)
        browser.look("league-manage")
        submit("details:has([name=team])", "Red Arrows", team="Red Arrows", role="steward")
        submit("details:has([name=track])", "Round 3 · Last", name="Last")
        last = self.boss.ok("GET", self.path)["next_round"]
        self.assertEqual(last["starts_at"], "2099-05-17T10:30:00.000Z")
        self.assertEqual(
            [each["kind"] for each in last["room"]["sessions"]], ["qualifying", "race"]
        )

        browser.driver.execute_cdp_cmd("Emulation.setTimezoneOverride", {"timezoneId": "Etc/GMT+4"})
        self.assertIn("06:30", browser.open(self.path))
        self.assertRegex(browser.find("#standings").text, rf"1\s+{self.bo.name}\s+Pro\s+9\s+6")
        browser.look("league")
        browser.find(".tabs button:last-child").click()
        self.assertRegex(browser.find("#standings").text, r"1\s+Red Arrows\s+9")
        self.assertIn("<b>Winter</b> Series", browser.open("/leagues"))
        browser.look("leagues")
        self.assertEqual([each for each in browser.complaints() if "400" not in each], [])


if __name__ == "__main__":
    unittest.main()
