import asyncio
import json
from types import SimpleNamespace

import pytest

from blockplay.base.copies import copy_notebooks
from blockplay.base.language import speaking
from blockplay.base.language_folders import remember_language
from blockplay.base.places import START_NOTEBOOK
from blockplay.jupyter.opening import TranslatingFiles
from blockplay.jupyter.wording import USER_SETTINGS, write_wording


@pytest.fixture
def chosen(work_folder):
    return work_folder / USER_SETTINGS / "@jupyterlab"


def test_the_toolbar_and_the_bar_follow_the_language_and_go_back(tmp_path, work_folder, chosen, spanish):
    with speaking(spanish):
        write_wording(tmp_path, work_folder)
    [toolbar] = chosen.glob("*/*")
    assert "Empezar la lección" in toolbar.read_text("utf-8")
    assert r'--bp-starting: "Empezando\2026 ";' in (tmp_path / "custom/custom.css").read_text("ascii")
    write_wording(tmp_path, work_folder)
    assert not toolbar.exists()
    assert "Empezando" not in (tmp_path / "custom/custom.css").read_text("ascii")


def test_an_installed_language_pack_is_used_unless_the_learner_chose(
    tmp_path, work_folder, chosen, spanish, monkeypatch
):
    packs = [SimpleNamespace(name=name) for name in ("de_DE", "es_ES", "et_EE")]
    monkeypatch.setattr("blockplay.jupyter.wording.entry_points", lambda group: packs)
    locale = chosen / "translation-extension/plugin.jupyterlab-settings"
    with speaking(spanish):
        write_wording(tmp_path, work_folder)
        assert '"locale": "es_ES"' in locale.read_text()
        locale.write_text('{"locale": "de_DE"}')
        write_wording(tmp_path, work_folder)
    assert json.loads(locale.read_text()) == {"locale": "de_DE"}


def test_a_copy_opens_in_its_folders_language_and_its_file_is_untouched(work_folder, spanish):
    copy_notebooks(work_folder)
    remember_language(work_folder, spanish)
    before = (work_folder / START_NOTEBOOK).read_bytes()
    files = TranslatingFiles(root_dir=str(work_folder))
    files.notary.db_file, files.notary.secret = ":memory:", b"test"
    opened = asyncio.run(files.get(START_NOTEBOOK))["content"]
    assert opened.cells[0].source.startswith("# Te damos la bienvenida")
    assert opened.cells[0].metadata.editable is False
    assert (work_folder / START_NOTEBOOK).read_bytes() == before
