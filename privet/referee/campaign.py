"""Setting up the next game of a campaign."""

from collections.abc import Sequence
from dataclasses import replace

from privet.core.campaign import Rules, Stop
from privet.core.game import Game, State
from privet.core.match import Match, new_match
from privet.core.options import TEAMS
from privet.core.people import assign_names
from privet.core.record import CampaignGame, Player, Record
from privet.core.rng import Rng
from privet.games import engine_of, replay
from privet.storage.campaigns import Standing


def table(game: Game[State], stop: Stop, people: Sequence[Player]) -> tuple[Player, ...]:
    """Return all the players. If the stop has a rival, one sits after each person."""
    rivals = [Player("", stop.rival)] if stop.rival else []
    players = [player for person in people for player in (person, *rivals)]
    return assign_names(players, game.default_names(len(players)))


def offers(standing: Standing) -> list[Rules]:
    """Return the three sets of rules to choose from. There are none at the first stop, or on a retry."""
    if not standing.stop or standing.losses_here or standing.unfinished or standing.won:
        return []
    campaign, rng = standing.campaign, Rng(standing.id, "offer", standing.stop)
    return campaign.offer(campaign.stops[standing.stop].rules, standing.rules, rng)


def next_game(
    game: Game[State], standing: Standing, people: Sequence[Player], chosen: Rules, handicap: int = 0
) -> Match[State]:
    """Deal the next game, in which a person starts. If it needs a target, pass it to `with_target`."""
    stop = standing.campaign.stops[standing.stop]
    rules = {**(standing.rules if standing.losses_here else {}), **stop.rules, **chosen}
    if len(people) > 1:
        rules[TEAMS] = True
    players = table(game, stop, people)
    game.set_handicaps(rules, [0 if player.bot else handicap for player in players])
    match = new_match(game, players, rules, standing.seed(standing.stop), first=0)
    # With undo, a player could look at what is hidden, or take back a loss.
    match.mark(campaign=CampaignGame(standing.id, standing.stop, standing.missed), no_undo=True)
    return match


def level_score(record: Record, level: str) -> int:
    """Return what a level scores in this solo game."""
    match = replay(record)
    while not match.state.over:
        match.play(match.automatic() or engine_of(match.game).choose(match.state.view(), level))
    return match.state.scores[0]


def with_target(record: Record, difficulty: float) -> Record:
    """Return the record with its target. Two computers play the game first, which takes about a second.

    `hard` scores nearly as much as `expert`, in a fraction of the time.
    """
    assert record.campaign
    low, high = sorted(level_score(record, level) for level in ("easy", "hard"))
    target = max(1, low + int(difficulty * (high - low)))
    return replace(record, campaign=record.campaign._replace(target=target))
