"""Roles, bans, sign-ups, recovery, the rotation and the audit log, through the API."""

import json
import tempfile
import unittest
from pathlib import Path

from players import Player, request, ring_tracks, segment
from programs import BIN, Stack, environment_with, hairpin, paused, run, wait_for

PASSWORD = "correct horse"


class Staff(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.data = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        # Other loopback addresses then stand for those of players.
        environment = environment_with(unlimited_addresses="127.0.0.1")
        cls.stack = cls.enterClassContext(
            Stack(cls.data, "--tracks", ring_tracks(cls.data), env=environment)
        )
        cls.url = cls.stack.url
        cls.token = hairpin("operator", "token", "--data", cls.data)["token"]

    def order(self, *words):
        return hairpin("operator", *words, "--data", self.data)

    def call(self, method, path, body=None, token="", source=""):
        return request(self.url, method, "/api/v1" + path, body, token, source)

    def as_token(self, method, path, body=None):
        reply = self.call(method, path, body, self.token)
        self.assertLess(reply.status, 300, reply)
        return reply.json()

    def account(self, name, role="", source=""):
        player = Player(self.url, name, source)
        player.code = player.ok("PUT", "/me/password", {"password": PASSWORD})["recovery_code"]
        if role:
            self.order("role", name, role)
        return player

    def assert_refused(self, reply, status, words):
        self.assertEqual(reply.status, status, reply)
        self.assertIn(words, reply.json()["error"]["message"])

    def log(self, query):
        return self.as_token("GET", "/operator/audit?" + query)["entries"]

    def test_a_code_ends_with_the_password_or_the_role_that_it_came_from(self):
        victim, leaver = self.account("Robbed"), self.account("Leaver", "operator")
        victim.ok("PUT", "/me/password", {"password": "mine again", "present_password": PASSWORD})
        reset = leaver.ok("POST", "/operator/players/Robbed/reset")["code"]
        self.order("role", "Leaver", "none")
        for code in (victim.code, reset):
            recovery = {"name": "Robbed", "code": code, "password": "stolen again"}
            self.assertEqual(self.call("POST", "/recoveries", recovery).status, 401)

    def test_nobody_can_take_the_place_of_their_equal_or_better(self):
        boss, peer = self.account("Boss", "operator"), self.account("Peer", "operator", "127.0.1.1")
        mod, other = self.account("Mod", "moderator"), self.account("Mod2", "moderator")
        self.assertEqual(mod.ok("GET", "/me")["role"], "moderator")
        for caller, target in ((boss, "Peer"), (boss, "Boss"), (mod, "Mod2"), (mod, "Peer")):
            for method, path, body in (
                ("PUT", "/bans/{}", None),
                ("PATCH", "/operator/players/{}", {"name": "Fool"}),
                ("POST", "/operator/players/{}/reset", None),
            ):
                self.assertEqual(caller.call(method, path.format(target), body).status, 403)
        self.assert_refused(boss.call("DELETE", "/operator/players/Peer/role"), 403, "token")
        self.assertEqual(mod.ok("GET", "/operator/players/Peer")["address"], "")
        self.assertEqual(mod.ok("GET", "/operator/players?search=127.0.1.1")["players"], [])
        self.assertEqual(self.as_token("GET", "/operator/players/Peer")["address"], "127.0.1.1")

        Player(self.url, "Guest")
        promotion = {"role": "operator"}
        self.assert_refused(
            boss.call("PUT", "/operator/players/Guest/role", promotion), 409, "guest"
        )
        kept = boss.ok("POST", "/operator/players/Mod2/reset")["code"]
        boss.ok("PUT", "/operator/players/Mod2/role", promotion)
        theft = {"name": "Mod2", "code": kept, "password": "stolen goods"}
        self.assertEqual(self.call("POST", "/recoveries", theft).status, 401)
        other.ok("DELETE", "/operator/players/Mod2/role")
        self.order("role", "Peer", "none")
        self.assertEqual([each.call("GET", "/bans").status for each in (other, peer)], [403, 403])

    def test_an_address_ban_shuts_out_all_but_staff_until_it_is_lifted(self):
        here = "127.0.2.7"
        lout, keeper = self.account("Lout", source=here), self.account("Keeper", "moderator", here)
        self.assertEqual(keeper.ok("GET", "/operator/players/lout")["address"], here)
        with lout.socket() as socket:
            self.order("ban", "--address", "127.0.2.9/24", "--for", "2h", "--reason", "Spam.")
            self.assertRegex(socket.expect("error")["message"], "address is banned.* until .*Spam")
        for reply in (
            lout.call("GET", "/me"),
            self.call("POST", "/guests", {"name": "Lout2"}, source="127.0.2.200"),
            self.call("POST", "/sign-ins", {"name": "Lout", "password": PASSWORD}, source=here),
        ):
            self.assert_refused(reply, 403, "This address is banned")
        self.assertEqual(lout.ok("GET", "/me/export")["moderation"]["record"]["address"], here)
        self.assertEqual(self.call("GET", "/me", token=lout.token, source="127.0.3.7").status, 200)
        self.assertEqual(self.call("GET", "/bans", token=self.token, source=here).status, 200)
        [ban] = keeper.ok("GET", "/bans")["addresses"]
        self.assertEqual(ban["subject"], "127.0.2.0/24")
        self.order("ban", "--address", "127.0.2.0/24", "--undo")
        lout.ok("GET", "/me")

        for bad in ("0.0.0.0/0", "::/0", "10.0.0.0/33", "10.0.0.1,10.0.0.2", "example.org", "1/"):
            self.assertEqual(keeper.call("PUT", "/address-bans/" + segment(bad)).status, 400, bad)
        subject = keeper.ok("PUT", "/address-bans/2001:db8::1")["subject"]
        self.assertEqual(subject, "2001:db8::/64")
        keeper.ok("DELETE", "/address-bans/" + segment(subject))

    def test_a_timed_ban_lapses_by_itself(self):
        player = Player(self.url, "Hothead", "127.0.4.1")
        self.order("ban", "Hothead", "--for", "7d")
        self.assert_refused(
            player.call("GET", "/me"), 403, "account is banned from this server until"
        )
        days = "SELECT round(extract(epoch FROM banned_until - now()) / 86400) FROM players"
        self.assertEqual(self.stack.sql(f"{days} WHERE name = 'Hothead'"), ["7"])
        for path in ("/bans/Hothead", "/address-bans/127.0.4.1"):
            self.as_token("PUT", path, {"minutes": 0.01})
        wait_for(lambda: player.call("GET", "/me").status == 200)
        no_unit = run(
            BIN / "hairpin", "operator", "ban", "Hothead", "--for", 7, "--data", self.data
        )
        self.assertNotEqual(no_unit.returncode, 0)

    def test_closed_sign_ups_turn_away_only_newcomers(self):
        self.account("Regular")
        self.as_token("PATCH", "/operator/settings", {"sign_ups_open": False})
        self.addCleanup(self.as_token, "PATCH", "/operator/settings", {"sign_ups_open": True})
        self.as_token("PATCH", "/operator/settings", {"message": "Members only."})
        self.assert_refused(self.call("POST", "/guests", {"name": "New"}), 403, "not taking new")
        sign_in = {"name": "Regular", "password": PASSWORD}
        self.assertEqual(self.call("POST", "/sign-ins", sign_in).status, 201)
        self.assertEqual(self.stack.get("/api/v1/now")["message"], "Members only.")

    def test_each_code_sets_a_password_once_and_revokes_the_other_sign_ins(self):
        owner = self.account("Owner")

        def recover(code, password="a new password"):
            body = {"name": "owner", "code": code, "password": password}
            return self.call("POST", "/recoveries", body)

        self.assertEqual(recover(owner.code, "short").status, 400)
        recovered = recover(owner.code.lower().replace("-", " ")).json()
        self.assertEqual([owner.call("GET", "/me").status, recover(owner.code).status], [401, 401])
        sign_in = {"name": "Owner", "password": "a new password"}
        owner.token = self.call("POST", "/sign-ins", sign_in).json()["token"]
        self.assertEqual(
            owner.call("POST", "/me/recovery-code", {"password": PASSWORD}).status, 403
        )
        renewed = owner.ok("POST", "/me/recovery-code", sign_in)["recovery_code"]
        self.assertEqual(recover(recovered["recovery_code"]).status, 401)

        expired = self.order("reset", "Owner")["code"]
        [stored] = self.stack.sql("SELECT players FROM players WHERE name = 'Owner'")
        for code in (expired, renewed):
            plain = code.replace("-", "").lower()
            self.assertFalse(
                [form for form in (code, plain, plain.encode().hex()) if form in stored]
            )
        self.stack.sql("UPDATE players SET reset_expires_at = now() WHERE name = 'Owner'")
        self.assertEqual(recover(expired).status, 401)
        self.assertEqual(recover(self.order("reset", "Owner")["code"]).status, 201)
        self.assertIn(429, [recover(renewed).status for _ in range(10)])

    def test_the_rotation_applies_with_no_restart(self):
        default = self.as_token("GET", "/operator/rotation")
        chosen = default["tracks"][-1]
        self.assertNotEqual(chosen, default["tracks"][0])
        refused = self.call("PUT", "/operator/rotation", {"tracks": ["nowhere"]}, self.token)
        self.assert_refused(refused, 400, 'no circuit "nowhere"')
        self.as_token("PUT", "/operator/rotation", {"tracks": [chosen]})
        with Player(self.url, "Quick").socket() as socket:
            socket.send(json.dumps({"join": {"quick": True}}))
            socket.expect("match")
            self.assertEqual(self.stack.get("/api/v1/now")["quick"][0]["track"], chosen)
        self.assertEqual(self.as_token("PUT", "/operator/rotation", {"tracks": []}), default)

    def test_the_log_follows_renames_and_deletions_and_keeps_no_secret(self):
        judge, rude = self.account("Judge", "moderator", "127.0.5.1"), Player(self.url, "Rude")
        judge.ok("PATCH", "/operator/players/Rude", {"name": "Polite"})
        secrets = {"password": "hunter22", "more": [{"a": "see https://example.org/hush"}]}
        judge.ok("PUT", "/bans/Polite", {"reason": "Sent " + self.token, **secrets})
        judge.ok("POST", "/parties")
        ban, renaming = self.log("name=Polite")
        self.assertEqual(
            [renaming[key] for key in ("actor", "role", "subject", "outcome", "address")],
            ["Judge", "moderator", "Polite", "done", "127.0.5.1"],
        )
        hidden = {
            "reason": "Sent (hidden)",
            "password": "(hidden)",
            "more": [{"a": "see (hidden)"}],
        }
        self.assertEqual(ban["details"], {**hidden, "called": "Polite"})
        self.assertEqual(renaming["details"], {"called": "Rude", "name": "Polite"})
        page = self.as_token("GET", "/operator/audit?name=Judge&limit=1")
        self.assertEqual(page["entries"], [ban])
        self.assertEqual(self.log(f"name=Judge&limit=1&cursor={page['next']}"), [renaming])
        exported = rude.ok("GET", "/me/export")["moderation"]["log"]
        self.assertEqual([(each["actor"], each["address"]) for each in exported], [("", "")] * 2)

        rude.ok("DELETE", "/me")
        left = self.log("search=127.0.5.1")
        self.assertEqual([(e["subject"], e["details"]) for e in left], [("Deleted player", {})] * 2)

    def test_failed_sign_ins_are_logged_and_a_flood_pushes_out_no_act(self):
        self.account("Target", "moderator")
        there = "127.0.6.1"
        for path, body in (
            ("/sign-ins", {"name": "Target", "password": "a wrong one"}),
            ("/sign-ins", {"name": "my password", "password": "Target"}),
            ("/recoveries", {"name": "Target", "code": "GUESS", "password": PASSWORD}),
        ):
            self.call("POST", path, body, source=there)
        for _ in range(5):
            self.call("GET", "/bans", token="not the token", source=there)
        entries = self.log("kind=failed_sign_in&search=" + there)
        counts = {}
        for entry in entries:
            key = entry["outcome"], entry["subject"]
            counts[key] = counts.get(key, 0) + entry["count"]
        expected = {("wrong_password", "Target"): 1, ("wrong_code", "Target"): 1}
        self.assertEqual(counts, {**expected, ("unknown_name", ""): 1, ("wrong_token", ""): 5})
        self.assertNotIn("my password", json.dumps(entries))

        self.stack.sql(
            """INSERT INTO audit_log (key, at_ms, kind, actor_name, role, action, details, outcome,
                                      address)
               SELECT n, unix_ms(now()), 'failed_sign_in', '', '', '', '{}', '', ''
               FROM generate_series(1, 10500) n;
               UPDATE players SET address = '127.0.6.2', address_at = now() - interval '8 days'
               WHERE name = 'Target'"""
        )
        kept = "SELECT count(*) FROM audit_log WHERE kind = 'failed_sign_in'"
        with self.stack.replica("lobby"):  # It tidies as it starts.
            wait_for(lambda: self.stack.sql(kept) == ["10000"])
        self.assertEqual(len(self.log("name=Target&kind=act")), 1)
        self.assertEqual(self.as_token("GET", "/operator/players/Target")["address"], "")

    def test_with_the_lobby_away_the_token_still_ends_a_race_and_the_log_catches_up(self):
        race = Player(self.url, "Lonely").queue(track="ring", grid=1)["match"]["race"]
        with paused(self.stack.processes("lobby")[0]["pid"]):
            self.order("end", race)
            health = self.as_token("GET", "/operator/health")
        ready = {service["name"]: service["ready"] for service in health["services"]}
        self.assertEqual(
            (ready["lobby"], ready["matchmaking"], health["database"]), (False, True, None)
        )
        [entry] = wait_for(lambda: self.log("search=" + race))
        self.assertEqual((entry["actor"], entry["outcome"], entry["count"]), ("", "done", 1))


if __name__ == "__main__":
    unittest.main()
