"""The pyglet window, with its event loop, keyboard and sound.

`window.Window` extends one of `X11Window`, `Win32Window` and `CocoaWindow`. Each of those extends pyglet's
window, corrects it for one system, and adds the methods that `placement.SystemWindow` lists.
"""
