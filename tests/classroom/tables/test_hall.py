"""Sitting down, coming and going, and what the teacher does to the tables."""

import math

import pytest

from blockplay.base.errors import BadInput
from blockplay.classroom.tables.table import PATIENCE_SECONDS
from blockplay.play.apart import ANSWER_SECONDS
from blockplay.play.seating import PERSON


def names_at(player):
    return [chair["name"] for chair in player.chairs]


def moves_made(player):
    return player.snapshot["moves"]


async def test_a_pupil_opens_a_table_and_it_begins_when_it_is_full(lesson):
    ada, ben, cleo = await lesson.join("Ada", "Ben", "Cleo")
    ada.open_table("dominoes", [PERSON, "planner", PERSON], rules={"target": 9})
    await lesson.settle()
    [notice] = ben.sight["open_tables"]
    assert notice == ada.place["notice"]
    assert (names_at(ada), notice["rules"]["target"]) == (["Ada", "Gizmo", ""], 9)
    assert (ada.snapshot, ada.sight["open_tables"]) == (None, [])
    assert not await lesson.refusal(ben, "sit", table=1)
    assert ada.snapshot["players"] == ben.snapshot["players"] == ["Ada", "Gizmo", "Ben"]
    assert ben.snapshot["rules"]["target"] == 9
    assert cleo.sight["open_tables"] == []
    for number in (1, 2):
        assert "no free seat" in await lesson.refusal(cleo, "sit", table=number)
    assert not await lesson.refusal(ben, "sit", table=1)
    assert "in a game already" in await lesson.refusal(ben, "open", game="survival", seats=[PERSON] * 3)


async def test_the_first_who_is_here_may_start_early_and_no_bot_has_a_pupils_name(lesson):
    ada, gizmo = await lesson.join("Ada", "gizmo")
    ada.open_table("dominoes", 4)
    await lesson.settle()
    await lesson.refusal(gizmo, "sit", table=1)
    assert (ada.place["may_start"], gizmo.place["may_start"]) == (True, False)
    assert "sat down first" in await lesson.refusal(gizmo, "start")
    assert "not begun" in await lesson.refusal(gizmo, "move", table=1, seat=1, move="end", revision=0)
    ada.tab.drop()
    await lesson.settle()
    assert gizmo.place["may_start"]
    assert not await lesson.refusal(gizmo, "start")
    assert gizmo.snapshot["players"] == ["Ada", "gizmo", "Bolt", "Pixel"]


async def test_a_table_that_everyone_has_left_is_gone(lesson):
    ada, ben = await lesson.join("Ada", "Ben")
    for player in (ada, ada, ben):
        player.open_table("survival", 3)
    await lesson.settle()
    assert list(lesson.hall.tables) == [1, 2]
    await lesson.refusal(ada, "sit", table=2)
    assert (list(lesson.hall.tables), names_at(ada)) == ([2], ["Ben", "Ada", ""])
    await lesson.refusal(ben, "leave")
    assert (ben.place, names_at(ada), ada.place["may_start"]) == (None, ["", "Ada", ""], True)
    await lesson.refusal(ada, "leave")
    assert lesson.hall.tables == {}
    assert "not at a table" in await lesson.refusal(ada, "start")


async def test_a_table_of_bots_alone_is_refused_kindly(lesson):
    [ada] = await lesson.join("Ada")
    assert "a person's" in await lesson.refusal(ada, "open", game="dominoes", seats=["planner"] * 2)


async def test_a_slip_in_the_teachers_deck_is_named_to_the_teacher_alone(lesson, class_folder):
    (class_folder / "deck.toml").write_text("format = 1\n[cards]\n1RX = 3\n")
    [ada] = await lesson.join("Ada")
    refusal = await lesson.refusal(ada, "open", game="dominoes", seats=[PERSON] * 2)
    assert refusal == "The class's deck has a slip, which the teacher must mend."
    with pytest.raises(BadInput, match=r"deck\.toml.*1RX"):
        lesson.deal()
    assert lesson.hall.tables == {}


async def test_one_who_drops_out_is_waited_for_or_stood_in_for_and_comes_back(lesson):
    ada, ben = await lesson.table(seats=2)
    assert "plays for themselves" in await lesson.refusal(ben, "stand-in", seat=0)
    before = ada.snapshot
    ada.tab.drop()
    await lesson.settle(30)
    assert (ben.chairs[0]["is_away"], ben.chairs[0]["may_get_stand_in"]) == (True, True)
    ada.tab.connect()
    await lesson.settle()
    assert (ada.snapshot, ben.chairs[0]["is_away"]) == (before, False)

    ada.tab.drop()
    await lesson.settle()
    assert not await lesson.refusal(ben, "stand-in", seat=0)
    await lesson.play([ben], until=lambda: ben.snapshot["scene"]["view"]["turn"] == 1)
    assert ben.is_playing and ben.chairs[0]["has_stand_in"]
    ada.tab.connect()
    await lesson.settle()
    assert (ben.chairs[0]["has_stand_in"], moves_made(ada)) == (False, moves_made(ben))


