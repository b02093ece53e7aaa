"""Installed binaries, far from the checkout, and as an ordinary user."""

import json
import os
import pwd
import tempfile
import unittest
from pathlib import Path

from game_client import virtual_display
from programs import BUILD, Stack, run


def ordinary_user():
    """Popen's options for not being root. Such a user may not even be able to see the checkout."""
    nobody = pwd.getpwnam("nobody")
    if os.geteuid() != 0:
        return {}
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


class Installation(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.folder.chmod(0o777)

    def succeed(self, *command, **options):
        result = run(*command, **options)
        self.assertEqual(result.returncode, 0, result)
        return result.stdout

    def check_programs(self, prefix):
        self.assertEqual([path for path in (prefix / "share").rglob("*") if path.is_symlink()], [])
        self.assertIn(
            "checksum",
            self.succeed(
                prefix / "bin/hairpin", "sim", "--track", "proving-ground", **ordinary_user()
            ),
        )
        with Stack(self.folder / "data", folder=prefix / "bin", **ordinary_user()) as stack:
            self.assertIn(
                "larch-valley", [track["name"] for track in stack.get("/api/v1/tracks")["tracks"]]
            )
            with virtual_display() as display:
                report = self.succeed(
                    prefix / "bin/hairpin-client",
                    "--server",
                    stack.url,
                    "--frames",
                    3,
                    "--size",
                    "320x200",
                    "--json",
                    env=display,
                )
        self.assertTrue(json.loads(report)["race"])

    def test_cmake_install(self):
        self.succeed("cmake", "--install", BUILD, "--prefix", self.folder / "first")
        self.check_programs((self.folder / "first").rename(self.folder / "moved"))

    def test_debian_package(self):
        self.succeed(
            "cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.folder, cwd=self.folder
        )
        [package] = self.folder.glob("*.deb")
        depends = self.succeed("dpkg-deb", "--field", package, "Depends")
        for name in ("postgresql", "redis-server", "fonts-inter", "libogre"):
            self.assertIn(name, depends)
        self.succeed("dpkg-deb", "--extract", package, self.folder / "root")
        self.check_programs(self.folder / "root/usr")


if __name__ == "__main__":
    unittest.main()
