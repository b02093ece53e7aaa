"""Monado, a real OpenXR runtime, with its simulated headset. `./run xr` unpacks it."""

import os
import subprocess
import tempfile
from pathlib import Path

from programs import BUILD, wait_for

TREE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "hairpin" / "monado"
LIBRARIES = TREE / "usr/lib/x86_64-linux-gnu"
SEARCHED = [LIBRARIES, TREE / "usr/lib"] + [
    LIBRARIES / name for name in ("pulseaudio", "blas", "lapack", "libproxy")
]
# Monado comes from a later Debian, so it and the game must both run on that Debian's C library.
LOADER = [str(LIBRARIES / "ld-linux-x86-64.so.2"), "--library-path", ":".join(map(str, SEARCHED))]


class Monado:
    """Runs Monado inside a `with`. Start the game through LOADER, with `environment`."""

    def __init__(self, display: dict[str, str], controllers: str = "simple") -> None:
        self.folder = tempfile.TemporaryDirectory(prefix="monado-")
        self.environment = {
            **display,
            "HAIRPIN_SHARE": str(BUILD / "share" / "hairpin"),
            "LIBGL_DRIVERS_PATH": str(LIBRARIES / "dri"),
            "VK_ICD_FILENAMES": str(TREE / "usr/share/vulkan/icd.d/lvp_icd.json"),
            "XDG_RUNTIME_DIR": self.folder.name,
            "XR_RUNTIME_JSON": str(TREE / "usr/share/openxr/1/openxr_monado.json"),
            "XR_ENABLE_API_LAYERS": "XR_APILAYER_LUNARG_core_validation",
            "XR_CORE_VALIDATION_EXPORT_TYPE": "text",
        }
        settings = {
            "SIMULATED_ENABLE": "1",
            "SIMULATED_LEFT": controllers,
            "SIMULATED_RIGHT": controllers,
            "XRT_NO_STDIN": "1",
            "XRT_COMPOSITOR_FORCE_XCB": "1",
            "XRT_COMPOSITOR_SCALE_PERCENTAGE": "70",
        }
        # As root it would take real-time priority, and starve the game.
        humble = ["setpriv", "--bounding-set", "-sys_nice"] if os.geteuid() == 0 else []
        self.process = subprocess.Popen(
            [*humble, *LOADER, str(TREE / "usr/bin/monado-service")],
            env={**self.environment, **settings},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )

    def __enter__(self) -> "Monado":
        wait_for(Path(self.folder.name, "monado_comp_ipc").exists)
        return self

    def __exit__(self, *error: object) -> None:
        self.process.kill()
        self.process.wait()
        self.folder.cleanup()
