"""Another X11 program. `paste` prints the clipboard; `drop WINDOW PATH TYPES` drags a file onto a window."""

import sys
from ctypes import POINTER, byref, c_ubyte, c_ulong, cast
from pathlib import Path

from pyglet.libs.x11 import xlib

display = xlib.XOpenDisplay(None)
own = xlib.XCreateSimpleWindow(display, xlib.XDefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0)


def atom(name):
    return xlib.XInternAtom(display, name.encode(), False)


def receive(kind):
    event = xlib.XEvent()
    while event.type != kind:
        xlib.XNextEvent(display, byref(event))
    return event


def paste():
    xlib.XConvertSelection(display, atom("CLIPBOARD"), atom("UTF8_STRING"), atom("PASTED"), own, 0)
    receive(xlib.SelectionNotify)
    count, data = c_ulong(), POINTER(c_ubyte)()
    answers = map(byref, (xlib.Atom(), xlib.c_int(), count, c_ulong(), data))
    xlib.XGetWindowProperty(display, own, atom("PASTED"), 0, 1000, False, 0, *answers)
    sys.stdout.buffer.write(bytes(data[: count.value]))


def send(window, name, *values):
    event = xlib.XEvent()
    event.xclient.type, event.xclient.format = xlib.ClientMessage, 32
    event.xclient.window, event.xclient.message_type = window, atom(name)
    event.xclient.data.l[:] = [own, *values, 0, 0, 0, 0][:5]
    xlib.XSendEvent(display, window, False, 0, byref(event))


def store(window, name, kind, bits, values):
    array = ((c_ubyte if bits == 8 else c_ulong) * len(values))(*values)
    xlib.XChangeProperty(display, window, name, kind, bits, 0, cast(array, POINTER(c_ubyte)), len(values))


def drop(window, path, count):
    window, types = int(window), [atom("text/uri-list"), *[atom("text/plain")] * (int(count) - 1)]
    xlib.XSetSelectionOwner(display, atom("XdndSelection"), own, 0)
    store(own, atom("XdndTypeList"), atom("ATOM"), 32, types)
    send(window, "XdndEnter", 5 << 24 | (len(types) > 3), *types[:3])
    send(window, "XdndPosition", 0, 50 << 16 | 50, 0, atom("XdndActionCopy"))
    send(window, "XdndDrop")
    request = receive(xlib.SelectionRequest).xselectionrequest
    store(request.requestor, request.property, request.target, 8, f"{Path(path).as_uri()}\r\n".encode())
    answer = xlib.XEvent()
    answer.type = xlib.SelectionNotify
    for name in ("requestor", "selection", "target", "property"):
        setattr(answer.xselection, name, getattr(request, name))
    xlib.XSendEvent(display, request.requestor, False, 0, byref(answer))
    xlib.XSync(display, False)


if __name__ == "__main__":
    {"paste": paste, "drop": drop}[sys.argv[1]](*sys.argv[2:])
