"""The teacher's Tables view: dealing, the cards, stand-ins and the bell."""

import json

import pytest

from blockplay.base.fields import Fields
from blockplay.base.language import ENGLISH
from blockplay.classroom.tables.channel import TablesChannel
from blockplay.course.report.walking import LIVE_FOLDER
from blockplay.games import GAMES
from blockplay.survival.example import LESSON_RULES
from blockplay.tables.dominoes.setup import LENGTHS
from blockplay.topics.catalogue import notebooks
from support.teachers_page import text

pytestmark = pytest.mark.slow


class Tab:
    """Keeps the last call that it was sent."""

    call = showing = None
    language = ENGLISH

    def send(self, kind, **fields):
        if kind == "class":
            self.call = fields["call"]


def join(page, *names):
    pupils = [page.join(name, is_online=False) for name in names]
    for pupil in pupils:
        pupil.tabs.add(Tab())
        pupil.last_active = page.now
    return pupils


def calls(*pupils):
    return [tab.call and tab.call["address"] for pupil in pupils for tab in pupil.tabs]


def say(page, pupil, kind, **fields):
    async def take():
        [tab] = pupil.tabs
        page.laptop.tables.take(pupil, tab, Fields({"kind": kind, **fields}, "A message", None))

    page.run(take())


def shown(page, path="tables"):
    page.run(page.laptop.tables.settled())
    return page.view(path)


def deal(page, game):
    return page.press(shown(page).find(f".//main/div/div/form/input[@value='{game}']/.."), "Deal").text


def rows(page, number=1):
    return [text(row) for row in shown(page).by_id(f"table-{number}").find("ul")]


def plans(page):
    return [table.plan for table in page.laptop.tables.hall.tables.values()]


def test_one_press_deals_those_who_are_connected_and_brings_them_to_the_game(page):
    pupils = join(page, "Ada", "Ben", "Cleo", "Dev")
    page.join("Eli", is_online=False)
    assert "At no table: Ada, Ben, Cleo and Dev." in shown(page)
    assert deal(page, "dominoes") == "You have dealt 4 pupils into 2 tables."
    assert [plan.seats for plan in plans(page)] == [("person", "person", "greedy")] * 2
    assert plans(page)[0].rules["target"] == LENGTHS["Short game"]
    assert calls(*pupils) == ["play-dominoes"] * 4
    assert "play-dominoes" in [each.name for each in notebooks()]
    view = shown(page)
    assert "Everyone who is connected is at a table." in view
    assert "Eli" not in view


def test_a_second_press_changes_nothing(page):
    [ada], hall = join(page, "Ada"), page.laptop.tables.hall
    deal(page, "survival")
    before = dict(hall.tables), ada.call
    assert plans(page)[0].rules.items() >= LESSON_RULES.items()
    for game in GAMES:
        assert deal(page, game).startswith("Everyone is in a game already.")
    assert (hall.tables, ada.call) == before


def test_whoever_is_in_a_game_is_not_pulled_away_until_everyone_is_called(page):
    ada, ben = join(page, "Ada", "Ben")
    deal(page, "dominoes")
    [cleo] = join(page, "Cleo")
    assert deal(page, "survival") == "You have dealt 1 pupil into 1 table. Ada and Ben stay in their games."
    [dev] = join(page, "Dev")
    page.room.pause(is_paused=True)
    assert calls(ada, ben, cleo, dev) == ["play-dominoes", "play-dominoes", "play-survival", None]
    page.room.bring_to("00-money")
    assert calls(ada, ben, cleo, dev) == ["00-money"] * 4


def test_the_dialog_has_every_house_rule_and_its_own_answers_deal_the_usual_game(page):
    join(page, "Ada")
    for form, game in zip(list(shown(page).by_id("deal-rules").iter("form")), GAMES.values(), strict=True):
        fields = {each.get("name"): each.get("value") for each in form.iter("input")}
        for select in form.iter("select"):
            [fields[select.get("name")]] = (each.get("value") for each in select.findall("option[@selected]"))
        assert {rule.name for rule in game.house_rules} - fields.keys() <= {"always_ask"}
        dealt = []
        for posted in (fields, {"game": game.name}):
            page.post("deal", **posted)
            dealt.append(page.laptop.tables.hall.table_of(page.room.called("Ada").id).plan)
            page.post("end-games")
        assert dealt[0] == dealt[1]


def test_the_teachers_own_rules_reach_the_tables(page):
    join(page, "Ada", "Ben", "Cleo", "Dev")
    page.post("deal", game="dominoes", seats="5", bots="1", target=" 21", nyet_on_nyet="no")
    join(page, "Eli")
    page.post("deal", game="survival", level="type", slips="often", passing_counts="no")
    dominoes, survival = plans(page)
    assert dominoes.seats == (*["person"] * 4, "greedy")
    assert (dominoes.rules["target"], dominoes.rules["nyet_on_nyet"]) == (21, False)
    assert survival.options == {"level": "type", "own_dice": False, "slips": "often", "early_slip": True}
    assert not survival.rules["passing_counts"]


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"target": "ten"}, '"Stack that wins" should be a whole number from 1 to 200, not "ten".'),
        ({"target": "9" * 5000}, "from 1 to 200"),
        ({"seats": "7"}, '"Seats at each table" should be a whole number from 2 to 6, not "7".'),
        ({"seats": "2", "bots": "2"}, "With 2 seats at a table, bots can have 1 at most."),
        ({"nyet_on_nyet": "1"}, 'should be "no" or "yes", not "1".'),
        ({"game": "chess"}, 'There is no game called "chess".'),
    ],
)
def test_a_bad_choice_is_named_and_deals_nobody(page, fields, words):
    pupils = join(page, "Ada")
    reply = page.post("deal", **{"game": "dominoes"} | fields)
    assert (reply.code, plans(page), calls(*pupils)) == (400, [], [None])
    assert words in reply.text


