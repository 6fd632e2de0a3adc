"""Both games, played in the terminal."""

import io
import random
import re
from dataclasses import replace

import pytest

from privet.cli import main, terminal
from privet.core import clock
from privet.games import deal, load, seated
from privet.games.cubes.rules.pieces import BOTTOM, COLOURS, NORTH, SOUTH, read_cube, write_cube
from privet.games.cubes.text import text_ui as cubes
from privet.games.cubes.text.names import colour_name
from privet.games.hexes.text import text_ui as hexes
from privet.i18n import language
from privet.storage.library import saved_paths
from privet.storage.people import PEOPLE
from privet.storage.saved_match import SavedMatch
from tests.cli.conftest import Keyboard
from tests.core.playing import table
from tests.folders import CASES
from tests.gui.screens.walk import BLOCKING


def saved():
    return load(saved_paths()[0])


class Listener(io.StringIO):
    """A player who knows nothing but what the game has just said."""

    def __init__(self, capsys):
        super().__init__()
        self.capsys, self.heard = capsys, []

    def readline(self):
        self.heard.append(self.capsys.readouterr().out)
        said = self.heard[-1].rpartition("\n\n")[2]
        offers = (
            r"(?:These fit:|Take) ([a-f][1-6])",
            r"row: (\w+)",
            r"(?:Type|remove:) (done|[A-U]\d+( \w*(east|west))?)",
            r"choose card (\d)",
        )
        found = next(filter(None, (re.search(offer, said) for offer in offers)))
        return found[1].upper() + "\n"


@pytest.mark.parametrize(
    "options",
    [
        ["--players", "human,normal", "--rule", "pass_discards=on"],
        ["--players", "human,easy,easy,easy"],
        ["--game", "species"],
        ["--game", "species", "--players", "easy,human", "--rule", "blocks=20"],
        ["--game", "species", "--players", "human,easy", "--rule", "seasons=2"],
    ],
    ids=" ".join,
)
def test_a_whole_game_by_listening(privet, capsys, options):
    listener = Listener(capsys)
    status, out, err = privet("play", "--text", "--seed", 5, *options, typed=listener)
    match = saved()
    assert (status, err) == (0, "") and match.state.finished and not match.record.assisted
    assert match.game.verdict(match.state, match.names)[0] in out
    short = [turn for turn in listener.heard if len(turn.split()) < 50]
    assert len(short) >= 0.75 * len(listener.heard)
    assert not re.search(r"\[\d\]|\d,-?\d|\b(ne|nw|se|sw)\b", " ".join(listener.heard))


@pytest.mark.parametrize("seed", range(3))
def test_the_prompt_of_privet_offers_every_cube_and_those_said_to_fit_do(seed):
    state, rng = table(seed=seed).state, random.Random(seed)
    while not state.over:
        if not state.held:
            lines = cubes.prompt(state.view(), ("Ann", "Bo"))
            fitting, others = (
                re.findall(r"[a-f][1-6]", " ".join(line for line in lines if line.startswith(start)))
                for start in ("These fit", ("Take", "Or take"))
            )
            assert sorted(f"take {cube}" for cube in fitting + others) == sorted(state.legal())
            assert all(state.play(f"take {cube}").last.fits for cube in fitting)
        state = state.play(rng.choice(state.legal()))


def test_again_repeats_the_prompt_and_more_gives_the_rest(privet):
    out = privet("play", "--text", "--seed", 7, typed="again\nmore\n").out
    assert out.count("These fit: a1, purple 0.\nOr take f1.") == 2
    assert out.count("f1 shows blue 2 on top, purple 1 south and green 9 east.") == 1


@pytest.mark.parametrize("command", ["help", "rules"])
@pytest.mark.parametrize(
    ("options", "goal"),
    [
        (["--rule", "colours_to_win=3"], "first to complete 3 rows"),
        (["--game", "species"], "Grow sixes. The game ends when the blocks run out"),
        (["--game", "species", "--rule", "seasons=2"], "harvested after each season"),
    ],
)
def test_help_and_rules_say_how_to_win(privet, command, options, goal):
    assert goal in privet("play", "--text", *options, typed=f"{command}\n").out


