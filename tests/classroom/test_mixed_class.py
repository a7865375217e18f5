"""Each pupil is answered in their own language, whatever the teacher's is."""

import json

import pytest

from blockplay.base.language import speaking
from blockplay.base.language_folders import language_called
from blockplay.network.messages import GONE, Census, Neighbour
from support.made_up import made_up_language, untranslated


async def page_at(device, path, browsers):
    return (await device.fetch(path, **{"Accept-Language": browsers})).body.decode()


async def test_the_way_in_follows_the_browser_unless_a_link_or_the_teacher_names_a_language(served, device):
    ada = device()
    assert '<html lang="es">' in await page_at(ada, "/", "de, es-MX;q=0.9, en;q=0.8")
    assert "Join your class" in await page_at(ada, "/?language=en", "es")
    assert "Join your class" in await page_at(ada, "/?language=%FF%00", "*;q=")
    assert "No hay nada" in await page_at(ada, "/no/such/thing", "es")
    typed = await ada.fetch(f"/?code={served.room.register.code}&language=es")
    assert typed.headers["Location"] == f"{ada.address.path}?language=es"

    named = served.edition.languages._replace(usual="es", is_named=True)
    served.edition = served.edition._replace(languages=named)
    assert "Entra a tu clase" in await page_at(ada, "/", "en-US")


async def test_no_screen_of_joining_has_an_english_word(served, device):
    language = made_up_language()
    served.edition = served.edition._replace(languages=served.edition.languages._replace(offered=(language,)))
    first, second = device(language=language.code), device(language=language.code)
    screens = [await page_at(first, "/WRONG", language.code), await first.step(""), await first.step("name")]
    screens.append(await first.step("new", name="Ada Ben"))
    for step, fields in [
        ("name", {"name": "Ada"}),
        ("name", {}),
        ("key", {"key": "1"}),
        ("knock", {}),
        ("wait", {}),
    ]:
        screens.append(await second.step(step, **{"name": "Ada Ben"} | fields))
    assert len(set(screens)) == len(screens)
    assert untranslated("".join(screens)) == set()


@pytest.mark.parametrize(("teachers", "pupils"), [("en", "es"), ("es", "en")])
async def test_a_refused_change_is_told_to_pupil_and_teacher_each_in_their_words(
    served, device, teachers, pupils
):
    words = {"en": "The laptop takes no such change", "es": "La laptop no acepta ese cambio"}
    served.language = language_called(teachers)
    ada, ben = await device(language=pupils).join("Ada"), await device(language=teachers).join("Ben")
    assert words[pupils] in (await ada.save("notes.txt", "Hello"))["reason"]
    assert words[teachers] in (await ben.save("notes.txt", "Hello"))["reason"]
    assert words[teachers] in served.room.called("Ada").trouble


async def test_tables_and_the_network_refuse_each_tab_in_its_own_language(device):
    async def told(pupil, channel, **message):
        pupil.send("tell", channel=channel, message=message)
        return json.dumps(await pupil.hear("told"), ensure_ascii=False)

    ada, ben = await device().join("Ada"), await device(language="es").join("Ben")
    assert "no free seat" in await told(ada, "tables", kind="sit", table=9)
    assert "no tiene lugares libres" in await told(ben, "tables", kind="sit", table=9)
    hello = {"kind": "hello", "key": "a" * 64, "run": "b" * 64, "insists": False}
    await told(ada, "network", **hello)
    assert "es de otro estudiante" in await told(ben, "network", **hello)

    ben.language = "en"  # A switch connects again.
    await ben.connect()
    assert "is another pupil's" in await told(ben, "network", **hello)


def test_each_node_has_its_own_words_for_a_removed_pupil():
    census = Census(tuple(Neighbour("key", name, False, False, None) for name in (GONE, "Ada")))
    with speaking(made_up_language()):
        assert untranslated(" ".join(each.name for each in census.translated().nodes)) == set()