def test_an_empty_room_is_not_dealt(page):
    assert deal(page, "dominoes") == "No pupil is connected, so there is nobody to deal."


def test_a_card_says_who_is_away_who_has_left_and_for_whom_a_bot_plays(page):
    ada, ben, cleo = join(page, "Ada", "<b>Ben</b>", "Cleo")
    say(page, ada, "open", game="dominoes", seats=["person"] * 3 + ["greedy"], rules={}, options={})
    say(page, ben, "sit", table=1)
    assert rows(page) == ["Ada", "<b>Ben</b>", "A free seat", "Gizmo bot"]
    assert "Waiting for players" in shown(page, "tables?table=1")
    say(page, cleo, "sit", table=1)
    say(page, cleo, "leave")
    page.laptop.tables.leave(*ben.tabs)
    assert rows(page) == ["Ada 0", "<b>Ben</b> away 0", "Cleo left 0", "Gizmo bot 0"]
    assert "can take the seat back" in page.press(shown(page), "Let a bot play for <b>Ben").text
    assert "A bot plays for <b>Ben</b>. Cleo has left." in shown(page, "tables?table=1")
    assert "has only bots now" in page.press(shown(page), "Let a bot play for Ada").text
    assert "On hold" in shown(page).by_id("table-1")
    page.press(shown(page, "tables?table=1"), "Give Ada the seat back")
    assert rows(page)[:2] == ["Ada 0", "<b>Ben</b> bot plays 0"]
    assert page.post("stand-in", pupil=cleo.id, on="no").text == "Cleo is no longer in a game."


def test_at_the_bell_whoever_is_ahead_wins_and_each_game_joins_its_players_work(page):
    join(page, "Ada", "Ben", "Cleo")
    deal(page, "survival")
    match = page.laptop.tables.hall.tables[1].running.match
    while all(player.step is None for player in match.state.players):
        match.play(match.chance_move() if match.to_act == -1 else match.bot_move(match.game.bots["greedy"]))
    [leader] = [name for name, at in zip(match.players, match.state.players, strict=True) if at.step == 0]
    assert "Games in play: 1." in shown(page).by_id("bell")
    assert page.press(shown(page).by_id("bell"), "End all games").text == "You have ended 1 game."
    assert f"{leader} wins!" in shown(page).by_id("table-1")
    assert f"{leader} wins!" in shown(page, "tables?table=1")
    assert len(list(page.room.folder.glob("pupils/*/my-work/games/survival-*.json"))) == 3
    assert page.post("end-games").text == "No game is in play."


def test_a_new_deal_clears_finished_tables_away_even_if_a_player_has_gone(page):
    ada, _ = join(page, "Ada", "Ben")
    deal(page, "survival")
    page.post("end-games")
    ada.tabs.clear()
    deal(page, "dominoes")
    assert [text(card.find("h2")) for card in shown(page).by_id("all-tables")] == ["Table 1 Dominoes"]


def test_previous_and_next_go_round_and_a_table_may_have_gone(page):
    join(page, *(f"Pupil {at}" for at in range(9)))
    assert "9 pupils are at no table" in shown(page)
    deal(page, "dominoes")
    links = {text(each): each.get("href") for each in shown(page, "tables?table=1").find(".//main").iter("a")}
    assert links == {
        "All tables": "tables",
        "Previous table": "tables?table=3",
        "Next table": "tables?table=2",
    }
    assert "That table has been cleared away" in shown(page, "tables?table=4")


def test_a_new_name_shows_though_nobody_has_moved(page):
    ada = page.join("Ada")
    deal(page, "dominoes")
    assert "Ada's turn" in shown(page, "tables?table=1")
    page.room.rename(ada, "Eli")
    assert "Eli's turn" in shown(page, "tables?table=1")


def test_problems_are_told_with_no_folder(page, class_folder, tmp_path):
    kept = page.room.folder / LIVE_FOLDER / "tables"
    kept.mkdir(parents=True)
    (kept / "torn.json").write_text("{")
    (kept / "newer.json").write_text(json.dumps({"format": 99}))
    page.laptop.tables = TablesChannel(page.room, page.laptop.workspace)
    assert all(str(tmp_path) in each for each in page.laptop.tables.keeper.problems)
    assert "2 games cannot go on" in shown(page)
    told = sorted(text(each).partition(":")[0] for each in shown(page).by_id("problems").iter("p"))
    assert told == ["newer.json", "torn.json"]

    join(page, "Ada")
    (class_folder / "deck.toml").write_text("cards = [")
    assert deal(page, "dominoes").startswith("deck.toml")
    kept.rename(tmp_path / "elsewhere")
    kept.write_text("A file is in the way.")
    deal(page, "survival")
    assert "could not save this game" in shown(page).by_id("table-1")
    assert tmp_path.name not in page.fetch("tables").text


def test_a_pupil_at_a_table_is_neither_stuck_nor_idle(page, lesson):
    def needs():
        return text(page.view("live").by_id("needs").find("ul"))

    ada = page.join("Ada", word=["a", "b", "c"])
    deal(page, "dominoes")
    page.now += 600
    in_a_lesson = needs()
    assert "Wrong 3 times" in in_a_lesson
    assert "Nothing touched for 10 minutes" in in_a_lesson
    ada.address = "play-dominoes"
    assert needs() == "Nobody, just now."
    page.post("end-games")
    assert needs() == in_a_lesson
