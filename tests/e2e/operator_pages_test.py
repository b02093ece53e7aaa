"""An operator's day, in headless Chromium."""

import shutil
import tempfile
import unittest
from pathlib import Path

from browser import Browser
from packages import package_of
from players import Player, ring_tracks, segment
from programs import FAST_CLOCK, FIXTURES, Stack, hairpin, wait_for
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select

RUDE = "<b>Rude</b>/李"
PASSWORD = "correct horse"


class OperatorPages(unittest.TestCase):
    is_long = True

    def setUp(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        environment = {
            **FAST_CLOCK,
            "HAIRPIN_UNLIMITED_ADDRESSES": "127.0.0.1",
            "HAIRPIN_RANK_BOTS": "true",
        }
        self.stack = self.enterContext(
            Stack(folder / "data", "--tracks", ring_tracks(folder), env=environment)
        )
        self.token = hairpin("operator", "token", "--data", folder / "data")["token"]
        self.browser = self.enterContext(Browser(self.stack.url, folder / "browser"))

    def see(self, words, there=True):
        script = "return document.body ? document.body.innerText : ''"
        wait_for(lambda: (words in self.browser.driver.execute_script(script)) == there, 20)

    def press(self, words, confirm=False, **values):
        """Fills in the form of the first button with those words, and presses it."""
        button = self.browser.driver.find_element(By.XPATH, f"//main//button[text()='{words}']")
        for name, value in values.items():
            field = button.find_element(By.XPATH, f"ancestor::form//*[@name='{name}']")
            if field.tag_name == "select":
                Select(field).select_by_visible_text(value)
            else:
                self.browser.driver.execute_script(
                    "arguments[0].value = arguments[1]", field, value
                )
        button.click()
        if confirm:
            self.browser.driver.switch_to.alert.accept()

    def look(self, name):
        self.browser.loaded()
        self.browser.look("operator-" + name)

    def appoint_the_first_operator(self):
        Player(self.stack.url, "Olga").ok("PUT", "/me/password", {"password": PASSWORD})
        self.browser.open("/operator")
        self.press("Use the token", token="a wrong token")
        self.see("This needs the operator's token")
        self.look("sign-in")
        self.press("Use the token", token=self.token)
        self.see("No race is running")
        self.browser.open("/operator/players?name=Olga")
        self.press("Set the role", role="Operator")
        self.see("Saved.")
        self.browser.open("/sign-in?next=/operator")
        self.press("Sign out")
        self.see("Lost your password?")
        self.press("Sign in", name="Olga", password=PASSWORD)
        self.see("Olga · Operator")

    def deal_with_a_rude_player(self):
        rude = Player(self.stack.url, RUDE, "127.0.7.1")
        rude.ok("PUT", "/me/tracks/rude", package_of(FIXTURES / "track-v1"))
        rude.queue(track="ring", grid=1)
        wait_for(lambda: RUDE in self.browser.open("/operator/races"))
        self.look("races")
        self.press("End", confirm=True)
        wait_for(lambda: not self.stack.get("/api/v1/races")["races"])

        self.assertIn(RUDE, self.browser.open("/operator/tracks"))
        self.look("tracks")
        self.press("Withdraw", confirm=True)
        self.see("No player has published")

        self.browser.open("/operator/players")
        self.look("players")
        self.press("Search", search="rude")
        self.see("Found")
        self.browser.driver.find_element(By.LINK_TEXT, RUDE).click()
        self.browser.loaded("name=")
        self.press("Rename", name="Polite")
        self.browser.loaded("name=Polite")
        self.press("Ban", reason="Ramming, and a <b>rude</b> name.", minutes="A week")
        self.see("Lift the ban")
        self.assertIn(b"Ramming", rude.call("GET", "/me").body)
        self.press("Ban", what="The address", minutes="For good")
        self.see("127.0.7.1 is banned")
        self.look("player")

        self.browser.open("/operator/bans")
        self.press("Ban the address", address="203.0.113.0/24", reason="Spam.")
        self.see("203.0.113.0/24 is banned")
        self.look("bans")
        self.press("Lift")
        self.see("No account is banned")
        self.assertIn(b"address is banned", rude.call("GET", "/me").body)

    def look_into_a_race(self):
        options = "--track ring --count 1 --grid 1 --laps 2".split()
        [race] = hairpin("bots", "--server", self.stack.url, *options)["races"]
        wait_for(lambda: self.stack.get("/api/v1/races/" + race)["verification"] == "verified")
        self.browser.open("/operator/players?name=" + segment("Bot 1"))
        self.press("Strike", confirm=True)
        self.see("Struck.")
        self.assertEqual(self.stack.get("/api/v1/leaderboards/ring")["entries"], [])
        self.stack.sql(f"UPDATE races SET verification = 'mismatch' WHERE id = '{race}'")
        self.assertRegex(self.browser.open("/operator/checks"), r"Bot 1[\s\S]*Mismatch")
        self.look("checks")

    def plan_the_week(self):
        self.browser.open("/operator/rotation")
        self.press("Up")
        self.see("Your rotation")
        self.press("Remove")
        self.see("ANOTHER CIRCUIT")
        self.look("rotation")

        zone = {"timezoneId": "Asia/Tokyo"}
        self.browser.driver.execute_cdp_cmd("Emulation.setTimezoneOverride", zone)
        self.browser.open("/operator/schedule")
        race = {"name": "Friday GT", "starts": "2090-05-17T20:00", "repeat": "Weekly"}
        self.press("Schedule it", **race, track="Proving Ground", qualifying="10")
        self.see("Scheduled.")
        [scheduled] = self.stack.get("/api/v1/schedule")["schedule"]
        self.assertEqual(scheduled["starts_at"], "2090-05-17T11:00:00.000Z")
        self.see("8:00")
        self.look("schedule")
        self.press("Remove", confirm=True)
        self.see("No race is scheduled")

    def change_the_settings(self):
        self.browser.open("/operator/settings")
        self.press("Save", message="Racing starts at <b>eight</b>.")
        self.see("Saved.")
        self.press("Close sign-ups")
        self.see("Newcomers are turned away")
        self.browser.open("/operator/settings")
        self.see("Racing starts at <b>eight</b>.")
        self.look("settings")
        disk = shutil.disk_usage(self.stack.data).total
        unit, size = ("TiB", disk / 2**40) if disk >= 2**40 else ("GiB", disk / 2**30)
        self.assertIn(f"free, of {size:.1f} {unit}.", self.browser.open("/operator/health"))
        self.see("Not ready", there=False)
        self.look("health")

    def read_the_log(self):
        log = self.browser.open("/operator/audit")
        for words in ("Give a role to Olga", "End a race", "Rename Polite", "wrong token"):
            self.assertIn(words, log)
        self.look("audit")
        self.press("Filter", kind="Failed sign-ins")
        self.assertNotIn("End a race", self.browser.loaded("kind=failed"))

    def reset_a_moderators_password(self, moderator):
        self.browser.open("/operator/players?name=Mo")
        self.press("Set the role", role="Moderator")
        self.see("Saved.")
        self.press("Issue a reset")
        self.see("It works once")
        code = self.browser.find(".secret").text
        self.browser.open("/recover")
        self.look("recover")
        self.press("Set the password", name="Mo", code=code, password="a new password")
        self.see("Your password is set")
        self.assertEqual(moderator.call("GET", "/me").status, 401)
        self.browser.open("/sign-in")
        self.press("Get a new code", password="a new password")
        self.see("your new recovery code")
        self.look("account")
        page = self.browser.open("/operator/audit")
        self.assertIn("Only an operator may see this", page)
        self.assertNotIn("Rotation", page)

    def test_an_operators_day(self):
        moderator = Player(self.stack.url, "Mo")
        moderator.ok("PUT", "/me/password", {"password": PASSWORD})
        self.appoint_the_first_operator()
        self.deal_with_a_rude_player()
        self.look_into_a_race()
        self.plan_the_week()
        self.change_the_settings()
        self.read_the_log()
        self.reset_a_moderators_password(moderator)
        refusals = ("401 (Unauthorized)", "403 (Forbidden)")
        complaints = self.browser.complaints()
        self.assertEqual([each for each in complaints if not each.endswith(refusals)], [])


if __name__ == "__main__":
    unittest.main()
