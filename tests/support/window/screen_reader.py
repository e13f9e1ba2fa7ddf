"""Reads the editor as a screen reader does, through AT-SPI. All questions go at once, since each is slow."""

from functools import cache

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, Gio, GLib  # noqa: E402

ACCESSIBLE = "org.a11y.atspi.Accessible"
ROOT = "/org/a11y/atspi/accessible/root"


@cache
def bus():
    session = Gio.bus_get_sync(Gio.BusType.SESSION)
    reply = session.call_sync("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", None, None, 0, -1)
    flags = Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION
    return Gio.DBusConnection.new_for_address_sync(reply[0], flags)


def applications():
    reply = bus().call_sync("org.a11y.atspi.Registry", ROOT, ACCESSIBLE, "GetChildren", None, None, 0, -1)
    return [name for name, _ in reply[0]]


def read(application, top=ROOT, depth=1000):
    """Each node's name and each node's role, by the object paths that lead to it."""
    names, roles = {}, {}
    waiting = 0
    name_property = GLib.Variant("(ss)", (ACCESSIBLE, "Name"))

    def ask(path, interface, method, arguments, use):
        nonlocal waiting

        def done(connection, result):
            nonlocal waiting
            waiting -= 1
            try:
                use(connection.call_finish(result).get_child_value(0))
            except GLib.Error:
                pass  # A widget went away while it was being read.

        waiting += 1
        bus().call(application, path, interface, method, arguments, None, 0, -1, None, done)

    def visit(*route):
        def use_children(children):
            for index in range(children.n_children()):
                visit(*route, children.get_child_value(index).get_child_value(1).get_string())

        ask(route[-1], "org.freedesktop.DBus.Properties", "Get", name_property,
            lambda name: names.update({route: name.get_variant().get_string()}))
        ask(route[-1], ACCESSIBLE, "GetRole", None,
            lambda role: roles.update({route: Atspi.role_get_name(Atspi.Role(role.get_uint32()))}))
        if len(route) <= depth:
            ask(route[-1], ACCESSIBLE, "GetChildren", None, use_children)

    visit(top)
    while waiting:
        GLib.MainContext.default().iteration(True)
    return names, roles
