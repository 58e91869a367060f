"""A save or a replay from each platform goes on alike on each. It needs all three builds."""

import contextlib
import itertools
import pathlib
import tempfile
import unittest

from support import platforms

GAMES = [
    ["forest", "--preset", "watch"],
    ["skirmish", "--preset", "siege"],
    ["skirmish", "--set", "battle.army=500", "--set", "battle.layout=mixed"],
    ["pills"],
    ["typing"],
    ["explore"],
]
TICKS = 1500


class OneWorld(unittest.TestCase):
    def test_each_platform_goes_on_from_the_files_of_each(self):
        with platforms() as programs, tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            for game, maker in itertools.product(GAMES, programs):
                whole = programs["linux"](*game, "--ticks", 2 * TICKS)["hash"]
                for old in pathlib.Path().iterdir():
                    old.unlink()
                half = programs[maker](*game, "--ticks", TICKS, "--save", "half", "--record", "replay")[
                    "hash"
                ]
                for name, program in programs.items():
                    with self.subTest(game=game, made_on=maker, opened_on=name):
                        self.assertEqual(program("--load", "half", "--ticks", TICKS)["hash"], whole)
                        self.assertEqual(program("replay", "replay")["hash"], half)
