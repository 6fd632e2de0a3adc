"""How a game of Invasive Species went for one player, in sentences. "[n]" is a die that shows n."""

from operator import attrgetter

from privet.core.engine import Finding, ReviewInput, Summary, Topic
from privet.games.hexes.ai.piece_history import Loss, losses
from privet.games.hexes.rules.grid import hexes
from privet.games.hexes.rules.state import State
from privet.games.hexes.text.changes import REMOVALS
from privet.games.hexes.text.narration import dice
from privet.i18n.formatting import sentence
from privet.i18n.language import N_, tr


def sum_up(game: ReviewInput[State]) -> Summary:
    end, lost = game.states[-1], losses(game.states, game.player)
    score, count = end.scores[game.player], sum(each.sixes.bit_count() for each in lost)
    sentences = [sentence(tr("You scored {score}", score=score))]
    if count:
        sentences.append(tr("You lost {dice} along the way.", dice=dice(count, 6)))
    elif score:
        sentences.append(tr("You did not lose a single [6]."))
    else:
        sentences.append(tr("To score, you need a [3], then a [4], then a [5], then a [6]."))
    harvests = [(_season(at), each[game.player]) for at, each in enumerate(end.harvests, 1)]
    topics = [
        Topic(tr("Where the expert did better"), _worst_season(game)),
        Topic(tr("Your harvests"), (), harvests if score else ()),
        Topic(tr("Lost [6]s"), sorted((_loss(game, each) for each in lost), key=attrgetter("cursor"))),
    ]
    return Summary(sentences, topics, len(game.moves))


def _season(number: int | None) -> str:
    return tr("Season {number}", number=number)


def _worst_season(game: ReviewInput[State]) -> list[Finding]:
    behind = [each for each in game.evaluations if each.kind and each.cost > 0]
    if not (worst := max(behind, key=attrgetter("cost"), default=None)):
        return []
    return [Finding(worst.cursor, _season(game.states[worst.cursor].season), worst.played)]


def _loss(game: ReviewInput[State], loss: Loss) -> Finding:
    card, cursor = game.states[loss.taken].card, loss.taken if loss.placed is None else loss.placed
    assert card
    removed = REMOVALS.get(loss.cause, N_("Card {card} removed {old}."))
    text = tr(removed, card=card.number, old=dice(loss.sixes.bit_count(), 6))
    if loss.placed is not None:
        text += " " + tr("It began with this move by {name}.", name=game.names[game.states[cursor].turn])
    # The map marks a removal's hex, which is how the lost [6]s show beside the placement.
    played = (game.moves[cursor], *(f"remove {at}" for at in hexes(loss.sixes)))
    return Finding(cursor, tr("Move {number}", number=cursor + 1), text, played)
