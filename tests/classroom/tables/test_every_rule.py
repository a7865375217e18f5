"""With any rules, options and seats, and any mishap, a game ends and its save replays."""

import shutil
from random import Random

import pytest

from blockplay.dominoes.cards import CHARACTERS
from blockplay.games import GAMES
from blockplay.play.save_format import match_from_data
from blockplay.play.seating import PERSON
from blockplay.survival.dealer import SLIP_RATES
from blockplay.survival.scene import LEVELS
from support.scripted_players import some_rules

SEEDS = [3, 4, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(5, 11))]


def some_options(game, chance):
    if game == "dominoes":
        names = chance.sample([character.name for character in CHARACTERS], len(CHARACTERS))
        return {"characters": {str(seat): name for seat, name in enumerate(names, 1)}}
    switches = {name: chance.random() < 0.5 for name in ("own_dice", "early_slip")}
    return switches | {"level": chance.choice(list(LEVELS)), "slips": chance.choice(list(SLIP_RATES))}


def some_seats(game, chance):
    kinds = [*GAMES[game].bots, *[PERSON] * 3]
    seats = [PERSON, *chance.choices(kinds, k=chance.choice(GAMES[game].player_counts) - 1)]
    return chance.sample(seats, len(seats))


async def mishap(lesson, players, chance):
    player = chance.choice(players)
    match chance.choice(["line", "line", "line", "stand-in", "stand-in", "pause", "restart", "leave"]):
        case "line" if player.tab.line.is_up:
            player.tab.drop()
        case "line":
            player.tab.connect()
        case "stand-in":
            for seat in range(6):
                player.say("stand-in", seat=seat)
        case "pause":
            lesson.room.pause(True)
            await lesson.settle(30)
            lesson.room.pause(False)
        case "restart":
            players[:] = await lesson.restart(*players)
        case "leave" if len(players) > 1 and player.tab.line.is_up and chance.random() < 0.3:
            player.say("leave")
            players.remove(player)
    await lesson.settle()


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", GAMES)
async def test_every_game_ends_and_its_save_replays(lesson, class_folder, fixtures, name, seed):
    game, chance = GAMES[name], Random(seed)
    equipment = game.equipment.standard()
    if seed % 2:
        shutil.copy(fixtures / game.equipment.file_name, class_folder)
        equipment = game.equipment.of_class(lesson.laptop.workspace)
        assert equipment != game.equipment.standard()
    rules, options, seats = some_rules(name, chance), some_options(name, chance), some_seats(name, chance)
    everyone = await lesson.table(name, seats, rules=rules, options=options)
    (class_folder / game.equipment.file_name).unlink(missing_ok=True)  # A game keeps what it began with.
    players, refusals = list(everyone), set()
    for _ in range(5000):
        if not (table := lesson.hall.table_of(players[0].pupil.id)).is_in_play:
            break
        await (mishap(lesson, players, chance) if chance.random() < 0.15 else lesson.step(players, chance))
        refusals |= {refusal for player in players for refusal in player.refusals}

    [save] = lesson.games_of(everyone[0])
    assert all(lesson.games_of(player) == [save] for player in everyone)
    match = match_from_data(save, "The save", GAMES)
    assert match.state == table.running.match.state and match.outcome and "call" not in save["moves"]
    assert match.rules == rules | ({"always_ask": True} if name == "dominoes" else {})
    assert (match.equipment, match.table) == (equipment, {"seats": seats, "options": options})
    assert all(
        refusal.startswith(("That player is here", "That is what the block says")) for refusal in refusals
    )