def test_the_rules_of_invasive_species_give_every_card(privet):
    out = privet("play", "--text", "--game", "species", typed="rules\n").out
    assert re.findall(r"^Card (\d), \w+\. You may", out, re.MULTILINE) == list("123456")


def test_hexes_go_by_name_and_the_blocks_left_are_told(privet):
    out = privet("play", "--text", "--game", "species", typed="moves\nplace x\n").out
    assert "Blocks left: 35." in out and not re.search(r"\d,-?\d|q,r", out)
    assert len(set(re.findall(r"place ([A-K]\d+);", out))) == 91


@pytest.mark.parametrize("typed", ["line 0,0 ne", "F6 ne", "f6 northeast", "line F6 north east"])
def test_a_hex_and_a_direction_may_be_typed_in_either_form(privet, tmp_path, typed):
    match = deal("species", seated("species", ["human"]), {}, 1)
    moves = ["card 1", "place 1,0", "done", "card 2", "place 0,0", "done", "card 1", "done", "card 3"]
    (tmp_path / "a.json").write_text(replace(match.record, moves=tuple(moves)).dumps())
    privet("open", tmp_path / "a.json", "--text", typed=f"{typed}\n")
    assert any("line 0,0 ne" in load(path).moves for path in saved_paths())


@pytest.mark.parametrize("code", ["de", "es", "fr", "ru"])
@pytest.mark.parametrize("text_ui", [cubes.TEXT_UI, hexes.TEXT_UI], ids=["privet", "species"])
def test_every_typed_word_has_a_translation_that_means_nothing_else(code, text_ui):
    language.use(code)
    lists = (terminal._WORDS, *text_ui.words)
    words = language.tr_words(*lists)
    assert all(language.tr(each).count(",") == each.count(",") for each in lists)
    meanings = {word: word for word in (*words, "stop", "exit", "y", "e", "ne", "nw", "w", "sw", "se")}
    for word, forms in words.items():
        assert all(meanings.setdefault(terminal._plain(form), word) == word for form in forms)
        assert not any(" " in form for form in forms)
    for line in "\n".join(map(language.tr, (terminal._HELP, terminal._GAME_HELP))).splitlines():
        assert terminal._plain(line.partition(":")[0]) in meanings


@pytest.mark.parametrize("locale", ["de_DE", "es_ES", "fr_FR", "ru_RU"])
@pytest.mark.parametrize("english", [True, False])
def test_colours_and_commands_work_in_english_and_in_the_players_language(
    privet, monkeypatch, locale, english
):
    case = CASES / "privet-choice-of-rows.json"
    row = load(case).state.held.fits[0]
    monkeypatch.setenv("LC_ALL", f"{locale}.UTF-8")
    language.use(locale[:2])
    assert all(colour_name(at).lower() in language.tr(cubes.WORDS) for at in range(len(COLOURS)))
    end = language.tr_words(terminal._WORDS)["end"][0]
    typed = f"{COLOURS[row]}\nend\n" if english else f"{colour_name(row)}\n{end.upper()}\n"
    privet("open", case, "--text", typed=typed)
    assert saved().moves[-2] == f"place {COLOURS[row]}" and saved().state.over


def test_the_full_turn_offers_moves_in_the_players_language(privet, monkeypatch):
    monkeypatch.setenv("LC_ALL", "ru_RU.UTF-8")
    for options in (["open", CASES / "privet-choice-of-rows.json"], ["play", "--game", "species"]):
        out = privet(*options, "--text", typed="more\nF6\ndone\nmore\n").out
        assert "place" not in out and re.search(r"\(сейчас \d|Введи поставить и", out)


def test_a_mistyped_move_gets_a_reason_and_the_end_of_input_leaves_the_game_saved(privet):
    first, second = table(seed=1).state.legal()
    status, out, _ = privet(
        "play", "--text", "--seed", 1, typed=f"\ufeffjump\n\ntake c3\n {first.upper()}\r\n"
    )
    assert status == 0 and '"jump" is not a move' in out and "Only 1 face shows" in out
    assert saved().moves == [first] and str(saved_paths()[0]) in out
    privet("open", "--text", typed=f"undo\n{second}\nquit\nundo\n")
    assert saved().moves == [second] and len(saved_paths()) == 1


