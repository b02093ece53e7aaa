"""Text input is off in the editor until a field is being edited, and must then come on."""

import shutil
import tempfile
import unittest
from pathlib import Path

from editor_client import Editor
from game_client import virtual_display
from programs import FIXTURES


class Typing(unittest.TestCase):
    def test_a_field_takes_what_is_typed(self):
        track = Path(self.enterContext(tempfile.TemporaryDirectory()), "ring")
        shutil.copytree(FIXTURES / "track-v1", track)
        display = self.enterContext(virtual_display())
        editor = self.enterContext(Editor(display, track, "--quality", "low", height=180))
        editor.await_picture()
        editor.keys("ctrl+i")
        editor.await_screen("import")
        for _ in range(2):  # ImGui takes a few frames to give a new dialog's field the focus.
            editor.screenshot()
        editor.xdotool("type", "wasd.obj\r")
        editor.expect(r"wasd\.obj")


if __name__ == "__main__":
    unittest.main()
