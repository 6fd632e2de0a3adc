"""How a game of Invasive Species went for one player, in sentences. "[n]" is a die that shows n."""

from collections.abc import Sequence
from operator import attrgetter

from privet.core.engine import Finding, MoveEvaluation, ReviewInput, Summary, Topic
from privet.games.hexes.ai.piece_history import Loss, Origin, Reason, block_origins, dice_placed, losses
from privet.games.hexes.ai.review import ENDING, SEASON, WAVE, wave_ends
from privet.games.hexes.cards.selectors import depths
from privet.games.hexes.rules.grid import hexes
from privet.games.hexes.rules.state import State
from privet.games.hexes.text.narration import dice, hex_list
from privet.i18n.language import N_, tr, trn

_ORIGINS = {
    Origin.ONE: N_("[1]s"),
    Origin.LINE: N_("[2]s and [3]s"),
    Origin.USEFUL_FIVE: N_("[5]s that raised a [6]"),
    Origin.WASTED_FIVE: N_("[5]s that raised none"),
    Origin.OTHER: N_("Other dice"),
}
# Translators: {dice} is such as "two [3]s", and {hexes} a list such as "C4 and D5".
_CAUSES = {
    "card": N_("Card {card} took {dice} on {hexes}."),
    "rivalry": N_("After card {card}, rivalry took {dice} on {hexes}."),
    "blight": N_("After card {card}, blight took {dice} on {hexes}."),
}
_REASONS = {
    Reason.UNSAFE: N_("It was not safe even when it was planted."),
    Reason.CROWDED: N_("Room ran short when card {card} brought {dice} to {hexes}."),
    Reason.RIVALRY: N_("The rivals became too many when card {card} brought {dice} to {hexes}."),
    Reason.BLIGHT: N_("A block too many grew after card {card} brought {dice} to {hexes}."),
    Reason.OTHER: N_("It had just brought {dice} to {hexes}."),
}


def sum_up(game: ReviewInput[State]) -> Summary:
    end, lost = game.states[-1], losses(game.states, game.player)
    stretches = [each for each in game.evaluations if each.player == game.player and each.kind]
    worst = max((each for each in stretches if each.cost > 0), key=lambda each: each.cost, default=None)
    topics = [
        Topic(tr("Where you fell furthest behind"), [_stretch(game, worst)] if worst else []),
        _harvests(end, game.player) if end.season else _blocks(game),
        Topic(tr("Lost [6]s"), sorted((_loss(game, each) for each in lost), key=attrgetter("cursor"))),
    ]
    if end.season:
        sentences = [_best_harvest(end, game.player), _season_lesson(game, worst, lost)]
    else:
        sentences = [_kept(lost), _lesson(game, stretches, worst)]
    return Summary([_result(end, game.player), *sentences], topics, len(game.moves))


def _result(end: State, player: int) -> str:
    sixes = dice(end.scores[player], 6)
    if not end.over:
        return tr("You have {dice} so far.", dice=sixes)
    if end.players > 1 and end.winners == (player,):
        return tr("You won with {dice}!", dice=sixes)
    return tr("You finished with {dice}.", dice=sixes)


def _kept(lost: Sequence[Loss]) -> str:
    if not lost:
        return tr("You did not lose a single [6].")
    crowded = sum(each.sixes.bit_count() for each in lost if each.reason is Reason.CROWDED)
    count = sum(each.sixes.bit_count() for each in lost)
    if crowded == count:
        return tr("You lost {dice} when other dice came too close.", dice=dice(count, 6))
    if 2 * crowded > count:
        return tr("You lost {dice}, mostly when other dice came too close.", dice=dice(count, 6))
    return tr("You lost {dice} along the way.", dice=dice(count, 6))


def _harvests(end: State, player: int) -> Topic:
    shares = [(tr("Season {number}", number=at), each[player]) for at, each in enumerate(end.harvests, 1)]
    return Topic(tr("Your harvests"), (), shares if end.scores[player] else ())


