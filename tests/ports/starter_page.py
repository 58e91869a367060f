"""starter_page.py SITE: the starter's page is played with the mouse, and its save opens natively."""

import sys

from support import ROOT, Browser, served, summary

STARTER = [ROOT / "build/examples/starter"]

with served(sys.argv[1]) as url, Browser(size=(640, 360)) as page:
    assert page.open(url), page.text_of("message")
    assert page.driver.title == "Lanterns"
    page.click(300, 200)
    page.click(500, 100)
    page.frames(30)
    played = summary(STARTER, "--load", page.download(".save"), "--ticks", 0)
    left_alone = summary(STARTER, "--seed", played["seed"], "--ticks", played["ticks"])
    assert played["hash"] != left_alone["hash"], "the flock was not led"
