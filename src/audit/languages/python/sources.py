"""Reads a file or a notebook into its syntax tree."""

from __future__ import annotations

import ast
import json
import re

# What LeetCode imports for a solution, least important first. Its `pow` stays the built-in one.
LEETCODE = "string re math itertools functools collections heapq bisect copy random typing".split()


def parse(path: str) -> ast.Module:
    with open(path, "rb") as file:
        source = file.read()
    tree = ast.parse(code_cells(source) if path.endswith(".ipynb") else source, path)
    is_solution = any(isinstance(node, ast.ClassDef) and node.name == "Solution" for node in tree.body)
    if is_solution and not any(getattr(node, "module", None) == "__future__" for node in tree.body):
        imports = [f"from {name} import *" for name in LEETCODE] + [f"import {name}" for name in LEETCODE]
        tree.body[:0] = ast.parse("; ".join([*imports, "from builtins import pow"])).body
    return tree


def code_cells(notebook: bytes) -> str:
    """The cells one after another, line for line. A magic becomes `pass`, and a cell that is not Python is emptied."""
    cells = []
    for cell in json.loads(notebook).get("cells", []):
        if cell.get("cell_type") == "code":
            text = "".join(cell.get("source", [])).rstrip("\n")
            without_magics = re.sub(r"(?m)^([ \t]*)[%!].*", r"\1pass", text)
            cells.append(next(filter(is_python, [text, without_magics]), "\n" * text.count("\n")))
    return "\n".join(cells)


def is_python(code: str) -> bool:
    try:
        ast.parse(code)
    except SyntaxError:
        return False
    return True
