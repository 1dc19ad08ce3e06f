"""What the other extensions share: the entries of the reference."""

import importlib
import pkgutil
from collections.abc import Iterator
from types import ModuleType

from docutils import nodes
from sphinx import addnodes
from sphinx.environment import BuildEnvironment

import whistcore


def public_entries(env: BuildEnvironment) -> dict[str, str]:
    """Give the page of each entry, by its full name."""
    objects = env.domains.python_domain.objects
    return {name: entry.docname for name, entry in objects.items() if not entry.aliased}


def entries_in(page: nodes.Element) -> Iterator[tuple[str, addnodes.desc]]:
    return ((name_of(entry), entry) for entry in page.findall(addnodes.desc))


def name_of(entry: addnodes.desc) -> str:
    signature = next(entry.findall(addnodes.desc_signature))
    return f"{signature['module']}.{signature['fullname']}"


def append_to(entry: addnodes.desc, line: nodes.paragraph) -> None:
    """Add a line to an entry's own text, before any members that have entries of their own."""
    content = entry[-1]
    last_field = 0
    for place, node in enumerate(content, 1):
        if not isinstance(node, addnodes.desc | addnodes.index):
            last_field = place
    content.insert(last_field, line)


def public_modules() -> list[ModuleType]:
    inner = [each.name for each in pkgutil.iter_modules(whistcore.__path__) if each.name[0] != "_"]
    return [whistcore, *(importlib.import_module(f"whistcore.{name}") for name in inner)]
