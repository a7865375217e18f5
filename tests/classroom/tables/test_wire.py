"""The tables over a real socket: what leaves the laptop, and what ends a connection."""

import json
import os
import signal
import sys
from contextlib import ExitStack, asynccontextmanager
from itertools import count
from random import Random
from types import SimpleNamespace

import pytest

from blockplay.classroom import limits
from blockplay.classroom.limits import Rate
from blockplay.classroom.tables import table as table_module
from blockplay.classroom.tables.table import Table
from blockplay.dominoes.cards import NYET
from blockplay.dominoes.dealer import DominoesDealer
from blockplay.games import GAMES
from blockplay.play.apart import AuthorityApart
from blockplay.play.match import Match
from blockplay.play.seating import PERSON
from support.scripted_players import PlayerOnDevice, sit_down
from support.scripted_pupils import LOOPBACK, WITH_A_STAND_IN, Dropped, class_command, stand_in_laptop

pytestmark = pytest.mark.slow
NAMES, SEATS = ["Ada", "Ben", "Cleo"], {"dominoes": [PERSON, "greedy", PERSON], "survival": [PERSON] * 3}
RULES = {"dominoes": {"target": 12, "always_ask": True}, "survival": {}}


@pytest.fixture
def a_class(the_extra, runner, tmp_path, monkeypatch):
    """Opens a class whose clock is the test's. Nobody has to wait for their share of time."""
    from blockplay.classroom.serving import listening

    monkeypatch.setattr(os, "fsync", lambda _: None)
    for limit in ("MILLISECONDS_OF_A_PUPIL", "MILLISECONDS_OF_ALL"):
        monkeypatch.setattr(limits, limit, Rate(1e9, 1e9))
    numbers = count()

    @asynccontextmanager
    async def open_class(*names):
        laptop = stand_in_laptop(tmp_path / f"class-{next(numbers)}")
        with listening(laptop, LOOPBACK, 0), ExitStack() as sockets:
            players = [await PlayerOnDevice(laptop.pupils_address).join(name) for name in names]
            for player in players:
                sockets.callback(player.socket.protocol.stream.close)
            yield laptop, players

    return open_class


async def settle(laptop, players, seconds=0):
    """Afterwards the laptop has had all that they sent, and they have had all that it sent."""
    for player in players:
        await player.here()
    await laptop.tables.settled()
    laptop.room.clock.now += seconds
    await laptop.tables.settled()
    for player in players:
        await player.here()


# Two games that differ only in what a seat may not know


def a_game(name, seed):
    """Lively bots play it, and the tests' people and bots then make just these moves."""
    match = Match(GAMES[name], NAMES, seed=seed, rules=RULES[name])
    match.finish(["greedy"] * 3)
    return match


def with_other_secrets(match, seat):
    """Other seats draw other cards, wherever the same moves stay legal and the same cards come to light."""

    def in_the_open(match):
        return [(state.discard, state.chains, state.hands[seat]) for state in match.states]

    def replayed(moves):
        other = Match(match.game, match.players, seed=match.seed + 1, rules=match.rules)
        try:
            for move in moves:
                other.play(move)
        except ValueError:
            return None
        return other

    twin, chance = replayed(match.moves), Random(1)
    draws = [index for index, move in enumerate(match.moves) if move.verb == "mine"]
    for index in draws:
        swapped, later = list(twin.moves), chance.choice(draws)
        swapped[index], swapped[later] = swapped[later], swapped[index]
        cards = [NYET, *chance.sample(twin.states[index].pile.cards(), 1)]
        changed = [[*twin.moves[:index], f"mine {card}", *twin.moves[index + 1 :]] for card in cards]
        for moves in (*changed, swapped):
            if (other := replayed(moves)) and in_the_open(other) == in_the_open(match):
                twin = other
                break
    return twin


