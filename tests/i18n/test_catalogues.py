"""Every language has every message, and a language that is damaged costs nothing but itself."""

import ast
import io
import re
from datetime import date

import pytest

from privet.cli import main
from privet.games import load
from privet.i18n import catalogues, formatting, language
from privet.i18n.language import tr, trn
from privet.storage.library import saved_paths
from scripts.languages import FOLDER, ROOT, english, read

OWN = 'msgid "Undo"\nmsgstr "Annulla è"\n\nmsgid "{name} wins"\nmsgstr "Vince {nome}"\n'


def fields(*texts):
    return {found for text in texts for found in re.findall(r"\{[^}]*\}", text)}


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def gaps(catalogue, template):
    for wanted in list(template)[1:]:
        found = catalogue.get(wanted.id, wanted.context)
        strings = forms(found.string) if found and not found.fuzzy and found.id == wanted.id else ("",)
        if not all(strings) or len(strings) != (catalogue.num_plurals if wanted.pluralizable else 1):
            yield f"missing: {wanted.id}"
        else:
            spare = (
                {"{n}", "{count}"} if wanted.pluralizable else set()
            )  # "one cube" need not print its number
            if any(fields(each) - spare != fields(*forms(wanted.id)) - spare for each in strings):
                yield f"other fields: {wanted.id}"


@pytest.fixture(scope="module")
def template():
    return english()


@pytest.mark.parametrize(
    "code", sorted({"de", "es", "fr", "ru", *(each.stem for each in FOLDER.glob("*.po"))})
)
def test_a_catalogue_has_every_message_with_its_fields(template, code):
    catalogue = read(FOLDER / f"{code}.po")
    assert not list(gaps(catalogue, template))
    assert len(catalogue) == len(template), "run scripts/languages.py to drop messages that are gone"


def test_the_check_sees_a_missing_message_and_a_changed_field(template):
    catalogue = read(FOLDER / "de.po")
    one, other = [each for each in catalogue if each.id and not each.pluralizable and "{name}" in each.id][:2]
    one.string, other.string = "", other.string.replace("{name}", "{Name}")
    assert sorted(gaps(catalogue, template)) == [f"missing: {one.id}", f"other fields: {other.id}"]


def test_no_sentence_has_strayed_from_one_language_into_another():
    homes = {}
    for path in FOLDER.glob("*.po"):
        for message in list(read(path))[1:]:
            text = forms(message.string)[0]
            if len(re.findall(r"(?<!\{)\b[^\W\d]{3,}", text)) > 2:
                assert homes.setdefault(text, path.stem) == path.stem, text


def translations(code):
    """Each English message with each form of its translation, both without their fields."""
    for message in list(read(FOLDER / f"{code}.po"))[1:]:
        for text in forms(message.string):
            yield tuple(re.sub(r"\{[^}]*\}", "", each) for each in (" ".join(forms(message.id)), text))


def test_russian_has_no_latin_word_that_the_english_lacks():
    """This finds a short label that was copied to every language, which the test above passes over."""
    for source, text in translations("ru"):
        assert all(word in f"{source} Invasive Species" for word in re.findall(r"[A-Za-z]{3,}", text)), text


@pytest.mark.parametrize("code", ["de", "es", "fr", "ru"])
def test_the_terminal_asks_for_commands_in_the_players_language(code):
    for _, text in translations(code):
        assert not re.search(r"\b(done|moves|look|quit|help|wind down)\b", text), text


@pytest.mark.parametrize(
    ("code", "source", "wrong"),
    [
        ("de", "hint", "Hilfe"),  # which is the help that a player chooses
        ("es", "^Solo$", "Solo"),  # which reads as "only"
        ("fr", "", "Touffe"),  # which is also vulgar
        ("ru", "^red ", "красная $"),  # which does not agree with "0"
        ("ru", "", r"\b([Вв]ам|[Вв]ы|[Нн]айд[иё]те|[Вв]ведите)\b"),  # the player is "ты"
    ],
)
def test_a_word_that_misled_stays_out(code, source, wrong):
    texts = [text for english, text in translations(code) if re.search(source, english)]
    assert texts and not [text for text in texts if re.search(wrong, text)]


def test_no_sentence_is_glued_before_it_is_translated():
    for path in (ROOT / "privet").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("tr", "trn", "later"):
                assert not isinstance(node.args[0], ast.JoinedStr | ast.BinOp), f"{path}:{node.lineno}"


