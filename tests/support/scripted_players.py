"""Pupils at the tables of a class, with no screen. They know only what the laptop tells them."""

import json
from random import Random

from blockplay.games import GAMES
from blockplay.play.class_messages import CHANNEL
from blockplay.play.seating import PERSON
from support.scripted_pupils import Device


class Player:
    """`sight` is the newest that has come, as plain data. A subclass has `say`."""

    sight = None

    @property
    def place(self):
        return self.sight and self.sight["place"]

    @property
    def snapshot(self):
        return self.place and self.place["snapshot"]

    @property
    def chairs(self):
        return self.place["notice"]["chairs"]

    @property
    def is_playing(self):
        return bool(self.snapshot) and not self.snapshot["outcome"]

    @property
    def is_asked(self):
        return self.is_playing and self.place["seat"] in self.snapshot["waits_for"]

    def open_table(self, game, seats, rules=None, options=None):
        """`seats` may be a number of people."""
        seats = [PERSON] * seats if isinstance(seats, int) else seats
        self.say("open", game=game, seats=seats, rules=rules or {}, options=options or {})

    def move_message(self, move):
        table, seat, revision = self.place["notice"]["number"], self.place["seat"], self.snapshot["revision"]
        return {"table": table, "seat": seat, "move": move, "revision": revision}

    def move(self, move, **instead):
        self.say("move", **self.move_message(move) | instead)

    def some_move(self, chance=None):
        """A legal one. It lays a card more often than not, so that a game comes to an end."""
        chance, scene = chance or Random(0), self.snapshot["scene"]
        if "view" in scene:
            moves = scene["view"]["moves"]
            lively = [move for move in moves if not move.startswith(("exchange", "end"))]
            verb = chance.choice(lively or moves).split()[0]
            return chance.choice([move for move in moves if move.split()[0] == verb])
        match scene["state"]["phase"]:
            case "BUY":
                return chance.choice(["buy", "decline"])
            case "WRITE":
                return f"block {chance.choice(scene['choices'])}"
            case "CHECK":
                return chance.choice(["accept", f"challenge {chance.choice(scene['choices'])}"])
        return f"roll {chance.randint(1, 6)}" if self.snapshot["options"]["own_dice"] else "roll"


class PlayerInProcess(Player):
    """On a tab of a `ClassInProcess`."""

    def __init__(self, tab):
        self.tab, self.pupil, self.refusals = tab, tab.pupil, []
        tab.line.listen(CHANNEL, self)

    def say(self, kind, **fields):
        self.tab.line.tell(CHANNEL, {"kind": kind, **fields})

    def on_open(self):
        self.say("look")

    def on_message(self, message):
        self.sight = message
        self.refusals += filter(None, [message["refusal"]])

    def on_drop(self):
        self.sight = None


class PlayerOnDevice(Player, Device):
    """Over a real socket. `received` has every message of the laptop's, just as it came."""

    def __init__(self, pupils_address, source=None):
        super().__init__(pupils_address, source)
        self.received = []

    def say(self, kind, **fields):
        self.send("tell", channel=CHANNEL, message={"kind": kind, **fields})

    def take(self, text):
        self.received.append(text)
        if (message := super().take(text))["kind"] == "told":
            self.sight = message["message"]
        return message

    async def here(self, address=None, idle=0):
        """At their game's screen, unless they say."""
        own = f"play-{self.place['notice']['game']}" if self.place else ""
        await super().here(own if address is None else address, idle)

    async def told(self):
        await self.hear("told")
        return self.sight

    async def look(self):
        self.say("look")
        return await self.told()


async def sit_down(players, game, seats=None, **choices):
    """`players` are on devices. The first opens a table, and all have been told when its game has begun."""
    first, *others = players
    first.open_table(game, seats or len(players), **choices)
    while not first.place or (first.snapshot and first.snapshot["outcome"]):
        await first.told()
    for player in others:
        player.say("sit", table=first.place["notice"]["number"])
        while not player.place or (player.snapshot and player.snapshot["outcome"]):
            await player.told()
    for player in players:
        while not player.snapshot:
            await player.told()


def saved_games(class_folder, pupil):
    """As they lie in that pupil's work on the laptop."""
    games = sorted(class_folder.glob(f"pupils/{pupil}/my-work/games/*"))
    return [json.loads(path.read_text(encoding="utf-8")) for path in games]


def some_rules(game, chance):
    """Any house rules under which a game is short."""
    most = {"target": 14, "max_rounds": 8, "failed_exit_cost": 5}
    return {
        rule.name: chance.random() < 0.5 if rule.is_switch else chance.randint(rule.least, most[rule.name])
        for rule in GAMES[game].house_rules
    }