async def heard_at(a_class, monkeypatch, script, seat, are_others_hasty):
    """All that a seat and a pupil in the lobby are sent, and when, as `script` is played to its end."""

    def next_move(match, *_):
        return script.moves[len(match.moves)]

    for choice in ("chance_move", "bot_move"):
        monkeypatch.setattr(Match, choice, next_move)
    monkeypatch.setattr(table_module, "unguessable_seed", lambda: script.seed)
    monkeypatch.setattr(table_module, "os", SimpleNamespace(urandom=bytes))  # For the first revision.
    name, heard = script.game.name, []
    people = [each for each, kind in enumerate(SEATS[name]) if kind == PERSON]
    async with a_class(*(NAMES[each] for each in people), "Dev") as (laptop, everyone):
        *players, onlooker = everyone
        await onlooker.look()
        await sit_down(players, name, SEATS[name], rules=RULES[name])
        await settle(laptop, everyone)
        by_seat, authority = dict(zip(people, players, strict=True)), laptop.tables.hall.tables[1].running
        match, listeners = authority.match, (by_seat[seat], onlooker)
        for listener in listeners:
            listener.received.clear()
            await listener.look()
        while not match.outcome:
            coming = [str(move) for move in script.moves[len(match.moves) :]]
            if answerers := authority.answering and authority.dealer.answerers(match.state):
                for each, answer in zip(answerers, coming, strict=False):
                    is_silent = answer == "pass" and each != seat and not are_others_hasty
                    if each in by_seat and by_seat[each].is_asked and not is_silent:
                        by_seat[each].move(answer)
                    if answer == "nyet":
                        break
            elif asked := authority.waits_for():
                by_seat[asked[0]].move("roll" if coming[0].startswith("roll") else coming[0])
            await settle(laptop, everyone, 2)
            for listener in listeners:
                texts = [text for text in listener.received if text != '{"kind": "here"}']
                heard += [(laptop.room.clock.now, listener is onlooker, text) for text in texts]
                listener.received.clear()
    assert match.moves == script.moves
    saves = [each for each in heard if json.loads(each[-1])["kind"] == "file"]
    assert [(when, is_onlooker) for when, is_onlooker, _ in saves] == [(heard[-1][0], False)]
    return [each for each in heard if each not in saves]


async def heard_in_twin_games(a_class, monkeypatch, name, seed, seat):
    game = a_game(name, seed)
    twin = with_other_secrets(game, seat)
    if name == "dominoes":
        asked = [pair for pair in zip(game.states, twin.states, strict=True) if pair[0].announced]
        nyets = [[[NYET in hand for hand in state.hands] for state in pair] for pair in asked]
        assert any(one != other for one, other in nyets)
    with monkeypatch.context() as patches:
        return (
            await heard_at(a_class, patches, game, seat, are_others_hasty=True),
            await heard_at(a_class, patches, twin, seat, are_others_hasty=False),
        )


@pytest.mark.parametrize(
    ("name", "seed", "seat"), [("dominoes", 1, 0), ("dominoes", 17, 2), ("survival", 9, 1)]
)
async def test_what_a_seat_may_not_know_changes_no_byte_and_no_time(a_class, monkeypatch, name, seed, seat):
    one, other = await heard_in_twin_games(a_class, monkeypatch, name, seed, seat)
    assert one == other and len(one) > 30


LEAKS = {
    "hands": (DominoesDealer, "scene", lambda scene, dealer: scene._replace(mover=dealer.match.state.hands)),
    "the seed": (AuthorityApart, "snapshot", lambda sent, authority: sent | {"seed": authority.match.seed}),
    "a message": (Table, "gist", lambda gist, table: (gist, table.authority and table.running.answer_of(2))),
    "a shorter wait": (AuthorityApart, "_take_answer", lambda _, authority: setattr(authority, "_due", 0)),
}


@pytest.mark.parametrize("leak", LEAKS)
async def test_that_test_would_find_a_leak(a_class, monkeypatch, leak):
    owner, name, leaking = LEAKS[leak]
    sound = getattr(owner, name)
    monkeypatch.setattr(
        owner, name, lambda self, *given, **named: leaking(sound(self, *given, **named), self)
    )
    one, other = await heard_in_twin_games(a_class, monkeypatch, "dominoes", 1, 0)
    assert one != other


async def test_a_seed_is_too_large_to_be_found_from_a_hand(lesson):
    await lesson.join(*(f"Pupil {number}" for number in range(20)))
    assert max(table.running.match.seed for table in lesson.deal()) > 2**50


async def test_nothing_that_a_pupil_can_ask_for_reaches_a_game_in_play(a_class):
    async with a_class("Ada", "Ben") as (laptop, players):
        await sit_down(players, "dominoes")
        ada, [file] = players[0], laptop.room.folder.glob(".live/tables/*.json")
        saved, code = file.read_text(), laptop.room.register.code
        path, answers = f".live/tables/{file.name}", []
        for start in ("", "files/", "files/../", "files/..%2f", f"{code}/", f"{code}/../"):
            response = await ada.fetch(f"/{start}{path}")
            assert response.code == 404
            answers.append(response.body.decode())
        for guess in (path, f"../../../{path}", f"games/../../../../{path}", str(file), f"games/{file.name}"):
            ada.send("hello", marks={guess: "0"})
            await ada.hear("ready")
            await ada.save(guess, None)
        assert str(json.loads(saved)["game"]["seed"]) not in "".join(answers + ada.received)
        assert file.read_text() == saved


# What ends a connection


