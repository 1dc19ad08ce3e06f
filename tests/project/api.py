"""The public API as text. ``python -m tests.project.api`` prints it, to extend ``api.txt``."""

import ast
import enum
import importlib
import inspect
import sys
import types

import attrs

MODULES = ["whistcore"] + [
    f"whistcore.{name}"
    for name in ("boston", "club", "records", "pbn", "bots", "svg", "strategies", "env", "solver")
]


def public_names():
    for module_name in MODULES:
        module = importlib.import_module(module_name)
        for name in sorted(module.__all__):
            yield f"{module_name}.{name}", getattr(module, name)


def definitions(module_name, path):
    """Find a name's definitions in the source, whose annotations read the same in every Python."""
    nodes = [ast.parse(inspect.getsource(sys.modules[module_name]))]
    for name in path.split("."):
        nodes = [node for node in nodes[-1].body if getattr(node, "name", None) == name]
    return nodes


def signatures(name, function):
    for node in definitions(function.__module__, function.__qualname__):
        yield f"{name}({ast.unparse(node.args)}) -> {ast.unparse(node.returns)}"


def fields(name, kind):
    """List the public fields in their order, with their types and defaults."""
    public = [field.name for field in attrs.fields(kind) if not field.name.startswith("_")]
    if public:
        keywords = " by keyword" * attrs.fields(kind)[0].kw_only
        yield f"{name} fields{keywords}: {', '.join(public)}"
        for node in definitions(kind.__module__, kind.__name__)[0].body:
            if isinstance(node, ast.AnnAssign) and node.target.id in public:
                default = attrs.fields_dict(kind)[node.target.id].default
                shown = "" if default is attrs.NOTHING else f" = {default!r}"
                yield f"{name}.{node.target.id}: {ast.unparse(node.annotation)}{shown}"


def members(name, kind):
    if issubclass(kind, enum.Enum):
        yield from (f"{name} member {n}: {m.name} = {m.value!r}" for n, m in enumerate(kind))
    elif issubclass(kind, Exception):
        yield f"{name}({kind.__base__.__name__})"
    elif attrs.has(kind):
        yield from fields(name, kind)
    for key, member in inspect.getmembers_static(kind):
        function = (
            member.fget if isinstance(member, property) else getattr(member, "__func__", member)
        )
        is_public = (
            not key.startswith("_")
            or key == "__call__"
            or (key, name)
            in (("__new__", "whistcore.Scoresheet"), ("__init__", "whistcore.club.Pad"))
        )
        if (
            is_public
            and inspect.isfunction(function)
            and function.__module__.startswith("whistcore")
        ):
            yield from signatures(
                f"{name}.{key}" + " property" * isinstance(member, property), function
            )


def api_lines():
    for name, value in public_names():
        if isinstance(value, types.UnionType):
            yield f"{name} = {' | '.join(kind.__name__ for kind in value.__args__)}"
        elif inspect.isclass(value):
            yield f"class {name}"
            yield from members(name, value)
        elif inspect.isfunction(value):
            yield from signatures(name, value)
        else:
            yield name


if __name__ == "__main__":
    print(*api_lines(), sep="\n")