def _best_harvest(end: State, player: int) -> str:
    harvests = [each[player] for each in end.harvests]
    if not any(harvests):
        return tr("A harvest needs a [3], then a [4], then a [5], then a [6].")
    best = max(harvests)
    return tr(
        "Season {number} was your best, with {dice}.", number=harvests.index(best) + 1, dice=dice(best, 6)
    )


def _season_lesson(game: ReviewInput[State], worst: MoveEvaluation | None, lost: Sequence[Loss]) -> str:
    if worst:
        return tr(
            "You fell furthest behind the expert in season {number}.", number=game.states[worst.cursor].season
        )
    if any(each.kind for each in game.evaluations):
        return tr("You kept up with the expert in every season!")
    return _kept(lost)


def _wave_number(game: ReviewInput[State], stretch: MoveEvaluation) -> int:
    return 1 + sum(end <= stretch.cursor for end in wave_ends(game.states, game.player))


def _lesson(
    game: ReviewInput[State], stretches: Sequence[MoveEvaluation], worst: MoveEvaluation | None
) -> str:
    if not wave_ends(game.states, game.player):
        return tr("You never had a [5] when card 6 came up.")
    if worst and worst.kind == WAVE:
        return tr("You fell furthest behind the expert in wave {number}.", number=_wave_number(game, worst))
    if worst:
        return tr("You fell furthest behind the expert after your last wave.")
    if stretches:
        return tr("You kept up with the expert in every wave!")
    return tr("The expert could not finish this game, so it has nothing to compare.")


def _stretch(game: ReviewInput[State], stretch: MoveEvaluation) -> Finding:
    title = tr("Wave {number}", number=_wave_number(game, stretch))
    if stretch.kind == SEASON:
        title = tr("Season {number}", number=game.states[stretch.cursor].season)
    elif stretch.kind == ENDING:
        title = tr("After the last wave") if stretch.cursor else tr("The whole game")
    return Finding(stretch.cursor, title, stretch.played)


def _blocks(game: ReviewInput[State]) -> Topic:
    origins, board = block_origins(game.states, game.player), game.states[-1].board
    if not (own := sum(origins.values())):
        return Topic("")
    inland = (own & depths(board.land)[0]).bit_count()
    title = trn("{n} block came from your dice", "{n} blocks came from your dice", own.bit_count())
    text = tr(
        "On the coast: {coast}. Inland, where [6]s have most room: {inland}.",
        coast=own.bit_count() - inland,
        inland=inland,
    )
    shares = [(tr(_ORIGINS[origin]), area.bit_count()) for origin, area in origins.items()]
    return Topic(tr("Where the blocks went"), [Finding(len(game.moves), title, text)], shares)


def _loss(game: ReviewInput[State], loss: Loss) -> Finding:
    taker, count = game.states[loss.taken], loss.sixes.bit_count()
    assert taker.card
    facts: dict[str, object] = {
        "dice": dice(count, 6),
        "hexes": hex_list(taker.rules, loss.sixes),
        "card": taker.card.number,
    }
    sentences = [tr(_CAUSES.get(loss.cause, _CAUSES["card"]), **facts)]
    cursor = loss.taken if loss.placed is None else loss.placed
    if loss.placed is not None:
        placer, placed = game.states[cursor], dice_placed(game.states, cursor)
        assert placer.card
        facts = {
            "dice": dice(placed.bit_count(), placer.card.may.die),
            "hexes": hex_list(placer.rules, placed),
        }
        sentences.append(tr(_REASONS[loss.reason], card=placer.card.number, **facts))
        if placer.turn != game.player:
            sentences.append(tr("That was {name}'s move.", name=game.names[placer.turn]))
    # The map marks a removal's hex, which is how the lost [6]s show beside the placement.
    played = (game.moves[cursor], *(f"remove {at}" for at in hexes(loss.sixes)))
    return Finding(cursor, tr("Move {number}", number=cursor + 1), " ".join(sentences), played)
