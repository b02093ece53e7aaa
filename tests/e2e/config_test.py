"""The file that --config names."""

import tempfile
import unittest
from pathlib import Path

from players import ring_tracks
from programs import BIN, Stack, environment_with, hairpin, run

SETTINGS = """\
# As Notepad saves it.
data = my data  # beside this file
tracks = 'tracks'\t
port = 1
Instances = 2
server_name = "Zoë's club #1" ; in lists
token-days = 7
replay-days = 5
rank-bots = no
unlimited-addresses = 127.0.0.1, ::1
"""


class Config(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.file = self.folder / "server.conf"

    def test_one_file_sets_up_the_stack_and_leads_the_other_commands_to_it(self):
        self.file.write_text(SETTINGS, encoding="utf-16", newline="\r\n")
        ring_tracks(self.folder)
        environment = environment_with(replay_days="9")
        with Stack(self.folder / "my data", "--config", self.file, env=environment) as stack:
            self.assertNotEqual(stack.report["ports"]["tcp"], 1, "The command line should win.")
            self.assertEqual(len(stack.processes("race-instance")), 2)
            self.assertIn("ring", [each["name"] for each in stack.get("/api/v1/tracks")["tracks"]])
            self.assertEqual(stack.get("/api/v1/listing")["name"], "Zoë's club #1")
            self.assertEqual(stack.environment_of("lobby")["HAIRPIN_TOKEN_DAYS"], "7")
            leaderboard = stack.environment_of("leaderboard")
            self.assertEqual(leaderboard["HAIRPIN_REPLAY_DAYS"], "9")
            self.assertEqual(leaderboard["HAIRPIN_RANK_BOTS"], "no")

            config = ("--config", self.file)
            self.assertEqual(hairpin("status", *config)["url"], stack.url)
            self.assertEqual(hairpin("operator", "races", *config), {"races": []})
            self.assertEqual(hairpin("operator", "schedule", "list", *config), {"schedule": []})
            self.assertGreater(hairpin("backup", self.folder / "backup", *config)["bytes"], 0)
            elsewhere = run(BIN / "hairpin", "status", *config, "--data", self.folder / "other")
            self.assertIn("No stack is running", elsewhere.stderr)

    def test_a_mistake_names_the_file_the_line_and_the_cause_before_anything_starts(self):
        mistakes = {
            "prot = 7350": 'no setting "prot"',
            "port = 70000": "port: must be from 0 to 65535",
            "instances = two": '"two"',
            "token-days = 0": "not in range 1 to 3650",
            "pack = perhaps": "perhaps",
            "DATA = other": '"data" is already set on line 2',
            "port 7350": "Write it as key = value",
            "port =": "has no value",
            "[gateway]": "no sections",
            'server-name = "Club': "no closing quote",
            "server-name = " + "x" * 41: "1 to 40 characters",
            "listen = 0.0.0.0:7350": "with no port",
            "trusted-proxies = 10.0.0.0/33": "neither an IP address nor a range",
            "announce-to = ftp://example.org": "must start with http",
            "tls-certificate = absent.pem": str(self.folder / "absent.pem"),
            "redis = redis://localhost": "chooses",
            "config = other.conf": 'no setting "config"',
        }
        for line, cause in mistakes.items():
            with self.subTest(line):
                self.file.write_text(f"# Mine\ndata = data\n\n{line}\n")
                result = run(BIN / "hairpin", "up", "--config", self.file, timeout=60)
                self.assertNotEqual(result.returncode, 0)
                self.assertIn(f"{self.file}, line 4: ", result.stderr)
                self.assertIn(cause, result.stderr)
                self.assertFalse((self.folder / "data").exists())
        result = run(BIN / "hairpin", "status", "--config", self.folder / "absent.conf")
        self.assertIn("absent.conf", result.stderr)


if __name__ == "__main__":
    unittest.main()
