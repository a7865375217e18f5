"""The page in Chromium, over plain http, with JupyterLab's start beside it."""

import gzip
import os
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from clicks import CLICKS_AT_A_TABLE, CLICKS_IN_A_LAB, random_clicks, spread
from kernels import resident_megabytes

from blockplay.topics.catalogue import LESSONS
from support.browser import Lab
from support.lab_server import lab_server
from support.lessons import reach_lab
from support.site_host import Host, build_site
from support.visitor import Visitor
from support.window import chromium

COLD_STARTS = 7
REST_SECONDS = 30  # Chromium collects its garbage when a tab is idle.
GAME = "play-dominoes"
PAINTED = """async selector => {
    while (!document.querySelector(selector)) await new Promise(go => setTimeout(go, 10));
    await new Promise(go => requestAnimationFrame(() => setTimeout(go)));
}"""
TABLE = ".bp-game-table button"


@contextmanager
def newcomer(host, locale="en-GB"):
    """In a browser of their own, so that nothing is cached or compiled."""
    with chromium() as browser, Visitor(browser.new_context, host) as visitor:
        yield visitor.new_tab(locale=locale)


def seconds_until(selector, window, *steps):
    began = time.perf_counter()
    for step in steps:
        step()
    window.page.evaluate(PAINTED, selector)
    return time.perf_counter() - began


def cold_page(host, address, selector, locale="en-GB"):
    with newcomer(host, locale) as visitor:
        link = f"{host.url}#{address}"
        return seconds_until(selector, visitor, lambda: visitor.page.goto(link, wait_until="commit"))


def cold_jupyter(server):
    """Its server is running already, and Start is pressed as soon as the notebook is ready."""
    with chromium() as browser, Lab(browser, server) as lab:
        lab.new_window()
        link = f"{server.url}/doc/tree/{GAME}.ipynb?token={server.token}"
        start = lab.page.locator("[data-jp-item-name='start-lesson']")
        return seconds_until(TABLE, lab, lambda: lab.page.goto(link), lab.wait_until_open, start.click)


def megabytes_gzipped(visitor):
    host = visitor.host
    names = (request.url.removeprefix(host.url).split("#")[0] or "index.html" for request in visitor.requests)
    return sum(len(gzip.compress((host.folder / name).read_bytes())) for name in names) / 1e6


def megabytes_resident(visitor):
    """The tab's process, which holds the worker too. Any other renderer is a smaller, spare one."""
    processes = visitor.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    return max(
        resident_megabytes(each["id"]) for each in processes["processInfo"] if each["type"] == "renderer"
    )


def seconds_to_open(visitor, topic):
    def follow():
        visitor.page.evaluate("address => { location.hash = address }", topic.folder)

    return seconds_until(
        f"main:has([aria-current][href^='#{topic.folder}']) .bp-panel button", visitor, follow
    )


def whole_visit(visitor):
    visitor.follow(GAME).page.evaluate(PAINTED, TABLE)
    at_first = megabytes_gzipped(visitor)
    openings = [seconds_to_open(visitor, topic) for topic in LESSONS]
    opened = megabytes_resident(visitor)
    for topic in LESSONS:
        list(visitor.go_through(topic.folder))
    at_once = megabytes_resident(visitor)
    time.sleep(REST_SECONDS)
    rested, in_labs, at_tables = megabytes_resident(visitor), [], []
    for topic in LESSONS:
        for name in topic.labs:
            panel = reach_lab(visitor.go(topic.folder), topic.name, name)
            in_labs += random_clicks(visitor, panel, CLICKS_IN_A_LAB)
    for game in (GAME, "play-survival"):
        visitor.go(game).start()
        for name in ["Start the game", "Pace: steady", "Pace: quick"]:
            visitor.press(name)
        at_tables += random_clicks(visitor, visitor.notebook.locator(".bp-game-table"), CLICKS_AT_A_TABLE)
    return {
        "Sent, gzipped (at most 13 MB)": (
            f"{at_first:.1f} MB by the first live widget, {megabytes_gzipped(visitor):.1f} MB in all"
        ),
        "The next lesson (at most 1 s)": f"median {median(openings):.2f} s, slowest {max(openings):.2f} s",
        "A click in a lab (at most 100 ms at the median)": spread(in_labs),
        "A click at a table (the same)": spread(at_tables),
        "The tab's memory, with every lesson opened (under 450 MB)": f"{opened:.0f} MB",
        "The same, after a race through every part and lab": (
            f"{at_once:.0f} MB as the last part opens, {rested:.0f} MB after a rest of {REST_SECONDS} s"
        ),
    }


def measure() -> dict[str, str]:
    with TemporaryDirectory() as home:
        site = build_site(Path(home, "site"), os.environ["BLOCKPLAY_CLASS"])
        with Host(site) as host:
            with lab_server(home) as server:
                starts = [
                    (cold_page(host, GAME, TABLE), cold_page(host, GAME, TABLE, "es"), cold_jupyter(server))
                    for _ in range(COLD_STARTS)
                ]
            text = median(cold_page(host, LESSONS[0].folder, "main .text") for _ in range(COLD_STARTS))
            with newcomer(host) as visitor:
                figures = whole_visit(visitor)
            with newcomer(host, "es") as visitor:
                visitor.follow(GAME).page.evaluate(PAINTED, TABLE)
                sent = megabytes_gzipped(visitor)
    page, spanish, jupyter = map(median, zip(*starts, strict=True))
    return {
        "From a cold link to the first live widget (at most 0.5 of JupyterLab's)": (
            f"{page:.1f} s, and {jupyter:.1f} s in JupyterLab: {page / jupyter:.2f}"
        ),
        "The same in Spanish": f"{spanish:.1f} s: {spanish / jupyter:.2f}, with {sent:.1f} MB sent by then",
        "From a cold link to a lesson's text (at most 1 s)": f"{text:.2f} s",
    } | figures
