"""Link each mention of a public name to its entry, and each entry to the guides that mention it.

A mention is the name as plain code, such as `deal`, `records.dumps` or `view.token`. So the pages
need no markup for it, and stay readable as Markdown.
"""

import functools
import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from docutils import nodes
from entries import append_to, entries_in, name_of, public_entries
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util import logging
from sphinx.util.nodes import make_refnode

_GUIDES = ("guides/", "quickstart", "rules/")
# Elsewhere a bare word in code is as likely a key, a tag or a command, so a name needs a dot.
_ALL_NAMES = (*_GUIDES, "api/", "stability", "reference/players", "reference/environment")
# On these pages, a bare name is first of all a member of these classes.
_ABOUT = {"guides/own_table": ["whistcore.boston.BostonRules", "whistcore.boston.Terms"]}
_FILE_ENDINGS = ("json", "md", "py")
_MOST_GUIDES = 3
_MENTION = re.compile(r"(?:(?:wc|whistcore)\.)?([A-Za-z][\w.]*)(?:\(.*\)|\[.*\]|=.+)?", re.DOTALL)
_IN_CODE = re.compile(r"\b(?:wc\.(\w+)|([a-z]+\.\w+))")
_NOT_PROSE = (nodes.reference, nodes.title, addnodes.desc_signature, addnodes.pending_xref)


class Index:
    """The entries, by each way of mentioning them."""

    def __init__(self, env: BuildEnvironment) -> None:
        self.pages = public_entries(env)
        self.spellings: dict[str, str] = {}
        for name in sorted(self.pages, key=_precedence):
            for spelling in _spellings(name):
                self.spellings.setdefault(spelling, name)

    def is_broken(self, node: nodes.literal) -> bool:
        """Tell whether code starts with a public module or class, and goes on to no entry."""
        owner, *members = re.match(r"[\w.]*", node.astext().removeprefix("whistcore."))[0].split(
            "."
        )
        if not members or members[-1] in _FILE_ENDINGS or members[0].startswith("_"):
            return False
        if owner == "wc":
            return members[0] not in self.spellings
        return f"whistcore.{owner}" in self.pages and f"{owner}.{members[0]}" not in self.spellings

    def target(self, node: nodes.literal, page: str) -> str | None:
        mention = _MENTION.fullmatch(node.astext())
        if not mention or any(isinstance(each, _NOT_PROSE) for each in _ancestors(node)):
            return None
        word = mention[1]
        if not page.startswith(_ALL_NAMES) and "." not in mention[0].partition("(")[0]:
            return None
        scopes = []
        for entry in (each for each in _ancestors(node) if isinstance(each, addnodes.desc)):
            if entry["objtype"] != "class" and word in _parameters(entry):
                return None
            scopes.append(name_of(entry))
        scopes += _ABOUT.get(page, [f"whistcore.{page.removeprefix('api/')}"])
        near = (f"{scope}.{word}" for scope in scopes)
        return next((name for name in near if name in self.pages), self.spellings.get(word))


def _spellings(name: str) -> Iterator[str]:
    *owners, last = name.split(".")[1:] or [""]
    yield ".".join([*owners, last])
    if not (owners and owners[-1][0].isupper()):
        yield last
        return
    kind = re.findall("[A-Z][a-z]*", owners[-1])[-1].replace("Scoresheet", "sheet").lower()
    yield from (f"{owners[-1]}.{last}", f"{kind}.{last}")  # Such as view.token.
    if "_" in last or kind in ("rules", "sheet"):  # Another member's name may be any word.
        yield last


def _precedence(name: str) -> tuple[int, bool]:
    """Rank names that are spelt alike. Those of whistcore itself win, then a state's members."""
    return name.count("."), "State." not in name


def _ancestors(node: nodes.Node) -> Iterator[nodes.Element]:
    while node := node.parent:
        yield node


def _parameters(entry: addnodes.desc) -> set[str]:
    found = entry.findall(addnodes.desc_parameter)
    return {re.match(r"\w*", parameter.astext())[0] for parameter in found}


index_of = functools.cache(Index)


@functools.cache
def _guides_by_name(env: BuildEnvironment) -> dict[str, Counter[str]]:
    """Count each name's mentions in each guide. One in prose weighs more than one in a program."""
    index, counts = index_of(env), defaultdict(Counter)
    for page in sorted(page for page in env.found_docs if page.startswith(_GUIDES)):
        tree = env.get_doctree(page)
        for node in tree.findall(nodes.literal):
            name = index.target(node, page) or ""
            owner = name.rpartition(".")[0]  # A member counts for its class too.
            for each in {name, owner}:
                counts[each][page] += 10
        for block in tree.findall(nodes.literal_block):
            for word in {"".join(found) for found in _IN_CODE.findall(block.astext())}:
                counts[index.spellings.get(word)][page] += 1
    return counts


def link_mentions(app: Sphinx, tree: nodes.document, page: str) -> None:
    index = index_of(app.env)
    for node in list(tree.findall(nodes.literal)):
        if name := index.target(node, page):
            anchor = app.env.domains.python_domain.objects[name].node_id
            link = make_refnode(app.builder, page, index.pages[name], anchor, node.deepcopy(), name)
            node.replace_self(link)
        elif page != "architecture" and index.is_broken(node):
            logging.getLogger(__name__).warning("%s has no entry", node.astext(), location=page)


def link_guides(app: Sphinx, tree: nodes.document, page: str) -> None:
    for name, entry in entries_in(tree):
        guides = _guides_by_name(app.env)[name].most_common(_MOST_GUIDES)
        if guides and not isinstance(entry.parent, addnodes.desc_content):
            line = nodes.paragraph("", "In the guides: ", classes=["aside"])
            for place, (guide, _) in enumerate(guides):
                title = nodes.Text(app.env.titles[guide].astext())
                line += nodes.Text(" · " * (place > 0))
                line += make_refnode(app.builder, page, guide, None, title)
            append_to(entry, line)


def setup(app: Sphinx) -> None:
    app.connect("doctree-resolved", link_mentions)
    app.connect("doctree-resolved", link_guides)
