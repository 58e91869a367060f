#!/usr/bin/env python3
"""The games' music: its scores and its instruments. Writes games/*/data/music.ogg. Needs ffmpeg."""

import math
import random
import subprocess
from array import array
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Callable, Iterator

GAMES = Path(__file__).resolve().parent.parent / "games"
RATE = 24000

Samples = list[float]
Instrument = Callable[[float, float], Samples]  # of hertz, and of the seconds for which the note is held


def blown(hertz: float, seconds: float, partials: tuple[float, ...], attack: float,
          vibrato: float) -> Samples:
    """A held note, which swells for `attack` seconds and fades for as long after its end."""
    release = max(attack, 0.08)
    table = [sum(level * math.sin(math.tau * number * step / 2048) for number, level in enumerate(partials, 1)
                 if number * hertz < RATE / 2.2) for step in range(2048)]
    samples = []
    phase = 0.0
    for index in range(int((seconds + release) * RATE)):
        time = index / RATE
        phase += hertz * (1 + vibrato * min(time * 2, 1) * math.sin(math.tau * 5.2 * time)) * 2048 / RATE
        samples.append(table[int(phase) % 2048] * min(time / attack, 1, (seconds + release - time) / release))
    return samples


def struck(hertz: float, seconds: float, partials: tuple[tuple[float, float], ...]) -> Samples:
    """A note that dies away, the higher partials first. Each is a multiple of the pitch and a level."""
    count = int(seconds * RATE)
    samples = [0.0] * count
    for multiple, level in partials:
        if multiple * hertz < RATE / 2.2:
            turn, decay = math.tau * hertz * multiple / RATE, (3 + 1.5 * multiple) / count
            samples = [sample + level * math.sin(turn * index) * math.exp(-decay * index)
                       for index, sample in enumerate(samples)]
    return [sample * min(index / 48, 1, (count - index) / 480) for index, sample in enumerate(samples)]


def hit(hertz: float, seconds: float, noise: float) -> Samples:
    """A drum: a falling tone, mixed with hiss."""
    dice = random.Random(1)
    count = int(seconds * RATE)
    samples = []
    for index in range(count):
        part = index / count
        tone = math.sin(math.tau * hertz * seconds * (0.5 * part + (1 - math.exp(-12 * part)) / 12))
        mixed = (1 - noise) * tone + noise * dice.uniform(-1, 1)
        samples.append(mixed * (1 - part) ** 3 * min(index / 24, 1))
    return samples


INSTRUMENTS: dict[str, Instrument] = {
    "flute": lambda hertz, held: blown(hertz, held * 0.9, (1, 0.22, 0.08, 0.02), 0.05, 0.005),
    "horn": lambda hertz, held: blown(hertz, held * 0.9, (0.7, 0.55, 0.36, 0.2, 0.1, 0.05), 0.06, 0.003),
    "strings": lambda hertz, held: blown(hertz, held, (0.6, 0.3, 0.2, 0.12, 0.08, 0.05, 0.03), 0.45, 0.004),
    "bass": lambda hertz, held: struck(hertz, held + 0.35, ((1, 1), (2, 0.55), (3, 0.25), (4, 0.1))),
    "harp": lambda hertz, _: struck(hertz, 1.3, ((1, 1), (2, 0.4), (3, 0.2), (4, 0.1), (5, 0.05))),
    "bell": lambda hertz, _: struck(hertz, 2.0, ((1, 1), (2, 0.15), (4, 0.25), (6.3, 0.06))),
    "pulse": lambda hertz, _: struck(hertz, 0.4, ((1, 1), (3, 0.33), (5, 0.2), (7, 0.12), (9, 0.06))),
}
DRUMS = {"K": hit(110, 0.3, 0.02), "T": hit(190, 0.35, 0.12), "S": hit(330, 0.16, 0.5),
         "h": [sample * 0.2 for sample in hit(3000, 0.05, 0.9)]}


def semitones(name: str) -> int:
    """Of a name such as F# or Bb, above C."""
    return "C D EF G A B".index(name[0]) + name.count("#") - name[1:].count("b")


@cache
def note(instrument: str, key: int, seconds: float) -> Samples:
    """`key` is 69 for the A of 440 hertz."""
    return INSTRUMENTS[instrument](440 * 2 ** ((key - 69) / 12), seconds)


