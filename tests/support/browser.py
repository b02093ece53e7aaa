"""Headless Chromium, on a server's pages. Screenshots land in build/screenshots."""

import os
import shutil
from pathlib import Path
from typing import Any

from programs import BUILD, wait_for
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By

SCREENSHOTS = BUILD / "screenshots"
WIDTHS = {"desktop": 1280, "phone": 375}


def start_chromium(profile: Path) -> Any:
    options: Any = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    quiet = "gpu quic background-networking component-update sync dev-shm-usage".split()
    for flag in [
        "headless",
        "hide-scrollbars",
        "no-first-run",
        "no-proxy-server",
        f"user-data-dir={profile}",
    ] + ["disable-" + each for each in quiet]:
        options.add_argument("--" + flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    options.ignore_local_proxy_environment_variables()
    return webdriver.Chrome(service=Service(str(shutil.which("chromedriver"))), options=options)


class Browser:
    def __init__(self, url: str, profile: Path) -> None:
        self.url, self.driver = url, start_chromium(profile)
        SCREENSHOTS.mkdir(exist_ok=True)

    def __enter__(self) -> "Browser":
        return self

    def __exit__(self, *error: object) -> None:
        self.driver.quit()

    def find(self, selector: str) -> Any:
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def count(self, selector: str) -> int:
        return len(self.driver.find_elements(By.CSS_SELECTOR, selector))

    def loaded(self, path: str = "") -> str:
        """Waits for the page to load, and returns its text."""
        wait_for(lambda: path in self.driver.current_url and self.count("main:not([aria-busy]) h1"))
        assert self.count("main b") == 0, "A name became markup."
        return str(self.find("main").text)

    def open(self, path: str) -> str:
        self.driver.get(self.url + path)
        return self.loaded()

    def look(self, name: str) -> None:
        for device, width in WIDTHS.items():
            for _ in range(2):  # The second pass uses the page's height at this width.
                height = self.driver.execute_script(
                    "const last = document.querySelector('main').lastChild;"
                    "return Math.ceil(last.getBoundingClientRect().bottom + scrollY)"
                )
                metrics = {
                    "width": width,
                    "height": height + 100,
                    "deviceScaleFactor": 1,
                    "mobile": False,
                }
                self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
                self.driver.execute_async_script(
                    "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))"
                )
            self.driver.save_screenshot(str(SCREENSHOTS / f"web-{name}-{device}.png"))
            taken = self.driver.execute_script("return document.documentElement.scrollWidth")
            assert taken <= width, f"{name} is too wide for a {device}."

    def complaints(self) -> list[str]:
        return [
            entry["message"]
            for entry in self.driver.get_log("browser")
            if "404 (Not Found)" not in entry["message"]
        ]
