"""The Nyet time: a card is put to everyone at once, and for the same time."""

from itertools import product

import pytest

from blockplay.base.errors import IllegalMove
from blockplay.dominoes import DOMINOES
from blockplay.dominoes.cards import CARDS
from blockplay.dominoes.dealer import DominoesDealer
from blockplay.dominoes.scene import is_question
from blockplay.play.apart import ANSWER_SECONDS, AuthorityApart
from blockplay.play.match import Match
from blockplay.play.seating import PERSON, seat_plan
from support.dominoes import NAMES

ADA, BEN, CLEO, DEV = range(4)
DECK = tuple(CARDS[name] for name in ["1RR", "nyet", "boat", "birthday", "number-go-up", "lost-keys"] * 60)


def dealt(*hands, seats=None, **rules):
    """Ada is to move. Each hand is filled up with 1RR."""
    match = Match(DOMINOES, NAMES[: len(hands)], seed=1, rules=rules | {"always_ask": True}, equipment=DECK)
    match.table = seat_plan(seats or [PERSON] * len(hands), {})
    for card in (*(card for hand in hands for card in (hand.split() + ["1RR"] * 7)[:7]), "1RR"):
        match.play(f"mine {card}")
    return match


class Host:
    """It has a clock that goes in half seconds."""

    def __init__(self, match):
        self.authority, self.match, self.now = AuthorityApart(DominoesDealer(match)), match, 0
        self._first_move = len(match.moves)

    def say(self, seat, move):
        self.authority.receive(seat, move, self.authority.revision)
        self.authority.advance(self.now)

    def wait(self, seconds):
        for _ in range(int(seconds * 2)):
            self.now += 0.5
            self.authority.advance(self.now)

    def seconds_until_a_change(self):
        began, revision = self.now, self.authority.revision
        while self.authority.revision == revision:
            assert self.now < began + 60
            self.wait(0.5)
        return self.now - began

    def stand_in(self, seat):
        self.authority.seating.bots[seat] = DOMINOES.bots["greedy"]

    @property
    def moves(self):
        return [str(move) for move in self.match.moves[self._first_move :] if move.verb != "mine"]


def announced(card, *hands, **details):
    host = Host(dealt(f"{card} {hands[0]}", *hands[1:], **details))
    host.say(ADA, f"play {card}")
    return host


@pytest.mark.parametrize("has_nyet", list(product([False, True], repeat=2)))
@pytest.mark.parametrize("answers_after", [None, 0, ANSWER_SECONDS - 0.5])
@pytest.mark.parametrize("cleo", [PERSON, "greedy"])
def test_the_time_is_the_same_whoever_holds_a_nyet_and_whoever_answers_when(has_nyet, answers_after, cleo):
    host = announced("number-go-up", "", *("nyet" * has for has in has_nyet), seats=[PERSON, PERSON, cleo])
    seen = host.authority.snapshot(ADA), host.authority.snapshot(None)
    if answers_after is not None:
        host.wait(answers_after)
        for seat in host.authority.answering:
            host.say(seat, "nyet" if has_nyet[seat - 1] else "pass")
    assert (host.authority.snapshot(ADA), host.authority.snapshot(None)) == seen
    assert host.authority.seconds_to_answer(host.now) == ANSWER_SECONDS - host.now
    host.seconds_until_a_change()
    assert host.now == ANSWER_SECONDS


def test_a_seat_sees_its_own_answer_and_nobody_elses():
    host = announced("number-go-up", "", "nyet", "nyet")
    cleos = host.authority.snapshot(CLEO)
    assert (cleos["waits_for"], cleos["scene"]["view"]["moves"]) == ([BEN, CLEO], ["nyet", "pass"])
    host.say(BEN, " NYET ")
    assert [host.authority.answer_of(seat) for seat in (ADA, BEN, CLEO, None)] == [None, "nyet", None, None]
    assert host.authority.snapshot(BEN)["waits_for"] == [CLEO]
    assert host.authority.snapshot(CLEO) == cleos


@pytest.mark.parametrize(
    ("seat", "move", "because"),
    [
        (BEN, "pass", "answered already"),
        (CLEO, "nyet", "cannot answer with that"),
        (CLEO, "end", "cannot answer with that"),
        (CLEO, "call", "nobody can"),
        (ADA, "nyet", "not your move"),
        (ADA, "end", "not your move"),
        (None, "pass", "not your move"),
    ],
)
def test_a_wrong_answer_is_refused_and_changes_nothing(seat, move, because):
    host = announced("number-go-up", "nyet", "nyet", "", nyet_on_nyet=False)
    host.say(BEN, "nyet")
    with pytest.raises(IllegalMove, match=because):
        host.say(seat, move)
    host.wait(ANSWER_SECONDS)
    assert host.moves == ["play number-go-up", "nyet"]


def test_an_answer_that_comes_too_late_does_not_count_against_the_next_card():
    host = announced("number-go-up", "number-go-up", "nyet")
    revision = host.authority.revision
    host.wait(ANSWER_SECONDS)
    host.say(ADA, "play number-go-up")
    with pytest.raises(IllegalMove, match="moved on"):
        host.authority.receive(BEN, "nyet", revision)


