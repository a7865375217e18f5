"""Runs Deno on files in memory. It leaves nothing behind, and only `fetch` needs a network."""

import os
import re
import subprocess
import sys
from ast import literal_eval
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import getproxies

from blockplay.base.errors import BlockplayError
from blockplay.base.language import _
from blockplay.site.archives import Files, files_in

_NEVER_RUN = (".map", ".ts", ".mts", ".cts", ".html")
_QUIET = {"DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"}


def fetch(project: Files) -> Files:
    """The npm packages that deno.lock names, in a layout that needs no links."""
    command = ["install", "--frozen", "--node-modules-dir=manual", "--node-modules-linker=hoisted"]
    failure = _(
        "Deno could not fetch Pyodide and the page's packages from npm. They need a network, once. "
        "Behind a proxy, set HTTPS_PROXY. With no network, use a USB stick as docs/install.md shows."
    )
    packages = _run(command, project, "node_modules", failure, as_pip_connects())
    return {f"node_modules/{name}": data for name, data in packages.items() if not name.endswith(_NEVER_RUN)}


def run(script: str, files: Files) -> Files:
    """What the script, which is one of the files, writes in the folder `out`."""
    command = ["run", "--allow-all", "--no-config", "--cached-only", "--node-modules-dir=manual", script]
    failure = _("Deno could not build the page.")
    return _run(command, files | {"package.json": b"{}"}, "out", failure, {})


def as_pip_connects() -> dict[str, str]:
    """The variables that give Deno pip's proxy and certificates."""
    listing = subprocess.run([sys.executable, "-m", "pip", "config", "list"], capture_output=True, text=True)
    settings = dict(re.findall(r"^(\S+?)=(.+)$", listing.stdout, re.MULTILINE))

    def setting(name: str) -> str | None:
        keys = (f"{section}.{name}" for section in (":env:", "install", "global"))
        return next((str(literal_eval(settings[key])) for key in keys if key in settings), None)

    # getproxies also knows the settings of Windows and macOS.
    proxy = setting("proxy") or getproxies().get("https")
    bundles = map(os.environ.get, ["REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "SSL_CERT_FILE"])
    certificates = next(filter(None, [setting("cert"), *bundles]), None)
    variables = {
        "HTTPS_PROXY": proxy,
        "DENO_CERT": certificates and str(Path(certificates).expanduser().absolute()),
        "DENO_TLS_CA_STORE": "system,mozilla",
    }
    denos_own = {name: value for name, value in os.environ.items() if name.startswith("DENO_")}
    return {name: value for name, value in variables.items() if value} | denos_own


def deno_program() -> str:
    from deno import find_deno_bin  # Of the extra `class`, which the quick tests do without.

    return str(find_deno_bin())


def bare_environment(home: Path, storage: Path) -> dict[str, str]:
    """None of the user's variables, but for the one without which nothing starts on Windows."""
    homes = dict.fromkeys(["HOME", "USERPROFILE"], str(home))
    stores = dict.fromkeys(["DENO_DIR", "TMPDIR", "TMP", "TEMP"], str(storage))
    windows = {name: value for name, value in os.environ.items() if name == "SYSTEMROOT"}
    return homes | stores | windows | _QUIET | {"DENO_NO_PACKAGE_JSON": "1"}


def _run(command: list[str], files: Files, result: str, failure: str, variables: dict[str, str]) -> Files:
    with TemporaryDirectory(prefix="blockplay-", ignore_cleanup_errors=True) as temporary:
        room = Path(temporary)
        (room / "out").mkdir()
        for name, content in files.items():
            (room / name).parent.mkdir(parents=True, exist_ok=True)
            (room / name).write_bytes(content)
            if "/bin/" in name:
                (room / name).chmod(0o755)
        variables = os.environ | variables | _QUIET | {"DENO_DIR": str(room / "deno")}
        done = subprocess.run(
            [deno_program(), "--quiet", *command], cwd=room, env=variables, stderr=subprocess.PIPE
        )
        if done.returncode:
            said = " ".join(done.stderr.decode(errors="replace").split())
            raise BlockplayError(" ".join([failure, _("Deno said: {message}", message=said)]))
        return files_in(room / result)
