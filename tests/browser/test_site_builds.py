"""Building the site for real: from a stick, from a wheel, and with no network."""

import os
import shlex
import shutil
import socketserver
import sys
import threading

import pytest

from blockplay.site.archives import files_in, unzipped
from support.installing import NO_NETWORK, ROOT, attempt, copy_of_kit, manual_command, pip, succeed

pytestmark = pytest.mark.installs


@pytest.fixture(scope="module")
def unplugged():
    """Runs a command in a network namespace of its own, where this machine allows one."""
    prefix = ["unshare", "--map-root-user", "--net"]
    if not shutil.which("unshare") or attempt(*prefix, "true").returncode:
        prefix = []
    return lambda *command, **options: attempt(*prefix, *command, **NO_NETWORK | options)


@pytest.fixture(scope="module")
def site_stick(stick, tmp_path_factory):
    """A stick that has been filled for building a site, as the manual says."""
    kit = shutil.copytree(stick, tmp_path_factory.mktemp("usb") / "kit", copy_function=os.link)
    succeed(
        sys.executable, *manual_command('python -m pip download --dest wheels ".[test,class]"')[1:], cwd=kit
    )
    # This Python has the kit's packages, as conda's would, so no .venv is made.
    said = succeed(
        sys.executable, *manual_command("python start.py site")[1:], cwd=kit, PYTHONPATH=kit / "engine"
    )
    assert "Fetching" in said and not (kit / ".venv").exists()
    # As on another operating system, where this piece is of no use.
    [packages] = kit.glob("wheels/runtime/packages-*")
    packages.unlink()
    return kit


def test_a_classroom_with_no_network_builds_from_the_stick(site_stick, unplugged, class_folder, tmp_path):
    kit = copy_of_kit(tmp_path / "Año 7" / "our kit")
    shutil.copytree(site_stick / "wheels", kit / "wheels", copy_function=os.link)
    (class_folder / "deck.toml").write_text("format = 1\n[cards]\n4GY = 60\n")
    with (kit / "engine/blockplay/games.py").open("a") as source:
        source.write("# Changed at school.\n")
    done = unplugged(sys.executable, kit / "start.py", "site", "our site", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    assert "Compiling the kit" in done.stdout and "deck.toml" in done.stdout and "Fetching" not in done.stdout

    again = unplugged(sys.executable, kit / "start.py", "site", "our site", cwd=tmp_path)
    assert (again.returncode, again.stderr) == (0, "")
    assert again.stdout.startswith("Writing the site")


def test_a_wheel_names_the_missing_extra_and_then_builds_the_same_site(
    programs, release, site_stick, unplugged, tmp_path
):
    pip(programs, "install", "--force-reinstall", "--no-deps", *release.glob("dist/*.whl"))
    build = [programs / "blockplay", "site", tmp_path]
    refused = attempt(*build)
    [line] = refused.stderr.splitlines()
    python, _, _, *arguments = shlex.split(line.partition("Install it with: ")[2])
    assert (refused.returncode, python) == (2, str(programs / "python"))
    pip(programs, *arguments, "--find-links", site_stick / "wheels", **NO_NETWORK)

    done = unplugged(*build, BLOCKPLAY_RUNTIME=site_stick / "wheels/runtime")
    assert done.returncode == 0, done.stderr
    for pattern in ("files/kit-*", "files/lessons-*", "files/main-*"):
        [file] = tmp_path.glob(pattern)
        assert file.read_bytes() == (site_stick / "my-site/files" / file.name).read_bytes()


def test_a_site_names_its_licences_and_no_folder_of_this_computer(site_stick):
    files = {
        name.partition("-")[0]: content for name, content in files_in(site_stick / "my-site/files").items()
    }
    for package in ("pyodide", "@jupyter-widgets/controls", "@codemirror/view", "jquery", "traitlets"):
        assert f"\n{package} " in files["licences"].decode()
    compiled = unzipped(files["later"])["networkx/convert.pyc"]
    assert b"/networkx/convert.py" in compiled and os.fsencode(sys.prefix) not in compiled


def test_the_first_build_goes_through_pips_proxy_and_says_when_that_fails(tmp_path):
    asked = []

    class RefusingProxy(socketserver.StreamRequestHandler):
        def handle(self):
            asked.append(self.rfile.readline().split()[0])
            self.wfile.write(b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n")

    with socketserver.TCPServer(("127.0.0.1", 0), RefusingProxy) as proxy:
        threading.Thread(target=proxy.serve_forever, args=[0.02], daemon=True).start()
        settings = {"PIP_PROXY": f"http://127.0.0.1:{proxy.server_address[1]}", "PYTHONPATH": ROOT / "engine"}
        done = attempt(
            sys.executable,
            "-m",
            "blockplay",
            "site",
            tmp_path / "site",
            BLOCKPLAY_RUNTIME=tmp_path,
            **settings,
        )
        proxy.shutdown()
    assert (done.returncode, set(asked)) == (2, {b"CONNECT"})
    assert "USB stick" in done.stderr.splitlines()[-1]
    assert list(tmp_path.iterdir()) == []
