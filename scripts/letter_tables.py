"""Writes games/wordfire/sim/letter_tables.inc from the Unicode data in ICU (Debian's python3-icu).

The game keeps the result and does not link ICU, so that a word is the same on every machine.
"""

import itertools
import pathlib
import string
import textwrap
import unicodedata
from collections.abc import Iterable, Iterator

import icu  # type: ignore[import]

CHARACTERS = [chr(code) for code in range(0x30000) if not 0xD800 <= code < 0xE000]
CHECKER = icu.SpoofChecker()


def skeleton(text: str) -> str:
    """Two texts look alike when they have the same skeleton."""
    return str(CHECKER.getSkeleton(0, text))


def script_of(character: str) -> str:
    return str(icu.Script.getScript(ord(character)).getName())


def is_base(character: str, categories: str) -> bool:
    category = unicodedata.category(character)
    return category[0] in categories and unicodedata.normalize("NFKD", character) == character


def script_runs() -> Iterator[str]:
    """Where each run of letters of one script begins. Scripts out of everyday use get no name."""

    def name_of(letter: str) -> str:
        script = icu.Script.getScript(ord(letter))
        return str(script.getName()) if script.getUsage() >= icu.UScriptUsage.RECOMMENDED else ""

    letters = (one for one in CHARACTERS if one.isalpha() and unicodedata.is_normalized("NFKC", one))
    letters = (one for one in letters if script_of(one) != "Common")
    for name, run in itertools.groupby(letters, name_of):
        yield f'{{{ord(next(run)):#x},"{name}"}}'


def spellings() -> Iterator[str]:
    """Ligatures, and marks that look like an apostrophe or a quotation mark, as a keyboard has them."""
    to_ascii = icu.Transliterator.createInstance("Latin-ASCII")
    for one in CHARACTERS[0x80:0x2100]:
        spelled = to_ascii.transliterate(one)
        if is_base(one, "L") and one == one.casefold() and len(spelled) > 1 and spelled.isalpha():
            yield f'{{{ord(one):#x},"{spelled}"}}'
        elif (is_base(one, "P") or unicodedata.category(one) == "Lm") and skeleton(one) in ("'", "''"):
            sign = skeleton(one).replace("''", '\\"')
            yield f'{{{ord(one):#x},"{sign}"}}'


def lookalikes() -> Iterator[str]:
    """Pairs of letters of one case that look alike, in the basic Latin, Greek and Cyrillic alphabets."""
    basic = string.ascii_letters + "".join(CHARACTERS[0x391:0x3CA] + CHARACTERS[0x400:0x460]) + "æÆӕӔ"
    letters = [one for one in basic if is_base(one, "L")]
    for one, other in itertools.permutations(letters, 2):
        alike = skeleton(one) == skeleton(other) and one.islower() == other.islower()
        # An abbreviation such as SMS must not take capitals that most Cyrillic keyboards lack.
        if alike and script_of(one) != script_of(other) and not 0x400 <= ord(other) < 0x410:
            yield f"{{{ord(one):#x},{ord(other):#x}}}"


def table(kind: str, name: str, entries: Iterable[str]) -> str:
    rows = textwrap.fill(", ".join(entries), 110, initial_indent="    ", subsequent_indent="    ")
    return f"\nconstexpr auto {name} = std::to_array<{kind}>({{\n{rows}}});\n"


def main() -> None:
    target = pathlib.Path(__file__).parent.parent / "games/wordfire/sim/letter_tables.inc"
    target.write_text(
        f"// Written by scripts/letter_tables.py, from the data of Unicode {icu.UNICODE_VERSION} and CLDR:\n"
        "// copyright Unicode, Inc., under the Unicode License (https://www.unicode.org/license.txt).\n"
        + table("CharacterText", "script_runs", script_runs())
        + table("CharacterText", "keyboard_spellings", spellings())
        + table("Lookalike", "lookalikes", lookalikes())
    )


if __name__ == "__main__":
    main()
