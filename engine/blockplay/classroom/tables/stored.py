"""A table whose game has begun, as JSON data and back. It holds the seed, so it never leaves the laptop."""

from typing import Any

from blockplay.base.fields import Fields
from blockplay.base.language import _
from blockplay.classroom.tables.table import Plan, Player, Table, plan_in
from blockplay.games import GAMES
from blockplay.play.save_format import match_from_data, match_to_data
from blockplay.play.seating import PERSON

FORMAT = 1


def table_to_data(table: Table) -> dict[str, Any]:
    players = [
        {"seat": seat + 1, "pupil": player.pupil, "has_left": player.has_left}
        for seat, player in table.players.items()
    ]
    game = match_to_data(table.running.match)
    return {"format": FORMAT, "number": table.number, "players": players, "game": game}


def table_from_data(data: object, where: str, save_name: str) -> Table:
    fields = Fields(data, where, ["format", "number", "players", "game"], version=FORMAT)
    match = match_from_data(fields.raw("game"), f'{where}, "game"', GAMES)
    chosen = {**match.table, "game": match.game.name, "rules": match.rules}
    with fields.blame():
        plan = plan_in(Fields(chosen, where, Plan._fields))
    table = Table(fields.whole("number", 1, 10**6), plan, match.equipment)
    table.save_name = save_name
    for entry in fields.items("players", len(match.players)):
        player = Fields(entry, f'{where}, "players"', ["seat", "pupil", "has_left"])
        seat = player.whole("seat", 1, len(match.players)) - 1
        table.players[seat] = Player(player.text("pupil"), match.players[seat], player.flag("has_left"))
    if table.players.keys() != {seat for seat, kind in enumerate(plan.seats) if kind == PERSON}:
        fields.refuse(_('"players" should have one entry for each seat that is a person\'s.'))
    if len(table.seats) < sum(not player.has_left for player in table.players.values()):
        fields.refuse(_('"players" has one pupil in two seats.'))
    if len(plan.seats) != len(match.players):
        fields.refuse(_('"seats" should have one entry for each player.'))
    table.run(match)
    return table
