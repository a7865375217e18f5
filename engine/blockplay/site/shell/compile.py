"""Run by compile.ts, in Pyodide: copies a ZIP, with a .pyc in place of each module."""

import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

# The flags say "never compare with the source", so the place for its hash stays empty.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
WITHOUT_DOCSTRINGS = 2

with ZipFile("/sources.zip") as sources, ZipFile("/compiled.zip", "w") as compiled:
    for name in sources.namelist():
        content = sources.read(name)
        if name.endswith(".py"):
            level = WITHOUT_DOCSTRINGS if name.startswith("networkx/") else 0  # They are half of it.
            code = compile(content, f"/{name}", "exec", dont_inherit=True, optimize=level)
            name, content = f"{name}c", HEADER + marshal.dumps(code)
        compiled.writestr(name, content)
