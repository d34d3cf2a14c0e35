"""WebKit and Firefox through WebDriver, since Playwright drives only builds of its own, which it downloads."""

import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Any

import pytest
from PIL import ImageGrab
from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement

from tests.browser.harness import PATIENCE_MS

POLL_SECONDS = 0.03
PHONE, DESKTOP = (390, 844), (1280, 800)
FIREFOX_PREFERENCES = {
    "intl.accept_languages": "en-GB",
    "ui.prefersReducedMotion": 1,
    "network.proxy.type": 0,
    # geckodriver turns off updates, telemetry and safe browsing. This is the rest of the background traffic.
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "dom.push.connection.enabled": False,
    "browser.region.network.url": "",
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    # Each of these would start a process that no test needs.
    "dom.ipc.processPrelaunch.enabled": False,
    "browser.newtabpage.enabled": False,
    "fission.autostart": False,
}
# WebKit's driver hands out no console and runs no script ahead of the page's, so this starts once that has loaded.
_NOTE_FAULTS = """const faults = (window.faults ??= []);
    const log = console.error;
    console.error = (...parts) => (faults.push(parts.join(" ")), log(...parts));
    addEventListener("error", ({ error, message }) => faults.push(`${message} ${error?.stack}`));
    addEventListener("unhandledrejection", ({ reason }) => faults.push(`${reason} ${reason?.stack}`));
    addEventListener("securitypolicyviolation", ({ blockedURI }) => faults.push(`blocked: ${blockedURI}`));"""
NOT_YET = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.NoSuchElementException,
    exceptions.StaleElementReferenceException,
)
_FIND = """const [selector, name] = arguments;
    const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    const nameOf = (it) => (it.ariaLabel ?? (it.labels?.[0] ?? it).textContent).trim();
    return [...scope.querySelectorAll(selector)].find((it) => !it.disabled && (!name || nameOf(it) === name));"""


class Visitor:
    """One browser window. Its taps are the browser's own input, so they fail where something covers the target."""

    def __init__(self, driver: WebDriver) -> None:
        self.driver = driver
        self._earlier_faults: list[str] = []

    def open(self, url: str) -> None:
        """Loads the page afresh, also where only the hash differs."""
        self._earlier_faults = self.faults()
        self.driver.get("about:blank")
        self.driver.get(url)
        self.driver.execute_script(_NOTE_FAULTS)

    def resize(self, width: int, height: int) -> None:
        if self.driver.caps.get("webSocketUrl"):
            # Firefox's window does not get as narrow as a phone.
            self.driver.browsing_context.set_viewport(
                context=self.driver.current_window_handle, viewport={"width": width, "height": height}
            )
        elif (inner := self.evaluate("[innerWidth, innerHeight]")) != [width, height]:
            outer = self.driver.get_window_size()
            self.driver.set_window_size(width + outer["width"] - inner[0], height + outer["height"] - inner[1])
        self.wait_for(f"innerWidth === {width} && innerHeight === {height}")

    def evaluate(self, expression: str) -> Any:
        return self.driver.execute_script(f"return ({expression})")

    def wait_for(self, expression: str, patience_ms: int = PATIENCE_MS) -> Any:
        return self._until(lambda: self.evaluate(expression), expression, patience_ms)

    def expect_texts(self, selector: str, texts: list[str]) -> None:
        script = "return [...document.querySelectorAll(arguments[0])].map((it) => it.textContent)"
        self._until(lambda: self.driver.execute_script(script, selector) == texts, f"{texts} in {selector}")

    def tap(self, selector: str = "button, a", *, name: str | None = None) -> None:
        self._use(WebElement.click, selector, name)

    def fill(self, name: str, text: str) -> None:
        # What is there is selected and typed over.
        self._use(lambda field: (field.send_keys(Keys.CONTROL, "a"), field.send_keys(text)), "input", name)

    def faults(self) -> list[str]:
        """The errors of pages since the last call."""
        earlier, self._earlier_faults = self._earlier_faults, []
        noted = self.evaluate("window.faults?.splice(0) ?? []")
        # That one says only that a size will be reported a frame later.
        return earlier + [fault for fault in noted if not fault.startswith("ResizeObserver loop")]

    def screenshot(self, path: Path) -> None:
        if self.driver.name == "firefox":
            self.driver.save_screenshot(path)
        else:
            # WebKit's driver often never answers when it is asked for one.
            window = self.driver.get_window_size()
            top = window["height"] - self.evaluate("innerHeight")
            box = (0, top, window["width"], window["height"])
            ImageGrab.grab(box, xdisplay=self.driver.service.env["DISPLAY"]).save(path)

    def _use(self, action: Callable[[WebElement], object], selector: str, name: str | None) -> None:
        def attempt() -> bool:
            if element := self.driver.execute_script(_FIND, selector, name):
                action(element)
            return element is not None

        self._until(attempt, name or selector)

    def _until(self, attempt: Callable[[], Any], wanted: str, patience_ms: int = PATIENCE_MS) -> Any:
        deadline = time.monotonic() + patience_ms / 1000
        hindrance = ""
        while time.monotonic() < deadline:
            try:
                if result := attempt():
                    return result
            except NOT_YET as error:
                hindrance = f"{type(error).__name__} {error.msg}"
            time.sleep(POLL_SECONDS)
        page = self.driver.find_element(By.TAG_NAME, "body").text
        raise AssertionError("\n".join([f"Waited in vain for {wanted}. {hindrance}", *self.faults(), page]))


