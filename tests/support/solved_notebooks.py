"""A lesson's notebook as a student leaves it, with a model solution in place of each stub."""

import ast
import io
import json
import re
from contextlib import redirect_stdout

from blockplay.topics.catalogue import topic_named
from support.lessons import solved


def solved_cells(name):
    for cell in json.loads(topic_named(name).notebook.read_text(encoding="utf-8"))["cells"]:
        if cell["cell_type"] == "code":
            code = "".join(cell["source"])
            if stub := re.match(r"def (\w+)", code):
                code = solved(name, stub[1])
            yield code


def output_of(name, containing):
    """What the first cell with this text in it shows. No lab is built and nothing is marked on the way."""
    names = {}
    for cell in solved_cells(name):
        code = re.sub(r"^lesson\..*", "", cell, flags=re.MULTILINE)
        if containing not in code:
            exec(code, names)
            continue
        # As in a notebook, the value of an expression shows too.
        statements = compile(ast.Interactive(ast.parse(code).body), name, "single")
        with redirect_stdout(io.StringIO()) as output:
            exec(statements, names)
        return output.getvalue()
    raise LookupError(f"No code cell holds {containing}")