@dataclass
class Part:
    """A tune or a figure, in eighths. A tune has notes such as F#5:3, and r:2 for a rest. A figure has a sign
    for each eighth, and repeats in each bar: a digit counts up the chord's notes from the root in `octave`,
    a dash holds the last note, and a dot rests. For the instrument "drums" its signs are those of DRUMS."""
    instrument: str
    volume: float
    pan: float = 0
    tune: str = ""
    figure: str = ""
    octave: int = 0

    def sounds(self, chords: list[str], bar: int, eighth: float) -> Iterator[tuple[int, Samples]]:
        at = 0
        for word in self.tune.split():
            name, length = word.split(":")
            if name != "r":
                key = semitones(name[:-1]) + 12 * (int(name[-1]) + 1 + self.octave)
                yield at, note(self.instrument, key, int(length) * eighth)
            at += int(length)
        assert at in (0, len(chords) * bar), f"a tune has {at} eighths"
        for number, chord in enumerate(chords):
            steps = (0, 3 if chord.endswith("m") else 4, 7)
            for place, sign in enumerate(self.figure):
                if sign in DRUMS:
                    yield number * bar + place, DRUMS[sign]
                elif sign.isdigit():
                    rest = self.figure[place + 1:]
                    octaves, step = divmod(int(sign), 3)
                    key = semitones(chord.rstrip("m")) + 12 * (self.octave + 1 + octaves) + steps[step]
                    held = 1 + len(rest) - len(rest.lstrip("-"))
                    yield number * bar + place, note(self.instrument, key, held * eighth)


Section = tuple[str, list[Part]]  # a chord for each bar, and who plays


def pads(volume: float, bar: int = 8) -> list[Part]:
    return [Part("strings", volume, pan, figure=f"{step}{'-' * (bar - 1)}", octave=3)
            for step, pan in ((0, -0.5), (1, 0.5), (2, 0))]


def forest() -> list[Section]:
    """A walking tune in G."""
    verse, middle = "G C G D Em C D G", "Em Bm C G Am Em C D"
    tune = ("D5:2 G5:3 A5:1 B5:2  C6:2 B5:1 A5:1 G5:2 E5:2  D5:2 G5:2 B5:2 G5:2  A5:3 F#5:1 D5:4 "
            "E5:2 G5:3 A5:1 B5:2  C6:3 B5:1 A5:2 G5:2  F#5:2 A5:2 D5:2 F#5:2  G5:6 r:2")
    answer = ("B5:3 A5:1 G5:2 E5:2  F#5:3 G5:1 F#5:2 D5:2  E5:2 G5:2 C6:2 E6:2  D6:4 B5:4 "
              "C6:3 B5:1 A5:2 E5:2  G5:3 A5:1 B5:4  C6:2 G5:2 E5:2 G5:2  A5:4 F#5:2 D5:2")
    band = [Part("harp", 0.3, -0.4, figure="02324232", octave=3),
            Part("bass", 0.5, figure="0-..2-..", octave=2)]
    drums = Part("drums", 0.4, 0.1, figure="K.h.T.hh")
    return [(verse, band + pads(0.07)),
            (verse, band + [drums, Part("flute", 0.3, 0.3, tune)]),
            (middle, band + pads(0.09) + [drums, Part("flute", 0.3, 0.3, answer)]),
            (verse, band + [drums, Part("horn", 0.22, -0.2, tune, octave=-1), Part("bell", 0.2, 0.4, tune)]),
            (middle, band + pads(0.07) + [Part("bell", 0.28, 0.3, answer)])]


def sandbox() -> list[Section]:
    """A march in C minor."""
    verse, middle = "Cm Cm Ab Bb Cm Eb Fm G", "Ab Eb Fm Cm Ab Bb G G"
    tune = ("C4:3 C4:1 G4:4  Eb4:2 F4:2 G4:3 r:1  Ab4:3 G4:1 Eb4:4  F4:3 Eb4:1 D4:4 "
            "C4:3 Eb4:1 G4:2 C5:2  Bb4:4 G4:4  Ab4:2 G4:2 F4:2 Eb4:2  D4:6 r:2")
    answer = ("C5:4 Eb5:3 C5:1  Bb4:6 G4:2  Ab4:3 Bb4:1 C5:2 Ab4:2  G4:6 r:2 "
              "Eb4:2 Ab4:2 C5:4  D5:3 C5:1 Bb4:4  B4:4 D5:4  G4:6 r:2")
    band = [Part("bass", 0.45, figure="0.00.020", octave=2), Part("drums", 0.6, figure="K..KT.K.")]
    snare = Part("drums", 0.25, 0.3, figure="h.S.hSS.")
    return [(verse, band + pads(0.1)),
            (verse, band + [snare, Part("horn", 0.34, -0.2, tune)]),
            (middle, band + pads(0.11) + [snare, Part("horn", 0.32, -0.2, answer)]),
            (verse, band + [snare, Part("harp", 0.22, 0.5, figure="32323432", octave=3),
                            Part("horn", 0.28, -0.3, tune), Part("flute", 0.16, 0.3, tune, octave=1)])]


