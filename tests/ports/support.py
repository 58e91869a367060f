"""The three builds of the program, a real browser, and Wine."""

import base64
import contextlib
import functools
import json
import os
import pathlib
import shutil
import subprocess
import sys
import tempfile
import threading
import time

ROOT = pathlib.Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "scripts"))
NATIVE = [str(ROOT / "build/muster")]
WINDOWS = ["wine", str(ROOT / "build-windows/muster.exe")]
SITE = ROOT / "build-web/site"
os.environ.update(
    WINEPREFIX=str(ROOT / "build-tools/wine"),
    WINEDEBUG="-all",
    LC_ALL="C.UTF-8",
    WINEDLLOVERRIDES="mscoree,mshtml=",
)


def wait_until(test, what, seconds=90):
    deadline = time.monotonic() + seconds
    while not (found := test()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.1)
    return found


def summary(program, *arguments, **options):
    command = [*program, *map(str, arguments), "--headless", "--json"]
    return json.loads(
        subprocess.run(command, check=True, stdout=subprocess.PIPE, timeout=300, **options).stdout
    )


def state_in(scene, save):
    """The dump of a save, by the native program."""
    with tempfile.TemporaryDirectory() as folder:
        dump = pathlib.Path(folder, "dump.json")
        summary(NATIVE, scene, "--load", save, "--ticks", 0, "--dump", dump)
        return json.loads(dump.read_text())


@contextlib.contextmanager
def served(site=SITE, isolates=True):
    from serve import make_server

    with make_server(str(site), 0, isolates) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


class Browser:
    """Chromium with a fresh profile. The game's canvas is 1280 by 720, unless another size is asked for."""

    def __init__(self, *flags, size=(1280, 720), density=1):
        from selenium import webdriver
        from selenium.webdriver.chrome.service import Service

        self.folder = pathlib.Path(tempfile.mkdtemp())
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        quiet = [
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--disable-quic",
            "--no-first-run",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        ]
        for flag in ["--headless", "--use-angle=swiftshader", "--enable-unsafe-swiftshader", *quiet, *flags]:
            options.add_argument(flag)
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        self.driver = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        self.driver.set_script_timeout(300)
        self.devtools("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self.folder))
        self.resize(*size, density)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.driver.quit()
        shutil.rmtree(self.folder)

    def devtools(self, command, **parameters):
        return self.driver.execute_cdp_cmd(command, parameters)

    def script(self, source, *values):
        return self.driver.execute_script(source, *values)

    def before_each_page(self, source):
        return self.devtools("Page.addScriptToEvaluateOnNewDocument", source=source)

    def resize(self, width, height, density=1):
        self.devtools(
            "Emulation.setDeviceMetricsOverride",
            width=width,
            height=height + 32,
            deviceScaleFactor=density,
            mobile=False,
        )

    def text_of(self, name):
        return self.script("return document.getElementById(arguments[0]).textContent", name)

    def open(self, url):
        """Returns whether the game runs."""
        self.driver.get(url)
        wait_until(lambda: self.script("return cover.hidden || !again.hidden"), "the page to load")
        self.frames(3)
        return self.script("return cover.hidden")

    def frames(self, count=2):
        self.driver.execute_async_script(
            "const [count, done] = arguments;"
            "(function next(left) { left ? requestAnimationFrame(() => next(left - 1)) : done(); })(count);",
            count,
        )

    def click(self, x, y):
        for kind in ("mouseMoved", "mousePressed", "mouseReleased"):
            button = "none" if kind == "mouseMoved" else "left"
            self.devtools("Input.dispatchMouseEvent", type=kind, x=x, y=y, button=button, clickCount=1)
            self.frames()

    def press(self, *keys, frames=2):
        from selenium.webdriver import ActionChains

        for key in keys:
            ActionChains(self.driver, duration=0).key_down(key).perform()
            self.frames(frames)
            ActionChains(self.driver, duration=0).key_up(key).perform()
        self.frames()

    def element(self, name):
        return self.driver.find_element("id", name)

    def download(self, ending):
        """The newest file whose name ends so, after the page has paused and saved the game."""
        self.element("show-files").click()
        link = next(
            one
            for one in self.driver.find_elements("css selector", "#file-list a")
            if one.text.endswith(ending)
        )
        path = self.folder / link.text
        path.unlink(missing_ok=True)
        link.click()
        wait_until(path.exists, "the download")
        self.driver.find_element("css selector", "#files form button").click()
        self.frames()
        return path

    def printed(self):
        return [entry["message"] for entry in self.driver.get_log("browser")]

    def summary(self, url, *arguments, folder=None):
        """Runs the page's program headless. It starts with the files of `folder`, where its own then go."""
        given = {
            path.name: base64.b64encode(path.read_bytes()).decode()
            for path in (folder.iterdir() if folder else ())
        }
        self.driver.get(url + "licences.txt")
        status, printed, files = self.driver.execute_async_script(
            """
            const [args, files, done] = arguments;
            const printed = [];
            const print = (line) => printed.push(line);
            (async () => {
              const script = await import(crossOriginIsolated ? "./game-threads.js" : "./game.js");
              const game = await script.default({ print, printErr: console.log });
              const { FS } = game;
              FS.chdir("/tmp");
              for (const name in files) FS.writeFile(name, Uint8Array.fromBase64(files[name]));
              const status = game.callMain(args);
              const made = FS.readdir(".").filter((name) => !name.startsWith(".") && !(name in files));
              return [status, printed.join(""), made.map((name) => [name, FS.readFile(name).toBase64()])];
            })().then(done, (error) => done([1, String(error), []]));
            """,
            [*map(str, arguments), "--headless", "--json"],
            given,
        )
        assert status == 0, (printed, self.printed())
        for name, content in files:
            (folder / name).write_bytes(base64.b64decode(content))
        return json.loads(printed)


@contextlib.contextmanager
def platforms():
    """For each platform, a function from arguments to the summary of a headless run in the working folder."""
    with served() as url, Browser() as page:
        yield {
            "linux": functools.partial(summary, NATIVE),
            "windows": functools.partial(summary, WINDOWS),
            "browser": functools.partial(page.summary, url, folder=pathlib.Path()),
        }