async def test_a_slow_player_can_be_stood_in_for_and_takes_the_seat_back(lesson):
    ada, ben, _ = await lesson.table()
    await lesson.settle(PATIENCE_SECONDS)
    assert await lesson.refusal(ben, "stand-in", seat=0)
    await lesson.settle(1)
    assert [chair["may_get_stand_in"] for chair in ben.chairs] == [True, False, False]
    for seat in (2, 3):
        assert "plays for themselves" in await lesson.refusal(ben, "stand-in", seat=seat)
    assert not await lesson.refusal(ben, "stand-in", seat=0)
    assert "Take your seat back" in await lesson.refusal(ada, "move", **ada.move_message("end"))
    await lesson.refusal(ada, "back")
    assert ada.is_asked and not ben.chairs[0]["may_get_stand_in"]
    assert not await lesson.refusal(ada, "move", **ada.move_message("end"))


async def test_bots_wait_while_the_class_is_paused_or_nobody_is_there(lesson):
    [ada] = await lesson.table("survival", ["greedy", "greedy", PERSON])
    lesson.room.pause(True)
    for _ in range(3):
        await lesson.settle(PATIENCE_SECONDS)
    lesson.room.pause(False)
    ada.tab.drop()
    for _ in range(3):
        await lesson.settle(PATIENCE_SECONDS)
    ada.tab.connect()
    await lesson.settle()
    assert moves_made(ada) == 0
    await lesson.settle(2)
    assert moves_made(ada) == 1


async def test_a_pause_makes_nobody_slow(lesson):
    _, ben = await lesson.table(seats=2)
    lesson.room.pause(True)
    await lesson.settle(2 * PATIENCE_SECONDS)
    lesson.room.pause(False)
    await lesson.settle(1)
    assert not ben.chairs[0]["may_get_stand_in"]


@pytest.fixture
def attack(lesson, class_folder, runner):
    """Ada has played a card, and Ben and Cleo, who hold Nyets, have been asked for two seconds."""
    (class_folder / "deck.toml").write_text("format = 1\n[cards]\n1RR = 1\nnyet = 40\nnumber-go-up = 40\n")

    async def announce():
        ada, *_ = players = await lesson.table(rules={"nyet_on_nyet": False})
        ada.move("play number-go-up")
        await lesson.settle()
        await lesson.settle(2)
        return players

    return runner.run(announce())


async def test_a_reload_in_the_nyet_time_keeps_the_answer_and_the_time(lesson, attack):
    ada, ben, _ = attack
    [second_tab] = await lesson.join("Ben")
    told = len(ada.tab.received)
    assert not await lesson.refusal(ben, "move", **ben.move_message("nyet"))
    assert (second_tab.place["answer"], second_tab.is_asked) == ("nyet", False)
    assert len(ada.tab.received) == told
    for tab in (ben.tab, second_tab.tab):
        tab.drop()
    await lesson.settle(1)
    [ben] = await lesson.join("Ben")
    assert (ben.place["answer"], ben.place["seconds_to_answer"]) == ("nyet", ANSWER_SECONDS - 3)
    await lesson.settle(ANSWER_SECONDS - 3)
    assert ada.is_asked and ada.snapshot["scene"]["last_shown"] == "nyet"


async def test_after_a_pause_everyone_has_the_whole_nyet_time_again(lesson, attack):
    _, _, cleo = attack
    lesson.room.pause(True)
    await lesson.settle(100)
    lesson.room.pause(False)
    await lesson.settle()
    assert cleo.place["seconds_to_answer"] == ANSWER_SECONDS
    await lesson.settle(ANSWER_SECONDS - 1)
    assert cleo.is_asked
    await lesson.settle(1)
    assert not cleo.is_asked


async def test_after_a_restart_the_card_is_put_again(lesson, attack):
    _, ben, _ = await lesson.restart(*attack)
    assert ben.is_asked and ben.place["seconds_to_answer"] == ANSWER_SECONDS


async def test_two_tabs_share_a_seat_and_one_is_enough_to_be_here(lesson):
    ada, ben = await lesson.table("survival", [PERSON, PERSON, "greedy"])
    [other] = await lesson.join("Ada")
    for tab in (ada, other):
        tab.move("roll")
    await lesson.settle()
    assert (ada.snapshot, moves_made(ada)) == (other.snapshot, 1)
    assert (len(ada.refusals), len(other.refusals)) == (0, 1)
    ada.tab.drop()
    await lesson.settle()
    assert not ben.chairs[0]["is_away"]