@pytest.mark.parametrize(
    "told",
    [
        {"channel": "chat", "message": {"kind": "look"}},
        {"message": {"kind": "look"}},
        {"channel": "tables", "message": "look"},
        {"channel": "tables", "message": {}},
        {"channel": "tables", "message": {"kind": "undo"}},
        {"channel": "tables", "message": {"kind": "sit", "table": "1"}},
        {
            "channel": "tables",
            "message": {"kind": "move", "table": 1, "seat": -1, "move": "end", "revision": 0},
        },
        {"channel": "tables", "message": {"kind": "open", "game": "chess", "seats": [PERSON] * 2}},
    ],
)
async def test_an_ill_shaped_message_ends_only_its_senders_connection(a_class, monkeypatch, told):
    monkeypatch.setattr("blockplay.classroom.pupils_socket.SECONDS_TO_HEAR_A_REFUSAL", 0)
    async with a_class("Ada", "Ben") as (laptop, (ada, ben)):
        await sit_down([ada, ben], "dominoes")
        ben.send("tell", **told)
        await ben.hear("ended")
        with pytest.raises(Dropped):
            await ben.hear("told")
        ada.move("end")
        await settle(laptop, [ada])
        assert not ada.sight["refusal"] and [chair["is_away"] for chair in ada.chairs] == [False, True]


async def test_nothing_that_a_pupil_can_type_into_a_block_ends_their_connection(a_class):
    async with a_class(*NAMES) as (laptop, players):
        await sit_down(players, "survival", options={"level": "type"})
        while True:
            writer = next(player for player in players if player.is_asked)
            if writer.snapshot["scene"]["state"]["phase"] == "WRITE":
                break
            writer.move(writer.some_move())
            await settle(laptop, players)
        for typed in ("", "x" * 2000, "😀" * 2001, "1" * 100_000, "\ud83d", "\0", "P_T_" * 3, "²P_0T_٣" * 3):
            writer.move(f"block {typed}")
            assert 0 < len((await writer.told())["refusal"]) < 200
        writer.move(writer.some_move())
        assert (await writer.told())["place"]["snapshot"]["scene"]["state"]["phase"] == "CHECK"


async def test_a_tab_that_leaves_the_channel_is_away_and_is_told_nothing(a_class):
    async with a_class("Ada", "Ben") as (laptop, (ada, ben)):
        await sit_down([ada, ben], "dominoes")
        ben.send("tell", channel="tables", message=None)
        await settle(laptop, [ada, ben])
        before = ben.sight
        ada.move("end")
        await settle(laptop, [ada, ben])
        assert ada.chairs[1]["is_away"] and ben.sight is before


async def test_a_tab_that_shows_another_screen_is_away_and_is_called_back(a_class):
    async with a_class(*NAMES[:2]) as (laptop, (ada, ben)):
        await sit_down([ada, ben], "dominoes")
        await settle(laptop, [ada, ben])
        await ben.here("")
        laptop.tables.tick()
        assert (await ben.hear("missed"))["address"] == "play-dominoes"
        assert laptop.tables.hall.tables[1].notice().chairs[1].is_away


async def test_a_pupil_who_floods_the_channel_is_cut_off_and_the_others_play_on(a_class, monkeypatch):
    monkeypatch.setattr("blockplay.classroom.pupils_socket.SECONDS_TO_HEAR_A_REFUSAL", 0)
    async with a_class(*NAMES) as (laptop, (ada, ben, cleo)):
        await sit_down([ada, ben], "dominoes")
        await settle(laptop, [ada, ben])
        ben.received.clear()
        for _ in range(int(limits.MESSAGES.at_once) // 2):
            cleo.open_table("dominoes", [PERSON, *["planner"] * 5])
            cleo.say("leave")
        ada.move("end")
        assert "too fast" in (await cleo.hear("ended"))["reason"]
        await settle(laptop, [ada, ben])
        assert [json.loads(text)["kind"] for text in ben.received] == ["told", "here", "here"]


async def test_a_game_outlives_the_command_and_ctrl_c_saves_what_is_not_yet_saved(
    a_class, tmp_path, monkeypatch
):
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(filter(None, sys.path)))
    folder, program = tmp_path / "class", ["-c", WITH_A_STAND_IN]
    with class_command(folder, "--port", "0", program=program) as command:
        (in_the_way := folder / ".live").touch()
        ada = await PlayerOnDevice(command.pupils_address).join("Ada")
        await sit_down([ada], "dominoes", [PERSON, "planner"])
        assert ada.place["is_unsaved"]
        in_the_way.unlink()
        command.send_signal(signal.SIGINT)
        assert (command.communicate(timeout=30)[1], command.returncode) == ("", 0)
    for _ in range(2):  # Leaving `class_command` kills it.
        with class_command(folder, "--port", "0", program=program) as command:
            ada.aim_at(command.pupils_address)
            scene = ada.snapshot["scene"]
            await ada.connect()
            assert (await ada.look())["place"]["snapshot"]["scene"] == scene
            ada.move(next(move for move in scene["view"]["moves"] if move.startswith("exchange")))
            assert (await ada.told())["place"]["snapshot"]["scene"] != scene
    ada.socket.protocol.stream.close()
