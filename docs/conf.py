"""Sphinx settings. The extensions of our own are in ``_ext``."""

import sys
from pathlib import Path

from sphinx.util.inspect import TypeAliasForwardRef

import whistcore
from whistcore import boston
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
maximum_signature_line_length = 100
python_use_unqualified_type_names = True
toc_object_entries_show_parents = "hide"

# How to show a name in an annotation. Its module needs ``from __future__ import annotations``,
# and must write it without ``wc.``.
_STATE, _MATCH, _VIEW = "~whistcore.State", "~whistcore.Match", "~whistcore.View"
_PLAYERS = "~whistcore.bots.Player | Mapping[~whistcore.Seat, ~whistcore.bots.Player]"
_BOSTON_PLAYER = "Callable[[~whistcore.boston.BostonView, Random], ~whistcore.boston.BostonMove]"
_BOSTON = [name for name in boston.__all__ if name.startswith("Boston")]
_ANY = {
    name: f"~whistcore.{name} | ~whistcore.boston.Boston{name}"
    for name in ("Contract", "Move", "Rules", "Score", "State", "View")
}
_SHOWN_AS = {
    **{f"Any{name}": union for name, union in _ANY.items()},
    **{name: f"~whistcore.boston.{name}" for name in _BOSTON},
    **{name: f"~whistcore.{name}" for name in ("Move", "Rules", "Score", "State", "Trump", "View")},
    # A type variable is shown as what it ranges over.
    **dict.fromkeys(("StateT", "State_co"), _ANY["State"]),
    "MatchT": _MATCH,
    **{f"{name}T": f"~whistcore.{name}" for name in ("Rules", "ClassicRules", "ContractRules")},
    **{f"{name}T": f"~whistcore.boston.{name}" for name in _BOSTON},
    **dict.fromkeys(("ViewT", "_View"), _VIEW),
    "GivenContractT": "~whistcore.Contract",
    "ResultT": "~whistcore.ClassicResult | ~whistcore.ContractResult",
    "TrumpT": "~whistcore.Card | ~whistcore.Trump",
    "BostonTrumpT": "~whistcore.Card | ~whistcore.Suit | None",
    "BostonT": "~whistcore.boston.BostonState | ~whistcore.boston.BostonView",
    "SolutionT": "~whistcore.solver.ClassicSolution | ~whistcore.solver.ContractSolution",
    "ContractT": _ANY["Contract"],
    "_T": "T",
    "_GameT": f"{_STATE} | {_MATCH}",
    "_ClassicT": f"~whistcore.ClassicState | {_MATCH}[~whistcore.ClassicState]",
    "_ContractT": f"~whistcore.ContractState | {_MATCH}[~whistcore.ContractState]",
    "_BostonT": f"~whistcore.boston.BostonState | {_MATCH}[~whistcore.boston.BostonState]",
    # A private type is shown as what a caller passes.
    "_Move": "~whistcore.Move",
    "_BostonMove": "~whistcore.boston.BostonMove",
    "_BostonView": "~whistcore.boston.BostonView",
    "BostonHint": "~whistcore.bots.Hint",
    "Array": "numpy.ndarray",
    "BinaryFile": "typing.BinaryIO",
    "ClassicPosition": "~whistcore.ClassicState | ~whistcore.ClassicView",
    "Mover": "~whistcore.Seat",
    "BostonRefusal": "~whistcore.Refusal",
    **dict.fromkeys(("OriginalPosition", "OriginalT"), f"{_STATE} | {_VIEW}"),
    "Recordable": f"{_ANY['State']} | {_MATCH} | ~whistcore.Scoresheet | {_ANY['View']}",
    "SheetOfMatch": "~whistcore.Scoresheet",
    "Tricks": "int | Iterable[int] | Mapping[~whistcore.Seat, int]",
    "Thing": "object",
    **dict.fromkeys(("_ClassicPlayers", "_ContractPlayers", "_AnyPlayers"), _PLAYERS),
    "_BostonPlayers": f"{_BOSTON_PLAYER} | Mapping[~whistcore.Seat, {_BOSTON_PLAYER}]",
}
# Given as plain text, an alias is not used in an overload. And a nested one is shown by its repr.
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


def _points_as_a_mapping(app, what, name, obj, options, signature, returned):  # noqa: PLR0913, PLR0917
    """Show the protocol that ``ContractRules`` takes for ``points`` as what a caller passes."""
    if signature and name == "whistcore.ContractRules":
        return signature.replace("~whistcore._contract.points.GivenPoints", "Mapping"), returned
    return None


def setup(app):
    app.connect("autodoc-process-signature", _points_as_a_mapping)
    app.connect("viewcode-follow-imported", _module_of_an_error)
    app.connect("autodoc-process-docstring", _type_beside_name, priority=600)
