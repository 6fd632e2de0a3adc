"""Text files read the same however an editor saved them."""

import pytest

from privet.core.errors import Malformed
from privet.core.files import decode, read_text
from privet.games.hexes.cards.card import load_card
from privet.i18n import language
from tests.folders import FAULTS

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("code", ["en", "ru"])
@pytest.mark.parametrize("encoding", UNICODE)
def test_unicode_reads_the_same_in_every_language(code, encoding):
    language.use(code)
    assert decode('name = "Zoë, Дарья"\r\nx\ry'.encode(encoding)) == 'name = "Zoë, Дарья"\nx\ny'


@pytest.mark.parametrize(("code", "name", "encoding"), [("de", "Jörg", "cp1252"), ("ru", "Ян", "cp1251")])
def test_other_files_are_in_the_code_page_of_the_players_language(code, name, encoding):
    language.use(code)
    assert decode(f'name = "{name}"'.encode(encoding)) == f'name = "{name}"'


def test_a_card_saved_by_a_russian_notepad():
    language.use("ru")
    assert load_card(str(FAULTS / "card-windows-1251.toml"))["name"] == "Колючий терновник"


@pytest.mark.parametrize("text", ["\x1b[31m.\x1b[0m é\n", ". .\n\x1a", " " * 250_000 + "é", ""], ids=len)
def test_control_codes_and_a_late_accent_do_not_hide_utf_8(text):
    assert decode(text.encode()) == text


def test_a_file_in_another_code_page_is_refused_with_advice():
    with pytest.raises(Malformed, match="save it as UTF-8"):
        read_text(FAULTS / "map-cp1250-comment.txt")
