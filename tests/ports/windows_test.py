"""The Windows program under Wine. It needs build/muster, and the program and the zip in build-windows."""

import contextlib
import json
import os
import pathlib
import pty
import re
import signal
import subprocess
import tempfile
import unittest
import zipfile

from support import NATIVE, ROOT, WINDOWS, state_in, summary, wait_until


class WindowsCase(unittest.TestCase):
    def setUp(self):
        self.stack = contextlib.ExitStack()
        self.addCleanup(self.stack.close)
        temporary = self.stack.enter_context(tempfile.TemporaryDirectory())
        self.folder = pathlib.Path(temporary, "Zoë Юрьевна 猫 🙂")
        self.folder.mkdir()

    def start(self, command, **options):
        process = self.stack.enter_context(subprocess.Popen([*map(str, command)], cwd=self.folder, **options))
        self.stack.callback(process.kill)
        return process

    def start_in_console(self, *arguments, **options):
        """Returns the process, and a function that types Ctrl-C."""
        keyboard, console = pty.openpty()
        for end in (keyboard, console):
            self.stack.callback(os.close, end)
        process = self.start(
            ["setsid", "--ctty", *WINDOWS, *arguments],
            stdin=console,
            stdout=subprocess.PIPE,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            **options,
        )
        return process, lambda: os.write(keyboard, b"\x03")

    def play(self, *arguments):
        return summary(WINDOWS, *arguments, cwd=self.folder)


class Files(WindowsCase):
    def test_the_zip_needs_only_windows_and_opens_no_console(self):
        with zipfile.ZipFile(next((ROOT / "build-windows").glob("muster-*.zip"))) as archive:
            archive.extractall(self.folder)
        program = next(self.folder.glob("*/muster.exe"))
        headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", program], text=True)
        self.assertIn("(Windows GUI)", headers)
        of_windows = (
            "advapi32 bcrypt crypt32 gdi32 imm32 iphlpapi kernel32 msvcrt ole32 oleaut32 setupapi "
            "shell32 user32 version winmm ws2_32"
        ).split()
        self.assertLessEqual(set(re.findall(r"dll name: (.*)\.dll", headers.lower())), set(of_windows))
        self.assertIn("libsndfile", (program.parent / "licences.txt").read_text())
        self.assertEqual(summary(["wine", program], "explore")["hash"], summary(NATIVE, "explore")["hash"])

    def test_paths_in_any_script_and_with_backslashes(self):
        (self.folder / "слова").mkdir()
        words = self.folder / "слова/ねこ.txt"
        words.write_bytes("\ufeffкошка\r\nÉté\r\n".encode())
        played = self.play("typing", "--words", "слова\\ねこ.txt", "--save", "Z:" + str(self.folder / "猫.save"))
        self.assertEqual(played["hash"], summary(NATIVE, "typing", "--words", words)["hash"])
        self.assertEqual(self.play("--load", "猫.save", "--ticks", 0)["hash"], played["hash"])
        failed = subprocess.run(
            [*WINDOWS, "--load", "нет.save", "--headless"], capture_output=True, text=True
        )
        self.assertEqual((failed.returncode, "нет.save" in failed.stderr), (2, True))

    def test_a_save_is_replaced_by_another_file_and_never_written_over(self):
        save = self.folder / "игра.save"
        self.play("forest", "--ticks", 5, "--save", save.name)
        os.link(save, self.folder / "old")
        self.play("--load", save.name, "--ticks", 5, "--save", save.name)
        ticks = {path.name: state_in("forest", path)["tick"] for path in self.folder.iterdir()}
        self.assertEqual(ticks, {"old": 5, save.name: 10})

    def test_an_output_cannot_destroy_an_input_in_another_letter_case(self):
        (self.folder / "list.txt").write_text("cat")
        command = [*WINDOWS, "typing", "--headless", "--words", "list.txt", "--dump", "LIST.TXT"]
        self.assertEqual(subprocess.run(command, cwd=self.folder, capture_output=True).returncode, 2)
        self.assertEqual((self.folder / "list.txt").read_text(), "cat")

    def test_ctrl_c_writes_the_outputs(self):
        game, type_ctrl_c = self.start_in_console(
            "pills", "--headless", "--json", "--ticks", 10**9, "--save", "a.save", "--record", "a.replay"
        )
        replay = self.folder / "a.replay"
        wait_until(lambda: replay.exists() and replay.stat().st_size > 20_000, "some ticks")
        type_ctrl_c()
        ended = json.loads(game.communicate(timeout=30)[0])
        self.assertEqual(game.returncode, 1)
        self.assertEqual(
            summary(NATIVE, "--load", self.folder / "a.save", "--ticks", 0)["hash"], ended["hash"]
        )


