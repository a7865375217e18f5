"""Whole games in a made-up language show no English, and what is saved or sent is in no language."""

import asyncio
import html
import json
from functools import partial

import pytest

from blockplay.base.errors import IllegalMove
from blockplay.base.language import ENGLISH, _, pgettext, speaking
from blockplay.base.language_folders import language_called
from blockplay.base.places import Workspace
from blockplay.dominoes import DOMINOES, sentences
from blockplay.dominoes.cards import CARDS, CHARACTERS
from blockplay.dominoes.state import Event
from blockplay.games import DEALERS
from blockplay.play.authority import Authority
from blockplay.play.class_messages import CODEC
from blockplay.play.match import Match
from blockplay.play.snapshot import Snapshot
from blockplay.survival import SURVIVAL, state
from blockplay.survival.blocks import PARTS, Mistake
from blockplay.survival.equipment import standard_board
from blockplay.survival.sentences import event_sentence, mistake_sentence, out_of_turn
from blockplay.tables.dominoes.pictures import watching as dominoes_watching
from blockplay.tables.dominoes.pictures.cards import card_picture
from blockplay.tables.survival.pictures import watching as survival_watching
from blockplay.tables.survival.pictures.board import empty_board
from blockplay.toolkit.layout import has_class
from blockplay.widgets import DominoesTable, SurvivalTable
from support.class_tables import Classmates, is_asked, with_class
from support.driving import buttons, click, fill, labels, press, shown
from support.exploring import all_shown
from support.made_up import made_up_language, untranslated

NAMES = ("Ada", "Ben", "Cleo")
both_tables = pytest.mark.parametrize("table_type", [DominoesTable, SurvivalTable])


@pytest.fixture(autouse=True)
def fixed_luck(monkeypatch):
    monkeypatch.setattr("blockplay.play.match.new_seed", lambda: 55)
    monkeypatch.setattr("blockplay.classroom.tables.table.unguessable_seed", lambda: 55)


@pytest.fixture
def made_up():
    with speaking(made_up_language()):
        yield


def check(*tables):
    for table in tables:
        assert not untranslated(all_shown(table))


def check_texts(texts):
    assert not untranslated(html.escape("\n".join(map(str, texts))))


def move(table, look=check):
    """In any language. Survival's last button is the one that challenges."""
    if moves := with_class(table, "bp-moves"):
        offered = buttons(moves[0])
        click(offered[-1 if table.match and len(table.match.moves) % 5 == 0 else 0])
        return
    if covers := [button for cover in with_class(table, "bp-cover") for button in buttons(cover)]:
        click(covers[0])
    press(table, _("Hint"))
    look(table)
    area = with_class(table, "bp-dominoes")[0]
    click(next(each for each in buttons(area) if has_class(each, "bp-primary")))


def begun(table_type, folder, second="greedy"):
    table = table_type({"target": 9} if table_type is DominoesTable else None, workspace=Workspace(folder))
    fill(table, _("Seat {seat} is", seat=2), second)
    press(table, _("Start the game"))
    return table


def play_to_the_end(table, look):
    for _move in range(400):
        if table.match.outcome:
            return
        move(table, look)
        look(table)
    raise AssertionError("The game does not end.")


def test_every_card_event_reason_and_refusal_of_dominoes(made_up):
    cards, words = [*CHARACTERS, *CARDS.values()], {"word": "?", "advice": "", "example": "", "players": "3"}
    assert not untranslated("".join(map(card_picture, cards)))
    check_texts(say(card) for card in cards for say in (sentences.card_phrase, sentences.card_help))
    two = CARDS["2RB"], CARDS["defense-R"]
    check_texts(sentences.event_sentence(Event(kind, 0, two, 1), NAMES) for kind in sentences.EVENTS)
    check_texts(sentences.refusal(why, card=two[0], colour="R", **words) for why in sentences.REFUSALS)
    check_texts(_(reason, value=1) for reason in sentences.REASONS.values())


def test_every_event_mistake_and_refusal_of_survival(made_up):
    slips = [Mistake(part, written, "7") for part in (None, *PARTS) for written in ("", "8")]
    check_texts(map(mistake_sentence, slips))
    events = (state.Event(did, 0, other=1, place="A2", mistake=slips[0]) for did in state.Did)
    check_texts(event_sentence(event, NAMES) for event in events)
    match = Match(SURVIVAL, NAMES)
    check_texts(out_of_turn(match.state._replace(phase=phase)) for phase in state.Phase)
    for written in ("roll 9", "block", "block " + "7" * 3000, "block \ud800"):
        with pytest.raises(IllegalMove) as refusal:
            match.play(written)
        check_texts([refusal.value])


@pytest.mark.parametrize("game, watching", [(DOMINOES, dominoes_watching), (SURVIVAL, survival_watching)])
def test_the_projector_shows_a_game_of_bots_with_no_english(made_up, game, watching):
    match = Match(game, NAMES)
    match.finish(["greedy"] * 3)
    check_texts(match.story(0))
    dealer = DEALERS[game.name](match)
    table_type = DominoesTable if game is DOMINOES else SurvivalTable
    for steps_back in (0, 1, 2, 3, 20, 40):
        snapshot = dealer.codec.read(Snapshot, Authority(dealer).snapshot(None, steps_back))
        scene = dealer.codec.read(table_type.area_type.scene_type, snapshot.scene)
        assert not untranslated(watching.watched(snapshot._replace(scene=scene)))
    check_texts([watching.progress(match.view(None)), watching.standing(match.view(None), 0)])


