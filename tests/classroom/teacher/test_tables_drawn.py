"""A table on the projector gives nothing away, at any moment of a whole game."""

from html import unescape

import pytest

from blockplay.classroom.tables.table import Plan, Table
from blockplay.classroom.teacher.tables_drawn import game_on, table_card
from blockplay.dominoes import DOMINOES
from blockplay.dominoes.sentences import card_title
from blockplay.play.apart import AuthorityApart
from blockplay.play.game import CHANCE
from blockplay.survival import SURVIVAL
from blockplay.survival.blocks import mistakes
from blockplay.survival.bots import make_bot
from blockplay.survival.state import Phase
from blockplay.tables.dominoes.pictures.cards import card_face

SEED = 7_654_321_987


@pytest.fixture(autouse=True)
def _luck(monkeypatch):
    monkeypatch.setattr("blockplay.classroom.tables.table.unguessable_seed", lambda: SEED)


def moments(game, bot, **rules):
    """The state, and all that is drawn of it, after each move."""
    table = Table(1, Plan(game, ("person",) * 3, rules, {}), game.equipment.standard())
    for name in ("Ada", "Ben", "Cleo"):
        table.sit(name, name)
    table.begin()
    match = table.running.match
    while not match.outcome:
        match.play(match.chance_move() if match.to_act == CHANCE else match.bot_move(bot))
        table.running.revision += 1
        html = table_card(table) + game_on(table)
        assert str(SEED) not in html
        assert " style=" not in html, "The teacher's page forbids inline styles."
        yield match.state, unescape(html)


def dominoes():
    return moments(DOMINOES, DOMINOES.bots["greedy"], target=15)


def hidden_cards_shown():
    """Of each hand, the cards of which no copy has been face up."""
    seen, looked_for, shown = set(), set(), set()
    for state, html in dominoes():
        on_chains = (card for chain in state.chains for at in chain.cards for card in (at.card, at.attack))
        seen |= {*state.discard, *state.in_play, *on_chains}
        hidden = {card for hand in state.hands for card in hand} - seen
        looked_for |= hidden
        shown |= {card for card in hidden if card_title(card) in html or card_face(card) in html}
    assert len(looked_for) > 15
    return shown


def test_no_card_of_any_hand_shows():
    assert hidden_cards_shown() == set()


def test_a_players_own_snapshot_would_be_caught(monkeypatch):
    snapshot = AuthorityApart.snapshot
    monkeypatch.setattr(AuthorityApart, "snapshot", lambda authority, _: snapshot(authority, 0))
    assert hidden_cards_shown()


def test_an_announced_card_is_put_to_the_table_whether_anyone_holds_a_nyet_or_not():
    holds_one = set()
    for state, html in dominoes():
        is_asked = bool(state.steps) and state.steps[-1].kind == "answer"
        assert ("may say Nyet." in html) == is_asked
        if is_asked:
            assert card_face(state.announced.move.card) in html
            holds_one.add("nyet" in [card.name for card in state.hands[state.steps[-1].seat]])
        assert state.outcome or f"{('Ada', 'Ben', 'Cleo')[state.turn]}'s turn" in html
    assert holds_one == {True, False}


def test_a_block_is_marked_only_once_its_round_is_over():
    checked, marked = set(), 0
    for state, html in moments(SURVIVAL, make_bot("greedy", slip_rate=0.5, miss_rate=0.5)):
        is_marked = any(sign in html for sign in ("bp-wrong", "✗", "slipped", "is right", "was wrong"))
        if state.phase is Phase.CHECK:
            checked.add(bool(mistakes(state.claims[0].text, state.right_values)))
            assert " wrote:" in html
            assert not is_marked
        marked += is_marked
    assert checked == {True, False}
    assert marked