@pytest.mark.parametrize(("game", "place", "verb"), [("privet", "c3", "take"), ("species", "9,9", "place")])
def test_a_bare_place_is_refused_for_the_same_reason_as_the_whole_move(privet, game, place, verb):
    out = privet("play", "--text", "--game", game, typed=f"{place}\n{verb} {place}\n").out
    bare, whole = out.splitlines()[-3:-1]
    assert bare == whole and "not a move" not in bare


@pytest.mark.parametrize(
    ("game", "typed", "answers"),
    [
        ("privet", "look c3\nlook z9", ["Column c3 has 6 cubes", "not a column", "take a1; take f1."]),
        ("species", "0,0\nlook g6\nlook x", ["west: F6 is a 1", "not a hex", "ones: F6."]),
    ],
)
def test_asking_changes_nothing(privet, game, typed, answers):
    out = privet(
        "play",
        "--text",
        "--seed",
        1,
        "--game",
        game,
        typed=f"{typed}\nlook\nmoves\nhelp\nboard\nstatus\nrules\n",
    ).out
    assert all(answer in out for answer in answers) and "quit: leave" in out and "not a move" not in out
    assert not saved().record.assisted


def test_a_hint_marks_the_game_unless_hints_are_off(privet):
    assert "switched off" in privet("play", "--text", "--no-hints", typed="hint\n").out
    assert not saved().record.assisted
    out = privet("open", SavedMatch.begin(table()).path, "--text", typed="hint\n").out
    assert "Hint: take " in out and any(load(path).record.assisted for path in saved_paths())


def test_a_first_hint_tells_its_cost_and_waits_for_a_yes(privet):
    out = privet("play", "--text", "--game", "species", typed=Keyboard("hint\nno\n")).out
    assert "cannot be a best score" in out and "Hint:" not in out and not saved().record.assisted
    out = privet("open", "--text", typed=Keyboard("hint\nyes\nhint\n")).out
    assert (out.count("cannot be a best score"), out.count("Hint:")) == (1, 2)
    assert saved().record.assisted


def test_undo_and_redo_pass_over_the_computer(privet):
    options = ("play", "--text", "--seed", 1, "--players", "human,easy")
    asked = privet(*options, typed="a1\nundo\nundo\nredo\nredo\n").out
    assert "Nothing to undo" in asked and "Nothing to redo" in asked
    assert saved().state.cubes_left == 214


def test_ending_early(privet):
    assert "agreed to end" in privet("play", "--text", typed="end\n").out
    out = privet("play", "--text", "--game", "species", "--players", "human,human", typed="stop\n").out
    assert "stopped early" in out and all(load(path).state.over for path in saved_paths())


def test_an_ending_that_lapses_with_the_input_is_said_to(privet):
    out = privet("open", "--text", CASES / "privet-choice-of-rows.json", typed="end\n").out
    assert "The turn was not finished, so the game has not ended." in out
    assert "has not ended" not in privet("play", "--text", typed="end\n").out


def test_the_parting_advice_names_the_game_that_was_left(privet):
    out = privet("play", "--text", typed="a1\n").out
    assert out.rstrip().endswith(f'privet open --text "{saved_paths()[0]}"')


def test_a_name_given_twice_seats_two_people(privet):
    privet("play", "--text", "--players", "human,human,human", "--names", "Ann,ann,Ann 2")
    assert saved().names == ("Ann", "ann 3", "Ann 2")


def test_a_damaged_list_of_people_is_mentioned_and_blocks_nothing(privet):
    PEOPLE.path.write_text("{", encoding="utf-8")
    run = privet("play", "--text", "--names", "Ann,Bo")
    assert (run.status, "people.json" in run.err, "Ann" in run.out) == (0, True, True)


@pytest.mark.parametrize("word", ["off", "null", "None"])
def test_a_number_that_may_be_absent_can_be_cleared(privet, word):
    privet("play", "--text", "--game", "species", "--players", "human,human", "--rule", f"rivalry={word}")
    assert saved().state.rules.rivalry is None


