import json
from random import Random

import pytest

from blockplay import BadInput, IllegalMove
from blockplay.dominoes import DOMINOES
from blockplay.dominoes.scene import Scene as DominoesScene
from blockplay.games import load
from blockplay.play import CHANCE, Match
from blockplay.play.dealer import Moment
from blockplay.play.saved_games import Autosave
from blockplay.survival import SURVIVAL
from blockplay.survival.scene import Scene as SurvivalScene
from support.authority import authority_of, let_bots_move, running, send


def refused(authority, seat, move, revision, reason):
    before = authority.snapshot(0), list(authority.match.moves)
    with pytest.raises(IllegalMove, match=reason):
        authority.receive(seat, move, revision)
    assert (authority.snapshot(0), authority.match.moves) == before


@pytest.mark.parametrize("seat", [1, 2, None, CHANCE, 7])
@pytest.mark.parametrize(("game", "move"), [(DOMINOES, "end"), (SURVIVAL, "roll")])
def test_a_move_from_another_seat_is_refused(game, move, seat):
    authority = running(game, "person", "person", "greedy")
    refused(authority, seat, move, authority.revision, "not your move")
    send(authority, 0, move)


def test_a_move_counts_only_on_the_revision_that_it_was_chosen_on():
    authority = running(DOMINOES, "person", "greedy")
    revision = authority.snapshot(0)["revision"]
    refused(authority, 0, "end", revision + 1, "moved on")
    authority.receive(0, "end", revision)
    let_bots_move(authority)
    assert authority.match.to_act == 0
    refused(authority, 0, "end", revision, "moved on")
    refused(authority, 0, "end", authority.revision - 1, "moved on")


def test_a_position_that_undo_brings_back_is_a_new_revision():
    authority = running(SURVIVAL, "person", "person", "person")
    revision = authority.revision
    send(authority, 0, "roll")
    send(authority, 1, "undo")
    assert authority.match.moves == []
    refused(authority, 0, "roll", revision, "moved on")


def test_undo_may_be_overtaken_by_the_bots_but_is_not_done_twice():
    authority = running(SURVIVAL, "person", "greedy", "greedy")
    send(authority, 0, "roll")
    let_bots_move(authority)
    send(authority, 0, "roll")
    revision = authority.revision
    let_bots_move(authority)
    assert authority.revision > revision
    authority.receive(0, "undo", revision)
    assert len(authority.match.moves) == 3
    refused(authority, 0, "undo", revision, "moved on")


@pytest.mark.parametrize("request_", ["undo", "redo", "call"])
@pytest.mark.parametrize("seat", [1, None])
def test_neither_a_bot_nor_a_watcher_is_in_charge_of_peoples_game(seat, request_):
    authority = running(SURVIVAL, "person", "greedy", "greedy")
    send(authority, 0, "roll")
    refused(authority, seat, request_, authority.revision, "Only the people")


def test_whoever_watches_bots_alone_may_roll_for_them_and_stop_them():
    authority = running(SURVIVAL, "greedy", "greedy", "greedy", own_dice=True)
    send(authority, None, "roll 4")
    send(authority, None, "call")
    assert list(map(str, authority.match.moves)) == ["roll 4", "call"]
    refused(authority, None, "roll 4", authority.revision, "The game is over")


@pytest.mark.parametrize(
    ("game", "move", "reason"),
    [(SURVIVAL, "roll 6", "nobody chooses its number"), (DOMINOES, "mine nyet", "No card is to be mined")],
)
def test_a_seat_cannot_choose_its_luck(game, move, reason):
    authority = running(game, "person", "person", "person")
    refused(authority, 0, move, authority.revision, reason)


def test_anyone_may_roll_for_the_block_but_only_its_writer_writes():
    authority = running(SURVIVAL, "person", "person", "person", own_dice=True)
    for seat in range(3):
        send(authority, seat, "roll 1")
    assert authority.snapshot(None)["waits_for"] == [0, 1, 2]
    send(authority, 2, "roll 3")
    assert authority.snapshot(None)["waits_for"] == [1]


def test_a_bot_that_was_waiting_does_not_move_once_someone_has_stepped_in():
    authority = running(SURVIVAL, "person", "greedy", "greedy")
    send(authority, 0, "roll")
    waiting = authority.automatic_moves("steady")
    assert next(waiting) > 1
    send(authority, 0, "undo")
    assert list(waiting) == [] and authority.match.moves == []


def test_every_move_is_on_disk_before_any_seat_can_see_it(workspace):
    autosave = Autosave(SURVIVAL, workspace)
    authority = authority_of(
        Match(SURVIVAL, ["Ada", "Ben", "Cleo"]), ["person", "greedy", "greedy"], autosave
    )
    send(authority, 0, "roll")
    saved = [
        (len(load(autosave.path).moves), authority.snapshot(0)["moves"])
        for _ in authority.automatic_moves("quick")
    ]
    assert saved == [(1, 1), (2, 2)]


@pytest.mark.parametrize("seat", [CHANCE, 2, "0"])
def test_no_snapshot_is_made_for_a_seat_that_is_not_there(seat):
    with pytest.raises(BadInput, match="seats go from 0 to 1"):
        running(DOMINOES, "person", "person").snapshot(seat)


@pytest.mark.parametrize(("game", "scene_type"), [(DOMINOES, DominoesScene), (SURVIVAL, SurvivalScene)])
def test_a_snapshot_is_plain_data_that_reads_back_whole_and_holds_no_seed(game, scene_type):
    seed, whims = 7_654_321_987, Random(1)
    authority = running(game, "person", "person", "person", seed=seed)
    match, dealer = authority.match, authority.dealer
    while not match.outcome and len(match.moves) < 250:
        seat = authority.snapshot(None)["waits_for"][0]
        step = Moment(len(match.moves), news_from=max(0, len(match.moves) - 5))
        scene = dealer.scene(step, seat, is_asked=True)
        assert dealer.codec.read(scene_type, json.loads(json.dumps(dealer.codec.write(scene)))) == scene
        sent = json.dumps(snapshot := authority.snapshot(seat))
        assert json.loads(sent) == snapshot and str(seed) not in sent
        send(authority, seat, "roll" if match.to_act == CHANCE else str(whims.choice(match.view(seat).moves)))
    assert match.decisions > 30
