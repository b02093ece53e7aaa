"""Installed binaries, far from the checkout, and as an ordinary user."""

import json
import os
import pwd
import tempfile
import unittest
from pathlib import Path

from game_client import virtual_display
from programs import BUILD, ENVIRONMENT, Stack, run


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

    def field(self, package, name):
        return self.succeed("dpkg-deb", "--field", package, name).strip()

    def unpack(self, package, folder):
        """Returns the paths of the package's files."""
        self.succeed("dpkg-deb", "--extract", package, folder)
        listed = self.succeed("dpkg-deb", "--contents", package).splitlines()
        return {line.split(" ./")[1] for line in listed if not line.endswith("/")}

    def check_relations(self, server, game):
        version = self.field(server, "Version")
        self.assertNotRegex(self.field(server, "Depends"), "ogre|sdl|openal|libgl|libx11|fonts")
        self.assertEqual(self.field(server, "Recommends"), "postgresql, redis-server")
        for name in (f"hairpin-server (= {version})", "redis-server", "fonts-inter", "libogre"):
            self.assertIn(name, self.field(game, "Depends"))
        # The released package had the server's files, and the new game must not be broken too.
        for name in ("Replaces", "Breaks"):
            limit = self.field(server, name).removeprefix("hairpin (<< ").removesuffix(")")
            self.succeed("dpkg", "--compare-versions", "0.1.0", "lt", limit)
            self.succeed("dpkg", "--compare-versions", self.field(game, "Version"), "ge", limit)

    def check_service(self, server, root):
        """The server's package works alone, from its own file, and a purge keeps its data."""
        control, config = self.folder / "control", root / "etc/hairpin/server.conf"
        self.succeed("dpkg-deb", "--control", server, control)
        self.assertEqual((control / "conffiles").read_text(), "/etc/hairpin/server.conf\n")
        unit = (root / "usr/lib/systemd/system/hairpin-server.service").read_text().splitlines()
        for line in ("User=hairpin", "ProtectSystem=strict", "NoNewPrivileges=yes"):
            self.assertIn(line, unit)
        data = root / "var/lib/hairpin"
        with Stack(data, "--config", config, folder=root / "usr/bin") as stack:
            self.assertNotIn("tls_key", stack.report, "It should listen on loopback.")
        purge = (control / "postrm", "purge")
        environment = {**ENVIRONMENT, "DPKG_ROOT": str(root)}
        self.assertIn("are kept", self.succeed(*purge, env=environment))
        self.assertTrue((data / "secrets.json").exists())
        self.succeed(*purge, env={**environment, "HAIRPIN_PURGE_DATA": "yes"})
        self.assertFalse(data.exists())

    def test_debian_packages(self):
        self.succeed(
            "cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.folder, cwd=self.folder
        )
        [server], [game] = self.folder.glob("hairpin-server_*"), self.folder.glob("hairpin_*")
        self.check_relations(server, game)
        root = self.folder / "root"
        server_files = self.unpack(server, root)
        self.check_service(server, root)
        self.assertEqual(server_files & self.unpack(game, root), set())
        self.check_programs(root / "usr")


if __name__ == "__main__":
    unittest.main()
