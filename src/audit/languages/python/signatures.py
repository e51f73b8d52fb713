"""What a file offers to be called, read without running it."""

from __future__ import annotations

import ast
import builtins
from collections.abc import Iterator

from definitions import locals_of


def signatures(tree: ast.Module) -> Iterator[dict[str, object]]:
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            yield signature(node, None)
        elif isinstance(node, ast.ClassDef):
            yield from (signature(method, node.name) for method in node.body if isinstance(method, ast.FunctionDef))
            if any("dataclass" in ast.unparse(decorator) for decorator in node.decorator_list):
                fields = [field for field in node.body if isinstance(field, ast.AnnAssign)]
                described = [parameter(ast.unparse(it.target), it.annotation, bool(it.value)) for it in fields]
                yield {"owner": node.name, "name": node.name, "parameters": described}


def parameter(name: str, annotation: ast.expr | None, is_optional: bool) -> dict[str, object]:
    return {"name": name, "kind": ast.unparse(annotation) if annotation else "", "is_optional": is_optional}


def signature(function: ast.FunctionDef, owner: str | None) -> dict[str, object]:
    decorators = {ast.unparse(decorator) for decorator in function.decorator_list}
    parameters = function.args.posonlyargs + function.args.args
    required = len(parameters) - len(function.args.defaults)
    described = [parameter(it.arg, it.annotation, index >= required) for index, it in enumerate(parameters)]
    return {
        "owner": owner,
        "name": owner if function.name == "__init__" else function.name,
        "is_static": bool(decorators & {"staticmethod", "classmethod"}),
        "parameters": described[1:] if owner and "staticmethod" not in decorators else described,
        "line": function.lineno,
        "code": "\n".join(map(ast.unparse, function.body[bool(ast.get_docstring(function)) :])),
        "variables": list(variables(function)),
    }


def variables(function: ast.FunctionDef) -> Iterator[dict[str, object]]:
    own = locals_of(function)
    called = [node.func for node in ast.walk(function) if isinstance(node, ast.Call)]
    for node in (node for statement in function.body for node in ast.walk(statement) if node not in called):
        if isinstance(node, ast.Attribute) and getattr(node.value, "id", None) == "self":
            yield {"name": node.attr, "is_field": True}
        elif isinstance(node, ast.Name) and node.id not in own and not hasattr(builtins, node.id):
            yield {"name": node.id}
