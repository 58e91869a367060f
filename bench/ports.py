"""Ticks in the browser and under Wine beside the native build's: ports.py [ROUNDS]."""

import contextlib
import json
import os
import pathlib
import statistics
import sys
import tempfile

sys.path.append(str(pathlib.Path(__file__).resolve().parents[1] / "tests/ports"))

WORKS = {
    "melee": ["--preset", "melee", "--ticks", "600"],
    "two blocks": ["--preset", "armies", "--ticks", "600"],
    "march": [
        "--set",
        "field.map=blocks.map",
        "--set",
        "units.grunt.radius=0.4",
        "--script",
        "march.jsonl",
        "--ticks",
        "300",
    ],
}


def write_march() -> None:
    """100,000 bodies, one to two cells, among blocks that cover a fifth of the ground."""
    width, height = 1000, 500
    rows = ["".join("@" if x % 20 < 9 and z % 20 < 9 else "." for x in range(width)) for z in range(height)]
    pathlib.Path("blocks.map").write_text(
        f"type octile\nheight {height}\nwidth {width}\nmap\n" + "\n".join(rows)
    )
    commands = [
        {"tick": 0, "do": "spawn_block", "team": 0, "count": 100_000, "box": [0, 0, 500, height]},
        {"tick": 0, "do": "order", "team": 0, "to": [995, 255], "mode": "move"},
    ]
    pathlib.Path("march.jsonl").write_text("\n".join(map(json.dumps, commands)))


def main() -> None:
    from support import platforms

    rounds = int(sys.argv[1]) if len(sys.argv) > 1 else 5
    threads = min(len(os.sched_getaffinity(0)), 16)
    print(f"| work, on {threads} threads | Linux, ms | Wine over Linux | browser over Linux |")
    print("| --- | --- | --- | --- |")
    with platforms() as programs, tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        write_march()
        for work, arguments in WORKS.items():
            times: dict[str, list[float]] = {name: [] for name in programs}
            hashes = set()
            for _ in range(rounds):
                for name, program in programs.items():
                    simd = "wasm" if name == "browser" else "avx2"
                    summary = program("skirmish", *arguments, "--threads", threads, "--simd", simd)
                    if summary["rejected"]:
                        sys.exit(f"{work}: {summary['rejected']}")
                    times[name].append(summary["tick_ms"]["mean"])
                    hashes.add(summary["hash"])
            if len(hashes) > 1:
                sys.exit(f"{work}: the platforms reached different states.")
            row = f"| {work} | {statistics.median(times['linux']):.2f} |"
            for name in ("windows", "browser"):
                ratios = [own / native for own, native in zip(times[name], times["linux"])]
                row += f" {statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f}) |"
            print(row, flush=True)


if __name__ == "__main__":
    main()