def test_a_person_at_a_keyboard_is_asked_before_the_game_ends(privet):
    assert "Play goes on" in privet("play", "--text", typed=Keyboard("end\nno\n")).out
    assert not saved().state.over
    privet("open", "--text", typed=Keyboard("end\nyes\n"))
    assert saved().state.over


def test_ctrl_c_leaves_the_game_saved(privet):
    class Interrupted(io.StringIO):
        def readline(self):
            raise KeyboardInterrupt

    status, out, err = privet("play", "--text", typed=Interrupted())
    assert (status, err) == (130, "") and str(saved_paths()[0]) in out


def test_disk_trouble_is_told_once_and_play_goes_on(privet, privet_home):
    (privet_home / "games").touch()
    status, out, err = privet("play", "--text", "--seed", 1, typed="a1\nf6\n")
    assert status == 0 and err.count("could not be saved") == 1
    assert "North took f6" in out and "The game is not saved." in out


@pytest.mark.parametrize(("direction", "alike"), [(NORTH, True), (SOUTH, False)])
def test_masked_faces_stay_masked(privet, tmp_path, direction, alike):
    record = deal("privet", seated("privet", ["human"] * 2), {"own_side": True}, 1, first=0).record
    cubes = [list(read_cube(cube)) for cube in record.deal]
    for cube in cubes:  # a swap, since the make-up of the set is no secret
        cube[direction], cube[BOTTOM] = cube[BOTTOM], cube[direction]
    told = []
    for version in (record, replace(record, deal=tuple(map(write_cube, cubes)))):
        (tmp_path / "a.json").write_text(version.dumps())
        told.append(privet("open", tmp_path / "a.json", "--text", typed="look\nlook a6\nboard\n").out)
    assert (told[0] == told[1]) == alike and "an unknown face north" in told[0]


def test_a_code_and_the_daily_challenge_give_the_same_game_again(privet):
    code = re.search(
        r"^[0-9A-Z-]{15,}$", privet("play", "--text", "--daily", typed="code\n").out, re.MULTILINE
    )
    daily = saved().record
    assert daily.daily == clock.today().isoformat()
    saved_paths()[0].unlink()
    privet("play", "--text", "--code", code[0], "--names", "Ann, Лев")
    assert saved().record.deal == daily.deal and saved().names == ("Ann", "Лев")


@pytest.mark.parametrize(("level", "told"), [("list", 0), ("fits", 1), ("danger", 2), (None, 2)])
def test_the_terminal_gives_the_help_that_a_person_asked_for(privet, tmp_path, level, told):
    record = load(BLOCKING).record
    players = tuple(replace(player, bot=None, help=level) for player in record.players)
    (tmp_path / "a.json").write_text(replace(record, players=players).dumps(), encoding="utf-8")
    out = privet("open", tmp_path / "a.json", "--text", typed="more\nlook b6\n").out
    assert ("Fits: blue 2" in out, "It fits your blue row" in out) == (told > 0,) * 2
    assert ("East can win with" in out, "stops East from winning" in out) == (told > 1,) * 2


def test_the_first_and_the_last_line_of_a_game_are_in_the_players_language(privet, monkeypatch):
    monkeypatch.setenv("LC_ALL", "de_DE.UTF-8")
    said = privet("play", "--text", "--names", "Ann,Bo", "--seed", 1, typed="end\n").out
    assert said.startswith("Privet für Ann und Bo.\n") and "Das Spiel ist aus. " in said


def test_computers_are_named_after_their_animals(privet):
    run = privet("play", "--text", "--players", "human,easy,easy", "--seed", 1)
    assert "South, Snail (easy computer) and Butterfly (easy computer)" in run.out


def test_a_name_that_looks_like_a_die_is_printed_as_it_was_typed(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("rules\nquit\n"))
    players = ["--players", "human,human", "--names", "Al [6]s,Bo"]
    assert main(["play", "--text", "--game", "species", *players]) == 0
    said = capsys.readouterr().out
    assert "Al [6]s" in said and "[" not in said.replace("Al [6]s", "")
