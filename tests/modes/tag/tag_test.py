"""A mode that the shipped programs have never heard of, raced through the real services."""

import json
import shutil
import tempfile
import unittest
from pathlib import Path

from programs import BIN, BUILD, FAST_CLOCK, FIXTURES, Stack, http, run, wait_for

TAG_BIN = BUILD / "tests" / "tag" / "bin"
SECONDS = 10  # The length of the event in track.json.


class Tag(unittest.TestCase):
    def tag_hairpin(self, *arguments):
        result = run(TAG_BIN / "hairpin", *arguments, "--json")
        self.assertEqual(result.returncode, 0, result)
        return json.loads(result.stdout)

    def test_a_bot_queues_for_tag_and_its_race_is_stored_listed_and_verified(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        track = folder / "tracks" / "playground"
        shutil.copytree(FIXTURES / "track-v2", track)  # For its flat ground.
        shutil.copy(Path(__file__).with_name("track.json"), track)
        stack = self.enterContext(
            Stack(folder / "data", "--tracks", track.parent, folder=TAG_BIN, env=FAST_CLOCK)
        )

        [race_id] = self.tag_hairpin(
            "bots", "--server", stack.url, "--mode", "tag", "--count", 1, "--grid", 3
        )["races"]
        path = "/api/v1/races/" + race_id
        wait_for(lambda: stack.get(path)["verification"] != "pending")
        race = stack.get(path)
        self.assertEqual(
            (race["mode"], race["track"], race["verification"]), ("tag", "playground", "verified")
        )
        [listed] = stack.get("/api/v1/results")["races"]
        self.assertEqual(listed, {key: race[key] for key in listed})
        self.assertEqual(listed["id"], race_id)

        # Each second, two of the three get a point. If the bot starts as "it", it has points only
        # if it caught somebody.
        scores = [result["score"] for result in race["results"]]
        self.assertEqual(sum(scores), 2 * SECONDS)
        self.assertEqual(scores, sorted(scores, reverse=True))
        [bot] = [result for result in race["results"] if not result["ai"]]
        self.assertEqual((bot["status"], bot["car"]), ("finished", "buggy"))
        self.assertTrue(0 < bot["score"] <= SECONDS, scores)
        [entry] = stack.get("/api/v1/leaderboards/playground")["entries"]
        self.assertEqual((entry["name"], entry["score"]), (bot["name"], bot["score"]))

        replay = folder / "tag.replay"
        replay.write_bytes(http(f"{stack.url}{path}/replay")[1])
        self.assertEqual(self.tag_hairpin("replay", "verify", replay)["outcome"], "verified")
        shipped = run(BIN / "hairpin", "replay", "verify", replay)
        self.assertIn('no mode "tag"', shipped.stdout + shipped.stderr)


if __name__ == "__main__":
    unittest.main()