@pytest.fixture
def own(privet_home):
    (privet_home / "languages").mkdir()
    return privet_home / "languages" / "it.po"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_one_file_adds_a_language_and_its_slips_are_english(own, encoding):
    own.write_text(OWN, encoding=encoding, newline="\r\n")
    language.use("it")
    assert (tr("Undo"), tr("Hint"), tr("{name} wins", name="Zoë")) == ("Annulla è", "Hint", "Zoë wins")
    assert (trn("{n} cube", "{n} cubes", 2), formatting.listed("abc")) == ("2 cubes", "a, b e c")


@pytest.mark.parametrize("content", [None, b"\xff\x00\xfe", b'msgid "Undo"\nnonsense\n'])
def test_a_missing_or_broken_catalogue_is_english(own, content):
    if content:
        own.write_bytes(content)
    language.use("it")
    assert (language.current(), tr("Undo")) == ("en", "Undo")


def test_a_damaged_or_outdated_cache_is_made_again(own, privet_home):
    own.write_text(OWN, encoding="utf-8")
    assert catalogues.load("it").gettext("Undo") == "Annulla è"
    (cache,) = privet_home.glob("*.cache")
    cache.write_bytes(cache.read_bytes().replace(b"Annulla", b"Annuxxx"))
    assert catalogues.load("it").gettext("Undo") == "Annulla è"
    own.write_text(OWN.replace("Annulla è", "Indietro"), encoding="utf-8")
    assert catalogues.load("it").gettext("Undo") == "Indietro"


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "de_DE.UTF-8", "LC_MESSAGES": "fr_CA"}, "fr"),
        ({"LANG": "ja_JP.UTF-8"}, "en"),
        ({"LANG": "en_GB.UTF-8", "LANGUAGE": "ja:ru:de"}, "ru"),
        ({"LANG": "es_ES.UTF-8", "LANGUAGE": "en:es"}, "en"),
        ({"LC_ALL": "C", "LANG": "de_DE.UTF-8", "LANGUAGE": "de"}, "en"),
    ],
)
def test_the_systems_language_is_followed(monkeypatch, variables, code):
    for name in ("LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert catalogues.of_the_system() == code


def test_lists_numbers_and_dates_are_written_as_the_language_does():
    language.use("de")
    written = formatting.listed("abc", "or"), formatting.decimal(1234.56), formatting.dated(date(2027, 3, 1))
    assert written == ("a, b oder c", "1.234,6", "01.03.2027")


@pytest.mark.parametrize(
    ("code", "template", "word", "written"),
    [
        ("fr", "le tour de {word}", "Élise", "le tour d’Élise"),
        ("fr", "le tour de {word}", "Zoé", "le tour de Zoé"),
        ("fr", "dans la {word}", "orange", "dans l’orange"),
        ("fr", "près de {word}", "a1", "près de a1"),
        ("fr", "plus de {word}", "onze", "plus de onze"),
        ("fr", "il aide {word}", "Élise", "il aide Élise"),
        ("es", "Ana y {word}", "Inés", "Ana e Inés"),
        ("es", "Ana y {word}", "Ian", "Ana y Ian"),
        ("es", "Ana o {word}", "Óscar", "Ana u Óscar"),
        ("de", "de {word}", "Ida", "de Ida"),
    ],
)
def test_a_small_word_changes_before_certain_sounds(code, template, word, written):
    language.use(code)
    assert tr(template, word=word) == written


def test_a_spanish_list_ends_in_e_before_an_i():
    language.use("es")
    assert formatting.listed(["Ana", "Inés"]) == "Ana e Inés"
    assert formatting.listed(["Inés", "Ana"]) == "Inés y Ana"


@pytest.mark.parametrize("game", ["privet", "species"])
def test_the_terminal_speaks_the_language_but_records_and_json_do_not_change(monkeypatch, capsys, game):
    heard = {}
    for name in ("C", "ru_RU.UTF-8"):
        monkeypatch.setenv("LC_ALL", name)
        monkeypatch.setattr("sys.stdin", io.StringIO("status\nrules\nboard\nlook\nstop\n"))
        assert main(["play", "--text", "--game", game, "--players", "human,easy", "--seed", "1"]) == 0
        said, (path,) = capsys.readouterr().out, saved_paths()
        assert main(["show", "--json", str(path)]) == 0
        heard[name] = said, capsys.readouterr().out, load(path).record.to_json() | {"started": ""}
        path.unlink()
    (english_said, *english_kept), (russian_said, *russian_kept) = heard.values()
    assert english_kept == russian_kept
    assert "Game over" in english_said and len(re.findall("[а-я]", russian_said)) > 200