class Network(WindowsCase):
    def match(self, host_program, guest_program):
        common = ["forest", "--headless", "--json", "--password", "пароль"]
        host = self.start(
            [*host_program, *common, "--host", "127.0.0.1:0", "--set", 'match.bots=["none","none"]'],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            env={**os.environ, "XDG_DATA_HOME": str(self.folder)},
        )
        address = "127.0.0.1:" + re.search(r"port (\d+)", host.stderr.readline())[1]
        (self.folder / "moves").write_text(
            '{"tick": 30, "do": "place", "player": 1, "unit": "grunt", "cell": [0, 0]}'
        )
        guest = self.start(
            [*guest_program, *common, "--join", address, "--script", "moves"],
            stdout=subprocess.PIPE,
            env={**os.environ, "XDG_DATA_HOME": str(self.folder)},
        )
        ends = [json.loads(peer.communicate(timeout=90)[0]) for peer in (guest, host)]
        alone = summary(
            NATIVE, "forest", "--set", 'match.bots=["none","none"]', "--script", self.folder / "moves"
        )
        self.assertEqual([(end["hash"], end["rejected"]) for end in ends], [(alone["hash"], [])] * 2)

    def test_a_windows_guest_and_a_linux_host(self):
        self.match(NATIVE, WINDOWS)

    def test_a_linux_guest_and_a_windows_host(self):
        self.match(WINDOWS, NATIVE)


class Window(WindowsCase):
    def test_keys_and_clicks_play_a_game_that_is_kept_in_app_data(self):
        server = self.start(
            ["Xvfb", "-displayfd", 1, "-screen", 0, "1280x720x24", "-nolisten", "tcp"],
            stdout=subprocess.PIPE,
            text=True,
        )
        self.stack.callback(server.terminate)
        prefix = self.folder.parent / "wine"
        user = {
            **os.environ,
            "DISPLAY": ":" + server.stdout.readline().strip(),
            "WINEPREFIX": str(prefix),
            "USER": "Zoë猫",
            "SDL_AUDIODRIVER": "dummy",
        }
        self.stack.callback(subprocess.run, ["wineserver", "--wait"], env=user, timeout=60)
        game, type_ctrl_c = self.start_in_console(
            "explore", "--size", "1280x720", "--save", "end.save", env=user
        )

        def xdotool(line):
            subprocess.run(
                ["xdotool", *line.split()], env=user, check=True, timeout=120, stdout=subprocess.DEVNULL
            )

        save = prefix / "drive_c/users/Zoë猫/AppData/Roaming/muster/saves/explore.save"

        def saved_place():
            save.unlink(missing_ok=True)
            wait_until(lambda: xdotool("key F5 sleep 1") or save.exists(), "the quick save")
            return state_in("explore", save)["player"]

        xdotool("search --sync --onlyvisible --name [Mm]uster mousemove 640 360 windowfocus --sync")
        start = saved_place()
        xdotool("keydown s sleep 1 keyup s sleep 0.5")
        lower = saved_place()
        self.assertEqual((lower[0], lower[1] > start[1]), (start[0], True))
        xdotool("mousemove 540 360 sleep 0.5 click 1 sleep 2")
        self.assertLess(saved_place()[0], start[0])
        type_ctrl_c()
        self.assertEqual(game.wait(timeout=30), 0)
        self.assertLess(state_in("explore", self.folder / "end.save")["player"][0], start[0])
