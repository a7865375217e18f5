"""Installing the kit as docs/install.md says, away from the checkout."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import textwrap
import tomllib

from support.sources import ROOT

MANUAL = ROOT / "docs" / "install.md"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
REQUIREMENTS = PROJECT["dependencies"] + PROJECT["optional-dependencies"]["test"]
# pip has nowhere to look but where its command line says.
NO_NETWORK = {"PIP_NO_INDEX": "1", "PIP_CONFIG_FILE": os.devnull, "PIP_FIND_LINKS": ""}
# Most of an install's time would go on compiling modules that nothing imports.
_DEFAULTS = {"PYTHONPATH": "", "PIP_COMPILE": "0"}


def lowest_versions():
    return dict(re.match(r"([\w-]+)>=([\d.]+)", requirement).groups() for requirement in REQUIREMENTS)


def copy_of_kit(folder):
    """What a download of the project holds."""
    local = shutil.ignore_patterns(
        ".*", "__pycache__", "build", "dist", "wheels", "my-work", "blockplay-class"
    )
    return shutil.copytree(ROOT, folder, ignore=local)


def attempt(*command, cwd=None, **environment):
    variables = os.environ | _DEFAULTS | {name: str(value) for name, value in environment.items()}
    words = [str(word) for word in command]
    return subprocess.run(words, cwd=cwd, env=variables, capture_output=True, text=True, timeout=1200)


def succeed(*command, **options):
    done = attempt(*command, **options)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout


def new_environment(folder):
    """Make a virtual environment, and return the folder of its programs."""
    succeed(sys.executable, "-m", "venv", "--without-pip", folder)
    return folder / ("Scripts" if os.name == "nt" else "bin")


def pip(programs, *arguments, **options):
    """Run this Python's pip on another environment."""
    succeed(sys.executable, "-m", "pip", "--python", programs.parent, *arguments, **options)


def install_from(stick, programs, *what):
    pip(programs, "install", "--find-links", stick / "wheels", *what, **NO_NETWORK)


def manual_command(start):
    """The words of the manual's command that starts so."""
    return shlex.split(re.search(rf"^ *({re.escape(start)}.*)$", MANUAL.read_text("utf-8"), re.MULTILINE)[1])


def manual_hub_configuration():
    return textwrap.dedent(re.search(r"```python\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1])
