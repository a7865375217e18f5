"""One Deno, with no permissions, and a watchdog that ends it at a limit of time or memory."""

import json
import pickle
import subprocess
import time
from contextlib import suppress
from math import inf
from pathlib import Path
from threading import Event, Thread
from typing import IO, Any, cast

from blockplay.base.errors import BlockplayError
from blockplay.base.language import N_, _
from blockplay.course.marking.memory import bytes_held_by
from blockplay.course.marking.trial import Outcome, Trouble
from blockplay.site.archives import Files, files_in, under, zipped
from blockplay.site.running_deno import bare_environment, deno_program
from blockplay.site.runtime import Runtime
from blockplay.site.sandbox import replies

MAX_BYTES = 1_000_000_000
# The script needs to read its own folder, and gives that up before any pupil's code comes.
PERMISSIONS = ("--allow-read=.", "--deny-import", "--no-remote")
# A second wall: Python is given none of JavaScript's globals, and cannot write JavaScript to get them back.
NO_EVAL = ("--disallow-code-generation-from-strings",)
TOO_LONG = N_("This ran for so long that it was stopped.")
TOO_LARGE = N_("This took so much memory that it was stopped.")
BROKE = N_("This broke Python, or gave a result that is too large to check.")

_OPTIONS = ("--quiet", "--no-prompt", "--no-config", "--no-lock", "--no-npm", "--no-code-cache")
# 512 MB for Python, and 256 MB for JavaScript's objects. Only the watchdog sees JavaScript's buffers.
_HEAPS = ("--wasm-max-mem-pages=8192", "--max-old-space-size=256")
_SECONDS_TO_START = 120
_BETWEEN_LOOKS = 0.02
_PACKAGE = Path(__file__).parents[2]
# A wheel holds the model solutions in `lessons`.
_LEFT_OUT = ("classroom/", "commands/", "jupyter/", "site/shell/", "docs/", "lessons/", "notebooks/")


def sandbox_files(runtime: Runtime) -> Files:
    """All that is in the sandbox's folder."""
    kit = files_in(_PACKAGE, lambda name: not name.startswith(_LEFT_OUT))
    imports = {"pyodide": "./pyodide.mjs", "ws": "data:text/javascript,"}
    return runtime.python_for_deno() | {
        "sandbox.ts": (_PACKAGE / "site" / "shell" / "sandbox.ts").read_bytes(),
        "imports.json": json.dumps({"imports": imports}).encode(),
        "kit.zip": zipped(under("blockplay", kit)),
    }


class Process:
    """`folder` holds the `sandbox_files`."""

    def __init__(self, folder: Path) -> None:
        engine = ",".join([*_HEAPS, *NO_EVAL])
        options = [*_OPTIONS, *PERMISSIONS, f"--v8-flags={engine}", "--import-map=imports.json"]
        self._deno = subprocess.Popen(
            [deno_program(), "run", *options, "sandbox.ts"],
            cwd=folder,
            # localStorage and caches need no permission. Inside a file, their folders cannot be made.
            env=bare_environment(home=folder, storage=folder / "sandbox.ts" / "nowhere"),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        self._requests, self._replies = (
            cast("IO[bytes]", self._deno.stdin),
            cast("IO[bytes]", self._deno.stdout),
        )
        self._deadline, self._why_ended = time.monotonic() + _SECONDS_TO_START, ""
        self._closed = Event()
        self._watchdog = Thread(target=self._watch, daemon=True)
        self._watchdog.start()

    @property
    def has_ended(self) -> bool:
        return self._closed.is_set() or bool(self._why_ended)

    def wait_until_ready(self) -> None:
        said = b""
        for line in self._replies:
            if line == b"ready\n":
                self._deadline = inf
                return
            said += line
        reason = _(self._why_ended) or " ".join(said.decode(errors="replace").split())[:500]
        raise BlockplayError(_("Deno could not start Python, so no marks are given. {reason}", reason=reason))

    def ask(self, method: str, *arguments: Any, seconds: float) -> Outcome:
        """Call a method of `Inside`. If no proper reply comes, the process is closed."""
        request = pickle.dumps((method, arguments))
        self._deadline = time.monotonic() + seconds
        with suppress(OSError):  # It has ended, and the lack of a reply tells that.
            self._requests.write(len(request).to_bytes(4) + request)
            self._requests.flush()
        reply = self._replies.readline(replies.MAX_BYTES)
        while reply == b"\n":  # Deno's last words start with one.
            reply = self._replies.readline(replies.MAX_BYTES)
        self._deadline = inf
        try:
            return replies.outcome_in(reply)
        except replies.Unreadable:
            self.close()
            is_full = b"Last few GCs" in reply
            return Outcome(trouble=Trouble(self._why_ended or (TOO_LARGE if is_full else BROKE)))

    def close(self) -> None:
        self._closed.set()
        self._watchdog.join()
        self._deno.kill()
        self._deno.wait()
        self._replies.close()
        with suppress(OSError):  # Part of a request may be unsent.
            self._requests.close()

    def _watch(self) -> None:
        """Should this itself fail, Deno is ended too."""
        try:
            while not (self._why_ended or self._closed.wait(_BETWEEN_LOOKS)):
                if time.monotonic() > self._deadline:
                    self._why_ended = TOO_LONG
                elif bytes_held_by(self._deno.pid) > MAX_BYTES:
                    self._why_ended = TOO_LARGE
        finally:
            self._deno.kill()
