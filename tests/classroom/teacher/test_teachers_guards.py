"""Who may open the teacher's page, and what a pupil's text can do on it."""

import pytest
from tornado.httpclient import HTTPClientError

from blockplay.course.progress.work import merged

pytestmark = pytest.mark.slow

PATHS = ["", "live", "pupils", "slips", "marks", "marks.csv", "teacher.js", "docs/report.md", "paper/x.html"]
HOSTILE = '<img src=x onerror="a()">\'&lt;'


def test_nothing_answers_without_the_secret(page):
    secret = page.room.register.teachers_secret
    for wrong in ("x", secret[:-1], secret + "0", page.room.register.code):
        root = f"{page.origin}/{wrong}/"
        assert {page.fetch(root + path).code for path in PATHS} == {404}
        posted = page.fetch(
            f"{root}do/pause", method="POST", body="paused=yes", headers={"Origin": page.origin}
        )
        assert posted.code == 404
        with pytest.raises(HTTPClientError, match="404"):
            page.watch("live", root=root)
    for path in ("/", "/favicon.ico", "/live"):
        reply = page.fetch(page.origin + path)
        assert reply.code == 404
        assert secret not in f"{reply.text}{reply.headers}"
    assert not page.room.is_paused
    assert page.fetch(page.root[:-1]).headers["Location"] == f"/{secret}/"


@pytest.mark.parametrize(
    "host", ["192.168.1.20:8001", "school.test", "127.0.0.1.school.test", "localhost.test"]
)
def test_only_the_laptops_own_name_is_served(page, host):
    assert {page.fetch(path, headers={"Host": host}).code for path in PATHS} == {403}
    assert page.fetch("live", headers={"Host": "localhost:8001"}).code == 200


def test_another_device_is_refused_even_with_the_secret(page):
    from blockplay.classroom.guards import Server
    from blockplay.classroom.teacher.server import teachers_application

    class FromAfar(Server):
        def handle_stream(self, stream, address):
            super().handle_stream(stream, ("192.168.1.77", address[1]))

    root = page.root.replace(page.origin, page.serve(teachers_application(page.laptop), FromAfar))
    assert {page.fetch(root + path).code for path in PATHS} == {403}


@pytest.mark.parametrize("origin", ["http://127.0.0.1:1", "http://school.test", "null"])
def test_another_site_can_neither_press_nor_watch(page, origin):
    for headers in ({"Origin": origin}, {}):
        assert page.fetch("do/pause", method="POST", body="paused=yes", headers=headers).code == 403
    assert page.fetch("do/pause?paused=yes").code == 405
    assert not page.room.is_paused
    with pytest.raises(HTTPClientError, match="403"):
        page.watch("live", origin=origin)


def test_the_pupils_port_serves_none_of_it(page):
    from blockplay.classroom.pupils_server import pupils_application

    origin = page.serve(pupils_application(page.laptop))
    root = page.root.replace(page.origin, origin)
    assert {page.fetch(root + path).code for path in PATHS} == {404}
    page.fetch(f"{root}do/pause", method="POST", body="paused=yes", headers={"Origin": origin})
    assert not page.room.is_paused


def test_no_path_leads_to_the_disk(page):
    for path in (
        "docs/../pyproject.toml",
        "docs/images/../../README.md",
        "docs/images/..%2f..%2fREADME.md",
        "docs/images/../report.md",
        "paper/../class.json",
        "class.json",
        f"docs/{page.room.folder}/class.json",
    ):
        assert page.fetch(path).code == 404, path
    assert page.post("delete", pupil="..").code == 400
    assert (page.room.folder / "class.json").is_file()


def test_a_page_runs_only_its_own_script_and_sets_no_cookie(page):
    headers = page.fetch("live").headers
    policy = headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "script-src 'self';" in policy
    assert "unsafe" not in policy
    assert "Set-Cookie" not in headers


def test_what_pupils_type_stays_text_on_every_view(page, lesson):
    pupil = page.join(HOSTILE, word=[HOSTILE, "a" + HOSTILE, "b" + HOSTILE], number=HOSTILE, guess=HOSTILE)
    page.join("Ben", word=HOSTILE)
    page.join(HOSTILE + "c", is_online=False)
    page.room.remove(page.join(HOSTILE + "d"))
    work = merged([pupil.files.work])
    work.add_check(lesson, lesson.exercises[0], HOSTILE, passed=False)
    page.save(pupil, work)
    pupil.files.take(f"code/{lesson.folder}/box.py", f"</pre>{HOSTILE}", None)
    pupil.address = pupil.trouble = page.laptop.trouble = HOSTILE
    page.door.knock(pupil)
    assert page.upload(f"Name\nAda {HOSTILE}".encode()).code == 200
    private = ["live", f"pupil?id={pupil.id}", "pupils", "slips", "marks", f"marks?lesson={lesson.folder}"]
    for path in [
        *private,
        "",
        "mistakes",
        *(f"answers?question={each}" for each in ("guess", "number", "word")),
    ]:
        view = page.view(path)
        assert [each for each in view.iter() if each.tag == "img" or "onerror" in each.attrib] == [], path
        assert (HOSTILE in view) == (path in private), path
        assert ("private" in view.find(".//body").get("class")) == (path in private)
    refusal = page.post("bring", address=HOSTILE)
    assert refusal.headers["Content-Type"].startswith("text/plain")


def test_the_projector_shows_no_name_and_no_key(page, lesson):
    pupil = page.join("Wilhelmina Zed", word="Wilhelmina smells", number="1/3")
    page.join("Quentin", word="wilhelmina smells")
    page.room.set_hand(pupil, is_up=True)
    page.door.knock(pupil)
    for path in ("", "mistakes", "answers", "answers?question=word", "answers?question=word&show=yes"):
        html = page.fetch(path).text.casefold()
        assert [each for each in ("wilhelmina", "quentin", pupil.id) if each in html] == []
        view = page.view(path)
        assert page.room.entry(pupil).key[:3] + " " + page.room.entry(pupil).key[3:] not in view
        assert page.room.register.teachers_secret not in view
