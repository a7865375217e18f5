import pytest

from blockplay.site.kernel.pupils import names_in
from blockplay.site.kernel.who import WhoIsHere
from support.carrying import Page, upload
from support.driving import field, fill, labels, markup, press, shown


@pytest.fixture
def root(tmp_path):
    (tmp_path / "pupils" / "first").mkdir(parents=True)
    return tmp_path / "pupils"


@pytest.fixture
def chosen():
    return []


@pytest.fixture
def screen(root, chosen):
    return lambda name="": WhoIsHere(Page(root / "first", name).workspace, chosen.append)


def test_a_newcomer_gives_a_name_and_that_is_no_hand_in(screen, root, chosen):
    who = screen()
    assert "<h1>What is your name?</h1>" in markup(who)
    assert "browsers can forget" in shown(who)
    press(who, "That’s me")
    assert "Type your name" in shown(who)
    fill(who, "Your name", " <Ada> ", enter=True)
    assert shown(who).startswith("Hello, <Ada>!")
    assert names_in(root) == {"first": "<Ada>"}
    assert not (root / "first" / "hand-in").exists()
    press(who, "Let’s go")
    assert chosen == ["first"]


def test_everyone_else_who_has_work_here_is_a_button(screen, root, chosen):
    Page(root / "z", "ben"), Page(root / "b", "Cleo"), Page(root / "c").answer("one")
    (root / "empty").mkdir()
    who = screen("Ada")
    assert labels(who)[2:] == ["ben", "Cleo", "No name yet", "+ Someone new"]
    press(who, "Cleo")
    assert chosen == ["b"]


def test_someone_new_gets_work_of_their_own(screen, root, chosen):
    who = screen("Ada")
    press(who, "Someone new")
    assert "Save my file" not in shown(who)
    fill(who, "Your name", "Ben", enter=True)
    assert names_in(root) == {"first": "Ada", chosen[0]: "Ben"}


@pytest.mark.parametrize(("typed", "pupil"), [("zoe", "z"), ("ADA", "first")])
def test_a_name_that_is_here_already_leads_to_that_pupil_after_asking(screen, root, chosen, typed, pupil):
    Page(root / "z", "Zoé")
    who = screen("Ada")
    press(who, "Someone new")
    fill(who, "Your name", typed, enter=True)
    press(who, "No, that is someone else")
    assert "Add your last name" in shown(who) and chosen == []
    press(who, "That’s me")
    press(who, "Yes, open my work")
    assert (chosen, len(names_in(root))) == ([pupil], 2)
    assert shown(who).startswith("Hello, Ada!")


def test_a_slip_is_put_right_but_another_name_is_asked_about(screen, root, chosen):
    who = screen("Marai")
    press(who, "Fix my name")
    assert field(who).value == "Marai"
    fill(who, "Your name", "Maria", enter=True)
    press(who, "Fix my name")
    fill(who, "Your name", "Ben", enter=True)
    assert "Are you Maria?" in shown(who)
    press(who, "No, I am someone new")
    assert names_in(root) == {"first": "Maria", chosen[0]: "Ben"}


@pytest.mark.parametrize(("name", "is_here"), [("Eve", False), ("Eve", True), ("Ben Smith", True)])
def test_another_pupils_file_opens_as_that_pupil(screen, root, chosen, tmp_path, name, is_here):
    elsewhere = Page(tmp_path / "elsewhere", name)
    elsewhere.answer("one")
    if is_here:
        Page(root / "other", name)
    who = screen("Ben")
    upload(who, elsewhere.file())
    press(who, f"Open it as {name}")
    assert names_in(root) == {"first": "Ben", chosen[0]: name}
    assert Page(root / chosen[0]).progress.work.started
    assert not Page(root / "first").progress.work.started


def test_a_file_with_no_name_opens_apart_from_all_other_work(screen, root, chosen, tmp_path):
    elsewhere = Page(tmp_path / "elsewhere")
    elsewhere.answer("one")
    Page(root / "nameless").answer("two")
    who = screen("Ben")
    upload(who, elsewhere.file())
    press(who, "Open it as someone new")
    assert chosen[0] not in ("first", "nameless")
    assert Page(root / chosen[0]).contents() == elsewhere.contents()
