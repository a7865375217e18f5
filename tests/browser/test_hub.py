"""The manual's JupyterHub configuration, on a real hub."""

import json
import os
import re
import shutil
import socket
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from blockplay.base.copies import notebook_names
from support.browser import Lab
from support.installing import copy_of_kit, manual_hub_configuration, pip, succeed
from support.lab_server import PATIENCE, SMALL_TOPIC, Server, clean_environment, running

pytestmark = [
    pytest.mark.installs,
    pytest.mark.skipif(not shutil.which("npm"), reason="JupyterHub's proxy comes from npm"),
]
LESSON = SMALL_TOPIC.folder

# Loopback, and logins that need no system accounts. All that concerns the kit is the manual's.
TRIAL = """
c.JupyterHub.bind_url = "http://127.0.0.1:{ports[0]}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{ports[1]}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{ports[2]}"
c.JupyterHub.ssl_cert = c.JupyterHub.ssl_key = ""
c.JupyterHub.authenticator_class = "dummy"
c.DummyAuthenticator.allow_all = True
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = "{folder}/home/{{username}}"
c.Spawner.args += ["--allow-root", "--LabApp.expose_app_in_browser=True"]
"""
QUESTION = """format = 1
[[question]]
id = "ours"
role = "exit"
kind = "choice"
prompt = "Which room is our class in?"
choices = ["The attic", "The cellar"]
answer = "The attic"
explain = "Right at the top."
hint = "Look up."
wrong = [{ answer = "The cellar", hint = "Higher." }]
"""


def free_ports(count):
    with ExitStack() as stack:
        sockets = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [each.getsockname()[1] for each in sockets]


@pytest.fixture
def hub(programs, tmp_path):
    pip(programs, "uninstall", "--yes", "blockplay")
    pip(programs, "install", ".", "jupyterhub", cwd=copy_of_kit(tmp_path / "kit"))
    succeed("npm", "install", "--global", "--prefix", programs.parent, "configurable-http-proxy")
    succeed(programs / "blockplay", "teach", "--class-folder", tmp_path / "srv")
    (tmp_path / "srv/blockplay-class" / LESSON / "questions.toml").write_text(QUESTION)

    ports = free_ports(3)
    manual = manual_hub_configuration().replace('"/opt/blockplay', f'"{programs.parent}')
    manual = manual.replace('"/srv', f'"{tmp_path}/srv')
    (tmp_path / "jupyterhub_config.py").write_text(manual + TRIAL.format(ports=ports, folder=tmp_path))
    path = f"{programs}{os.pathsep}{os.environ['PATH']}"
    options = {"cwd": tmp_path, "env": clean_environment(tmp_path, PATH=path, PYTHONPATH="")}
    with running([programs / "jupyterhub", "-f", "jupyterhub_config.py"], "is now running at", **options):
        yield f"http://127.0.0.1:{ports[0]}"


def log_in(lab, hub):
    lab.new_window()
    lab.page.goto(hub)
    lab.page.get_by_label("Username").fill(lab.folder.parent.name)
    lab.page.get_by_label("Password").fill("trial")
    lab.page.get_by_role("button", name="Sign in").click()
    lab.page.wait_for_url("**/doc/tree/00-start.ipynb*", timeout=PATIENCE * 1000)
    token = json.loads(lab.page.locator("#jupyter-config-data").text_content())["token"]
    lab.server = lab.server._replace(token=token)
    lab.wait_until_open()


def test_two_pupils_each_get_their_own_notebooks_and_progress(browser, hub, tmp_path):
    servers = [
        Server(f"{hub}/user/{name}", "", tmp_path / "home" / name / "blockplay-work")
        for name in ("ada", "ben")
    ]
    with Lab(browser, servers[0]) as ada, Lab(browser, servers[1]) as ben:
        for pupil in (ada, ben):
            log_in(pupil, hub)
            assert sorted(path.name for path in pupil.folder.glob("*.ipynb")) == notebook_names()
            pupil.follow_link(f"{LESSON}.ipynb").start()

        cells = ada.notebook.locator(".jp-Cell").count()
        ada.button(re.compile("The attic")).focus()
        ada.page.keyboard.press("b")
        ada.press_key("Enter")
        ada.press("Check", ada.output("exit_ticket"))
        expect(ada.notebook).to_contain_text("Right at the top.")
        assert ada.notebook.locator(".jp-Cell").count() == cells
        ada.screenshot("hub")

        expect(ada.start().notebook).to_contain_text("Right at the top.")
        expect(ben.start().notebook).to_contain_text("Which room is our class in?")
        expect(ben.notebook).not_to_contain_text("Right at the top.")
