"""What is refused, and that one table's trouble is no other's."""

import json
from random import Random

import pytest

from blockplay.base.errors import BadFile
from blockplay.base.fields import Fields
from blockplay.classroom.limits import NEW_TABLES
from blockplay.classroom.tables.stored import table_to_data
from blockplay.play.class_messages import KINDS
from blockplay.play.seating import PERSON

BOTH_GAMES = pytest.mark.parametrize(("game", "move"), [("dominoes", "end"), ("survival", "roll")])
REQUESTS = [
    "undo",
    "redo",
    "call",
    "Undo",
    " REDO\n",
    "CALL",
    "\u00a0call\u2003",
    "call 1",
    "c a l l",
    "ｃａｌｌ",
]


async def check_is_refused(lesson, sender, others, because="", **message):
    def everything():
        games = [table_to_data(table) for table in lesson.hall.tables.values()]
        return games, sender.snapshot, [len(other.tab.received) for other in others]

    before = everything()
    refusal = await lesson.refusal(sender, "move", **message)
    assert refusal and because in refusal
    assert everything() == before


@BOTH_GAMES
async def test_a_move_for_another_seat_or_table_is_refused(lesson, game, move):
    ada, ben, cleo = await lesson.table(game)
    [dev] = await lesson.table(game, [PERSON, "greedy", "greedy"], names=["Dev"])
    [eli] = await lesson.join("Eli")
    adas = ada.move_message(move)
    await check_is_refused(lesson, ben, [ada, cleo], "not your seat", **adas)
    await check_is_refused(lesson, ben, [ada, cleo], "not your move", **ben.move_message(move))
    await check_is_refused(lesson, dev, [ada], "not your seat", **adas)
    await check_is_refused(lesson, dev, [ada], "moved on", **adas | {"table": 2})
    await check_is_refused(lesson, eli, [ada], "not at a table", **adas)
    assert not await lesson.refusal(ada, "move", **adas)


@pytest.mark.parametrize("game", ["dominoes", "survival"])
async def test_no_move_counts_twice_even_across_a_restart(lesson, game):
    players, chance, sent = await lesson.table(game), Random(2), []
    while len(sent) < 12:
        if player := next((each for each in players if each.is_asked), None):
            message = player.move_message(player.some_move(chance))
            for off_by in (-1, 1):
                stale = message | {"revision": message["revision"] + off_by}
                await check_is_refused(lesson, player, [], "moved on", **stale)
            if not await lesson.refusal(player, "move", **message):
                sent.append(message)
                await check_is_refused(lesson, player, [], **message)
        await lesson.settle(3)
        if len(sent) % 3 == 0:
            players = await lesson.restart(*players)
            for message in sent:
                await check_is_refused(lesson, players[message["seat"]], [], **message)


@BOTH_GAMES
async def test_nobody_can_undo_redo_or_end_the_game(lesson, game, move):
    ada, ben, cleo = await lesson.table(game)
    for _ in range(2):
        for player in (ada, ben):
            for request in REQUESTS:
                await check_is_refused(lesson, player, [cleo], **player.move_message(request))
        ada.move(move)
        await lesson.settle()


async def test_nobody_chooses_their_own_luck(lesson):
    ada, *others = await lesson.table("survival")
    await check_is_refused(lesson, ada, others, "rolled on screen", **ada.move_message("roll 6"))
    dev, eli = await lesson.table("dominoes", 2, names=["Dev", "Eli"])
    for move in ("mine nyet", "take nyet"):
        await check_is_refused(lesson, dev, [eli], **dev.move_message(move))


async def test_with_their_own_dice_any_person_rolls_for_a_bot(lesson):
    ada, ben = await lesson.table("survival", ["greedy", PERSON, PERSON], options={"own_dice": True})
    await lesson.settle(10)
    assert ada.is_asked and ben.is_asked
    assert not await lesson.refusal(ben, "move", **ben.move_message("roll 5"))
    assert ada.snapshot["scene"]["state"]["face"] == 5


async def test_options_carry_no_words_of_a_pupils_own(lesson):
    ada, ben = await lesson.join("Ada", "Ben")
    for game in ("dominoes", "survival"):
        ada.say("open", game=game, seats=[PERSON] * 3, options={"hello": "there"}, note="hello")
        await lesson.settle()
        assert ben.sight["open_tables"][0]["game"] == game
    for words in (
        {"game": "survival", "options": {"level": "hello"}},
        {"options": {"characters": {"1": "hello"}}},
        {"options": {"characters": {"hello": None}}},
        {"rules": {"hello": 1}},
        {"seats": [PERSON, "hello"]},
    ):
        message = {"kind": "open", "game": "dominoes", "seats": [PERSON] * 3} | words
        with pytest.raises(BadFile):
            lesson.channel.take(ada.pupil, ada.tab, Fields(message, "A message", None))
    await lesson.settle()
    assert "hello" not in "".join(ben.tab.received)


