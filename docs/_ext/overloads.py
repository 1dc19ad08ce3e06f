"""Show a function's one plain signature, and not its overloads, which only follow the game."""

import inspect

from entries import public_modules
from sphinx.application import Sphinx
from sphinx.pycode import ModuleAnalyzer


def forget_overloads(app: Sphinx) -> None:
    """Autodoc has no setting for this, but it keeps each module's analysis."""
    values = [getattr(module, name) for module in public_modules() for name in module.__all__]
    for value in values:
        if inspect.isfunction(value) or inspect.isclass(value):
            analyzer = ModuleAnalyzer.for_module(value.__module__)
            analyzer.analyze()
            analyzer.overloads.clear()


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", forget_overloads)
