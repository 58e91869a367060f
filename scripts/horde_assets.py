#!/usr/bin/env python3
"""Writes examples/horde/data: two figures, music, effects, an icon and the German texts. Needs ffmpeg."""

import json
import math
import random
import struct
import subprocess
import wave
import zlib
from pathlib import Path
from typing import Any, Callable, Sequence

DATA = Path(__file__).resolve().parent.parent / "examples" / "horde" / "data"
RATE = 22050
GERMAN = {
    "Continue": "Fortsetzen", "New game": "Neues Spiel", "Play together": "Zusammen spielen",
    "Settings": "Einstellungen", "Quit": "Beenden", "Heroes": "Helden", "Hero": "Held",
    "Blast": "Druckwelle", "Dash": "Sprint", "Paused": "Pause", "The game goes on": "Das Spiel läuft weiter",
    "Resume": "Weiter", "Save": "Speichern", "Load": "Laden", "Leave": "Verlassen",
    "You live to see the dawn": "Ihr erlebt den Morgen", "The horde has won": "Die Horde hat gesiegt",
    "Calling {}": "Verbinde mit {}", "The host has ended the game.": "Der Gastgeber hat das Spiel beendet.",
    "Lobby at {}": "Lobby auf {}", "Join code: {}": "Beitrittscode: {}", "{} is ready": "{} ist bereit",
    "{} is not ready": "{} ist nicht bereit", "Ready": "Bereit", "Start": "Starten", "Wave {}": "Welle {}",
    "{} zombies": "{} Zombies", "Dawn in {} s": "Morgengrauen in {} s",
}


def write_figure(name: str, skin: Sequence[float], arms: float, stride: float) -> None:
    """A figure of boxes, whose arms are raised by the angle `arms`. `stride` is a walk's seconds."""
    blob = bytearray()
    views: list[dict[str, Any]] = []
    accessors: list[dict[str, Any]] = []

    def store(kind: str, rows: Sequence[Sequence[float]]) -> int:
        data = b"".join(struct.pack(f"<{len(row)}f", *row) for row in rows)
        views.append({"buffer": 0, "byteOffset": len(blob), "byteLength": len(data)})
        blob.extend(data)
        accessors.append({"bufferView": len(views) - 1, "componentType": 5126, "count": len(rows),
                          "type": kind, "min": [min(column) for column in zip(*rows)],
                          "max": [max(column) for column in zip(*rows)]})
        return len(accessors) - 1

    def turn(angle: float) -> list[float]:
        return [math.sin(angle / 2), 0, 0, math.cos(angle / 2)]

    corners = [(x, y, z) for x in (-0.5, 0.5) for y in (-0.5, 0.5) for z in (-0.5, 0.5)]
    faces = [(0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3)]
    cube = store("VEC3", [corners[face[corner]] for face in faces for corner in (0, 1, 2, 0, 2, 3)])
    colours = {"team": [1, 1, 1], "skin": skin, "dark": [0.03, 0.03, 0.05]}
    nodes: list[dict[str, Any]] = [{"name": "body", "children": []}]

    def add(parent: int, **node: Any) -> int:
        nodes[parent].setdefault("children", []).append(len(nodes))
        nodes.append(node)
        return len(nodes) - 1

    add(0, mesh=0, translation=[0, 1.1, 0], scale=[0.6, 0.7, 0.35])
    add(0, mesh=1, translation=[0, 1.66, 0.03], scale=[0.42, 0.42, 0.42])
    add(0, mesh=2, translation=[0, 1.7, 0.24], scale=[0.32, 0.08, 0.04])
    limbs = []
    for x, y, mesh in ((-0.16, 0.76, 2), (0.16, 0.76, 2), (-0.4, 1.36, 1), (0.4, 1.36, 1)):
        limbs.append(add(0, translation=[x, y, 0]))
        add(limbs[-1], mesh=mesh, translation=[0, -0.38, 0], scale=[0.21, 0.76, 0.21])
    if name == "hero":
        add(0, mesh=0, translation=[0, 1.88, 0.03], scale=[0.52, 0.16, 0.56])
        add(limbs[2], mesh=2, translation=[0, -0.85, 0.14], scale=[0.16, 0.7, 0.2])

    def clip(title: str, seconds: float, pose: Callable[[float, float], Sequence[float]]) -> dict[str, Any]:
        """`pose` takes the part of the clip and its sine, and gives the angles of body, legs and arms."""
        times = store("SCALAR", [[seconds * key / 8] for key in range(9)])
        poses = [pose(key / 8, math.sin(key / 8 * math.tau)) for key in range(9)]
        return {"name": title,
                "samplers": [{"input": times, "output": store("VEC4", [turn(angle) for angle in angles])}
                             for angles in zip(*poses)],
                "channels": [{"sampler": index, "target": {"node": node, "path": "rotation"}}
                             for index, node in enumerate([0, *limbs])]}

    clips = [clip("idle", 2, lambda _, s: (0.03 * s, 0, 0, -arms + 0.1 * s, -0.1 * s)),
             clip("walk", stride, lambda _, s: (0.1, 0.7 * s, -0.7 * s, -arms - 0.15 * s, -arms + 0.15 * s)),
             clip("attack", stride / 2, lambda _, s: (0.1 * s, 0.3, -0.3, -1.6 + 0.3 * s, -1.6 - 0.3 * s)),
             clip("die", 0.5, lambda t, _: (-1.5 * t * t, 0, -0.3 * t, -arms - 1.5 * t, -arms + t))]
    text = json.dumps({
        "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": nodes,
        "meshes": [{"primitives": [{"attributes": {"POSITION": cube}, "material": n}]} for n in range(3)],
        "materials": [{"name": title, "pbrMetallicRoughness": {"baseColorFactor": [*colour, 1]}}
                      for title, colour in colours.items()],
        "animations": clips, "accessors": accessors, "bufferViews": views,
        "buffers": [{"byteLength": len(blob)}]}, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    body = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(blob), b"BIN") + blob
    (DATA / f"{name}.glb").write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body)


