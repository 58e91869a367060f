"""The site in real Chromium. It needs build/muster and build-web/site."""

import base64
import contextlib
import gzip
import json
import random
import shutil
import struct
import unittest

from selenium.webdriver import Keys
from support import NATIVE, ROOT, SITE, Browser, served, state_in, summary, wait_until

SIZE = (640, 360)  # Everything is drawn in software.
LAUNCHER_ROWS = {"forest": 112, "siege": 146, "builder": 180, "typing": 214, "explore": 248}


def model(**changes):
    """One triangle, as glTF."""
    corners = base64.b64encode(struct.pack("<9f", 0, 0, 0, 1, 0, 0, 0, 1, 0)).decode()
    parts = {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}],
        "buffers": [{"byteLength": 36, "uri": "data:;base64," + corners}],
    }
    return json.dumps(parts | changes)


class PageCase(unittest.TestCase):
    isolates = True

    def setUp(self):
        stack = contextlib.ExitStack()
        self.addCleanup(stack.close)
        self.url = stack.enter_context(served(isolates=self.isolates))
        self.page = stack.enter_context(Browser(size=SIZE))

    def open(self, query=""):
        self.assertTrue(self.page.open(self.url + query), self.page.text_of("message"))

    def start(self, game):
        self.open()
        self.page.click(125, LAUNCHER_ROWS[game])

    def state(self, scene):
        return state_in(scene, self.page.download(".save"))

    def resume(self):
        self.page.press(Keys.ESCAPE)

    def reload_and_continue(self, scene, resuming=Keys.ESCAPE):
        """Returns the states before and after."""
        before = self.state(scene)
        self.open()
        self.page.press(Keys.ENTER, *resuming)
        self.page.frames(15)
        after = self.state(scene)
        self.assertGreater(after["tick"], before["tick"])
        return before, after

    def give(self, name, content):
        path = self.page.folder / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        self.page.element("picker").send_keys(str(path))
        self.page.frames(10)


class Games(PageCase):
    def test_happy_forest(self):
        self.start("forest")
        self.page.click(320, 92)
        for y in (210, 230, 250):
            self.page.click(84, y)
        self.page.click(500, 290)  # skips the lessons
        for state in self.reload_and_continue("forest", resuming="p"):
            self.assertEqual(len(state["players"][0]["grid"]), 3)

    def test_siege(self):
        self.start("siege")
        self.page.press(Keys.ENTER, "x")
        self.page.click(280, 130)
        for state in self.reload_and_continue("skirmish", resuming=Keys.SPACE):
            self.assertGreater(len(state["buildings"]), 1)

    def test_battle_builder(self):
        self.start("builder")
        painted = len(self.state("skirmish")["units"])
        self.resume()
        self.page.click(320, 150)
        self.page.press(Keys.SPACE)
        before, after = self.reload_and_continue("skirmish")
        self.assertGreater(len(before["units"]), painted)
        self.assertNotEqual(after["units"], before["units"])

    def test_wordfire_with_keys_and_an_input_method(self):
        self.open()
        self.give("мои слова.txt", "ねこ")
        self.page.press(Keys.ENTER)

        def has_enemies():
            self.page.frames(60)
            enemies = self.state("typing")["enemies"]
            self.resume()
            self.resume()  # from its own pause
            return enemies

        wait_until(has_enemies, "a word")
        self.page.devtools("Input.imeSetComposition", text="ne", selectionStart=2, selectionEnd=2)
        self.page.frames()
        self.page.devtools("Input.insertText", text="ねこ")
        self.page.press("x", "q", Keys.BACKSPACE)
        for state in self.reload_and_continue("typing"):
            self.assertEqual((state["statistics"]["characters"], state["line"]), (2, "x"))

    def test_explore(self):
        self.start("explore")
        start = self.state("explore")["player"]
        self.resume()
        self.page.press("s", frames=10)
        lower = self.state("explore")["player"]
        self.assertEqual((lower[0], lower[1] > start[1]), (start[0], True))
        self.resume()
        self.page.click(250, 180)
        self.page.frames(40)
        before, after = self.reload_and_continue("explore")
        self.assertLess(before["player"][0], start[0])
        self.assertEqual(after["player"], before["player"])


