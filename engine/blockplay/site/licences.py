"""licences.txt: the terms of all that a site holds of other people's.

Not translated: they are legal texts.
"""

import sys
import sysconfig
from importlib.metadata import distribution
from pathlib import Path

from blockplay.site.runtime import LIBRARIES

_OPENING = """This site is made with blockplay, and holds the following work of others.
Jupyter's and Lumino's npm packages have the same BSD terms as ipywidgets, which stand in full below."""
_PYTHON = """Python, as built by Pyodide

Copyright (c) 2001 Python Software Foundation. Its modules are here in compiled form.
The notices of the libraries inside it: https://docs.python.org/3/license.html
It is compiled with Emscripten, and holds parts of that and of musl, both under the MIT licence:
https://github.com/emscripten-core/emscripten/blob/main/LICENSE
Pyodide's own source is at https://github.com/pyodide/pyodide, under the Mozilla Public License 2.0:
https://www.mozilla.org/MPL/2.0/
"""


def licences(of_scripts: list[str]) -> bytes:
    sections = [_OPENING, _PYTHON + _pythons_own(), *map(_of_library, LIBRARIES), *of_scripts]
    # With no mark of its encoding, a browser would have to guess.
    return f"\n\n{'=' * 80}\n\n".join(map(str.strip, sections)).encode("utf-8-sig")


def _pythons_own() -> str:
    """Pyodide comes without the text, which is the same for this computer's Python."""
    paths = (Path(folder, "LICENSE.txt") for folder in (sysconfig.get_path("stdlib"), sys.base_prefix))
    return next((f"\n{path.read_text('utf-8', 'replace')}" for path in paths if path.is_file()), "")


def _of_library(name: str) -> str:
    package = distribution(name)
    texts = (file.read_text("utf-8") for file in package.files or () if file.name.startswith("LICENSE"))
    return "\n\n".join([f"{name} {package.version}", *texts])
