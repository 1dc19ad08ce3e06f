"""Sphinx settings."""

import re

from sphinx.domains.python import PythonDomain

import whistcore

project = "whistcore"
release = whistcore.__version__
extensions = ["myst_parser", "sphinx.ext.autodoc", "sphinx.ext.napoleon"]
exclude_patterns = ["_build"]

html_theme = "furo"
html_title = f"whistcore {release}"
html_show_copyright = False
html_static_path = ["_static"]
html_css_files = ["manual.css"]
myst_heading_anchors = 3

add_module_names = False
autodoc_member_order = "bysource"
maximum_signature_line_length = 88
napoleon_use_ivar = True
python_use_unqualified_type_names = True
toc_object_entries_show_parents = "hide"

# Autodoc spells every alias out, and shows private helper types. These give the public names.
PUBLIC_SPELLINGS = [
    (r"~?\b(?:\w+\.)*_\w+\.(?=[A-Z])|~whistcore\.(?=[A-Z])", ""),
    (r"Card \| Pass \| Solo \| Join \| Duo \| Special \| NameTrump \| Discard", "Move"),
    (r"Classic(Rules|State|View|Score) \| Contract\1", r"\1"),
    (r"Suit \| NoTrump", "Trump"),
    (r"thing: Move \| HiddenDiscard.*, lang", "thing, lang"),
    (r" \| Unstated", ""),
    (r"\bClassicPosition\b", "ClassicState | ClassicView"),
    (r"\bPosition\b", "State | View"),
    (r"\b(State|Rules|Match)(T|_co)\b", r"\1"),
    (r"\b_T\b", "T"),
]


def public_spelling(text):
    for pattern, replacement in PUBLIC_SPELLINGS:
        text = re.sub(pattern, replacement, text)
    return text


def respelling(directive):
    class Respelling(directive):
        def run(self):
            self.arguments[0] = public_spelling(self.arguments[0])
            if "type" in self.options:
                self.options["type"] = public_spelling(self.options["type"])
            return super().run()

    return Respelling


def setup(app):
    for name in ("function", "method", "class", "exception", "property"):
        directive = respelling(PythonDomain.directives[name])
        app.add_directive_to_domain("py", name, directive, override=True)
