"""Reports and webhooks, on a real stack and in its pages, with a stand-in for Discord."""

import json
import os
import signal
import tempfile
import unittest
from pathlib import Path

from browser import Browser
from packages import package_of
from players import Player, request, ring_tracks, segment
from programs import FIXTURES, Stack, environment_with, hairpin, make_certificate, wait_for
from selenium.webdriver.common.by import By
from webhook_receiver import Answer, Receiver, as_shown

PACKAGE = package_of(FIXTURES / "track-v1")
HOOKS = "/operator/webhooks"
SITE = "https://races.example.org"


class ReportsAndWebhooks(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.data = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        environment = environment_with(fast_clock="true", account_rate="10000", rank_bots="true")
        cls.certificate = make_certificate(cls.data / "trusted")
        environment["SSL_CERT_FILE"] = str(cls.certificate[0])
        cls.stack = cls.enterClassContext(
            Stack(cls.data, "--tracks", ring_tracks(cls.data), env=environment)
        )
        cls.url = cls.stack.url
        cls.token = hairpin("operator", "token", "--data", cls.data)["token"]

    def setUp(self):
        self.stack.sql("DELETE FROM reports; DELETE FROM webhooks")
        self.receiver = self.enterContext(Receiver())

    def call(self, method, path, body=None):
        return request(self.url, method, "/api/v1" + path, body, self.token)

    def operate(self, method, path, body=None):
        reply = self.call(method, path, body)
        self.assertLess(reply.status, 300, reply.body)
        return reply.json()

    def reports(self, state="open"):
        return self.operate("GET", "/reports?state=" + state)["reports"]

    def add_hook(self, path, *events):
        body = {"url": self.receiver.url + path, "events": events, "site_url": SITE}
        return self.operate("POST", HOOKS, body)["id"]

    def hook(self, id):
        return next(each for each in self.operate("GET", HOOKS)["webhooks"] if each["id"] == id)

    def players(self, *names):
        return [Player(self.url, name) for name in names]

    def report_names(self, *names):
        [reporter] = self.players("Reporter")
        for player in self.players(*names):
            reporter.ok("POST", "/reports", {"name": player.name, "reason": "Rude."})

    def chat(self, *lines):
        """Puts the speakers in one party, where they say their lines."""
        first, *others = dict.fromkeys(player for player, _ in lines)
        code = first.ok("POST", "/parties")["code"]
        for player in others:
            player.ok("PUT", "/group", {"code": code})
        for player, text in lines:
            player.ok("POST", "/group/chat", {"text": text})

    def test_the_server_takes_the_evidence_and_follows_renames_and_deletions(self):
        ada, bo, lout, outsider = self.players("Ada", "Bo", "Lout", "Outsider")
        self.chat(*[(ada, f"a{n}") for n in range(1, 6)], (bo, "b6"), (lout, "Rude"), (bo, "b8"))
        for muted in (lout, bo):
            ada.ok("PUT", "/me/mutes/" + segment(muted.name))
        for reporter, reason in ((ada, "First."), (bo, "Me too."), (ada, "Second.")):
            reporter.ok("POST", "/reports", {"line": 7, "reason": reason})
        bo.ok("POST", "/reports", {"name": lout.name.upper(), "reason": "The name."})
        track = lout.ok("PUT", "/me/tracks/eyesore", PACKAGE)["track"]
        bo.ok("POST", "/reports", {"track": "eyesore-reversed", "reason": "Its shape."})
        for player, body, status in (
            (outsider, {"line": 7}, 404),
            (ada, {"line": 9}, 404),
            (lout, {"line": 7}, 400),
            (ada, {"line": 7, "text": "Forged"}, 400),
            (ada, {"line": 7, "name": bo.name}, 400),
            (ada, {"name": bo.name, "reason": " "}, 400),
            (ada, {"name": bo.name, "reason": "x" * 301}, 400),
            (ada, {"track": "ring"}, 400),
            (ada, {"track": "nowhere"}, 404),
        ):
            reply = player.call("POST", "/reports", {"reason": "Why.", **body})
            self.assertEqual(reply.status, status, (body, reply.body))

        lout.ok("PATCH", "/me", {"name": "Angel"})
        wait_for(lambda: self.reports()[0]["name"] == "Angel")
        chat, name, drawn = self.reports()
        self.assertEqual([line["text"] for line in chat["chat"]], "a3 a4 a5 b6 Rude b8".split())
        self.assertEqual([line["from"] for line in chat["chat"] if line["reported"]], ["Angel"])
        self.assertEqual([each["reason"] for each in chat["reasons"]], ["Second.", "Me too."])
        self.assertEqual((name["kind"], name["name_then"]), ("name", lout.name))
        self.assertEqual(
            [drawn["track"][key] for key in ("name", "hash", "state")],
            ["eyesore", track["hash"], "listed"],
        )
        self.assertEqual(len(bo.ok("GET", "/me/export")["reports"]), 3)
        self.assertNotIn("Me too", json.dumps(lout.ok("GET", "/me/export")))

        bo.ok("DELETE", "/me")
        wait_for(lambda: len(self.reports()[0]["chat"]) == 4)
        self.assertEqual(
            [(each["from"], each["reason"]) for each in self.reports()[0]["reasons"]],
            [(ada.name, "Second."), ("", "")],
        )
        lout.ok("DELETE", "/me")
        wait_for(lambda: self.stack.sql("SELECT count(*) FROM reports") == ["0"])

    def test_a_moderator_closes_reports_but_never_sees_one_about_themselves(self):
        ada, first, second = self.players("Ada", "First", "Second")
        for moderator in (first, second):
            moderator.ok("PUT", "/me/password", {"password": "correct horse"})
            self.operate("PUT", f"/operator/players/{moderator.name}/role", {"role": "moderator"})
        complaint = {"name": first.name, "reason": "Rude."}
        ada.ok("POST", "/reports", complaint)
        path = "/reports/" + second.ok("GET", "/reports")["reports"][0]["id"]
        self.assertEqual(first.ok("GET", "/reports"), {"reports": [], "total": 0, "next": ""})
        self.assertEqual(first.call("PATCH", path, {"state": "dismissed"}).status, 404)
        second.ok("PATCH", path, {"state": "dismissed", "note": "It is fine."})
        self.assertEqual(second.call("PATCH", path, {"state": "upheld"}).status, 409)
        self.assertEqual(first.ok("GET", "/reports?state=closed")["reports"], [])
        self.assertEqual(second.call("GET", HOOKS).status, 403)
        [closed] = self.reports("closed")
        self.assertEqual((closed["closed_by"], closed["note"]), (second.name, "It is fine."))

        repeats = [ada.call("POST", "/reports", complaint).status for _ in range(12)]
        self.assertEqual((repeats[:9], repeats[-1]), ([201] * 9, 429))
        self.assertEqual(self.reports(), [])

    def test_results_records_and_reports_reach_their_webhooks_and_mention_nobody(self):
        self.add_hook("/racing?thread_id=7", "results", "records")
        self.add_hook("/staff", "reports")
        names = ["@everyone <@&1> **a**", "[a](https://b.example)", "# `x` ||y|| \\"]
        self.report_names(*names)
        options = "--track ring --count 2 --grid 3 --laps 1".split()
        [race] = hairpin("bots", "--server", self.url, *options)["races"]
        wait_for(
            lambda: len(self.receiver.taken("/racing")) + len(self.receiver.taken("/staff")) > 4
        )

        result, record = self.receiver.taken("/racing")
        stored = self.stack.get("/api/v1/races/" + race)
        self.assertEqual(stored["verification"], "verified")
        self.assertEqual([result["url"], record["url"]], [f"{SITE}/races/{race}"] * 2)
        lines = as_shown(result["description"]).splitlines()[2:]
        for line, racer in zip(lines, stored["results"], strict=True):
            self.assertTrue(line.startswith(f"P{racer['position']} {racer['name']}"), line)
        best = self.stack.get("/api/v1/leaderboards/ring")["entries"][0]
        self.assertIn(f"{best['time_s']:.3f} by {best['name']}", as_shown(record["description"]))
        self.assertEqual(
            [as_shown(each["description"]) for each in self.receiver.taken("/staff")],
            [f"The name {name} has been reported." for name in names],
        )
        query = self.receiver.posts["/racing"][0].query
        self.assertEqual(query, {"wait": ["true"], "thread_id": ["7"]})

    def test_a_failing_receiver_loses_nothing_delays_no_other_and_keeps_its_secret(self):
        receiver = self.receiver
        scripts = {
            "/s3cret/silent": [Answer(0)],
            "/s3cret/busy": [
                Answer(429, {"Retry-After": "3"}),
                Answer(429, {}, {"retry_after": 3.5}),
            ],
            "/s3cret/broken": [Answer(500)],
            "/s3cret/moved": [Answer(307, {"Location": receiver.url + "/elsewhere"})],
            "/s3cret/picky": [Answer(400)],
            "/s3cret/good": [],
        }
        receiver.script.update(scripts)
        silent, _, _, moved, picky, _ = (self.add_hook(path, "reports") for path in scripts)
        self.report_names("One", "Two")
        wait_for(lambda: len(receiver.taken("/s3cret/good")) == 2)
        self.assertEqual(receiver.taken("/s3cret/silent"), [])
        self.assertIn("did not answer", wait_for(lambda: self.hook(silent)["last"])["outcome"])
        for path in ("/s3cret/silent", "/s3cret/busy", "/s3cret/broken"):
            wait_for(lambda: receiver.taken(path) == receiver.taken("/s3cret/good"))
        first, second, third = (post.at_s for post in receiver.posts["/s3cret/busy"][:3])
        self.assertTrue(second - first >= 3 and third - second >= 3.5, (first, second, third))
        self.assertEqual(
            (len(receiver.taken("/s3cret/picky")), self.hook(picky)["dropped"]), (1, 1)
        )

        self.assertEqual(
            [len(receiver.posts[each]) for each in ("/s3cret/moved", "/elsewhere")], [1, 0]
        )
        self.assertEqual([self.hook(moved)[key] for key in ("stopped", "waiting")], [True, 2])
        shown = [self.call("GET", HOOKS).body]
        self.operate("POST", f"{HOOKS}/{moved}/test")
        wait_for(lambda: len(receiver.taken("/s3cret/moved")) == 3)

        secret = receiver.url + "/s3cret/good"
        for url, events, status in (
            (secret, ["results"], 409),
            (secret + "2", ["chat"], 400),
            (secret + "2", [], 400),
            (secret.replace("//", "//user@"), ["results"], 400),
            (secret.replace("http", "ftp"), ["results"], 400),
            (secret.removeprefix("http://"), ["results"], 400),
        ):
            reply = self.call("POST", HOOKS, {"url": url, "events": events})
            self.assertEqual(reply.status, status, reply.body)
            shown.append(reply.body)
        misplaced = {"site_url": receiver.url + "/api/webhooks/1/s3cret"}
        self.assertEqual(self.call("PATCH", f"{HOOKS}/{moved}", misplaced).status, 400)
        shown += [log.read_bytes() for log in self.data.glob("logs/*.log")]
        shown.append(self.call("GET", "/operator/audit?limit=200").body)
        self.assertNotIn(b"s3cret", b"".join(shown))

    def test_https_needs_a_trusted_certificate(self):
        def try_with(certificate):
            self.receiver = self.enterContext(Receiver(certificate))
            hook = self.add_hook("/hook", "results")
            self.operate("POST", f"{HOOKS}/{hook}/test")
            return wait_for(lambda: self.hook(hook)["last"])["outcome"]

        self.assertEqual(try_with(self.certificate), "Delivered.")
        self.assertIn("not trusted", try_with(make_certificate(self.data / "unknown")))
        self.assertEqual(self.receiver.posts, {})

    def test_a_message_that_was_being_sent_outlives_a_kill(self):
        self.receiver.script["/hook"] = [Answer(0)]
        self.add_hook("/hook", "reports")
        [leaderboard] = self.stack.processes("leaderboard")
        self.report_names("Three")
        wait_for(lambda: self.receiver.posts["/hook"])
        os.kill(leaderboard["pid"], signal.SIGKILL)
        [embed] = wait_for(lambda: self.receiver.taken("/hook"))
        self.assertIn("Three", embed["description"])

    def test_in_the_pages_a_player_reports_and_the_operator_acts(self):
        browser = self.enterContext(Browser(self.url, self.data / "browser"))

        def sign_in(token, path):
            browser.driver.execute_script("localStorage['hairpin-token'] = arguments[0]", token)
            browser.open(path)

        def press(words, expected, card=1, confirm=False):
            path = f"(//button[.='{words}'])[{card}]"
            browser.driver.find_element(By.XPATH, path).click()
            if confirm:
                browser.driver.switch_to.alert.accept()
            wait_for(lambda: expected in browser.find("main").text)

        ada, lout = self.players("Ada", "<b>Lout</b>")
        self.chat((ada, "Good race!"), (lout, "<b>You</b> drive like a shed"), (ada, "Well."))
        ada.ok("POST", "/reports", {"line": 2, "reason": "Insults, after every <b>race</b>."})
        lout.ok("PUT", "/me/tracks/scrawl", PACKAGE)
        self.assertNotIn("Report this", browser.open("/leaderboards/scrawl"))
        for path in ("/players/" + segment(lout.name), "/leaderboards/scrawl"):
            sign_in(ada.token, path)
            browser.find("details.folded summary").click()
            browser.find("[name=reason]").send_keys("It is rude.")
            press("Report", "A moderator will look")
        browser.look("report")

        sign_in(self.token, "/operator/reports")
        self.assertIn("drive like a shed", browser.find(".evidence [aria-current]").text)
        browser.look("operator-reports")
        press("Withdraw", "Withdrawn.", confirm=True)
        press("Ban", "Banned.", confirm=True)
        browser.find("[name=note]").send_keys("Banned for a day.")
        press("Uphold", "Upheld.")
        press("Dismiss", "Dismissed.")
        self.assertIn("in chat", lout.call("GET", "/me").json()["error"]["message"])
        self.assertEqual(self.reports()[0]["track"]["state"], "withdrawn")
        self.assertIn("Banned for a day.", browser.open("/operator/reports?state=closed"))
        browser.look("operator-reports-closed")

        self.assertIn("No webhooks", browser.open(HOOKS))
        browser.find("[name=url]").send_keys(self.receiver.url + "/s3cret")
        browser.find("[name=label]").send_keys("#racing")
        press("Add", "Added.")
        press("Send a test", "Delivered.")
        browser.find("[name=reports]").click()
        press("Save", "Saved.")
        self.assertEqual(len(self.operate("GET", HOOKS)["webhooks"][0]["events"]), 3)
        self.assertNotIn("s3cret", browser.driver.page_source)
        browser.look("operator-webhooks")
        press("Remove", "No webhooks", confirm=True)
        self.assertEqual(
            [each["title"] for each in self.receiver.taken("/s3cret")], ["Test message"]
        )
        self.assertEqual(browser.complaints(), [])


if __name__ == "__main__":
    unittest.main()