@pytest.mark.parametrize(("phase", "verb"), [("WRITE", "block"), ("CHECK", "challenge")])
async def test_a_block_carries_no_words_but_may_be_wrong(lesson, phase, verb):
    players = await lesson.table("survival", options={"level": "type"})
    await lesson.play(players, until=lambda: players[0].snapshot["scene"]["state"]["phase"] == phase)
    [writer] = (player for player in players if player.is_asked)
    others, right = [each for each in players if each is not writer], writer.snapshot["scene"]["choices"][0]
    for text in (
        "hello",
        f"hello{right[5:]}",
        f"{right} hello",
        f"{right}\ud83d",
        f"{right}\u202e",
        "00000P_HIT_0P_0T_0P_0T_0",
        f"00000P_0T_0P_0T_0P_0T_0.{'1' * 100}",
        f"{right}{' ' * 5000}",
    ):
        await check_is_refused(lesson, writer, others, **writer.move_message(f"{verb} {text}"))
    wrong = "abc p_0 t_7,5  P_0 T_0  P_0 T_100"
    assert not await lesson.refusal(writer, "move", **writer.move_message(f"{verb} {wrong}"))


async def test_any_message_is_answered_or_ends_the_connection_and_raises_nothing_else(lesson):
    chance, answered = Random(1), 0
    players = [*await lesson.table(), *await lesson.join("Dev", "Eli")]
    odd = [None, True, -1, 0, 1, 2**70, 1.5, "", "end", "\ud83d", [], [[]], [PERSON], {}, {"": {}}]
    for _ in range(1500):
        player = chance.choice(players)
        message = {"kind": chance.choice(KINDS), "table": chance.randint(1, 2), "seat": chance.randrange(3)}
        message |= {"game": chance.choice(["dominoes", "survival"]), "seats": [PERSON] * 3}
        message |= player.move_message(player.some_move(chance)) if player.is_asked else {}
        message[chance.choice([*message, "rules", "options"])] = chance.choice(odd)
        told = len(player.tab.received)
        try:
            lesson.channel.take(player.pupil, player.tab, Fields(message, "A message", None))
        except BadFile:
            continue
        await lesson.settle(1)
        assert "told" in (json.loads(text)["kind"] for text in player.tab.received[told:])
        answered += 1
    assert 500 < answered < 1400


async def test_a_pupil_cannot_open_tables_without_end(lesson):
    [ada] = await lesson.join("Ada")
    for _ in range(100):
        ada.open_table("dominoes", [PERSON, *["planner"] * 5])
        ada.say("leave")
    await lesson.settle()
    assert len(lesson.games_of(ada)) == NEW_TABLES.at_once
    assert "a lot of tables" in await lesson.refusal(ada, "open", game="dominoes", seats=[PERSON] * 2)
    await lesson.settle(1 / NEW_TABLES.each_second)
    assert not await lesson.refusal(ada, "open", game="dominoes", seats=[PERSON] * 2)


async def test_a_message_does_no_work_at_another_table_and_sends_nothing_to_it(lesson):
    [ada] = await lesson.table("survival", ["greedy", "greedy", PERSON])
    [ben] = await lesson.join("Ben")
    told, table = len(ada.tab.received), lesson.hall.tables[1]
    for kind in ("open", "leave", "look"):
        await lesson.refusal(ben, kind, game="dominoes", seats=[PERSON] * 2)
    lesson.room.clock.now += 10
    lesson.channel.take(ben.pupil, ben.tab, Fields({"kind": "look"}, "A message", None))
    assert (table.running.match.moves, len(ada.tab.received)) == ([], told)


@pytest.mark.parametrize("part", ["automatic_move", "scene"])
async def test_a_fault_at_one_table_closes_it_alone_and_its_game_is_kept(lesson, caplog, part):
    bots_first = ["greedy", "greedy", PERSON]
    [ada], [ben] = [await lesson.table("survival", bots_first, names=[name]) for name in ("Ada", "Ben")]
    setattr(lesson.hall.tables[1].running.dealer, part, lambda *_, **__: 1 / 0)
    for _ in range(2):
        await lesson.settle(2)
    [record] = caplog.records
    assert record.exc_info[0] is ZeroDivisionError
    caplog.clear()
    assert ben.snapshot["moves"] == 2
    assert ada.place is None and "closed by a fault" in ada.refusals[0]
    assert "Table 1 was closed" in lesson.channel.keeper.problems[0]
    assert all(player.is_playing for player in await lesson.restart(ada, ben))


async def test_the_teachers_page_is_redrawn_only_for_a_change(lesson):
    ada, *_ = await lesson.table("survival")
    revision = lesson.room.revision
    await lesson.refusal(ada, "look")
    assert lesson.room.revision == revision
    await lesson.refusal(ada, "move", **ada.move_message("roll"))
    assert lesson.room.revision > revision
