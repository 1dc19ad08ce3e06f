"""Say in each entry which release added it, from ``releases.toml``."""

import tomllib
from pathlib import Path

from docutils import nodes
from entries import append_to, entries_in
from packaging.version import Version
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.util import logging

from whistcore import __version__

_RELEASES = tomllib.loads(
    Path(__file__).parents[1].joinpath("api/releases.toml").read_text("utf-8")
)
_ADDED = {
    f"whistcore.{name}": version + " (unreleased)" * (Version(version) > Version(__version__))
    for version, names in _RELEASES.items()
    for name in names
}


def note_releases(app: Sphinx, tree: nodes.document, page: str) -> None:
    for name, entry in entries_in(tree):
        sentences = [f"Added in {_ADDED[name]}."] if name in _ADDED else []
        if not (sentences or isinstance(entry.parent, addnodes.desc_content)):
            logging.getLogger(__name__).warning("%s is in no release", name, location=entry)
        for other, version in _ADDED.items():
            if other.startswith(f"{name}("):
                sentences.append(f"{version} added the argument “{other[len(name) + 1 : -1]}”.")
        if sentences:
            append_to(entry, nodes.paragraph("", " ".join(sentences), classes=["aside"]))


def setup(app: Sphinx) -> None:
    app.connect("doctree-resolved", note_releases)
