import pytest

from blockplay.base.errors import BadInput
from blockplay.classroom import limits
from blockplay.classroom.door import KNOCK_LASTS_SECONDS, Door
from blockplay.classroom.limits import Allowance, Rate
from blockplay.course.report.class_list import ClassList, Listed


@pytest.fixture
def door(room):
    return Door(room)


def test_an_allowance_comes_back_with_time_and_is_never_hoarded(clock):
    allowance = Allowance(Rate(at_once=3, each_second=2), clock)
    clock.now += 1000
    allowance.spend(2)
    assert allowance.seconds_to_wait() == 0
    allowance.spend(4)
    assert allowance.seconds_to_wait() == 2
    clock.now += 2
    assert allowance.seconds_to_wait() == 0


def test_a_pupil_gets_the_lists_spelling_and_a_closed_door_hides_the_rest(door, room):
    room.keep(class_list=ClassList((), (Listed("Zoë King", ()), Listed("Ben Okafor", ()))))
    assert (door.names_like("Ben"), door.names_like("ben okafor")) == (["Ben Okafor"], [])
    assert door.join("zoe king", "a").name == "Zoë King"
    assert door.names() == ["Ben Okafor", "Zoë King"]
    room.keep(is_open=False)
    assert door.names() == ["Zoë King"]
    with pytest.raises(BadInput, match="door is closed"):
        door.join("Ben Okafor", "a")


def test_one_address_makes_only_so_many_pupils(door, clock, monkeypatch):
    monkeypatch.setattr(limits, "NEW_PUPILS", Rate(1, 1 / 32))
    door.join("Ada", "a")
    with pytest.raises(BadInput, match="Too many pupils have joined from this device"):
        door.join("Ben", "a")
    door.join("Ben", "b")
    clock.now += 32
    door.join("Cy", "a")


def test_after_five_wrong_keys_even_the_right_one_must_wait(door, room, clock):
    ada, ben = room.add("Ada"), room.add("Ben")
    for _ in range(5):
        with pytest.raises(BadInput, match="not the key"):
            door.check_key(ada, "wrong")
    with pytest.raises(BadInput, match="Wait 2 minutes"):
        door.check_key(ada, room.entry(ada).key)
    door.check_key(ben, room.entry(ben).key)
    clock.now += 121
    door.check_key(ada, room.entry(ada).key)


@pytest.mark.parametrize("ending", ["turned away", "silent", "removed"])
def test_a_knock_can_end_unanswered(door, room, clock, ending):
    ticket = door.knock(ada := room.add("Ada"))
    for _ in range(2):
        clock.now += KNOCK_LASTS_SECONDS - 1
        knock = door.answer_to(ticket)
        assert door.waiting == [knock]
    if ending == "turned away":
        door.turn_away(knock)
    elif ending == "removed":
        room.remove(ada)
    else:
        clock.now += KNOCK_LASTS_SECONDS
    with pytest.raises(BadInput, match="not been let in"):
        door.answer_to(ticket)


def test_knocks_are_few_and_can_be_told_apart(door, room, monkeypatch):
    monkeypatch.setattr(limits, "KNOCKS", Rate(3, 1))
    ada, ben = room.add("Ada"), room.add("Ben")
    for _ in range(3):
        door.knock(ada, "a")
    assert len({knock.number for knock in door.waiting}) == 3
    with pytest.raises(BadInput, match="Other devices are waiting"):
        door.knock(ada, "b")
    with pytest.raises(BadInput, match="asked too often"):
        door.knock(ben, "a")
    door.knock(ben, "b")
