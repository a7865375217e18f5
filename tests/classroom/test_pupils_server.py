"""What a device can ask for, and what it is refused."""

import asyncio
import re

import pytest
from tornado.httpclient import HTTPClientError

from blockplay.classroom import limits
from blockplay.classroom.limits import Rate
from blockplay.course.report.class_list import ClassList, Listed
from support.scripted_pupils import FILES, PAGE

pytestmark = pytest.mark.slow
[(SCRIPT, CONTENT)] = FILES.items()


def ticket_in(screen):
    return re.search(r'name="ticket" value="(\w+)"', screen)[1]


async def test_the_code_leads_to_the_page_however_it_is_typed(served, device):
    ada, code = device(), served.room.register.code
    typed = (await ada.fetch(f"/?code={code[:3].lower()}+-+{code[3:]}")).headers["Location"]
    for path in (typed, f"/{code.lower()}/"):
        assert (await ada.fetch(path)).headers.get("Location", path) == f"/{code}"
    page, script = await ada.fetch(f"/{code}", Origin=None), await ada.fetch(f"/{SCRIPT}")
    assert (page.body.decode(), page.headers["X-Frame-Options"]) == (PAGE, "DENY")
    assert (script.body, script.headers["Content-Type"]) == (CONTENT, "text/javascript")
    assert served.visitors == {ada.source}


@pytest.mark.parametrize("typed", ["//elsewhere.test", "%0d%0aSet-Cookie:a", "%E6%97%A5", "%5Ca"])
async def test_a_typed_code_leads_to_no_other_site(device, typed):
    assert re.fullmatch(r"/[^/\\:.\r\n]+", (await device().fetch(f"/?code={typed}")).headers["Location"])


async def test_no_address_leads_to_a_file_on_the_laptop(served, device):
    ada = await device().join("Ada")
    code, pupil = served.room.register.code, served.room.called("Ada").id
    paths = [
        "/class.json",
        "/files/class.json",
        "/files/../class.json",
        "/files/..%2fclass.json",
        "/files/..",
    ]
    paths += [f"/{code}/class.json", f"/pupils/{pupil}/my-work/progress.json", f"/files/{served.room.folder}"]
    paths += [f"/{served.room.register.teachers_secret}/"]
    assert [(await ada.fetch(path)).code for path in paths] == [404] * len(paths)


@pytest.mark.parametrize(
    "origin", [None, "null", "http://elsewhere.test", "http://127.0.0.1:1", "https://{}"]
)
async def test_another_site_can_neither_join_nor_open_a_socket(served, device, origin):
    ada = await device().join("Ada")
    origin = origin and origin.format(ada.address.netloc)
    refusal = await ada.fetch(f"{ada.address.path}/join", "step=new&name=Eve", Origin=origin)
    assert (refusal.code, refusal.body) == (403, b"This request did not come from the class's own page.")
    with pytest.raises(HTTPClientError, match="403"):
        await ada.open(Origin=origin)
    assert not served.room.called("Eve")


@pytest.mark.parametrize(
    "host", ["elsewhere.test", "127.0.0.1.elsewhere.test", "localhost.elsewhere.test:80"]
)
async def test_a_name_that_was_pointed_at_the_laptop_is_refused(device, host):
    """Only the header has the name. The request goes to loopback."""
    ada, headers = await device().join("Ada"), {"Host": host, "Origin": f"http://{host}"}
    for path, body in (("/", None), (ada.address.path, None), (f"{ada.address.path}/join", "step=")):
        refusal = await ada.fetch(path, body, **headers)
        assert refusal.code == 403 and b"in numbers" in refusal.body
    with pytest.raises(HTTPClientError, match="403"):
        await ada.open(**headers)


async def test_guesses_at_the_code_are_slowed_down_even_all_at_once(device, clock):
    eve = device()
    guesses = [eve.fetch("/AAAAAA") for _ in range(10)] + [eve.fetch("/AAAAAA/join", "") for _ in range(10)]
    assert sorted(each.code for each in await asyncio.gather(*guesses)) == [404] * 10 + [429] * 10
    assert await eve.step("new", name="Eve") == "That was too many wrong codes. Try again in 6 seconds."
    assert (await eve.fetch(eve.address.path)).code == 429
    await device().join("Ada")
    clock.now += 7
    assert (await eve.fetch(eve.address.path)).code == 200


@pytest.mark.parametrize("step", ["name", "new", "key", "knock", "wait", "namesake", "", "other"])
async def test_a_name_alone_gets_nobody_anothers_work(served, device, step):
    ada, eve = await device().join("Ada Lovelace"), device()
    await ada.save("games/a.json", "{}")
    screen = await eve.step(step, name="ÁDA  lovelace")
    assert (eve.secret, len(served.room.pupils)) == (None, 1)
    assert ada.orders["key"] not in screen.replace(" ", "")


async def test_a_wrong_key_is_refused_and_the_right_one_is_not(device):
    ada, other = await device().join("Ada"), device()
    assert "That is not the key" in await other.step("key", name="Ada", key="1234567")
    assert other.secret is None
    assert "You are in" in await other.step("key", name="Ada", key=" ".join(ada.orders["key"]))
    assert other.secret not in (None, ada.secret)


async def test_a_knock_lets_in_only_the_device_that_the_teacher_chose(served, device):
    await device().join("Ada")
    ada, eve = device(), device()
    hers, eves = [ticket_in(await each.step("knock", name="Ada")) for each in (ada, eve)]
    served.door.let_in(served.door.waiting[0])
    assert "Wait for your teacher" in await eve.step("wait", ticket=eves)
    assert "You are in" in await ada.step("wait", ticket=hers)
    assert "You have not been let in" in await eve.step("wait", ticket=hers)
    assert eve.secret is None


