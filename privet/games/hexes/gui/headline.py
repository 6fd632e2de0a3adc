"""What is wanted now, above the map."""

from privet.games.hexes.cards.actions import Place
from privet.games.hexes.gui.clickable import Clickable
from privet.games.hexes.gui.controller import MapController
from privet.games.hexes.gui.scene import animation
from privet.games.hexes.rules.state import State
from privet.games.hexes.text.narration import card_name
from privet.i18n.formatting import dotted, listed
from privet.i18n.language import tr, trn


def headline(controller: MapController, name: str, lettered: bool) -> tuple[str, str]:
    """A title and a line of detail. `name` is that of the player to move."""
    state, step = controller.match.state if controller.ready else controller.shown, controller.timeline.step
    if controller.fast_forwarding:
        return tr("Winding down"), tr("using up the blocks")
    if step and step.kind == animation.PASS:
        passed = animation.passing(controller.match, step)
        cards = trn("card {cards} passes by", "cards {cards} pass by", len(passed), cards=listed(passed))
        return tr("Nothing to place"), cards
    if not state.card:
        return tr("The next card"), ""
    card = dotted(str(state.card.number), card_name(state.card))
    if state.turn in controller.autoplay_seats:
        return tr("{name} is winding down", name=name), card
    if controller.match.setup.players[state.turn].bot:
        return tr("{name} is playing", name=name) if step else tr("{name} is thinking…", name=name), card
    if not controller.ready:
        return card, ""
    title, detail = _wanted(controller.clickable, state, name if state.players > 1 else "")
    return title, tr("type the letters on a hex") if lettered else detail


def _wanted(clickable: Clickable, state: State, name: str) -> tuple[str, str]:
    assert state.card
    may, die = state.card.may, f"[{state.card.may.die}]"
    if state.thinning and state.card.thinning:
        die = f"[{state.card.thinning.die}]"
        title = (
            tr("{name}, thin out your {die}s", name=name, die=die)
            if name
            else tr("Thin out your {die}s", die=die)
        )
        return title, tr("click one that is ringed in red, until no two touch")
    if not (clickable.lit or clickable.sources):
        title = tr("{name}, press Done", name=name) if name else tr("Press Done")
        return title, tr("or click a new die, to take it back") if state.placed else tr("nothing to place")
    if isinstance(may, Place) and may.limit == 1:
        title = tr("{name}, place a {die}", name=name, die=die) if name else tr("Place a {die}", die=die)
        return title, tr("on any empty hex") if clickable.anywhere else tr("on a lit hex, if you like")
    if not clickable.sources:
        title = tr("{name}, place {die}s", name=name, die=die) if name else tr("Place {die}s", die=die)
        return title, tr("click lit hexes, or sweep with Shift held")
    if clickable.source:
        title = tr("{name}, choose the direction", name=name) if name else tr("Choose the direction")
        return title, tr("click a lit hex, if you like")
    source = f"[{may.source}]"
    title = tr("{name}, pick a {die}", name=name, die=source) if name else tr("Pick a {die}", die=source)
    return title, tr("to grow {die}s from, if you like", die=die)
