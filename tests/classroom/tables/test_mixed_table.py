"""One table, at which each pupil has a language of their own."""

import pytest

from blockplay.base.language_folders import language_called


async def mixed_table(lesson, game):
    [ada], [ben] = await lesson.join("Ada"), await lesson.join("Ben", language=language_called("es"))
    ada.open_table(game, ["person", "person", "greedy"])
    await lesson.settle()
    await lesson.refusal(ben, "sit", table=1)
    return ada, ben


@pytest.mark.parametrize("game", ["dominoes", "survival"])
async def test_each_is_refused_in_their_own_language_and_may_switch_in_their_seat(lesson, game):
    ada, ben = await mixed_table(lesson, game)
    assert await lesson.refusal(ada, "move", **ben.move_message("end")) == "That is not your seat."
    assert await lesson.refusal(ben, "move", **ada.move_message("end")) == "Ese no es tu lugar."

    await lesson.play([ada, ben], until=lambda: ada.snapshot["moves"] > 20)
    before = ada.snapshot
    ada.tab.drop()
    [again] = await lesson.join("Ada", language=language_called("es"))
    assert again.snapshot == before  # It holds no sentence.
    assert await lesson.refusal(again, "move", **ben.move_message("end")) == "Ese no es tu lugar."


async def test_a_fault_is_told_to_each_in_their_own_language(lesson, monkeypatch, caplog):
    ada, ben = await mixed_table(lesson, "dominoes")
    monkeypatch.setattr(lesson.hall.tables[1], "advance", lambda *_: 1 / 0)
    assert "La mesa 1 se cerró" in await lesson.refusal(ben, "look")
    assert "Table 1 was closed" in ada.sight["refusal"]
    assert "Table 1 was closed" in lesson.channel.keeper.problems[0]
    caplog.clear()
