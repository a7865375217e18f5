"""The two files of a network: the relay's on the laptop, and a node's key on its device."""

from contextlib import suppress
from typing import Any

from blockplay.base.errors import BadInput, CannotSave, NewerFormat
from blockplay.base.fields import Fields
from blockplay.base.language import _
from blockplay.base.places import Workspace
from blockplay.base.reading import read_json
from blockplay.base.writing import keep_aside, write_json
from blockplay.chain.keys import KeyPair
from blockplay.network.members import Entry, Member
from blockplay.network.messages import CODEC, MOST_VALUE, item_from, shaped
from blockplay.network.relay import DELAYS, Relay
from blockplay.network.rules import Rules

FORMAT = 1
KEY_FILE = "node-key.json"
"""A class's laptop takes no file of this name, so the secret never leaves its device."""
_MOST_ENTRIES = 10**6


def own_keys(workspace: Workspace) -> KeyPair:
    """Made when first wanted. With a lost key go its coins, as in Bitcoin."""
    path = workspace.saved_work / KEY_FILE
    try:
        fields = Fields(read_json(path), str(path), ["format", "secret"], version=FORMAT)
        return KeyPair(int(shaped(fields, "secret"), 16))
    except NewerFormat:  # The file is left for the blockplay that wrote it.
        return KeyPair.new()
    except BadInput:
        keys = KeyPair.new()
    with suppress(CannotSave):  # The page says by itself that nothing is being saved.
        if path.exists():
            keep_aside(path)
        write_json(path, {"format": FORMAT, "secret": f"{keys.secret:064x}"})
    return keys


def relay_to_data(relay: Relay) -> dict[str, Any]:
    """The secret team is left out, so a restart ends it."""
    members = [
        {"key": each.key, "owner": each.owner, "name": each.name, "side": each.side}
        for each in relay.members.values()
    ]
    standing = {"seconds": int(relay.now), "delay": relay.delay, "is_split": relay.is_split}
    passed_on = {"rules": CODEC.write(relay.rules), "log": CODEC.write(relay.log.values())}
    apart = [{"block": name, "side": side} for name, side in relay.apart.items()]
    return {"format": FORMAT, **standing, "members": members, "apart": apart, **passed_on}


def restore(relay: Relay, data: object, where: str) -> None:
    """If the data is refused, the relay is as it was."""
    keys = ["format", "seconds", "delay", "is_split", "members", "apart", "rules", "log"]
    fields = Fields(data, where, keys, version=FORMAT)

    def tables(key: str) -> list[Fields]:
        return [Fields(each, f'{where}, "{key}"', None) for each in fields.items(key, _MOST_ENTRIES)]

    members = [
        Member(shaped(each, "key"), each.text("owner"), each.text("name"), _side(each))
        for each in tables("members")
    ]
    log = [
        Entry(item_from(each.raw("item"), where), shaped(each, "sender"), _side(each))
        for each in tables("log")
    ]
    apart = {shaped(each, "block"): each.whole("side", 0, 1) for each in tables("apart")}
    rules = _rules(fields.table("rules", Rules._fields)) if "rules" in fields else None
    delay, is_split = fields.whole("delay", 0, DELAYS[-1]), fields.flag("is_split")
    seconds = fields.whole("seconds", 0, MOST_VALUE)
    sides = {member.side for member in members} | {entry.side for entry in log}
    if sides - {None} and not is_split:
        fields.refuse(_('something has a "side", though the room is not split.'))
    relay.members = {each.key: each for each in members}
    relay.begin(rules, seconds, log)
    relay.delay, relay.is_split = delay, is_split
    relay.apart.update(apart)


def _side(fields: Fields) -> int | None:
    return fields.whole("side", 0, 1) if "side" in fields else None


def _rules(fields: Fields) -> Rules:
    halvings = tuple(each.whole("halvings", 1, MOST_VALUE) for each in _one_by_one(fields, "halvings"))
    founders = tuple(shaped(each, "founders") for each in _one_by_one(fields, "founders"))
    return Rules(fields.text("name"), founders, halvings, fields.whole("first_difficulty", 1, MOST_VALUE))


def _one_by_one(fields: Fields, key: str) -> list[Fields]:
    """So that each entry of a list can be checked as a value is."""
    return [Fields({key: each}, fields.where, None) for each in fields.items(key, _MOST_ENTRIES)]
