import html
import re
from collections import Counter
from importlib.resources import files

import pytest

from blockplay.cli import main
from blockplay.course.questions.loading import kit_questions
from blockplay.course.questions.outline import outline
from blockplay.course.questions.question import plain
from blockplay.dominoes.cards import CARDS, COLOURS
from blockplay.dominoes.equipment import standard_deck
from blockplay.paper.games import teaching_set
from blockplay.paper.worksheets import lesson_pages, task_box
from blockplay.topics.catalogue import TOPICS, paper_tasks_of, topic_named
from support.lessons import questions

OWN_QUESTIONS = """format = 1
[[question]]
id = "own"
kind = "number"
prompt = "Is <script>Zoë</script> & 🪙 **here**?"
answer = "25%"
tolerance = "2%"
explain = "A hidden reason."
"""


def text_of(markup):
    body = re.sub(r"<style.*?</style>", "", markup, flags=re.DOTALL)
    return " ".join(html.unescape(re.sub(r"</?(code|strong|span)[^>]*>|(<[^>]*>)", _gap, body)).split())


def _gap(found):
    return " " if found[2] else ""


def printed(folder):
    assert main(["print", str(folder)]) == 0
    return {path.name: path.read_text(encoding="utf-8") for path in folder.iterdir()}


def test_the_index_links_to_every_page_and_no_page_needs_another_file(tmp_path):
    pages = printed(tmp_path / "new folder" / "paper")
    assert len(pages) == 1 + 5 + 2 * len(TOPICS)
    assert set(re.findall('href="(.*?)"', pages["index.html"])) == set(pages) - {"index.html"}
    assert not any(re.search(r"<(script|link|img)|src=|@import|url\((?!#)", page) for page in pages.values())
    assert "https://satoshidominoes.com" in pages["teaching-cards.html"]
    assert printed(tmp_path / "new folder" / "paper") == pages


@pytest.mark.parametrize("topic", TOPICS, ids=lambda topic: topic.name)
def test_a_worksheet_asks_all_and_only_its_key_answers(topic):
    asked = kit_questions(topic)
    sheet, key = (text_of(page.body) for page in lesson_pages(topic, asked))
    for question in asked:
        prompt = " ".join(plain(question.prompt).split())
        assert prompt in sheet
        assert f"{prompt} {plain(question.written(question.answer))}" in key
        assert not question.explain or plain(question.explain) not in sheet
    numbers = r"(?<![\d.,])\d+\. (?=Guess|Extra)"
    assert re.findall(numbers, sheet) == re.findall(numbers, key)


def test_every_paper_lab_belongs_to_a_part_of_its_lesson():
    for topic in TOPICS:
        assert set(topic.paper_tasks) <= set(outline(topic, ()).labs)


@pytest.mark.parametrize(
    ("lesson", "question_id", "finding"),
    [
        ("chains", "busiest-card", "1, 2, 3, 6"),
        ("hashing", "hash-of-cat", "cat 3 77af"),
        ("halving", "reward-in-2024", "2024 840,000 1,049,999 3.125"),
        ("halving", "last-satoshi", "6,929,999 0.00000001"),
        ("halving", "true-total", "0.0231 20,999,999.9769"),
        ("mining", "tries-for-three-zeros", "256 4,096"),
        ("real-bitcoin", "zeros-840000", "… 19"),
        ("real-bitcoin", "enough", "1.8 0.6"),
    ],
)
def test_what_a_question_needs_from_a_lab_can_be_found_on_paper(lesson, question_id, finding):
    task = paper_tasks_of(topic_named(lesson))[questions(lesson)[question_id].part]
    assert finding in text_of(task_box(task, is_solved=True))
    assert (finding in text_of(task_box(task, is_solved=False))) != task.has_blanks


def test_the_key_says_what_the_boxes_of_an_order_should_read():
    question = questions("mining")["mining-steps"]
    _, key = lesson_pages(topic_named("mining"), [question])
    places = map(int, re.search(r"the boxes read ([\d, ]+)", key.body)[1].split(","))
    assert tuple(item for _, item in sorted(zip(places, question.options, strict=True))) == question.answer


def test_the_teaching_set_is_small_and_each_attack_has_a_target_and_a_defense():
    cards = teaching_set(standard_deck())
    assert Counter(card.kind for card in cards) == {"point": 14, "attack": 4, "defense": 4}
    assert {card.value for card in cards if card.kind == "point"} == {1, 2, 3, 4}
    for colour in COLOURS:
        assert {card.kind for card in cards if colour in card.colours} == {"point", "attack", "defense"}
    assert teaching_set((CARDS["7RB"],) * 30) == [CARDS["7RB"]]


def test_a_teachers_deck_board_and_questions_are_printed_as_text(tmp_path, class_folder):
    (class_folder / "deck.toml").write_text('format = 1\n[cards]\n"7RB" = 60\n"attack-G" = 9\n')
    (class_folder / "06-mining").mkdir()
    (class_folder / "06-mining" / "questions.toml").write_text(OWN_QUESTIONS, encoding="utf-8")
    kits_board = (files("blockplay.survival") / "board.toml").read_text(encoding="utf-8")
    (class_folder / "board.toml").write_text(kits_board.replace('"farming"', '"<b>tea"'), encoding="utf-8")
    pages = {name: text_of(page) for name, page in printed(tmp_path).items()}
    assert "60 point cards and 9 attack cards" in pages["dominoes-rules.html"]
    assert "Defense" not in pages["teaching-cards.html"]
    assert "<b>tea" in pages["survival-board.html"]
    assert "<b>tea" in pages["survival-rules.html"]
    assert "1. Is <script>Zoë</script> & 🪙 here? Answer:" in pages["06-mining-worksheet.html"]
    assert "25% (give or take 2%) A hidden reason." in pages["06-mining-answers.html"]


def test_a_wrong_file_of_the_teachers_is_named_and_nothing_is_written(tmp_path, class_folder, capsys):
    (class_folder / "08-real-bitcoin").mkdir()
    (class_folder / "08-real-bitcoin" / "questions.toml").write_text(
        OWN_QUESTIONS.replace("prompt", "promt"), encoding="utf-8"
    )
    assert main(["print", str(tmp_path / "paper")]) == 2
    assert 'Did you mean "prompt"?' in capsys.readouterr().err
    assert not (tmp_path / "paper").exists()


def test_a_file_that_is_not_ours_is_never_overwritten(tmp_path, capsys):
    own = tmp_path / "index.html"
    own.write_text("My class's home page")
    assert main(["print", str(tmp_path)]) == 2
    assert "is in the way" in capsys.readouterr().err
    assert main(["print", str(own)]) == 2
    assert "is a file" in capsys.readouterr().err
    assert main(["print", str(own / "inside")]) == 2
    assert "Could not save" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["My class's home page"]
