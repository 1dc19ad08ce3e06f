"""Warn of a public name with no entry, or a private one on a page. A warning fails the build."""

import inspect
import re
from collections.abc import Iterator

from docutils import nodes
from entries import entries_in, public_entries, public_modules
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.util import logging

import whistcore

_PRIVATE = re.compile(r"(?<![\w/-])_[A-Za-z]\w*|\b\w+_co\b")
_ABOUT_THE_SOURCE = ("architecture", "changing", "evidence", "stability")
_warn = logging.getLogger(__name__).warning


def public_names() -> Iterator[str]:
    for module in public_modules():
        for name in module.__all__:
            yield (full := f"{module.__name__}.{name}")
            if inspect.isclass(kind := getattr(module, name)):
                # A public base has entries of its own.
                bases = (
                    base for base in kind.__mro__[1:] if base.__name__ not in whistcore.__all__
                )
                own = [kind, *(base for base in bases if base.__module__.startswith("whistcore"))]
                members = {key for base in own for key in vars(base) if key[0] != "_"}
                yield from (f"{full}.{key}" for key in members)


def check_entries(app: Sphinx, env: object) -> None:
    for name in sorted(set(public_names()) - set(public_entries(app.env))):
        _warn("%s has no entry in the reference", name)


def check_page(app: Sphinx, tree: nodes.document, page: str) -> None:
    if page not in _ABOUT_THE_SOURCE:
        for text in tree.findall(nodes.Text):
            if not isinstance(text.parent, nodes.literal_block):
                for name in _PRIVATE.findall(text):
                    _warn("the private name %s is shown", name, location=page)
    for field in tree.findall(nodes.field_name):
        if field.astext() == "Return type":
            _warn("a colon in a docstring was read as a type", location=field)
    table = next(tree.findall(nodes.table), nodes.table())
    listed = {row[0].astext() for row in table.findall(nodes.row)}
    if page.startswith("api/") and page != "api/index":
        entries = {name.rpartition(".")[2] for name, _ in entries_in(tree)}
        for name in sorted(listed - entries - {"Name"}):
            _warn("%s is in the opening table, and has no entry", name, location=page)
    for name, entry in entries_in(tree):
        if entry["objtype"] == "property" and next(entry.findall(nodes.field_name), None):
            _warn("a colon in the docstring of %s was read as a type", name, location=page)
        is_member = isinstance(entry.parent, addnodes.desc_content)
        if not (is_member or name.rpartition(".")[2] in listed):
            _warn("%s is not in its page's opening table", name, location=page)


def setup(app: Sphinx) -> None:
    app.connect("env-check-consistency", check_entries)
    app.connect("doctree-resolved", check_page)
