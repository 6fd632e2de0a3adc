"""Plays a game's campaign with a computer in the person's seat, and prints how far it gets.

A run of the garden tour ends where a head start is first offered. The figures are in
docs/privet-computers.md and docs/species-computers.md.
"""

import argparse
from collections import Counter
from dataclasses import replace
from statistics import mean

from privet.core.game import Game, State
from privet.core.record import LEVELS, Player
from privet.core.rng import Rng
from privet.games import GAMES, campaign_of, engine_of, replay
from privet.referee.campaign import next_game, offers, with_target
from privet.storage.campaigns import Standing


def play_stop(game: Game[State], standing: Standing, level: str, people: int) -> tuple[Standing, int, int]:
    """Play the next game, with an offer taken by chance. Return the standing, score and target."""
    stop, offered = standing.campaign.stops[standing.stop], offers(standing)
    chosen = Rng(standing.id, "choice", standing.stop).pick(offered) if offered else {}
    match = next_game(game, standing, [Player("")] * people, chosen)
    if not stop.rival:
        match = replay(with_target(match.record, stop.difficulty))
    while not match.state.over:
        match.play(match.automatic() or engine_of(game).choose(match.state.view(), match.player.bot or level))
    assert match.setup.campaign
    score, target = match.state.scores[0], match.setup.campaign.target
    after = standing.after(0 in match.state.winners if stop.rival else score >= target)
    return replace(after, rules=game.chosen_rules(match.setup)), score, target


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=list(GAMES))
    parser.add_argument("level", choices=LEVELS)
    parser.add_argument("--runs", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--people", type=int, default=1, choices=(1, 2))
    args = parser.parse_args()
    game = GAMES[args.game]
    campaign = campaign_of(game)
    assert campaign
    games: list[list[tuple[bool, int, int]]] = [[] for _ in campaign.stops]
    ends = Counter[int]()
    for run in range(args.runs):
        now = Standing(campaign, Rng(args.seed, "run", run).below(10**9))
        while not (now.won or now.lost or campaign.handicap(campaign.stops[now.stop], now.losses_here)):
            before, (now, score, target) = now, play_stop(game, now, args.level, args.people)
            games[before.stop].append((now.missed == before.missed, score, target))
        ends[now.stop] += 1
        print(f"Run {run + 1}: {now.stop} stops passed, misses at {list(now.missed)}", flush=True)
    for stop, played in zip(campaign.stops, games, strict=True):
        if played:
            reached, scores, targets = zip(*played, strict=True)
            means = "" if stop.rival else f", mean score {mean(scores):.1f}, mean target {mean(targets):.1f}"
            print(f"{stop.name}: {sum(reached)} of {len(played)} goals reached{means}")
    finished = ends[len(campaign.stops)]
    print(f"{mean(ends.elements()):.1f} stops passed on average; {finished} of {args.runs} runs finished")


if __name__ == "__main__":
    main()
