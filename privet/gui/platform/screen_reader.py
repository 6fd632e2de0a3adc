"""Shows the window's controls and text to screen readers, through AccessKit."""

import re
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Any

import pyglet

from privet.gui.toolkit import accessible
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.inputs import Inputs
from privet.gui.toolkit.layout_frame import Control, Label
from privet.gui.toolkit.screen import Speech
from privet.i18n.language import tr

_ROLES = {"field": "TEXT_INPUT", "arrow": "BUTTON", "radio": "RADIO_BUTTON", "picture": "CANVAS"}
_WINDOW = 0  # the id of the root node
# On Linux, AccessKit holds a lock while it reports a screen reader. An update before that call has returned
# would wait for the lock while holding Python's own, and neither thread could go on.
_ACTIVATION_SECONDS = 0.25


class ScreenReader:
    def __init__(self, inputs: Inputs, bounds: Callable[[], Rect], post: Callable[..., None]) -> None:
        """`post` has the main thread call a function with arguments. AccessKit calls us on other threads."""
        self._inputs, self._shell, self._bounds, self._post = inputs, inputs.shell, bounds, post
        self._kit: Any = None
        self._adapter: Any = None
        self._active, self._window_focused = False, False
        self._shown: object = None  # what the last tree was built from
        # A client ignores a node that was once removed, so an id lasts only while its node is in the tree.
        self._new_ids = count(_WINDOW + 1)
        self._ids: dict[object, int] = {}
        self._controls: dict[int, str] = {}  # the id of each node's control
        self._prompts: list[str] = []  # those that have been announced
        self._announcements: list[int] = []  # the last few nodes stay, since they may be read late
        self._wants_status = self._key_explained = self._old_orca = False

    def connect(self, handle: int = 0) -> None:
        """Wait for a screen reader. `handle` is the HWND on Windows, and the NSView on macOS."""
        handlers = partial(self._post, self._activate_soon), partial(self._post, self._act)
        try:
            import accesskit

            self._kit = accesskit
            if sys.platform == "win32":
                self._adapter = accesskit.windows.SubclassingAdapter(handle, *handlers)
            elif sys.platform == "darwin":
                self._adapter = accesskit.macos.SubclassingAdapter(handle, *handlers)
            else:
                self._adapter = accesskit.unix.Adapter(*handlers, partial(setattr, self, "_active", False))
        except BaseException as error:  # a panic in AccessKit is not an `Exception`
            if isinstance(error, KeyboardInterrupt):
                raise

    def close(self) -> None:
        pyglet.clock.unschedule(self._activate)
        self._adapter, self._active = None, False

    def _activate_soon(self) -> None:
        pyglet.clock.schedule_once(self._activate, _ACTIVATION_SECONDS)

    def _activate(self, dt: float) -> None:
        self._active, self._shown = bool(self._adapter), None
        self._ids, self._prompts, self._announcements = {}, [], []
        self._old_orca = sys.platform == "linux" and _is_orca_old()
        self.set_window_focus(self._window_focused)
        self._shell.refresh()

    def set_window_focus(self, focused: bool) -> None:
        """On Windows, AccessKit follows the focus by itself."""
        self._window_focused = focused
        if self._active and sys.platform == "darwin":
            _raise(self._adapter.update_view_focus_state(focused))
        elif self._active and sys.platform != "win32":
            self._adapter.update_window_focus_state(focused)

    def say_status(self) -> None:
        """Announce again what the player is to do, and then how everybody stands."""
        self._prompts, self._wants_status = [], self._active

    def _act(self, request: Any) -> None:
        actions, id = self._kit.Action, self._controls.get(request.target)
        if id is None or self._shown is None:
            return
        if request.action == actions.CLICK:
            self._inputs.activate(id)
        elif request.action == actions.FOCUS:
            self._inputs.focus_on(id)
        elif request.action in (actions.INCREMENT, actions.DECREMENT) and self._inputs.focus_on(id):
            self._inputs.key("right" if request.action == actions.INCREMENT else "left")
        self.update()  # or a request that is already waiting could reach a control of the next screen

    def update(self) -> None:
        """Send the tree if a screen reader is running and the layout has changed."""
        shell = self._shell
        if not self._active or self._shown == (shell.ui(), shell.notice):
            return
        ui, speech = shell.ui(), shell.top.speech()
        self._shown = ui, shell.notice
        prompts = [*ui.announced, *speech.prompts, shell.notice or ""]
        news = [*speech.events, *(each for each in prompts if each not in self._prompts)]
        news += speech.status if self._wants_status else []
        if speech.status and not self._key_explained:
            self._key_explained = True
            news.append(tr("F3 says how everybody stands."))
        self._prompts, self._wants_status = prompts, False
        tree = self._tree(speech)
        if sys.platform == "linux":
            self._adapter.set_root_window_bounds(*[self._rect(self._bounds(), 1)] * 2)
        _raise(self._adapter.update_if_active(lambda: tree))
        if text := " ".join(filter(None, map(accessible.spoken, news))):
            self._announce(text, tree)

    def _announce(self, text: str, tree: Any) -> None:
        """This is a second update, because a screen reader stops speaking when the focus moves."""
        id = next(self._new_ids)
        self._announcements = [*self._announcements[-2:], id]
        node, nodes = self._kit.Node(self._kit.Role.LABEL), dict(tree.nodes)
        node.set_value(text)
        node.set_live(self._kit.Live.POLITE)
        nodes[_WINDOW].push_child(id)
        update = self._kit.TreeUpdate(tree.focus)
        update.nodes.extend([(_WINDOW, nodes[_WINDOW]), (id, node)])
        if self._old_orca:
            nodes[tree.focus].set_description(text)
            update.nodes.append((tree.focus, nodes[tree.focus]))
        _raise(self._adapter.update_if_active(lambda: update))

    def _id(self, *key: object) -> int:
        return self._ids.setdefault((self._shell.top, *key), next(self._new_ids))

    def _tree(self, speech: Speech) -> Any:
        kit, screen, ui = self._kit, self._shell.top, self._shell.ui()
        # The title has the focus when no control does. If the page had it, Orca would read the whole page.
        title, title_id = kit.Node(kit.Role.HEADING), self._id("title", None)
        title.set_label(tr(screen.title or "Privet"))
        title.add_action(kit.Action.FOCUS)
        tree, children, self._controls = kit.TreeUpdate(title_id), [title_id], {}
        unseen = (*speech.status, self._shell.notice or "")
        labels = [Label(ui.area, accessible.spoken(text), None) for text in unseen if text]
        for at, item in enumerate([*accessible.items(ui), *labels]):
            if isinstance(item, Label):
                id, node = self._id(at, item.text), kit.Node(kit.Role.LABEL)
                node.set_value(item.text)
            else:
                # AT-SPI clients remember whether a node can be pressed, so a change needs a new node.
                id, node = self._id(item.id, bool(item.press)), self._control_node(item)
                self._controls[id] = item.id
                if item.write:
                    tree.nodes.append(self._text_run(item, node))
                if item.id == ui.focus_state.focus:
                    tree.focus = id
                    if speech.focused:
                        node.set_description(accessible.spoken(speech.focused))
            node.set_bounds(self._rect(item.rect, ui.scale))
            tree.nodes.append((id, node))
            children.append(id)
        page = kit.Node(kit.Role.DIALOG if screen.overlay else kit.Role.GROUP)
        if screen.overlay:
            page.set_label(title.label)
        page.set_children(children)
        window = kit.Node(kit.Role.WINDOW)
        window.set_label("Privet")
        window.set_children([self._id(), *self._announcements])
        for id, node in ((title_id, title), (self._id(), page), (_WINDOW, window)):
            node.set_bounds(self._rect(ui.area, ui.scale))
            tree.nodes.append((id, node))
        nodes = dict(tree.nodes)
        self._ids = {key: id for key, id in self._ids.items() if id in nodes}
        tree.tree = kit.Tree(_WINDOW)
        return tree

    def _control_node(self, control: Control) -> Any:
        kit = self._kit
        node = kit.Node(getattr(kit.Role, _ROLES.get(control.role, control.role.upper())))
        node.set_label(control.name)
        node.set_author_id(control.id)
        if control.description:
            node.set_description(control.description)
        if control.id in self._shell.ui().controls:
            node.add_action(kit.Action.FOCUS)
        else:
            node.set_disabled()
        if control.press:
            node.add_action(kit.Action.CLICK)
        if control.role in ("switch", "radio"):
            node.set_toggled(kit.Toggled.TRUE if control.on else kit.Toggled.FALSE)
        elif control.on:
            node.set_selected(True)
        if control.role == "slider" and control.key:
            node.set_numeric_value(control.span[0])
            node.set_min_numeric_value(0)
            node.set_max_numeric_value(control.span[1])
            node.add_action(kit.Action.INCREMENT)
            node.add_action(kit.Action.DECREMENT)
        return node

    def _text_run(self, field: Control, parent: Any) -> tuple[int, Any]:
        """Return the child node from which screen readers read a field's text and follow its caret."""
        kit, id = self._kit, self._id(field.id, "text")
        run = kit.Node(kit.Role.TEXT_RUN)
        run.set_value(field.text)
        run.set_character_lengths([len(character.encode()) for character in field.text])
        parent.push_child(id)
        parent.set_text_selection(kit.TextSelection(*(kit.TextPosition(id, at) for at in field.span)))
        return id, run

    def _rect(self, rect: Rect, scale: float) -> Any:
        return self._kit.Rect(*(scale * edge for edge in (rect.x, rect.y, rect.right, rect.bottom)))


def _is_orca_old() -> bool:
    """Before version 45, Orca ignores announcements. It does read a new description of what has the focus."""
    try:
        version = subprocess.run(["orca", "--version"], capture_output=True, timeout=10).stdout
    except (OSError, subprocess.TimeoutExpired):
        return False
    return bool((number := re.search(rb"\d+", version)) and int(number[0]) < 45)


def _raise(events: Any) -> None:
    """On Windows and macOS, an update returns events that are still to be sent."""
    if events:
        events.raise_events()
