"""Where one board ends and the next begins.

The standard says at an empty line. People also leave that out, put one inside a board, and write
other text between boards.
"""

import re
from collections.abc import Iterable, Iterator

from whistcore._values.checks import quote
from whistcore.pbn._lines import MAX_BOARD_LENGTH
from whistcore.pbn._notation import CARD, MANDATORY
from whistcore.pbn._scanning import BoardError, Scanner, Tag, Token, too_long

_HEADING = MANDATORY[: MANDATORY.index("Deal")]  # These tell which board it is.
_PLAYED = re.compile(rf"(?:(?P<card>{CARD})|--?|[+*])[!?]*|=[0-9]+=|\$[0-9]+", re.IGNORECASE)


class Section:
    """A tag, and the text that follows it."""

    __slots__ = ("key", "tag", "text")

    def __init__(self, tag: Tag) -> None:
        self.tag, self.key = tag, tag.name.title()
        self.text: list[Token] = []


class Paragraph:
    def __init__(self, sections: Iterable[Section] = ()) -> None:
        self.preface: list[Token] = []  # The text before the first tag.
        self.sections: list[Section] = []
        self.keys: set[str] = set()
        self.open: Section | None = None  # A Note does not end the section that it is in.
        self.length = 0
        for section in sections:
            self.add(section)

    def add(self, section: Section) -> None:
        last = self.open
        if last and last.tag.problem and section.tag.problem and section.key in ("", last.key):
            return  # One of a run of faults is enough.
        self.sections.append(section)
        if section.key != "Note":
            self.keys.add(section.key)
            self.open = section

    def add_text(self, text: Token) -> None:
        if self.open is None:
            self.preface.append(text)
        elif self.open.key == "Play" or not self.open.text:  # Of other text, a sample is enough.
            self.open.text.append(text)


def boards_in(lines: Iterable[str]) -> Iterator[list[Section]]:
    board, stray = None, None
    try:
        for paragraph in _paragraphs(Scanner(lines)):
            if board:
                _take_from(board, paragraph)
            if paragraph.sections:
                if board:
                    yield board.sections
                board = paragraph
            elif paragraph.preface:
                stray = stray or paragraph.preface[0]
    except BoardError:
        if board and board.length <= MAX_BOARD_LENGTH:
            yield board.sections
        raise
    if board:
        yield board.sections
    elif stray:
        raise not_a_tag(stray)


def not_a_tag(text: Token) -> BoardError:
    return BoardError(text.line, f'expected a tag such as [Deal "..."], not {quote(text.text)}')


def _paragraphs(scanner: Scanner) -> Iterator[Paragraph]:
    """Split at empty lines, and where a second deal or play shows that one is missing."""
    paragraph = Paragraph()
    for piece in scanner:
        if isinstance(piece, Tag) and not _is_prose(piece, paragraph):
            section = Section(piece)
            is_second = section.key in ("Deal", "Play") and section.key in paragraph.keys
            if is_second and (start := _start_of_next(paragraph.sections, section.key)):
                ended = Paragraph(paragraph.sections[:start])
                ended.preface = paragraph.preface
                yield ended
                paragraph, scanner.length = Paragraph(paragraph.sections[start:]), 0
            paragraph.add(section)
        elif isinstance(piece, Token):
            if paragraph.open is None and piece.text.endswith('"]'):  # A tag without its [.
                paragraph.add(Section(Tag("", "", piece.line, str(not_a_tag(piece)))))
            paragraph.add_text(piece)
        elif piece is None:
            if paragraph.sections or paragraph.preface:
                paragraph.length = scanner.length
                yield paragraph
                paragraph = Paragraph()
            scanner.length = 0
    paragraph.length = scanner.length
    yield paragraph


def _is_prose(tag: Tag, paragraph: Paragraph) -> bool:
    """Brackets in a line of other text, as in ``Results [round 2]``, make no tag."""
    in_text = paragraph.preface[-1:] and paragraph.preface[-1].line == tag.line
    return bool(in_text) and not paragraph.sections and not tag.name[:1].isupper()


def _start_of_next(sections: list[Section], repeated: str) -> int:
    """Find the next board's first tag, given that its Deal or Play comes after these sections."""
    first = next(at for at, section in enumerate(sections) if section.key == repeated)
    earlier = {section.key for section in sections[:first]}.difference(["Note"])
    start = len(sections)
    for at in range(len(sections) - 1, first, -1):
        if sections[at].text:
            break
        if sections[at].key in earlier or (sections[at].key in _HEADING[:3] and at + 1 == start):
            start = at
    return start


def _take_from(board: Paragraph, paragraph: Paragraph) -> None:
    """Move to a board whatever an empty line has cut off from it."""
    is_playing = board.open is not None and board.open.key == "Play"
    taken = []
    if any(_is_a_trick(text.text, is_playing=is_playing) for text in paragraph.preface):
        taken, paragraph.preface = paragraph.preface, []
        for text in taken:
            board.add_text(text)
    sections = paragraph.sections if _goes_on(board, paragraph) else []
    if taken or sections:
        board.length += paragraph.length
        if board.length > MAX_BOARD_LENGTH:
            raise too_long(taken[0].line if taken else sections[0].tag.line)
    if sections:
        for section in sections:
            board.add(section)
        paragraph.sections = []


def _is_a_trick(text: str, *, is_playing: bool) -> bool:
    """Half of the words are enough, so that a misprinted card is reported and not skipped."""
    words = [_PLAYED.fullmatch(word) for word in text.split(maxsplit=20)]
    played = [word for word in words if word]
    return 2 * len(played) >= len(words) and (is_playing or any(word["card"] for word in played))


def _goes_on(board: Paragraph, paragraph: Paragraph) -> bool:
    return (
        "Deal" in board.keys
        and paragraph.keys.isdisjoint(board.keys)
        and paragraph.keys.isdisjoint(_HEADING)
        and not any(each.tag.problem or each.tag.value[:2] == "##" for each in paragraph.sections)
    )