@pytest.mark.slow
@both_tables
@pytest.mark.parametrize("second", ["greedy", "person"])
def test_a_whole_game_at_one_screen_has_no_english(made_up, table_type, second, tmp_path):
    table = begun(table_type, tmp_path, second)
    play_to_the_end(table, check)


@both_tables
def test_no_page_of_a_table_has_english(made_up, table_type, tmp_path):
    table = begun(table_type, tmp_path)
    rules, history = pgettext("table", "Rules"), pgettext("table", "History")
    back, replay = _("Back to the game"), pgettext("saved game", "Replay")
    for label in (
        *(_("Undo"), rules, back, history, back, _("Pace: steady"), _("End the game"), _("Yes, end it")),
        *(_("Saved games"), replay, _("Back to the list"), pgettext("saved game", "Remove")),
        *(_("No, keep it"), back, _("New game"), _("Change house rules")),
    ):
        press(table, label)
        check(table)


@pytest.mark.slow
@both_tables
def test_a_table_of_a_class_has_no_english_and_is_sent_no_words(made_up, table_type, tmp_path):
    with asyncio.Runner() as runner:
        mates = Classmates(tmp_path, runner)
        ada, ben = tables = [mates.arrive(name, table_type) for name in NAMES[:2]]
        hall = mates.room.laptop.tables.hall
        steps = [(ada, _("Open a table")), (ada, _("Change house rules"))]
        if table_type is DominoesTable:
            steps += [(ada, _("Short game")), (ada, "3")]
        steps += [(ada, _("Open the table")), (ben, _("Sit down at table {table}", table=1))]
        for table, label in [*steps, (ada, _("Start now, with bots in the free seats"))]:
            check(*tables)
            mates.press(table, label)
        while not mates.match.outcome:
            asked = [table for table in tables if is_asked(table)]
            for table in asked[:1]:
                move(table)
            mates.settle(0 if asked else 10)
            check(*tables)
            sight = CODEC.write(hall.sight(mates.tabs[ada].pupil.id))
            assert json.dumps(sight, ensure_ascii=False).isascii()


def test_one_table_tells_each_device_in_its_own_language(tmp_path):
    with asyncio.Runner() as runner:
        mates = Classmates(tmp_path, runner)
        ada = mates.arrive("Ada", SurvivalTable, language_called("es"))
        ben = mates.arrive("Ben", SurvivalTable)
        mates.press(ada, "Abrir una mesa", "Abrir la mesa")
        mates.press(ben, "Sit down at table 1")
        mates.press(ada, "Empezar ya", "Tirar el dado")
        face = mates.match.moves[0].face
        assert f"Ada saca {face} y entra" in shown(ada) and "Esperando a Ben." in shown(ada)
        assert f"Ada rolls {face} and enters" in shown(ben) and "It is your move." in shown(ben)
        for table in (ada, ben):
            table.act(partial(with_class(table, "bp-survival")[0].send, "buy"))
        mates.settle()
        assert "Espera un momento: no te toca." in shown(ada) and "Not now: the die" in shown(ben)


@pytest.mark.slow
@both_tables
def test_the_same_luck_gives_the_same_save_in_spanish_and_english(table_type, tmp_path):
    saves = []
    for language in (ENGLISH, language_called("es")):
        (folder := tmp_path / language.code).mkdir()
        with speaking(language):
            play_to_the_end(begun(table_type, folder), look=lambda table: None)
        saves += [path.read_bytes() for path in folder.rglob("games/*.json")]
    assert len(saves) == 2 and saves[0] == saves[1]


@both_tables
def test_a_game_begun_in_spanish_goes_on_in_english_with_its_default_name(table_type, tmp_path):
    with speaking(language_called("es")):
        first = begun(table_type, tmp_path)
        move(first, look=lambda table: None)
        assert "Jugador 1" in shown(first) and "Player" not in shown(first)
    second = table_type(first.setup.preset_rules, workspace=Workspace(tmp_path))
    assert second.match.moves == first.match.moves
    assert "Player 1" in shown(second) and "Undo" in labels(second)


def test_a_typed_name_may_not_be_what_a_default_one_is_shown_as(tmp_path):
    with speaking(language_called("es")):
        table = SurvivalTable(workspace=Workspace(tmp_path))
        fill(table, "Nombre 2", "jugador 1")
        press(table, "Empezar la partida")
        assert "Dos jugadores se llaman" in shown(table) and not table.match


def test_a_lane_that_a_teacher_has_named_keeps_its_name():
    board = standard_board()
    own = board._replace(lanes=(board.lanes[0]._replace(name="red"), *board.lanes[1:]))
    with speaking(language_called("es")):
        drawn = empty_board(own)
    assert ">red<" in drawn and ">caza<" in drawn
