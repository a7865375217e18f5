"""What a user can do: run cells, give commands, press and type. Nothing here knows the kit's insides."""

import ast
import io
import os
import re
import shlex
from contextlib import chdir, contextmanager, redirect_stderr, redirect_stdout
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

from ipywidgets import HTML, Button, Text

from blockplay.cli import main

WORK, CLASS = "ada", "blockplay-class"


@contextmanager
def new_home():
    """An empty work folder, which is the current one, beside an empty class folder."""
    with TemporaryDirectory() as name, patch.dict(os.environ):
        home = Path(name).resolve()
        for variable in ("BLOCKPLAY_WORK", "BLOCKPLAY_CLASS"):
            os.environ.pop(variable, None)
        for folder in (WORK, CLASS):
            (home / folder).mkdir()
        with chdir(home / WORK):
            yield home


def command(line):
    """What a command prints. It must succeed."""
    output, errors = io.TextIOWrapper(io.BytesIO(), encoding="utf-8"), io.StringIO()
    with redirect_stdout(output), redirect_stderr(errors):
        try:
            status = main(shlex.split(line))
        except SystemExit as stop:  # As after --help.
            status = stop.code
    assert status == 0, f"blockplay {line}: {errors.getvalue()}"
    output.flush()
    return output.buffer.getvalue().decode("utf-8-sig")


class Output(NamedTuple):
    value: object
    """That of the cell's last expression."""
    own_text: str
    kits_text: str


def run_cell(source, names, solutions=None):
    """Run a cell as IPython does. A function that is among `solutions` is taken from there."""
    own, kits, value = io.StringIO(), io.StringIO(), None
    names["print"] = partial(print, file=own)
    with redirect_stdout(kits):
        for statement in ast.parse(source).body:
            value = None
            if isinstance(statement, ast.Expr):
                value = eval(compile(ast.Expression(statement.value), "<cell>", "eval"), names)
            elif isinstance(statement, ast.FunctionDef) and statement.name in (solutions or {}):
                names[statement.name] = solutions[statement.name]
            else:
                exec(compile(ast.Module([statement], []), "<cell>", "exec"), names)
    return Output(value, own_text=own.getvalue(), kits_text=kits.getvalue())


def visible(widget, leaving_out="bp-hidden"):
    if {"bp-hidden", leaving_out}.isdisjoint(widget._dom_classes):
        yield widget
        for child in getattr(widget, "children", ()):
            yield from visible(child, leaving_out)


def of_type(widget, kind):
    return [each for each in visible(widget) if isinstance(each, kind)]


def styled(widget, style):
    return [each for each in visible(widget) if style in each._dom_classes]


def markup(widget):
    return "\n".join(each.value for each in of_type(widget, HTML))


def screen(widget):
    """The words on show, the controls' labels, and the outlines in the pictures."""
    page = markup(widget)
    labels = [getattr(each, "description", "") for each in visible(widget)]
    return [re.sub(r"<style.*?</style>|<[^>]*>", "", page), re.findall(r' d="[^"]*"', page), labels]


def faults(widget):
    """The errors that panels show at their feet."""
    notices = (each.value for each in styled(widget, "bp-notice"))
    return [notice for notice in notices if re.search("bp-fault|bp-bad", notice)]


def click(button):
    """Unlike Button.click, this lets an error in the callback through."""
    for callback in button._click_handlers.callbacks:
        callback(button)


def press(widget, *words):
    """The first button whose label holds all these words."""
    found = [each for each in of_type(widget, Button) if all(word in each.description for word in words)]
    assert found, f"no button says {words}"
    click(found[0])


def question_cards(widget):
    """By their questions' ids."""
    cards = styled(widget, "bp-question")
    return {re.search(r'data-question="([^"]+)"', markup(card))[1]: card for card in cards}


def submit(card):
    """If the card asks what was meant, take its last reading."""
    known = len(of_type(card, Button))
    click(styled(card, "bp-primary")[0])
    if readings := of_type(card, Button)[known:]:
        click(readings[-1])


def guess(card):
    """Any answer, whatever is asked."""
    for box in of_type(card, Text):
        box.value = "2"
    for button in of_type(card, Button):
        if "bp-primary" not in button._dom_classes:
            click(button)
    submit(card)


def play_on(table, until):
    """Press at random, but never in a bar of tools, which has Undo and New game."""
    whims = Random(0)
    for _ in range(5000):
        if until():
            return
        for box in of_type(table, Text):
            box.value = box.value or "0"
        buttons = [each for each in visible(table, leaving_out="bp-bar") if isinstance(each, Button)]
        weights = [10 if "bp-primary" in each._dom_classes else 1 for each in buttons]
        click(whims.choices(buttons, weights)[0])
    raise AssertionError("the game does not go on")
