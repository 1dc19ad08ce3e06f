"""Where one board ends and the next begins.

The standard says at an empty line. People also leave that out, put one inside a board, and write
other text between boards.
"""

from collections.abc import Iterable, Iterator

from whistcore._values.checks import quote
from whistcore.pbn._lines import MAX_BOARD_LENGTH
from whistcore.pbn._notation import MANDATORY, is_a_trick
from whistcore.pbn._scanning import BoardError, Scanner, Tag, Token, too_long

_FIRST_TAGS = ("Event", "Site", "Date")
_GAME = frozenset(["Deal", "Declarer", "Contract", "Result", "Auction", "Play"])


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
        self.keys: dict[str, Section] = {}  # The first section of each name.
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
            first = self.keys.setdefault(section.key, section)
            self.open = first if section.key == "Play" else section

    def add_text(self, text: Token) -> None:
        if self.open is None:
            self.preface.append(text)
        elif self.open.key == "Play" or (not self.open.text and self._is_data(text, self.open)):
            self.open.text.append(text)  # Of other data, a sample is enough.

    @staticmethod
    def _is_data(text: Token, section: Section) -> bool:
        """Tell whether text belongs to a tag. After one that takes none, plain words do not."""
        is_plain = text.line != section.tag.line and not text.text.endswith(('"', "]"))
        return section.key not in MANDATORY or not is_plain or is_a_trick(text.text)

    def is_text(self) -> bool:
        """Tell whether the paragraph has no real tag, but at most a title like ``[Club night]``."""
        return all(each.tag.is_bare and each.key not in MANDATORY for each in self.sections)


def boards_in(lines: Iterable[str]) -> Iterator[list[Section]]:
    board, stray = None, None
    try:
        for paragraph in _paragraphs(Scanner(lines)):
            if board:
                _take_from(board, paragraph)
            if not paragraph.is_text():
                if board:
                    yield board.sections
                board = paragraph
            elif stray is None:
                tags = [Token(each.tag.name, each.tag.line) for each in paragraph.sections]
                stray = next(iter(paragraph.preface + tags), None)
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
    """Split at empty lines, and where a repeated tag shows that one is missing."""
    paragraph = Paragraph()
    for piece in scanner:
        if isinstance(piece, Tag) and not _is_prose(piece, paragraph):
            section = Section(piece)
            if _is_of_the_next_board(section, paragraph):
                start = _start_of_next(paragraph.sections, section.key)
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
    """Tell whether a tag is only brackets in a line of text, as in ``Results [Round 2]``."""
    in_text = paragraph.preface[-1:] and paragraph.preface[-1].line == tag.line
    has_quotes = '"' in tag.value if tag.problem else not tag.is_bare
    return bool(in_text) and not paragraph.sections and not has_quotes


def _is_of_the_next_board(section: Section, paragraph: Paragraph) -> bool:
    """Tell whether a repeated tag begins a new board. Ignoring it would then lose that board."""
    first = paragraph.keys.get(section.key)
    if first and section.key == "Board":
        is_played = "Contract" in paragraph.keys or "Play" in paragraph.keys
        return is_played or first.tag.value != section.tag.value
    return first is not None and (
        section.key == "Deal" or (section.key == "Play" and bool(first.text))
    )


def _start_of_next(sections: list[Section], repeated: str) -> int:
    """Find the next board's first tag, given that its ``repeated`` tag follows these sections."""
    first = next(at for at, section in enumerate(sections) if section.key == repeated)
    earlier = {section.key for section in sections[:first]}.difference(["Note"])
    start = len(sections)
    for at in range(len(sections) - 1, first, -1):
        key = sections[at].key
        if sections[at].text or (key in _GAME and key not in earlier):
            break
        if key in earlier or key in _FIRST_TAGS:
            start = at
    return start


def _take_from(board: Paragraph, paragraph: Paragraph) -> None:
    """Move to a board whatever an empty line has cut off from it."""
    is_playing = board.open is not None and board.open.key == "Play"
    taken = []
    if any(is_a_trick(text.text, is_playing=is_playing) for text in paragraph.preface):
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


def _goes_on(board: Paragraph, paragraph: Paragraph) -> bool:
    """Tell whether a paragraph is the rest of the board before it.

    It is if that board's game has begun, and the paragraph neither repeats one of its tags nor
    names another board.
    """
    keys, tags = paragraph.keys.keys(), (section.tag for section in paragraph.sections)
    return (
        ("Board" in board.keys or not _GAME.isdisjoint(board.keys))
        and keys.isdisjoint(board.keys.keys())
        and keys.isdisjoint(("Event", "Board") if keys & _GAME else (*_FIRST_TAGS, "Board"))
        and not any(tag.problem or tag.value.startswith("##") for tag in tags)
    )
