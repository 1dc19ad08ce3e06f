"""Leave out of the overloads what is there for a type checker alone."""

from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.util.inspect import TypeAliasForwardRef


class LeftOutOfUnions(TypeAliasForwardRef):
    """It must stand first in its union, where Python asks it before the others."""

    def __or__(self, others: object) -> object:
        return others


def hide_untyped(app: Sphinx, config: Config) -> None:
    config.autodoc_type_aliases["Untyped"] = LeftOutOfUnions("Untyped")


def drop_repeats(app: Sphinx, domain: str, kind: str, content: addnodes.desc_content) -> None:
    *signatures, _ = content.parent
    texts = [signature.astext() for signature in signatures]
    for place, signature in enumerate(signatures):
        if texts[place] in texts[:place]:
            content.parent.remove(signature)


def setup(app: Sphinx) -> None:
    app.connect("config-inited", hide_untyped)
    app.connect("object-description-transform", drop_repeats)
