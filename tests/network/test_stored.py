"""The relay's file, and a node's key."""

import json
from random import Random

import pytest

from blockplay.base.errors import BadFile, NewerFormat
from blockplay.base.reading import read_json
from blockplay.network.node import Node
from blockplay.network.relay import Relay
from blockplay.network.stored import KEY_FILE, own_keys, relay_to_data, restore
from support.scripted_pupils import FakeClock
from support.small_networks import SmallNetwork


@pytest.fixture(scope="module")
def text():
    network = SmallNetwork()
    ada, ben, *_ = network.peers
    ada.pay(ben.key, 5, fee=1)
    network.mine(ada)
    network.relay.split()
    network.mine(ben)
    network.relay.hold_halving()
    network.relay.set_delay(3)
    return json.dumps(relay_to_data(network.relay))


@pytest.fixture
def relay():
    return Relay(FakeClock(), Random(1))


def test_a_relay_comes_back_as_it_was(text, relay):
    restore(relay, json.loads(text), "network.json")
    assert relay_to_data(relay) == json.loads(text)
    assert (relay.now, relay.delay, relay.is_split, relay.rules[2:]) == (40, 3, True, ((4,), 20))
    assert [entry.side for entry in relay.log.values()] == [None, None, 1]


def test_a_file_of_format_1_still_holds_a_valid_chain(fixtures, relay):
    restore(relay, read_json(fixtures / "network.json"), "network.json")
    node = Node(relay.rules)
    for entry in relay.log.values():
        node.hear(entry.item)
    assert [len(block.payments) for block in node.chain] == [0, 1, 0]


def test_it_knows_each_sides_blocks_even_after_they_have_joined(text, relay):
    restore(relay, json.loads(text), "network.json")
    relay.rejoin()
    restore(relay, relay_to_data(relay), "network.json")
    assert [side for _, side in relay.overview().census.apart] == [1]


def places_in(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from places_in(value)


@pytest.mark.parametrize("wrong", [-1, 1.5, [[]], {"a": 1}])
def test_a_wrong_value_anywhere_is_refused_and_changes_nothing(text, relay, wrong):
    data, empty = json.loads(text), relay_to_data(relay)
    for holder, key in list(places_in(data)):
        holder[key], right = wrong, holder[key]
        with pytest.raises(BadFile, match=r"^network\.json"):
            restore(relay, data, "network.json")
        holder[key] = right
    assert relay_to_data(relay) == empty


def test_sides_without_a_split_and_a_newer_format_are_refused(text, relay):
    with pytest.raises(BadFile, match="not split"):
        restore(relay, json.loads(text) | {"is_split": False}, "network.json")
    with pytest.raises(NewerFormat):
        restore(relay, {"format": 2, "unheard_of": 1}, "network.json")


def test_a_device_keeps_its_key(workspace):
    assert own_keys(workspace).secret == own_keys(workspace).secret


@pytest.mark.parametrize("damaged", ["", '{"format": 1, "sec', json.dumps({"format": 1, "secret": "0" * 64})])
def test_a_damaged_key_is_put_aside_for_a_new_one(workspace, damaged):
    own_keys(workspace)
    (workspace.saved_work / KEY_FILE).write_text(damaged)
    assert own_keys(workspace).secret == own_keys(workspace).secret
    assert (workspace.saved_work / f"{KEY_FILE}.damaged").read_text() == damaged


def test_a_key_of_format_1_opens(workspace):
    own_keys(workspace)
    (workspace.saved_work / KEY_FILE).write_text(json.dumps({"format": 1, "secret": f"{21:064x}"}))
    assert own_keys(workspace).secret == 21


def test_a_newer_key_is_left_alone(workspace):
    first = own_keys(workspace)
    (path := workspace.saved_work / KEY_FILE).write_text('{"format": 2}')
    assert own_keys(workspace).secret != first.secret
    assert path.read_text() == '{"format": 2}'
