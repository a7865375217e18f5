import re
from random import Random

import pytest
from ipywidgets import Button
from ipywidgets.widgets.widget import _instances as live_widgets

from blockplay.base.text import listed
from blockplay.dominoes import DOMINOES
from blockplay.dominoes.scene import answerers
from blockplay.dominoes.sentences import card_title
from blockplay.play.match import Match
from blockplay.tables.dominoes.choice import Choice
from blockplay.toolkit.layout import has_class
from support.dominoes_table import dealt, everything_in, page_source
from support.driving import buttons, click

SEATINGS = [
    ("person", "greedy"),
    ("person", "person"),
    ("random", "person", "person", "greedy", "person", "random"),
]
# These would end most games before they had begun, or spend the test's time on plots.
SELDOM = ("End the game", "New game", "Graph", "Rules", "History")


def pick(table, luck):
    """Mostly a button that leads on, often any that shows, and now and then a stale one."""
    draw = luck.random()
    if draw < 0.15:
        pool = [each for each in everything_in(table) if isinstance(each, Button)]
    else:
        likely = [
            each for each in buttons(table) if has_class(each, "bp-primary") or "Show " in each.description
        ]
        pool = likely if likely and draw > 0.5 else buttons(table)
    button = luck.choice(pool)
    return pick(table, luck) if button.description in SELDOM and luck.random() < 0.9 else button


def check_hand(table, may_be_open):
    """The only hand in the page is that of a lone person, or of one who may act and asked for it."""
    hands = re.findall(r'aria-label="Cards in hand: ([^"]*)"', page_source(table))
    if hands and len(table.area.link.seats) > 1:
        assert may_be_open in (table.match.to_act, *answerers(table.match.state))
        own = Choice(table.match.view(may_be_open)).hand
        assert hands == [(listed([card_title(card) for card in own]) or "none").replace("'", "&#x27;")]


def check_replay(match):
    replay = Match(DOMINOES, match.players, rules=match.rules)
    for move in match.moves:
        replay.play(str(move))
    assert replay.state == match.state


def press_at_random(seats, seed, presses):
    luck, table = Random(seed), dealt(*seats, seed=seed, target=11)
    at_first, asked, longest = len(live_widgets), None, 0
    for count in range(presses):
        button = pick(table, luck)
        if owner := re.search(r"(\w+)'s cards$", button.description):
            asked = table.match.players.index(owner[1])
        if button.description == "Play again" or not table.match:
            dealt(*seats, seed=seed + count, table=table, target=11)
        elif button.description != "Start the game":
            click(button)
        if table.match:
            check_hand(table, asked)
            longest = max(longest, table.match.decisions)
            if count % 50 == 0:
                check_replay(table.match)
        # Pools grow to the most buttons that were ever needed at once, and no further.
        assert len(live_widgets) < at_first + 300
    return longest


def test_a_burst_of_random_presses():
    assert press_at_random(SEATINGS[-1], seed=1, presses=70) > 2


@pytest.mark.slow
@pytest.mark.parametrize("seats", SEATINGS)
def test_thousands_of_random_presses(seats):
    assert press_at_random(seats, seed=2, presses=1500) > 20


def test_a_new_game_leaves_no_widget_of_the_old_one_alive():
    table = dealt("person", "greedy")
    before = len(live_widgets)
    dealt("person", "greedy", table=table)
    assert len(live_widgets) == before
