"""The words at the top left: what the player is to do, the season, and any warning."""

from privet.core.game import Names
from privet.games.hexes.cards.actions import Place
from privet.games.hexes.gui.play.clickable import Clickable
from privet.games.hexes.gui.play.controller import MapController
from privet.games.hexes.gui.scene import animation
from privet.games.hexes.rules import preview
from privet.games.hexes.rules.options import OPTIONS
from privet.games.hexes.rules.state import BLIGHT, HARVEST, NEW_LAND, RIVALRY, State
from privet.games.hexes.text.changes import threats
from privet.games.hexes.text.narration import card_name, dice, verdict
from privet.i18n.formatting import dotted
from privet.i18n.language import tr, trn

# Steps that happen to the whole table, so that the headline names no player.
EVENTS = HARVEST, animation.EBB, NEW_LAND, RIVALRY, BLIGHT
_FEW_DICE = 10  # the supply is mentioned only when it is this low


def title(controller: MapController, state: State, names: Names) -> str:
    if event := controller.step_of(*EVENTS):
        if event.kind == HARVEST:
            return tr("Harvest!") if state.board.numbered(6) else tr("Nothing to harvest")
        return tr(OPTIONS[event.kind].title) if event.kind in (RIVALRY, BLIGHT) else tr("The tide goes out")
    if state.over:
        return verdict(state, names)[0]
    name = names[state.turn]
    if controller.fast_forwarding:
        return tr("The computer is finishing")
    if state.turn in controller.autoplay_seats:
        return tr("The computer plays for {name}", name=name)
    if state.turn in controller.awaited:
        return tr("Waiting for card {number}", number=controller.awaited[state.turn])
    if not (state.card or state.offer):
        return tr("Shuffling…") if state.rules.seasons else ""
    if controller.match.setup.players[state.turn].bot:
        return (
            tr("{name} is playing", name=name)
            if controller.timeline.step
            else tr("{name} is thinking…", name=name)
        )
    if controller.naming_card:
        return tr("Skip to which card?")
    if not controller.ready:
        return name if state.players > 1 else card_name(state.card) if state.card else ""
    told = _instruction(controller.clickable, state)
    return f"{name}, {told[:1].lower()}{told[1:]}" if state.players > 1 else told


def _instruction(clickable: Clickable, state: State) -> str:
    if not state.card:
        # Translators: these instructions also follow a name and a comma, so begin them with the verb.
        return tr("Choose a card")
    may, die = state.card.may, f"[{state.card.may.die}]"
    if state.thinning and state.card.thinning:
        return tr("Remove a {die}", die=f"[{state.card.thinning.die}]")
    if not (clickable.lit or clickable.sources):
        return tr("Press Done")
    if isinstance(may, Place) and may.limit == 1:
        return tr("Place a {die}", die=die)
    if not clickable.sources:
        return tr("Place {die}s", die=die)
    return tr("Choose the direction") if clickable.source else tr("Choose a {die}", die=f"[{may.source}]")


def detail(state: State) -> str:
    if state.season:
        text = tr("Season {season} of {seasons}", season=state.season, seasons=state.rules.seasons)
    else:
        text = tr("Turn {turn}", turn=max(1, state.flips))
    supply = state.board.supply(state.turn)
    return dotted(text, trn("{n} die in hand", "{n} dice in hand", supply)) if supply <= _FEW_DICE else text


def note(controller: MapController, names: Names) -> str:
    """Return what the player should know before pressing Done, or why dice are being removed."""
    state, coming = controller.match.state, controller.preview()
    if hazard := controller.step_of(RIVALRY, BLIGHT):
        return OPTIONS[hazard.kind].explain(getattr(state.rules, hazard.kind))
    if not coming:
        return ""
    offer, lost = controller.wind_down, preview.sixes_lost(state, coming.board)
    if controller.offers_wind_down and (offer.was_asked(state) or not lost):
        return offer.text(state)
    if coming.ends:
        return tr("There are too few blocks for this card, so the game ends with it.")
    warnings = threats(state, coming, names)[:2]  # the badges on the dice show all of them
    if lost := preview.sixes_lost(state, coming.carried_out):
        warnings.insert(0, tr("If you finish now, you lose {sixes}.", sixes=dice(lost, 6)))
    if not state.rules.seasons and (last := preview.last_card(state)):
        warnings.append(tr("Few blocks are left: the next time card {card} comes, the game ends.", card=last))
    if controller.clickable.anywhere:
        warnings.append(tr("This time you can choose any empty hex."))
    return " ".join(warnings)