async def test_a_bot_plays_on_for_one_who_leaves_and_the_last_to_leave_ends_the_game(lesson):
    ada, ben = await lesson.table(seats=2)
    old_move = ada.move_message("end")
    await lesson.refusal(ada, "leave")
    assert ada.place is None and ben.chairs[0]["has_stand_in"]
    for kind, fields in (("move", old_move), ("sit", {"table": 1})):
        assert await lesson.refusal(ada, kind, **fields)
    await lesson.refusal(ada, "back")
    assert ben.chairs[0]["has_stand_in"] and lesson.games_of(ada) == []
    await lesson.refusal(ben, "leave")
    [game] = lesson.games_of(ada)
    assert (game["moves"][-1], lesson.games_of(ben), lesson.hall.tables) == ("call", [game], {})


async def test_a_new_name_shows_at_once_and_is_in_the_saved_game(lesson):
    ada, ben = await lesson.table(seats=2)
    lesson.room.rename(ada.pupil, "Ada L")
    await lesson.settle()
    assert names_at(ben) == ben.snapshot["players"] == ["Ada L", "Ben"]
    lesson.hall.end_all()
    await lesson.settle()
    assert lesson.games_of(ben)[0]["players"] == ["Ada L", "Ben"]


async def test_a_bot_plays_on_for_a_pupil_who_is_removed(lesson):
    ada, ben = await lesson.table(seats=2)
    lesson.room.remove(ada.pupil)
    await lesson.settle()
    await lesson.play([ben])
    assert (len(lesson.games_of(ben)), ben.place["is_unsaved"]) == (1, False)
    assert not (lesson.room.folder / "pupils" / ada.pupil.id).exists()


@pytest.mark.parametrize(("into", "has_stand_in"), [("Dev", False), ("Ben", True)])
async def test_a_merged_pupil_keeps_the_seat_unless_they_have_another(lesson, into, has_stand_in):
    ada, _, cleo = await lesson.table()
    [heir] = await lesson.join(into)
    lesson.room.admit_device(ada.pupil)
    await lesson.settle()
    lesson.room.merge(ada.pupil, heir.pupil)
    await lesson.settle()
    [heir] = await lesson.join(into)
    assert cleo.chairs[0]["has_stand_in"] == has_stand_in
    assert names_at(cleo)[heir.place["seat"]] == into
    lesson.hall.end_all()
    await lesson.settle()
    assert len(lesson.games_of(heir)) == 1


@pytest.mark.parametrize("size", range(2, 7))
def test_any_class_is_dealt_evenly_at_as_few_tables_as_can_be(lesson, size):
    for count in range(1, 41):
        lesson.room.add(f"Pupil {count}")
        lesson.hall.tables.clear()
        tables = lesson.deal("dominoes", [PERSON] * size)
        sizes = [len(table.seats) for table in tables]
        assert len(tables) == math.ceil(count / size) and max(sizes) - min(sizes) <= 1
        assert lesson.hall.seated().keys() == lesson.room.pupils.keys() and sum(sizes) == count
        assert all(table.is_in_play and len(table.running.match.players) == size for table in tables)


async def test_the_bell_ends_every_game_and_the_next_deal_begins_at_table_1(lesson):
    players = await lesson.join(*(f"Pupil {number}" for number in range(40)))
    for games, game in enumerate(["survival", "dominoes"], 1):
        assert [table.number for table in lesson.deal(game)] == list(range(1, 15))
        await lesson.settle()
        assert all(player.is_playing for player in players)
        assert lesson.hall.end_all() == 14
        await lesson.settle()
        assert all(player.snapshot["outcome"] and len(lesson.games_of(player)) == games for player in players)


async def test_dealing_leaves_games_alone_keeps_the_plans_bots_and_the_bell_clears_the_rest(lesson):
    ada, _ = await lesson.table(seats=2)
    cleo, dev, eli = await lesson.join("Cleo", "Dev", "Eli")
    cleo.open_table("survival", 3)
    await lesson.settle()
    before = ada.snapshot
    assert len(lesson.deal(seats=[PERSON, "planner"])) == 3
    assert lesson.deal() == []
    await lesson.settle()
    assert ada.snapshot == before
    assert all(player.chairs[1]["kind"] == "planner" for player in (cleo, dev, eli))
    await lesson.refusal(eli, "leave")
    eli.open_table("survival", 3)
    await lesson.settle()
    assert lesson.hall.end_all() == 3
    await lesson.settle()
    assert eli.place is None and ada.snapshot["outcome"]["called"]