@contextmanager
def visiting(engine: str, folder: Path) -> Iterator[Visitor]:
    """Starts one of `ENGINES` at a phone's size, with all its files in `folder`."""
    log = folder / "browser.log"
    environment = {name: value for name, value in os.environ.items() if not re.search("^XDG_|_PROXY$", name.upper())}
    environment |= {"HOME": str(folder), "LC_ALL": "C.UTF-8", "NO_AT_BRIDGE": "1"}
    with ExitStack() as stack, pytest.MonkeyPatch.context() as patch:
        # Every driver's path is given, so Selenium Manager is not run. If it ever is, it stays off the network.
        patch.setenv("SE_OFFLINE", "true")
        patch.setenv("SE_AVOID_STATS", "true")
        driver = ENGINES[engine](stack, environment, stack.enter_context(log.open("a")))
        visitor = Visitor(stack.enter_context(driver))
        driver.get("about:blank")
        visitor.resize(*PHONE)
        yield visitor


def _program(*names: str) -> str:
    # scripts/system_packages.sh puts geckodriver beside the Python packages.
    path = os.pathsep.join([os.environ["PATH"], str(Path(sys.prefix, "geckodriver/bin"))])
    found = next(filter(None, (shutil.which(name, path=path) for name in names)), None)
    return found or pytest.skip(f"{names[0]} is not on PATH")


def _firefox(_: ExitStack, environment: dict[str, str], log: IO[str]) -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.enable_bidi = True
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    environment["MOZ_REMOTE_SETTINGS_DEVTOOLS"] = "1"
    return webdriver.Firefox(
        options, webdriver.FirefoxService(_program("geckodriver"), log_output=log, env=environment)
    )


def _webkit(stack: ExitStack, environment: dict[str, str], log: IO[str]) -> WebDriver:
    program, xvfb = _program("WebKitWebDriver"), _program("Xvfb")
    browser = next(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser"), None) or pytest.skip("MiniBrowser is missing")
    screen = [xvfb, "-displayfd", "1", "-screen", "0", "1400x1100x24", "-nolisten", "tcp", "-extension", "GLX"]
    display = stack.enter_context(subprocess.Popen(screen, stdout=subprocess.PIPE, stderr=log, text=True))
    stack.callback(display.terminate)
    environment |= {
        "DISPLAY": f":{display.stdout.readline().strip()}",
        "GDK_BACKEND": "x11",
        "GSETTINGS_BACKEND": "memory",
        # Without a graphics card, plain painting is quicker than OpenGL in software.
        "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        "WEBKIT_DISABLE_DMABUF_RENDERER": "1",
    }
    settings = Path(environment["HOME"], ".config/gtk-3.0")
    settings.mkdir(parents=True)
    (settings / "settings.ini").write_text("[Settings]\ngtk-enable-animations=false\n")
    # The toolbar would keep the window wider than a phone.
    (settings / "gtk.css").write_text("* { min-width: 0; margin: 0; padding: 0; font-size: 4px; }")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(browser)
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program, log_output=log, env=environment))


ENGINES = {"webkit": _webkit, "firefox": _firefox}
