"""The two files of a network: the relay's on the laptop, and a node's key on its device."""

from contextlib import suppress
from typing import Any

from blockplay.base.errors import BadInput, CannotSave, NewerFormat
from blockplay.base.fields import Fields
from blockplay.base.places import Workspace
from blockplay.base.reading import read_json
from blockplay.base.writing import write_json
from blockplay.chain.keys import KeyPair
from blockplay.network.messages import CODEC, MOST_VALUE, item_from, shaped
from blockplay.network.relay import DELAYS, Entry, Member, Relay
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
    except NewerFormat:
        return KeyPair.new()
    except BadInput:
        keys = KeyPair.new()
    with suppress(CannotSave):  # The page says by itself that nothing is being saved.
        write_json(path, {"format": FORMAT, "secret": f"{keys.secret:064x}"})
    return keys


def relay_to_data(relay: Relay) -> dict[str, Any]:
    """The secret team is left out."""
    members = [
        {"key": each.key, "owner": each.owner, "name": each.name, "side": each.side}
        for each in relay.members.values()
    ]
    standing = {"seconds": int(relay.now), "delay": relay.delay, "is_split": relay.is_split}
    passed_on = {"rules": CODEC.write(relay.rules), "log": CODEC.write(relay.log.values())}
    return {"format": FORMAT, **standing, "members": members, **passed_on}


def restore(relay: Relay, data: object, where: str) -> None:
    """If the data is refused, the relay is as it was."""
    keys = ["format", "seconds", "delay", "is_split", "members", "rules", "log"]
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
    rules = _rules(fields.table("rules", Rules._fields)) if "rules" in fields else None
    delay, is_split = fields.whole("delay", 0, DELAYS[-1]), fields.flag("is_split")
    relay.begin(rules, fields.whole("seconds", 0, MOST_VALUE), log)
    relay.members, relay.delay, relay.is_split = {each.key: each for each in members}, delay, is_split


def _side(fields: Fields) -> int | None:
    return fields.whole("side", 0, 1) if "side" in fields else None


def _rules(fields: Fields) -> Rules:
    heights = [
        Fields({"halvings": each}, fields.where, None) for each in fields.items("halvings", _MOST_ENTRIES)
    ]
    halvings = tuple(each.whole("halvings", 1, MOST_VALUE) for each in heights)
    founders = tuple(fields.texts("founders", _MOST_ENTRIES))
    return Rules(fields.text("name"), founders, halvings, fields.whole("first_difficulty", 1, MOST_VALUE))
