"""Shows that the checks of includes and headers fail when they should, on small made-up trees."""

import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

sys.path.append(str(Path(__file__).resolve().parents[2] / "tools" / "lint"))

import headers  # noqa: E402
import includes  # noqa: E402


class Tree(unittest.TestCase):
    def setUp(self) -> None:
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        includes.includes_in.cache_clear()

    def write(self, name: str, text: str = "") -> Path:
        file = self.root / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
        return file


class Includes(Tree):
    def faults(self, source: str, included: str) -> str:
        self.setUp()
        for mode in ("arena", "duel", "country"):
            self.write(f"core/modes/{mode}/mode.hpp")
        self.write(included)
        self.write(source, f'// A comment.\n#include "{included}"\n')
        return "\n".join(includes.include_faults(self.root))

    def test_a_folder_may_include_those_below_it(self) -> None:
        for source, included in [
            ("core/race/a.cpp", "core/base/b.hpp"),
            ("services/lobby/a.cpp", "services/common/b.hpp"),
            ("services/lobby/a.cpp", "services/lobby/b.hpp"),
            ("core/modes/table.cpp", "core/modes/duel/b.hpp"),
            ("core/modes/arena/a.cpp", "core/modes/country/b.hpp"),
            ("client/present/duel/a.cpp", "core/modes/duel/b.hpp"),
        ]:
            self.assertEqual(self.faults(source, included), "")

    def test_a_fault_gives_the_line_and_both_folders(self) -> None:
        self.assertEqual(
            self.faults("core/track/a.hpp", "core/race/b.hpp"),
            'core/track/a.hpp:2: "core/race/b.hpp": core/track may not include core/race.',
        )

    def test_each_rule_can_fail(self) -> None:
        for source, included, fault in [
            ("services/lobby/a.cpp", "services/gateway/b.hpp", "may not include services/gateway"),
            ("services/common/a.cpp", "services/lobby/b.hpp", "may not include services/lobby"),
            ("services/lobby/a.cpp", "platform/window/b.hpp", "may not include platform/window"),
            ("client/render/a.cpp", "core/race/b.hpp", "may not include core/race"),
            ("client/render/a.cpp", "client/present/b.hpp", "may not include client"),
            ("client/scenery/a.cpp", "core/physics/b.hpp", "may not include core/physics"),
            ("core/wire/a.cpp", "core/bodies/car/b.hpp", "may not include core/bodies"),
            ("client/shell/a.cpp", "core/modes/duel/b.hpp", "own folders"),
            ("client/shell/a.cpp", "client/present/duel/b.hpp", "own folders"),
            ("core/modes/arena/a.cpp", "core/modes/duel/b.hpp", "own folders"),
            ("core/new/a.cpp", "core/base/b.hpp", "core/new/a.cpp is in no folder"),
            ("core/base/a.cpp", "tests/support/b.hpp", "tests/support/b.hpp is in no folder"),
        ]:
            self.assertIn(fault, self.faults(source, included))

    def test_a_relative_path_is_no_way_round(self) -> None:
        self.write("core/race/b.hpp")
        self.write("core/track/a.cpp", '#include "../race/b.hpp"\n')
        self.assertIn("from the top", next(includes.include_faults(self.root)))

    def test_the_client_includes_no_posix_header(self) -> None:
        self.write("platform/a.cpp", "#include <unistd.h>\n")
        self.write("client/shell/a.cpp", "#include <unistd.h>\n")
        [fault] = includes.include_faults(self.root)
        self.assertRegex(fault, "^client/shell/a.cpp:1: .* belongs in platform/")

    def test_no_server_links_a_library_of_the_client(self) -> None:
        self.write("services/lobby/CMakeLists.txt", "hairpin_program(lobby SOURCES main.cpp)")
        self.write("tools/cli/CMakeLists.txt", "hairpin_program(cli\n  SOURCES main.cpp)")
        self.write(
            "build.ninja",
            "rule link\n  command = c++ $libraries\n"
            "build bin/lobby: link\n  libraries = /usr/lib/libSDL2.so\n"
            "build bin/cli: link\n  libraries = -lfmt\n",
        )
        self.assertEqual(
            list(includes.link_faults(self.root, self.root)),
            ["lobby links SDL2, which no server may."],
        )


class Headers(Tree):
    def test_a_precompiled_header_hides_no_missing_include(self) -> None:
        paths = [self.write("base.hpp", "#pragma once\nstruct Base {};\n")]
        paths.append(self.write("good.hpp", '#pragma once\n#include "base.hpp"\nBase good();\n'))
        paths.append(self.write("top.hpp", '#include "base.hpp"\n#include "good.hpp"\n'))
        paths.append(self.write("bad.hpp", "Base bad();\n"))
        paths.append(self.write("worse.hpp", '#include "base.hpp"\nOther worse();\n'))
        everything = {path: headers.Header(path, ()) for path in paths}
        with mock.patch.object(headers, "ROOT", self.root):
            self.assertEqual(headers.base_of(paths[2]), paths[1])
            *good, bad, worse = headers.errors_in(list(everything.values()), everything)
        self.assertEqual(set(good), {""})
        self.assertIn("unknown type name 'Base'", bad)
        self.assertIn("unknown type name 'Other'", worse)


if __name__ == "__main__":
    unittest.main()
