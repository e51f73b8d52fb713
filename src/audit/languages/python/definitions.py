"""What the loaded files declare, so that what was left out of them can be weighed. See `languages/omissions.rs`."""

from __future__ import annotations

import ast
import types
from collections.abc import Iterator

from stand_ins import StandIn

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def definitions(tree: ast.Module, module: types.ModuleType) -> Iterator[dict[str, object]]:
    for node in tree.body:
        if isinstance(node, FUNCTIONS):
            yield function(node, node.name)
        elif isinstance(node, ast.ClassDef):
            yield {"name": node.name, "code": " ".join(map(ast.unparse, node.bases))}
            for member in node.body:
                # Whoever has an object may run its constructor and its operators without naming them.
                is_named = isinstance(member, FUNCTIONS) and not member.name.startswith("__")
                yield function(member, getattr(member, "name", "") if is_named else node.name)
        elif names := bound_by(node):
            is_assignment = isinstance(node, (ast.Assign, ast.AnnAssign))
            for name in names if is_assignment else []:
                role = role_of(vars(module).get(name))
                yield {"name": name, "code": ast.unparse(node), "locals": names, "role": role}
        else:
            yield {"code": ast.unparse(node)}


def function(node: ast.stmt, name: str) -> dict[str, object]:
    return {"name": name, "code": ast.unparse(node), "locals": sorted(locals_of(node))}


def locals_of(node: ast.stmt) -> set[str]:
    parts = list(ast.walk(node)) if isinstance(node, FUNCTIONS) else []
    stored = {part.id for part in parts if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store)}
    stored.update(part.arg for part in parts if isinstance(part, ast.arg))
    return stored.difference(*(part.names for part in parts if isinstance(part, ast.Global)))


def role_of(value: object) -> str:
    if isinstance(value, StandIn):
        return "inert" if value._is_inert else "variable"
    return "empty" if type(value) in (type(None), int, list, dict, set, tuple) and not value else "variable"


def bound_by(statement: ast.stmt) -> list[str]:
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
        return [statement.name]
    if isinstance(statement, (ast.Import, ast.ImportFrom)):
        return [alias.asname or alias.name.partition(".")[0] for alias in statement.names]
    targets = [statement.target] if isinstance(statement, ast.AnnAssign) else getattr(statement, "targets", [])
    names = [node for target in targets for node in ast.walk(target) if isinstance(node, ast.Name)]
    return [node.id for node in names if isinstance(node.ctx, ast.Store)]
