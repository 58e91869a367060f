"""Tests of the manual.

    manual_test.py snippets COMPILER   its C++ compiles against the public headers alone
    manual_test.py links               its links, anchors and paths lead somewhere

A page's ```cpp blocks are compiled in order, as one file at namespace scope, after `using namespace muster`.
A block that is not meant to compile opens with ```cpp fragment. The first block of a page may not be one.
"""

import re
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Iterator

ROOT = Path(__file__).resolve().parents[2]
GUIDES = sorted((ROOT / "docs").glob("*.md"))
PAGES = sorted([*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")])

BLOCK = re.compile(r"^```(.*)\n((?:.*\n)*?)```$", re.MULTILINE)
INCLUDE = re.compile(r"^#include .*", re.MULTILINE)
LINK = re.compile(r"\]\((?![a-z]+:)([^)#\s]*)#?([^)\s]*)\)")
FOLDERS = r"\.ci|app|bench|cmake|docs|engine|examples|fuzz|games|scripts|tests"
PATH = re.compile(rf"(?<![\w/.-])(?:{FOLDERS})/[\w./-]*")
HEADER = re.compile(r"(?<![\w/.-])muster/[\w/]+\.hpp")


def place(page: Path, text: str, offset: int) -> tuple[Path, int]:
    return page.relative_to(ROOT), text.count("\n", 0, offset) + 1


def snippet_problems(compiler: str) -> Iterator[str]:
    # There are two runs of the compiler, with each page in its own namespace: one for the pages that
    # include only the simulation, and one for the rest.
    units: dict[bool, str] = defaultdict(str)
    for page in GUIDES:
        text = page.read_text()
        blocks = [block for block in BLOCK.finditer(text) if block[1].startswith("cpp")]
        if blocks and blocks[0][1] != "cpp":
            yield f"{page.relative_to(ROOT)}: the first block of C++ may not be a fragment"
        code = ""
        for block in blocks:
            if block[1] != "cpp fragment":
                path, line = place(page, text, block.start(2))
                code += f'#line {line} "{path}"\n{block[2]}'
        if code:
            has_looks = "muster/simulation.hpp" not in code or "muster/engine.hpp" in code
            name = page.stem.replace("-", "_")
            units[has_looks] += f"namespace page_{name} {{\nusing namespace muster;\n{code}}}\n"
    if not units:
        yield "no block of C++ was found"

    # A reader pastes a type at global scope, where it is ambiguous if the engine has one of that name.
    types = sorted(set(re.findall(r"^struct (\w+)", "".join(units.values()), re.MULTILINE)))
    clashes = '#line 1 "a type in the manual has the name of one in the engine"\n'
    clashes += "".join(f"namespace muster::{name} {{}}\n" for name in types)

    def errors_in(unit: str) -> str:
        source = "\n".join([*INCLUDE.findall(unit), INCLUDE.sub("", unit), clashes])
        command = [compiler, "-std=c++20", "-fsyntax-only", f"-I{ROOT}/engine/include", "-x", "c++", "-"]
        result = subprocess.run(command, input=source, capture_output=True, text=True)
        return f"These do not compile:\n{result.stderr}" if result.returncode != 0 else ""

    with ThreadPoolExecutor(2) as pool:
        yield from filter(None, pool.map(errors_in, units.values()))


def without_blocks(text: str) -> str:
    return BLOCK.sub(lambda block: "\n" * block[0].count("\n"), text)


def anchors_of(page: Path) -> set[str]:
    """The anchors that a repository's web page gives to the headings."""
    headings = re.findall(r"^#+ (.*)", without_blocks(page.read_text()), re.MULTILINE)
    return {re.sub(r"\]\(.*?\)|[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def link_problems() -> Iterator[str]:
    for page in PAGES:
        text = without_blocks(page.read_text())
        for link in LINK.finditer(re.sub(r"`[^`\n]*`", lambda code: "x" * len(code[0]), text)):
            target = page.parent / link[1] if link[1] else page
            if not target.exists() or (link[2] and link[2] not in anchors_of(target)):
                yield "{}:{}: the link {} leads nowhere".format(*place(page, text, link.start()), link[0][1:])
        if page.name == "CHANGELOG.md":
            continue  # it names what is gone
        text = page.read_text()
        for folder, pattern in ((ROOT, PATH), (ROOT / "engine/include", HEADER)):
            for path in pattern.finditer(text):
                is_example = re.search(r"\b[A-Z]{3,}\b", path[0])  # such as games/NAME/sim
                if not is_example and not (folder / path[0].rstrip(".")).exists():
                    yield "{}:{}: there is no {}".format(*place(page, text, path.start()), path[0])


def main() -> int:
    match sys.argv[1:]:
        case ["snippets", compiler]:
            problems = list(snippet_problems(compiler))
        case ["links"]:
            problems = list(link_problems())
        case _:
            problems = [str(__doc__)]
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