def tone(seconds: float, hertz: float, glide: float = 1, noise: float = 0) -> list[float]:
    """A note that dies away, while its pitch is multiplied by `glide`."""
    dice = random.Random(1)
    count = int(seconds * RATE)
    phase = 0.0
    samples = []
    for index in range(count):
        part = index / count
        phase += math.tau * hertz * glide**part / RATE
        value = (1 - noise) * (math.sin(phase) + 0.3 * math.sin(3 * phase)) + noise * dice.uniform(-1, 1)
        samples.append(value * min(index / 60, 1) * (1 - part) ** 2)
    return samples


def pcm(samples: Sequence[float], volume: float) -> bytes:
    scale = 32767 * volume / max(abs(sample) for sample in samples)
    return struct.pack(f"<{len(samples)}h", *(round(sample * scale) for sample in samples))


def write_effect(name: str, samples: Sequence[float], volume: float) -> None:
    with wave.open(str(DATA / name), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(pcm(samples, volume))


def write_music() -> None:
    """Eight bars in D minor. Notes are semitones above D, and their tails wrap round to the start."""
    step = RATE // 4
    loop = [0.0] * (64 * step)
    roots = [0, 0, -4, -2, 0, 3, -4, -5]
    tune = [12, 15, 14, 7, 12, 19, 17, 15, 8, 12, 15, 20, 17, 14, 10, 14,
            19, 15, 12, 14, 15, 22, 19, 15, 20, 15, 12, 8, 7, 11, 14, 11]

    def mix(at: int, samples: Sequence[float], volume: float) -> None:
        for index, sample in enumerate(samples):
            loop[(at * step + index) % len(loop)] += sample * volume

    for at in range(64):
        mix(at, tone(0.3, 73.42 * 2 ** (roots[at // 8] / 12 + (at % 4 == 3))), 0.6)
        if at % 2 == 0:
            mix(at, tone(0.9, 146.83 * 2 ** (tune[at // 2] / 12)), 0.35)
            mix(at, tone(0.12, 190, 0.8, 0.8) if at % 4 else tone(0.2, 130, 0.3), 0.4)
    subprocess.run(["ffmpeg", "-y", "-v", "error", "-f", "s16le", "-ar", str(RATE), "-ac", "1", "-i", "-",
                    "-c:a", "libvorbis", "-q:a", "2", "-fflags", "+bitexact", "-flags", "+bitexact",
                    str(DATA / "night.ogg")], input=pcm(loop, 0.8), check=True)


def write_icon() -> None:
    face = ["........", ".gggggg.", ".gggggg.", ".grggrg.", ".gggggg.", ".g.w.wg.", ".gggggg.", "........"]
    colours = {".": "10142a", "g": "7fb35a", "r": "e03030", "w": "f2f2f2"}
    rows = b"".join((b"\0" + bytes.fromhex("".join(colours[cell] * 8 for cell in row))) * 8 for row in face)
    chunks = [b"IHDR" + struct.pack(">IIBBBBB", 64, 64, 8, 2, 0, 0, 0), b"IDAT" + zlib.compress(rows),
              b"IEND"]
    (DATA / "icon.png").write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks))


def main() -> None:
    DATA.mkdir(parents=True, exist_ok=True)
    write_figure("hero", skin=[0.8, 0.5, 0.35], arms=1.3, stride=0.45)
    write_figure("zombie", skin=[0.22, 0.45, 0.12], arms=1.5, stride=0.9)
    write_effect("shot.wav", tone(0.12, 900, 0.2, 0.4), 0.25)
    write_effect("blast.wav", tone(0.9, 120, 0.25, 0.35), 0.9)
    write_music()
    write_icon()
    lines = [f'"{english}" = "{german}"\n' for english, german in GERMAN.items()]
    (DATA / "de.toml").write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
