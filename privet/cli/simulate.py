"""The `simulate` command."""

import argparse
import json
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from privet.core import checks
from privet.core.errors import error_context
from privet.core.options import parse_rules
from privet.core.record import LEVELS, check_seed
from privet.games import DEFAULT, GAMES, game_called
from privet.storage.stored_file import StoredFile

MOST_GAMES = 1_000_000


def simulate_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--game", type=str.lower, default=DEFAULT, metavar="|".join(GAMES), help=f"default: {DEFAULT}")
    add("--players", required=True, metavar="L,…", help=f"each is {', '.join(LEVELS)} or FILE.py:FUNCTION")
    add("--games", required=True, type=int, metavar="N", help="how many; the start goes round the table")
    add("--seed", type=int, default=0, metavar="N", help="the same seed gives the same games (default 0)")
    add("--rule", action="append", default=[], metavar="NAME=VALUE", help="a variant; may be repeated")
    add("--records", type=Path, metavar="DIR", help="save each game in this folder")
    add("--cores", type=int, metavar="N", help="how many games to play at once (default: one a core)")
    add("--times", action="store_true", help="add thinking times, which differ from run to run")
    add("--json", action="store_true", help="print the figures as one line of JSON")


def run_simulation(args: argparse.Namespace) -> int:
    """Play many computer games, and report who won."""
    from tqdm import tqdm

    from privet.referee.own_bot import names_a_bot, seated_with_bots
    from privet.referee.simulation import Outcome, Simulation, simulate
    from privet.referee.simulation_report import report, summarise

    game = game_called(args.game)
    kinds = [kind.strip() for kind in args.players.split(",")]
    for kind in kinds:
        if not names_a_bot(kind):
            checks.one_of(kind.lower(), "a player", LEVELS)
    games = checks.whole(args.games, "--games", 1, MOST_GAMES)
    cores = None if args.cores is None else checks.whole(args.cores, "--cores", 1, 1024)
    rules = parse_rules(game.options, args.rule)
    players = seated_with_bots(game.name, kinds)
    simulation = Simulation(game, players, rules, check_seed(args.seed), bool(args.records))
    simulation.deal(0)  # rules that cannot be combined are refused before any work starts
    outcomes: list[Outcome] = []
    interrupted = False
    try:
        with closing(simulate(simulation, games, cores)) as played:
            for outcome in tqdm(played, total=games, unit="game", leave=False, disable=None):
                if outcome.record:
                    number = str(len(outcomes) + 1).zfill(len(str(games)))
                    path = args.records / f"{game.name}-{simulation.seed}-{number}.json"
                    with error_context(path):
                        file = StoredFile.read(path)
                    file.write(outcome.record.dumps().encode())
                outcomes.append(replace(outcome, record=None))
    except KeyboardInterrupt:
        print(f"Stopped after {len(outcomes)} of {games} games.", file=sys.stderr)
        interrupted = True
    if outcomes:
        figures = summarise(simulation, outcomes, args.times)
        print(json.dumps(figures) if args.json else report(figures))
    return 130 if interrupted else 0
