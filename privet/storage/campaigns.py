"""How far people have come in a campaign. It is worked out from the saved games, and never stored."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from privet.core.campaign import Campaign
from privet.core.errors import PrivetError
from privet.core.files import read_text
from privet.core.people import COMPUTER_NAMES, person_key
from privet.core.record import CREATURES, CampaignGame, Record
from privet.core.rng import Rng
from privet.games import GAMES, campaign_of
from privet.i18n.formatting import dotted
from privet.i18n.language import tr
from privet.storage.library import read_entry, saved_paths
from privet.storage.people import PEOPLE, renamed
from privet.storage.results import Result, Seat, campaign_game
from privet.storage.stored_file import games_folder


@dataclass(frozen=True)
class Standing:
    """Where the players stand in one run of a campaign."""

    campaign: Campaign
    id: int
    stop: int = 0  # the next to play; past the last, the campaign is won
    missed: tuple[int, ...] = ()  # the stop of each missed goal
    rules: dict[str, Any] = field(default_factory=dict)  # of the last game
    unfinished: Path | None = None  # the game at this stop, if it has been begun

    @property
    def won(self) -> bool:
        return self.stop == len(self.campaign.stops)

    @property
    def lost(self) -> bool:
        return self.campaign.lives is not None and len(self.missed) >= self.campaign.lives

    @property
    def losses_here(self) -> int:
        return self.missed.count(self.stop)

    def seed(self, stop: int) -> int:
        """Return the seed of a stop's game. Only playing a game to its end brings another."""
        return Rng(self.id, "stop", stop, self.losses_here if stop == self.stop else 0).below(10**9)

    def after(self, reached: bool) -> "Standing":
        """Return the standing after this stop's game."""
        if reached:
            return replace(self, stop=self.stop + 1)
        missed = replace(self, missed=(*self.missed, self.stop))
        stays = self.campaign.lives is None or missed.lost or self.stop + 1 == len(self.campaign.stops)
        return missed if stays else replace(missed, stop=self.stop + 1)


def travellers(seats: Sequence[Seat]) -> Sequence[Seat]:
    """Return the seats of those who play the campaign. The computers sit between them."""
    return seats[::2]


def goal_reached(result: Result) -> bool:
    """A game that was stopped early, or in which a seat changed hands, misses its goal."""
    campaign, game = campaign_of(GAMES[result.game]), result.campaign
    if not (campaign and game) or result.stopped or any(seat.bot for seat in travellers(result.seats)):
        return False
    if rival := campaign.stops[game.stop].rival:
        return result.seats[0].won and all(seat.bot == rival for seat in result.seats[1::2])
    return result.score >= game.target


def goal_of(record: Record) -> str:
    """Return the goal of a campaign's game in a few words, or nothing for any other game."""
    game = campaign_game(record)
    if not (game and (campaign := campaign_of(GAMES[record.game]))):
        return ""
    stop = campaign.stops[game.stop]
    return beat(stop.rival) if stop.rival else dotted(tr(stop.name), tr("Target: {n}", n=game.target))


def beat(level: str) -> str:
    return tr("Beat {name}", name=tr(COMPUTER_NAMES[CREATURES[level]]))


def _order(game: CampaignGame) -> tuple[int, int]:
    return game.stop, len(game.missed)


def _runs(game: str, results: Sequence[Result]) -> Iterator[tuple[Result, Standing]]:
    """Yield the furthest game of each run, and the standing after it.

    A record says where its run stood, so deleting earlier games loses nothing. Where a file was duplicated,
    the first that was finished counts.
    """
    if not (campaign := campaign_of(GAMES[game])):
        return
    furthest: dict[int, tuple[Result, CampaignGame]] = {}
    for result in reversed(results):
        if result.game == game and (played := result.campaign):
            known = furthest.get(played.id)
            if not known or _order(played) > _order(known[1]):
                furthest[played.id] = result, played
    for result, played in reversed(furthest.values()):
        yield result, Standing(campaign, played.id, played.stop, played.missed).after(goal_reached(result))


def has_won(who: str, game: str, results: Sequence[Result]) -> bool:
    """Return whether a person has ever won a game's campaign, alone or in a team."""
    return any(
        standing.won and any(seat.who == who for seat in travellers(result.seats))
        for result, standing in _runs(game, results)
    )


def _unfinished(game: str, results: Sequence[Result]) -> Iterator[tuple[Path, Record]]:
    finished = {result.file for result in results}
    for path in saved_paths():
        with suppress(PrivetError):  # the library reports damaged files
            record = None if path.name in finished else Record.loads(read_text(path))
            if record and record.game == game and campaign_game(record):
                yield path, record


def names_today(record: Record) -> tuple[str, ...]:
    """Return today's names of those who play a campaign's game."""
    renames = PEOPLE.load()[0].renames
    return tuple(renamed(name, renames, record.started) for name in record.names[::2])


def last_players(game: str, results: Sequence[Result]) -> Sequence[str]:
    """Return the names of those who last began a game of this campaign."""
    games = [(each.started, names_today(each)) for _, each in _unfinished(game, results)]
    games += [
        (each.started, tuple(seat.name for seat in travellers(each.seats)))
        for each in results
        if each.game == game and each.campaign
    ]
    return max(games, key=lambda each: each[0])[1] if games else ()


def standing_of(names: Collection[str], game: str, results: Sequence[Result]) -> Standing | None:
    """Return the standing in the latest run of exactly these people, if they have begun one."""
    keys = set(map(person_key, names))
    runs: dict[int, tuple[str, Standing]] = {}  # by id, with the time at which its last game began
    for result, standing in _runs(game, results):
        if {person_key(seat.name) for seat in travellers(result.seats)} == keys:
            entry = read_entry(games_folder() / result.file)
            rules = entry.match.game.chosen_rules(entry.match.setup) if entry.match else {}
            runs[standing.id] = result.started, replace(standing, rules=rules)
    for path, record in _unfinished(game, results):
        campaign, begun = campaign_of(GAMES[game]), record.campaign
        people = set(map(person_key, names_today(record)))
        if not (campaign and begun and people == keys):
            continue
        known = runs[begun.id][1] if begun.id in runs else None
        is_next = not known or (not known.unfinished and _order(begun) >= (known.stop, len(known.missed)))
        if is_next and read_entry(path).match:
            standing = Standing(campaign, begun.id, begun.stop, begun.missed, record.rules, path)
            runs[begun.id] = record.started, standing
    latest = max(runs.values(), key=lambda run: (run[0], not (run[1].won or run[1].lost)), default=None)
    return latest[1] if latest else None
