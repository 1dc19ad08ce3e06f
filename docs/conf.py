"""Sphinx settings. The extensions of our own are in ``_ext``."""

import sys
from pathlib import Path

from sphinx.util.inspect import TypeAliasForwardRef

import whistcore
from whistcore._values import errors, refusals

sys.path.insert(0, str(Path(__file__).with_name("_ext")))

project = "whistcore"
release = whistcore.__version__
extensions = ["myst_parser", "sphinx.ext.autodoc", "sphinx.ext.napoleon", "sphinx.ext.viewcode"]
extensions += ["mentions", "overloads", "releases", "completeness"]
exclude_patterns = ["_build"]

html_theme = "furo"
html_title = f"whistcore {release}"
html_show_copyright = False
html_static_path = ["_static"]
html_css_files = ["manual.css"]
myst_heading_anchors = 3

add_module_names = False
autodoc_default_options = {"members": True}
autodoc_member_order = "bysource"
maximum_signature_line_length = 125  # It counts each name with its module.
python_use_unqualified_type_names = True
toc_object_entries_show_parents = "hide"

# How to show a name in an annotation. Its module needs ``from __future__ import annotations``,
# and must write it without ``wc.``.
_UNIONS = ("Move", "Result", "Rules", "Score", "State", "Trump", "View")
_RECORDABLE = ("State", "Match", "Scoresheet", "View", "Rules", "club.Pad")
_PLAYER = "~whistcore.bots.Player"
_SHOWN_AS = {
    **{name: f"~whistcore.{name}" for name in _UNIONS},
    "BostonMove": "~whistcore.boston.BostonMove",
    # A type variable is shown as what it ranges over.
    **dict.fromkeys(("StateT", "State_co"), "~whistcore.State"),
    "MatchT": "~whistcore.Match",
    "Rules_co": "~whistcore.Rules",
    "Sheet_co": "~whistcore.Scoresheet",
    "Solution_co": "~whistcore.solver.ClassicSolution | ~whistcore.solver.ContractSolution",
    **dict.fromkeys(
        ("AnyContract", "Contract_co"), "~whistcore.Contract | ~whistcore.boston.BostonContract"
    ),
    # A private type is shown as what a caller passes.
    "Array": "numpy.ndarray",
    "BinaryFile": "typing.BinaryIO",
    "ContractMove": "~whistcore.Move",
    "Mover": "~whistcore.Seat",
    "Position": "~whistcore.State | ~whistcore.View",
    "Recordable": " | ".join(f"~whistcore.{name}" for name in _RECORDABLE),
    "Thing": "object",
    "Tricks": "int | Iterable[int] | Mapping[~whistcore.Seat, int]",
    "TricksByName": "int | Iterable[int] | Mapping[str, int]",
    "_Data": "str | bytes | Mapping[str, object]",
    "_AnyPlayers": f"{_PLAYER} | Mapping[~whistcore.Seat, {_PLAYER}]",
}
# An alias within another type is shown by its repr.
autodoc_type_aliases = {name: TypeAliasForwardRef(text) for name, text in _SHOWN_AS.items()}
TypeAliasForwardRef.__repr__ = lambda alias: str(alias.name)

nitpicky = True
# Other projects' names. Linking them would need the network.
nitpick_ignore_regex = [
    ("py:.*", r"(collections\.abc|hypothesis|numpy|pettingzoo|random|types|typing)\..*"),
    ("py:.*", "Callable|Iterable|Literal|Mapping|Random|T|TypeError|ValueError"),
]


def _type_beside_name(app, what, name, obj, options, lines):  # noqa: PLR0913, PLR0917 - the event's
    """Show a field as ``name: type``, like a property. Napoleon puts the type after the text."""
    for place, line in enumerate(lines):
        if line.startswith(".. attribute::"):
            options_at = place + 1
        elif line.startswith("   :type:") and what == "class":
            lines.insert(options_at, lines.pop(place).replace("collections.abc.", ""))


def _module_of_an_error(app, module, name):
    """Lead ``[source]`` to an error's own module, since its ``__module__`` is the public one."""
    owners = (each for each in (errors, refusals) if name in vars(each))
    return next(owners).__name__ if module == "whistcore" and name.endswith("Error") else None


def _plain_signature(app, what, name, obj, options, signature, returned):  # noqa: PLR0913, PLR0917
    """Show what a caller passes and gets, where only a protocol or an overload says so."""
    if signature and name == "whistcore.ContractRules":
        return signature.replace("~whistcore._contract.points.GivenPoints", "Mapping"), returned
    if signature and "expect: object" in signature:
        return signature.replace("expect: object", "expect: type[T] | None"), "T"
    return None


def setup(app):
    app.connect("autodoc-process-signature", _plain_signature)
    app.connect("viewcode-follow-imported", _module_of_an_error)
    app.connect("autodoc-process-docstring", _type_beside_name, priority=600)