def wordfire() -> list[Section]:
    """A steady pulse in E minor, with little tune to take the mind off the words."""
    verse, middle = "Em Em C C G G D Bm", "Am Am Em Em C D Bm Bm"
    tune = "B4:6 E5:2  G5:8  E5:6 D5:2  C5:8  B4:6 D5:2  G5:4 A5:4  F#5:8  D5:4 B4:4"
    answer = "C5:4 E5:4  A5:8  G5:6 F#5:2  E5:8  E5:4 G5:4  F#5:4 A5:4  B5:8  F#5:6 r:2"
    band = [Part("pulse", 0.2, -0.4, figure="03253242", octave=3),
            Part("bass", 0.45, figure="0-.0-.0.", octave=2)]
    drums = Part("drums", 0.4, figure="K.h.K.h.")
    return [(verse, band + pads(0.08)),
            (verse, band + [drums, Part("bell", 0.26, 0.4, tune)]),
            (middle, band + pads(0.09) + [drums, Part("bell", 0.26, 0.4, answer)]),
            (verse, band + pads(0.06) + [drums, Part("pulse", 0.1, 0.6, figure=".6..5..4", octave=4)])]


def explore() -> list[Section]:
    """A slow waltz in F."""
    verse, middle = "F Am Bb F Dm Gm C F", "Dm Am Bb C Dm Bb Gm C"
    tune = ("A4:2 C5:2 F5:2  E5:4 C5:2  D5:3 C5:1 Bb4:2  C5:6 "
            "D5:2 F5:2 A5:2  G5:3 F5:1 D5:2  E5:2 G5:2 C5:2  F5:4 r:2")
    answer = ("A5:4 F5:2  E5:3 D5:1 C5:2  D5:2 F5:2 Bb5:2  G5:6 "
              "F5:3 E5:1 D5:2  F5:2 D5:2 Bb4:2  G4:2 Bb4:2 D5:2  C5:4 r:2")
    band = [Part("harp", 0.3, -0.3, figure="023432", octave=3),
            Part("bass", 0.35, figure="0---..", octave=2)]
    return [(verse, band + [Part("bell", 0.3, 0.3, tune)]),
            (middle, band + pads(0.07, 6) + [Part("flute", 0.24, 0.3, answer)]),
            (verse, band + pads(0.06, 6) + [Part("flute", 0.24, 0.3, tune)]),
            (middle, band + pads(0.08, 6)),
            (middle, band + [Part("bell", 0.3, 0.3, answer)])]


def with_hall(dry: Samples, delays: tuple[int, ...]) -> Samples:
    """Adds dull echoes. They begin with those of the end, so that the track loops."""
    lead = 3 * RATE
    mixed = dry
    for delay in delays:
        echo = dry[-lead:] + dry
        dull = 0.0
        for index in range(delay, len(echo)):
            dull += (echo[index - delay] - dull) * 0.45
            echo[index] += dull * 0.72
        mixed = [sample + 0.13 * late for sample, late in zip(mixed, echo[lead - delay:])]
    return mixed


def write(game: str, sections: list[Section], beats_a_minute: int, bar: int) -> None:
    eighth = 30 / beats_a_minute
    count = round(sum(len(chords.split()) for chords, _ in sections) * bar * eighth * RATE)
    sides = [[0.0] * count, [0.0] * count]
    start = 0
    for chords, parts in sections:
        for part in parts:
            for at, samples in part.sounds(chords.split(), bar, eighth):
                first = round((start + at) * eighth * RATE) - count  # tails wrap round to the start
                for side, level in zip(sides, (part.volume * (1 - part.pan), part.volume * (1 + part.pan))):
                    for index, sample in enumerate(samples, first):
                        side[index] += sample * level
        start += len(chords.split()) * bar
    left, right = with_hall(sides[0], (1201, 1693, 2311)), with_hall(sides[1], (1319, 1571, 2473))
    scale = 0.8 / max(abs(sample) for side in (left, right) for sample in side)
    frames = array("f", (sample * scale for pair in zip(left, right) for sample in pair))
    subprocess.run(["ffmpeg", "-y", "-v", "error", "-f", "f32le", "-ar", str(RATE), "-ac", "2", "-i", "-",
                    "-c:a", "libvorbis", "-q:a", "1", "-fflags", "+bitexact", "-flags", "+bitexact",
                    str(GAMES / game / "data" / "music.ogg")], input=frames.tobytes(), check=True)


def main() -> None:
    write("forest", forest(), 108, 8)
    write("sandbox", sandbox(), 112, 8)
    write("wordfire", wordfire(), 116, 8)
    write("explore", explore(), 88, 6)


if __name__ == "__main__":
    main()