class Page(PageCase):
    def test_the_download_is_under_8_mb(self):
        files = [path for path in SITE.iterdir() if path.stem != "game"]
        self.assertLess(sum(len(gzip.compress(path.read_bytes(), 6)) for path in files), 8_000_000)

    def test_the_canvas_follows_the_window_and_its_density(self):
        self.open("?scene=explore")
        self.page.resize(500, 300, density=2)
        wait_until(
            lambda: self.page.script("return [canvas.width, canvas.height]") == [1000, 600], "the canvas"
        )

    def test_sound_starts_at_the_first_click(self):
        self.page.before_each_page(
            "AudioContext = class extends AudioContext {" "constructor() { super(); window.sound = this; } };"
        )
        self.open("?scene=explore")
        self.assertEqual(self.page.script("return sound.state"), "suspended")
        self.page.click(320, 180)
        wait_until(lambda: self.page.script("return sound.state") == "running", "the sound")

    def test_a_hidden_tab_is_paused_when_it_comes_back(self):
        self.open("?scene=explore")
        self.page.frames(10)
        first = self.page.driver.current_window_handle
        self.page.driver.switch_to.new_window("tab")
        self.page.driver.switch_to.window(first)
        self.page.frames(120)
        self.assertLess(self.state("explore")["tick"], 100)

    def test_a_second_tab_takes_over_and_the_first_cannot_undo_its_saves(self):
        self.open("?scene=explore")
        self.page.frames(10)
        first = self.page.driver.current_window_handle
        self.page.driver.switch_to.new_window("window")
        second = self.page.driver.current_window_handle
        self.page.resize(*SIZE)
        self.open()
        self.page.press(Keys.ENTER, Keys.ESCAPE, "s", frames=10)
        later = self.state("explore")
        self.page.driver.switch_to.window(first)
        self.assertIn("another tab", self.page.text_of("message"))
        self.page.driver.get("about:blank")
        self.page.driver.switch_to.window(second)
        self.open()
        self.assertEqual(self.state("explore"), later)

    def test_a_game_is_saved_when_the_graphics_are_taken_away(self):
        self.open("?scene=explore")
        self.page.frames(10)
        self.page.script("canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()")
        self.page.frames(120)
        self.assertIn("graphics away", self.page.text_of("message"))
        self.open()
        self.assertIn(self.state("explore")["tick"], range(1, 100))

    def test_a_file_that_does_not_fit_does_not_hold_back_the_saves(self):
        self.page.devtools("Storage.overrideQuotaForOrigin", origin=self.url.rstrip("/"), quotaSize=2**20)
        self.open("?scene=explore")
        self.give("large.bin", random.Random(1).randbytes(2**22))
        wait_until(lambda: "storage is full" in self.page.text_of("note"), "the note")
        self.open()
        self.assertGreater(self.state("explore")["tick"], 0)

    def test_a_size_past_32_bits_is_refused_as_on_linux(self):
        self.open()
        packing = {"buffer": 0, "byteLength": 3, "byteStride": 256, "count": 2**24, "mode": "ATTRIBUTES"}
        view = {"buffer": 0, "byteLength": 3, "extensions": {"EXT_meshopt_compression": packing}}
        self.give("huge.gltf", model(bufferViews=[view]))
        self.assertIn("bytes in its files and buffers", "".join(self.page.printed()))

    def test_a_reload_in_mid_game_loses_nothing(self):
        self.open("?scene=explore")
        self.page.frames(30)
        self.open()
        self.assertGreater(self.state("explore")["tick"], 0)

    def test_settings_outlast_a_reload(self):
        self.open("?scene=typing")
        self.page.press(Keys.DOWN, Keys.RIGHT)
        self.open()
        self.assertIn('"ru"', self.page.download("preferences.toml").read_text())

    def test_a_link_names_the_scene_the_preset_and_the_seed(self):
        self.open("?scene=forest&preset=classic&seed=7")
        self.page.frames(10)
        loaded = summary(NATIVE, "forest", "--load", self.page.download(".save"), "--ticks", 0)
        played = summary(NATIVE, "forest", "--preset", "classic", "--seed", 7, "--ticks", loaded["ticks"])
        self.assertEqual(loaded["hash"], played["hash"])

    def test_text_from_a_link_stays_text(self):
        for query in ("?scene=<img src=x onerror=window.ran=1>", "?scene=sweep", "?preset=--help"):
            self.open(query)
            self.assertEqual(self.page.script("return [window.ran, document.images.length]"), [None, 0])
            self.assertIn("could not be started", "".join(self.page.printed()), query)
        self.assertFalse(self.page.open(self.url + "?seed=<b>{}%25s"))
        self.assertIn('cannot be "<b>{}%s"', self.page.text_of("message"))

    def test_a_replay_is_recorded_downloaded_and_opened_again(self):
        self.open()
        self.page.element("record").click()
        self.page.click(125, LAUNCHER_ROWS["explore"])
        self.page.press("s", frames=20)
        self.page.frames(60)
        walked = self.state("explore")
        replay = self.page.download(".replay")
        self.assertGreaterEqual(summary(NATIVE, "replay", replay)["ticks"], walked["tick"] - 60)
        self.open()
        self.give("again.replay", replay.read_bytes())

        def watched_place():
            self.page.press(Keys.F5, frames=30)
            return state_in("explore", self.page.download("explore.save"))["player"]

        wait_until(lambda: watched_place() == walked["player"], "the replay to walk there", seconds=30)

    def test_a_dropped_folder_opens_its_map_and_not_its_licence(self):
        self.open()
        folder = shutil.copytree(ROOT / "games/explore/data", self.page.folder / "world")
        (folder / "Licence.txt").write_text("free for all")
        data = {"items": [], "files": [str(folder)], "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            self.page.devtools("Input.dispatchDragEvent", type=kind, x=300, y=200, data=data)
        self.page.frames(30)
        cave = summary(
            NATIVE,
            "explore",
            "--map",
            ROOT / "games/explore/data/cave.tmx",
            "--ticks",
            1,
            "--save",
            self.page.folder / "cave",
        )
        self.assertEqual(
            self.state("explore")["map"], state_in("explore", self.page.folder / "cave")["map"], cave
        )

    def test_a_model_fights_in_a_battle_and_a_broken_file_is_named(self):
        self.open()
        self.give("broken.save", "half of something")
        self.assertIn("broken.save", "".join(self.page.printed()))
        self.give("kite.gltf", model())
        self.assertTrue(self.page.download(".save").name.startswith("skirmish"))


class Lacking(PageCase):
    def test_no_webgl_2(self):
        self.page.before_each_page("HTMLCanvasElement.prototype.getContext = () => null;")
        self.assertFalse(self.page.open(self.url))
        self.assertIn("needs WebGL 2", self.page.text_of("message"))

    def test_no_memory(self):
        self.page.before_each_page("WebAssembly.Memory.prototype.grow = () => { throw new RangeError(); };")
        self.page.open(self.url + "?scene=skirmish&preset=armies")
        wait_until(
            lambda: "not enough memory" in self.page.text_of("message") + "".join(self.page.printed()), "it"
        )

    def test_no_storage(self):
        self.page.before_each_page("IDBFactory.prototype.open = () => { throw new DOMException(); };")
        self.open("?scene=explore")
        self.assertIn("no storage", self.page.text_of("note"))
        self.assertGreater(self.state("explore")["tick"], 0)


class PlainHost(PageCase):
    isolates = False
    test_explore = Games.test_explore

    def test_it_has_one_thread_where_an_isolated_page_has_all(self):
        self.assertEqual(self.page.summary(self.url, "pills", "--ticks", 1)["threads"], 1)
        with served() as isolated:
            found = self.page.summary(isolated, "pills", "--ticks", 1)
        self.assertEqual(found["threads"], min(self.page.script("return navigator.hardwareConcurrency"), 16))
