"""What release 0.1.0 stored opens whole, and gives the answers that the released server gave."""

import copy
import json
import tempfile
import unittest
from pathlib import Path

from players import request
from programs import FIXTURES, Stack, environment_with, hairpin, http, wait_for
from release_fixture import ANSWERS, BACKUP, PASSWORDS, replay_contents, sha256
from replay_files import unpacked

RELEASED = json.loads(ANSWERS.read_text())


def with_keys_of(old, new):
    """`new`, without the keys that have been added since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: with_keys_of(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [with_keys_of(*pair) for pair in zip(old, new)]
    return new


class Release(unittest.TestCase):
    maxDiff = None

    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        hairpin("restore", BACKUP, "--data", cls.folder / "data")
        # However old the backup has grown, none of its replays may expire.
        environment = environment_with(replay_days="0", address_rate="10000")
        cls.stack = cls.enterClassContext(Stack(cls.folder / "data", env=environment))

    def assert_same(self, old, new):
        self.assertEqual(with_keys_of(old, new), old)

    def fetch(self, path):
        status, body = http(f"{self.stack.url}/api/v1{path}")
        self.assertEqual(status, 200, body)
        return body

    def test_results_leaderboards_ratings_and_profiles_are_the_same(self):
        for path, answer in RELEASED["routes"].items():
            with self.subTest(path):
                physics = "&physics=2" if path.startswith("/leaderboards/") else ""
                self.assert_same(answer, json.loads(self.fetch(path + physics)))

    def test_a_ghost_can_be_cut_for_a_time_or_a_score_of_each_mode(self):
        file = self.folder / "ghost.replay"
        for track in ("ring", "zoes-ring", "paddock", "shed", "nursery"):
            entry = self.stack.get(f"/api/v1/leaderboards/{track}?physics=2")["entries"][-1]
            file.write_bytes(self.fetch("/races/{race}/laps/{grid}/{lap}/ghost".format(**entry)))
            [result] = hairpin("replay", "info", file)["results"]
            self.assertEqual(
                (result["name"], result["best_lap_s"], result["score"]),
                (entry["name"], entry["time_s"], entry["score"]),
            )

    def test_passwords_still_sign_in(self):
        for name, password in PASSWORDS.items():
            for given, status in ((password + "!", 401), (password, 201)):
                body = {"name": name, "password": given}
                reply = request(self.stack.url, "POST", "/api/v1/sign-ins", body)
                self.assertEqual(reply.status, status, name)

    def test_tracks_are_listed_and_served_as_they_were(self):
        listed = {track["name"]: track for track in self.stack.get("/api/v1/tracks")["tracks"]}
        for track in RELEASED["tracks"]:
            self.assert_same(track, listed[track["name"]])
        for path, digest in RELEASED["files"].items():
            self.assertEqual(sha256(self.fetch(path)), digest, path)

    def test_replay_files_of_every_mode_give_the_same_results_and_telemetry(self):
        for name, contents in RELEASED["replay_files"].items():
            with self.subTest(name):
                self.assert_same(contents, replay_contents(FIXTURES / name))

    def test_stored_replays_are_whole_but_for_the_name_of_the_account_that_was_deleted(self):
        wait_for(lambda: self.stack.sql("SELECT count(*) FROM name_removals") == ["0"])
        deleted = RELEASED["deleted"]
        for mode, race_id in RELEASED["races"].items():
            with self.subTest(mode):
                expected = copy.deepcopy(RELEASED["replays"][race_id])
                if mode == "circuit":
                    [result] = [r for r in expected["info"]["results"] if r["name"] == deleted]
                    result["name"] = "Deleted player"
                file = self.folder / "stored.replay"
                file.write_bytes(self.fetch(f"/races/{race_id}/replay"))
                self.assert_same(expected, replay_contents(file))
        for stored in self.stack.sql("SELECT encode(recording, 'hex') FROM recordings"):
            self.assertNotIn(json.dumps(deleted).encode(), unpacked(bytes.fromhex(stored)))


if __name__ == "__main__":
    unittest.main()
