import re

import pytest

from blockplay.cli import main
from blockplay.topics.catalogue import TOPICS
from support.made_up import CODE, write_made_up
from support.touring import overlaps

# The height that the margins leave, in millimetres.
PAPERS = {"A4": 297 - 25, "Letter": 279.4 - 25}
PAGE = rb"/Type /Page\b"
MOST_PAGES = {"worksheet": 7, "answers": 5, "guide": 5, "plans": 4, "glossary": 4}

# Columns are broken just as pages are, and unlike pages they can be measured.
FAULTS = """height => {
    const body = document.body, faults = [];
    const named = node => node.textContent.trim().slice(0, 50);
    const edge = body.getBoundingClientRect().right + 1;
    for (const node of body.querySelectorAll('p, li, table, svg, code'))
        if (node.getBoundingClientRect().right > edge) faults.push('too wide: ' + named(node));
    for (const node of body.querySelectorAll('.task table'))
        if (node.offsetWidth > node.parentNode.clientWidth) faults.push('out of its box: ' + named(node));
    for (const node of body.querySelectorAll('svg text')) {
        const text = node.getBoundingClientRect(), frame = node.closest('svg').getBoundingClientRect();
        if (text.left < frame.left - 1 || text.right > frame.right + 1) faults.push('lost: ' + named(node));
    }
    body.style.cssText = `height: ${height}mm; column-width: 186mm; column-fill: auto`;
    for (const node of body.querySelectorAll('.question, .task, tbody tr, svg'))
        if (node.getClientRects().length > 1) faults.push('cut in two: ' + named(node));
    body.style.cssText = '';
    return faults;
}"""


@pytest.fixture
def page(browser):
    page = browser.new_page()
    page.emulate_media(media="print")
    yield page
    page.close()


@pytest.fixture
def printed(tmp_path):
    assert main(["print", str(tmp_path)]) == 0
    return tmp_path


def test_every_page_prints_whole_on_both_papers_and_asks_for_nothing(page, printed):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    paths = sorted(printed.iterdir())
    for path in paths:
        page.goto(path.as_uri())
        for paper, height in PAPERS.items():
            assert page.evaluate(FAULTS, height) == [], (path.name, paper)
            pages = len(re.findall(PAGE, page.pdf(format=paper)))
            assert 1 <= pages <= MOST_PAGES.get(path.stem.rpartition("-")[2], 1), (path.name, paper)
    assert requests == [path.as_uri() for path in paths]


@pytest.mark.parametrize("language", ["es", CODE])
def test_longer_words_are_not_cut_off_on_paper(page, language, class_folder, tmp_path):
    write_made_up(class_folder)
    assert main(["print", str(tmp_path), "--language", language]) == 0
    found = []
    for path in sorted(tmp_path.iterdir()):
        page.goto(path.as_uri())
        faults = [*page.evaluate(FAULTS, PAPERS["Letter"]), *overlaps(page.locator("body"))]
        # A page to cut up or to write on must stay one sheet.
        if language != CODE and path.stem in ("survival-board", "survival-ledger", "teaching-cards"):
            assert len(re.findall(PAGE, page.pdf(format="Letter"))) == 1, path.name
        found += [f"{path.name}: {each}" for each in faults]
    assert not found, "\n".join(found)


def test_a_question_that_is_cut_would_be_noticed(page, printed):
    page.goto((printed / f"{TOPICS[0].folder}-worksheet.html").as_uri())
    page.add_style_tag(content="* { break-inside: auto !important } .question { padding: 20mm 0 }")
    assert any(fault.startswith("cut in two") for fault in page.evaluate(FAULTS, PAPERS["Letter"]))
