"""A record at the limit on moves opens, to be looked at."""

from privet.cli import main
from privet.core import limits
from tests.core.playing import table


def test_it_opens_in_the_window_and_in_the_terminal(hands, tmp_path, monkeypatch, capsys):
    for most in (300, 301):  # between two cards, and with one in hand
        monkeypatch.setattr(limits, "MOVES", most)
        match = table("species")
        while match.cursor < most:
            match.play(match.automatic() or "done")
        (path := tmp_path / f"{most}.json").write_text(match.record.dumps(), encoding="utf-8")
        hands.inputs.drop(path)
        hands.settle()
        hands.shell.frame()
        assert hands.screen.match.cursor == most and not hands.shell.notice
        hands.press("undo")
        assert hands.screen.match.cursor < most
        assert main(["open", str(path), "--text"]) == 0
        assert f"reached the limit of {most} moves" in capsys.readouterr().out
