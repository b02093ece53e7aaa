"""A steward's day, in Chromium: from a driver's protest to a penalty and its undoing."""

import tempfile
import unittest
from pathlib import Path

from browser import Browser
from players import Player, ring_tracks, segment
from programs import Stack, wait_for
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import Select
from stored_races import store_hosted_race

PASSWORD = "correct horse"
RACE = "/races/the-race"
CONTACT, SPIN = 0, 2
UNCLEAR, REAR_ENDING = 0, 1


def incident(at_ms, kind, cause, slot, other_slot, points):
    """One entry of leaderboard.proto's IncidentList. The AI races too cleanly to have any."""
    fields = bytes([8, at_ms % 128 + 128, at_ms // 128, 16, kind, 24, cause, 32, slot, 48, points])
    fields += b"" if other_slot is None else bytes([40, other_slot])
    return bytes([10, len(fields)]) + fields


class StewardsDay(unittest.TestCase):
    def setUp(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        tracks = ring_tracks(folder)
        self.stack = self.enterContext(Stack(folder / "data", "--tracks", tracks))
        players = [Player(self.stack.url, name) for name in ("Ada", "<b>Bo</b>", "Cy", "Di")]
        self.host, self.rammer, self.victim, _ = players
        for player in (self.host, self.victim):
            player.ok("PUT", "/me/password", {"password": PASSWORD})
        store_hosted_race(self.stack, "the-race", tracks / "ring", players)
        self.grid = {each["name"]: each["grid"] for each in self.race()["results"]}
        slots = [self.grid[player.name] - 1 for player in players]
        incidents = (
            incident(1500, CONTACT, UNCLEAR, slots[0], slots[3], 0)
            + incident(6200, CONTACT, REAR_ENDING, slots[1], slots[2], 4)
            + incident(9000, SPIN, 0, slots[3], None, 1)
        )
        self.stack.sql(
            f"""
            UPDATE races SET incidents = '\\x{incidents.hex()}';
            UPDATE race_results
            SET corners = 4, incident_points = CASE position WHEN 2 THEN 4 ELSE position / 4 END
            """
        )
        self.browser = self.enterContext(Browser(self.stack.url, folder / "browser"))

    def race(self):
        return self.stack.get("/api/v1" + RACE)

    def text(self):
        return self.browser.loaded()

    def order(self):
        script = "return [...document.querySelector('table').querySelectorAll('bdi')]"
        return self.browser.driver.execute_script(script + ".map((name) => name.textContent)")

    def submit(self, button, **values):
        form = self.browser.driver.find_element(By.XPATH, f"//form[.//button[.='{button}']]")
        for name, value in values.items():
            field = form.find_element(By.NAME, name)
            if field.tag_name == "select":
                Select(field).select_by_visible_text(value)
            else:
                field.clear()
                field.send_keys(value)
        form.find_element(By.TAG_NAME, "button").click()

    def sign_in(self, player, path):
        self.browser.driver.execute_script("localStorage.clear()")
        self.browser.open("/sign-in?next=" + segment(path))
        self.submit("Sign in", name=player.name, password=PASSWORD)
        wait_for(lambda: "sign-in" not in self.browser.driver.current_url)
        return self.browser.loaded(path)

    def check_moment(self):
        self.browser.loaded("/replay?at=6.2")
        self.assertEqual(self.browser.find("#scrubber").get_attribute("value"), "6.2")
        self.assertEqual(self.browser.find("#speed").get_attribute("value"), "0.25")
        self.assertIn(self.rammer.name, self.browser.find(".order [aria-pressed=true]").text)
        self.assertIn("ran into the back of Cy", self.browser.find(".caption").text)
        self.assertEqual(self.browser.find(".map").get_dom_attribute("viewBox").split()[2], "45")

    def protest_from_the_replay(self):
        self.assertIn("Nobody blamed", self.sign_in(self.victim, RACE))
        self.assertEqual(self.browser.count("form [name=kind]"), 0)
        self.browser.driver.find_element(By.LINK_TEXT, "0:06.2").click()
        self.check_moment()
        self.submit("Protest", reason="<b>Hit</b> me under braking")
        wait_for(lambda: self.browser.count(".protest"))
        self.browser.look("protest")
        self.browser.find(".marks button").click()
        self.submit("Protest", grid="Ada", reason="Squeezed Di at the start")
        wait_for(lambda: self.browser.count(".protest") == 2)
        self.assertEqual(
            [(each["name"], each["at_s"]) for each in self.host.ok("GET", "/protests")["protests"]],
            [("Ada", 1.5), (self.rammer.name, 6.2)],
        )

    def rule_on_the_protests(self):
        self.assertIn("<b>Hit</b> me", self.sign_in(self.host, "/stewards"))
        self.browser.look("stewards")
        self.submit("Rule", kind="Dismiss", reason="There was room")
        wait_for(lambda: self.browser.count(".protest") == 1)
        self.browser.driver.find_element(By.LINK_TEXT, "0:06.2").click()
        self.check_moment()
        self.browser.find(".play").click()
        wait_for(lambda: 3.2 < float(self.browser.find("#scrubber").get_attribute("value")) < 6.2)
        self.submit("Rule", add_s="30", reason="An avoidable collision")
        wait_for(lambda: "+30 s" in self.text())
        self.assertIn("No protest is waiting", self.browser.open("/stewards"))
        self.assertEqual(
            [each["status"] for each in self.victim.ok("GET", "/me/protests")["protests"]],
            ["dismissed", "upheld"],
        )

    def decide_and_undo(self):
        self.assertIn("Stewards +30 s", self.browser.open(RACE))
        self.assertEqual(self.order(), ["Ada", "Cy", "Di", self.rammer.name])
        self.submit("Decide", grid="Cy", kind="Disqualify", reason=" ")
        wait_for(lambda: "A reason has 1 to 300 characters" in self.text())
        self.submit("Decide", reason="Retaliation")
        wait_for(lambda: self.order() == ["Ada", "Di", self.rammer.name, "Cy"])
        self.browser.find(".decision button").click()
        wait_for(lambda: self.order() == ["Ada", self.rammer.name, "Di", "Cy"])
        self.browser.find("summary").click()
        self.browser.look("decisions")
        self.assertEqual([each["name"] for each in self.race()["original_results"]], [*self.grid])
        self.browser.find(".decision button").click()
        wait_for(lambda: self.order() == [*self.grid])
        self.assertIn("<b>Hit</b> me", self.browser.open("/stewards"))

    def test_a_protest_from_the_replay_leads_to_a_penalty_that_can_be_undone(self):
        self.assertIn("Sign in to protest", self.browser.open(RACE))
        self.protest_from_the_replay()
        self.rule_on_the_protests()
        self.decide_and_undo()
        self.assertRegex(self.browser.open("/players/Cy"), r"SAFETY\s+50")
        self.browser.look("safety")
        self.assertEqual([each for each in self.browser.complaints() if "400" not in each], [])


if __name__ == "__main__":
    unittest.main()