def test_a_nyet_that_was_not_needed_stays_in_the_hand_and_secret_and_is_forgotten():
    said, silent = (announced("number-go-up", "number-go-up", "nyet", "nyet") for _ in range(2))
    said.say(CLEO, "nyet")
    for host in (said, silent):
        host.say(BEN, "nyet")
        host.wait(2 * ANSWER_SECONDS)
        host.say(ADA, "play number-go-up")
        host.wait(ANSWER_SECONDS)
    assert said.moves == ["play number-go-up", "nyet", "pass", "play number-go-up", "pass", "pass"]
    assert said.authority.snapshot(ADA) == silent.authority.snapshot(ADA)


@pytest.mark.parametrize("card", ["number-go-up", "boat", "birthday"])
@pytest.mark.parametrize("nyet_on_nyet", [False, True])
@pytest.mark.parametrize("bot", [None, BEN, CLEO])
def test_the_result_is_that_of_asking_each_in_turn(card, nyet_on_nyet, bot):
    """Everyone says Nyet whenever they can, as the bot does. The last seat presses first."""
    seats = ["greedy" if seat == bot else PERSON for seat in range(4)]
    for nyets in product(range(3), range(3), range(2), range(2)):
        hands = [f"{card} " + "nyet " * nyets[0], *("nyet " * count for count in nyets[1:])]
        in_turn, apart = (dealt(*hands, seats=seats, nyet_on_nyet=nyet_on_nyet) for _ in range(2))
        for match in (in_turn, apart):
            for _ in seats:  # So that each has an end to give.
                for move in (first_place(match), "end", "mine 1RR"):
                    match.play(move)
        in_turn.play(f"play {card}")
        while is_question(in_turn.state):
            in_turn.play(in_turn.bot_move("greedy"))
        host = Host(apart)
        host.say(ADA, f"play {card}")
        while is_question(apart.state):
            for seat in reversed(host.authority.answering):
                if not host.authority.answer_of(seat):
                    host.say(seat, host.authority.snapshot(seat)["scene"]["view"]["moves"][0])
            host.seconds_until_a_change()
        assert apart.states[len(in_turn.moves)] == in_turn.state


def first_place(match):
    return next(move for move in match.view(match.to_act).moves if move.verb == "place")


def test_a_nyet_waits_for_the_end_of_an_earlier_quarrel_and_whoever_passed_is_asked_again():
    host = announced("boat", "", "nyet", "nyet", "nyet")
    for seat, answer in ((DEV, "pass"), (CLEO, "nyet"), (BEN, "nyet")):
        host.say(seat, answer)
    assert host.seconds_until_a_change() == ANSWER_SECONDS
    assert (host.authority.answering, host.authority.answer_of(CLEO)) == ((ADA,), None)
    assert host.seconds_until_a_change() == ANSWER_SECONDS
    assert [host.authority.answer_of(seat) for seat in host.authority.answering] == ["nyet", None]
    host.say(DEV, "nyet")
    host.wait(4 * ANSWER_SECONDS)
    assert host.moves == ["play boat", *["nyet", "pass"] * 3]
    assert [len(hand) for hand in host.match.state.hands] == [5, 6, 6, 6]


@pytest.mark.parametrize("hand", ["", "nyet"])
def test_a_lone_person_is_asked_like_any_other_since_the_projector_may_show_the_table(hand):
    host = Host(dealt("lost-keys", hand, seats=["greedy", PERSON]))
    host.match.play("play lost-keys 2")
    host.authority.advance(0)
    assert host.authority.snapshot(BEN)["waits_for"] == [BEN]
    assert host.seconds_until_a_change() == ANSWER_SECONDS


def test_bots_alone_answer_a_person_at_once():
    host = announced("number-go-up", "", "", "nyet", seats=[PERSON, "greedy", "greedy"], nyet_on_nyet=False)
    assert host.moves == ["play number-go-up", "pass", "nyet"]


def test_a_stand_in_answers_when_the_time_is_up():
    host = announced("number-go-up", "", "nyet", "", nyet_on_nyet=False)
    host.wait(2)
    host.stand_in(BEN)
    assert host.seconds_until_a_change() == ANSWER_SECONDS - 2
    assert host.moves == ["play number-go-up", "nyet"]


def test_a_stand_in_keeps_to_the_answer_that_was_given_before_it_came():
    host = announced("number-go-up", "", "nyet")
    host.say(BEN, "pass")
    host.stand_in(BEN)
    host.wait(ANSWER_SECONDS)
    assert host.moves == ["play number-go-up", "pass"]


def test_after_a_hold_there_is_the_whole_time_again_and_answers_stand():
    host = announced("number-go-up", "", "nyet", nyet_on_nyet=False)
    host.say(BEN, "nyet")
    host.wait(ANSWER_SECONDS - 1)
    host.authority.hold()
    host.now += 100
    assert host.authority.seconds_to_answer(host.now) == ANSWER_SECONDS
    host.authority.advance(host.now)
    assert host.seconds_until_a_change() == ANSWER_SECONDS
    assert host.moves == ["play number-go-up", "nyet"]


def test_a_game_that_is_ended_in_the_middle_asks_nothing_more():
    host = announced("number-go-up", "", "nyet")
    host.say(BEN, "nyet")
    host.authority.call()
    host.wait(2 * ANSWER_SECONDS)
    assert host.moves == ["play number-go-up", "call"]
    assert (host.authority.answer_of(BEN), host.authority.seconds_to_answer(host.now)) == (None, None)