async def test_a_device_that_goes_back_no_longer_waits(served, device):
    await device().join("Ada")
    ben = device()
    ticket = ticket_in(await ben.step("knock", name="Ada"))
    assert "What is your name?" in await ben.step("back", ticket=ticket)
    assert not served.door.waiting


async def test_a_name_picked_by_mistake_is_given_back_but_no_work_is(served, device):
    ada, ben, hasty = await device().join("Ada"), await device().join("Ben"), await device().join("Cleo")
    await ada.save("games/a.json", "{}")
    await device().join("Ben", ben.orders["key"])
    for each in (ada, ben, hasty, device()):
        await each.step("undo", secret=each.secret or "")
    assert [pupil.name for pupil in served.room.pupils.values()] == ["Ada", "Ben"]
    assert not served.room.removed


async def test_another_spelling_does_not_take_a_pupils_row_on_the_list(served, device):
    await device().join("Lovelace Ada")
    served.room.keep(class_list=ClassList((), (Listed("Ada Lovelace", ()),)))
    assert "Welcome back, Lovelace Ada" in await device().step("new", name="Ada Lovelace")
    assert len(served.room.pupils) == 1


async def test_a_closed_door_keeps_out_only_new_pupils(served, device):
    ada = await device().join("Ada")
    served.room.keep(is_open=False)
    for step in ("name", "new"):
        assert "The door is closed to new pupils. Pick" in await device().step(step, name="Eve")
    await device().join("Ada", ada.orders["key"])
    assert len(served.room.pupils) == 1


async def test_devices_get_only_the_names_of_a_class_list_and_get_them_as_text(served, device):
    people = tuple(Listed(name, (f"{at}@school.test",)) for at, name in enumerate(["Ada King", "<b>Ben"]))
    served.room.keep(class_list=ClassList(("Email",), people))
    ben = device()
    said = [await ben.step(""), await ben.step("name", name="Ada"), await ben.step("name", picked="<b>Ben")]
    said += [await device().step(step, name="<b>Ben") for step in ("name", "knock")]
    await ben.connect()
    everything = f"{said} {ben.files} {ben.orders}"
    assert "Ada King" in said[0] and "I am Ada King" in said[1] and "&lt;b&gt;Ben" in said[2]
    assert "school.test" not in everything and "<b>" not in "".join(said)


@pytest.mark.parametrize(
    ("name", "words"),
    [("", "Give your name"), ("a" * 500, "at most"), ("A\u202eda", "control"), ("\u200b", "empty")],
)
async def test_a_bad_name_is_asked_for_again(served, device, name, words):
    screen = await device().step("name", name=name)
    assert served.room.pupils == {}
    assert words in screen


async def test_a_form_past_the_limit_is_refused(served, device):
    ada = device()
    reader, writer = await ada.connection()
    size = limits.MOST_FORM_BYTES + 1
    headers = f"Host: {ada.address.netloc}\r\nOrigin: {ada.origin}\r\nContent-Length: {size}"
    writer.write(f"POST {ada.address.path}/join HTTP/1.1\r\n{headers}\r\n\r\n{'a' * size}".encode())
    assert b"400 Bad Request" in await reader.readline()
    writer.close()


@pytest.mark.parametrize(("limit", "words"), [("REQUESTS", "asked for"), ("DOWNLOADED_BYTES", "fetched")])
async def test_a_device_that_asks_for_too_much_is_told_to_wait(device, clock, monkeypatch, limit, words):
    each = len(CONTENT) if limit == "DOWNLOADED_BYTES" else 1
    monkeypatch.setattr(limits, limit, Rate(at_once=2 * each, each_second=each))
    ada = device()
    *allowed, refusal = [await ada.fetch(f"/{SCRIPT}") for _ in range(3)]
    assert refusal.body.decode() == f"This device has {words} too much. Try again in 1 second."
    allowed.append(await device().fetch(f"/{SCRIPT}"))
    clock.now += 1
    assert {each.code for each in [*allowed, await ada.fetch(f"/{SCRIPT}")]} == {200}


async def test_the_laptop_holds_only_so_many_connections(device, monkeypatch):
    monkeypatch.setattr(limits, "MOST_CONNECTIONS", 2)
    held = [await device().connection() for _ in range(3)]
    assert b"all the connections that it can take" in await held[-1][0].read()
    for _, writer in held:
        writer.close()


async def test_an_address_holds_only_so_many_connections(device, monkeypatch):
    monkeypatch.setattr(limits, "MOST_CONNECTIONS_OF_AN_ADDRESS", 2)
    eve = device()
    held = [await eve.connection() for _ in range(3)]
    assert b"too many connections" in await held[-1][0].read()
    assert (await device().fetch("/")).code == 200
    for _, writer in held:
        writer.close()


@pytest.fixture
def impatient(the_extra, monkeypatch):
    monkeypatch.setattr("blockplay.classroom.guards.PATIENCE_SECONDS", 0.01)


@pytest.mark.parametrize(
    "said", [b"", b"POST /A/join HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n"]
)
async def test_a_connection_that_falls_silent_is_closed(impatient, device, said):
    reader, writer = await device().connection()
    writer.write(said)
    assert await asyncio.wait_for(reader.read(), 20) == b""
    writer.close()
