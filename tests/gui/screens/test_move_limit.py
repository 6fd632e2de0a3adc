"""A record at the limit on moves opens, to be looked at."""

from privet.cli import main
from privet.core import limits
from tests.core.playing import table


def test_it_opens_in_the_window_and_in_the_terminal(driver, tmp_path, monkeypatch, capsys):
    for most in (300, 301):  # between two cards, and with one in hand
        monkeypatch.setattr(limits, "MOVES", most)
        match = table("species")
        while match.cursor < most:
            match.play(match.automatic() or "done")
        (path := tmp_path / f"{most}.json").write_text(match.record.dumps(), encoding="utf-8")
        driver.inputs.drop(path)
        driver.settle()
        driver.shell.frame()
        assert driver.screen.match.cursor == most and not driver.shell.notice
        driver.press("undo")
        assert driver.screen.match.cursor < most
        assert main(["open", str(path), "--text"]) == 0
        assert f"reached the limit of {most} moves" in capsys.readouterr().out
