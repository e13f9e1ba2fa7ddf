"""Reads a whole accessibility tree at once. pyatspi waits for each answer in turn, which takes seconds a search."""

from functools import cache

from gi.repository import Atspi, Gio, GLib

ACCESSIBLE = "org.a11y.atspi.Accessible"


@cache
def bus():
    session = Gio.bus_get_sync(Gio.BusType.SESSION)
    reply = session.call_sync("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", None, None, 0, -1)
    flags = Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION
    return Gio.DBusConnection.new_for_address_sync(reply[0], flags)


def read_names(application, roles=None):
    """Each node's name, by the (index, object path) steps that lead to it. `roles` is filled in the same way."""
    names = {}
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
        bus().call(application.app.bus_name, path, interface, method, arguments, None, 0, -1, None, done)

    def visit(path, route):
        def use_name(name):
            names[route] = name.get_variant().get_string()

        def use_children(children):
            for index in range(children.n_children()):
                child = children.get_child_value(index).get_child_value(1).get_string()
                visit(child, (*route, (index, child)))

        ask(path, "org.freedesktop.DBus.Properties", "Get", name_property, use_name)
        ask(path, ACCESSIBLE, "GetChildren", None, use_children)
        if roles is not None:
            ask(path, ACCESSIBLE, "GetRole", None,
                lambda role: roles.update({route: Atspi.role_get_name(Atspi.Role(role.get_uint32()))}))

    visit(application.path, ())
    while waiting:
        GLib.MainContext.default().iteration(True)
    return dict(sorted(names.items()))


def find_child(node, index, path):
    """GTK 4.8 puts a page between a stack and its child when asked by index, but not when asked for all children."""
    for place in (index, *range(node.childCount)):
        child = node.getChildAtIndex(place)
        if child is not None and child.path != path and child.childCount == 1:
            child = child.getChildAtIndex(0)
        if child is not None and child.path == path:
            return child
    return None


def follow(node, route):
    for index, path in route:
        node = None if node is None else find_child(node, index, path)
    return node


def find_named(application, accepts):
    """The nodes whose names are accepted, in the order of the tree."""
    for route, name in read_names(application).items():
        if accepts(name):
            node = follow(application, route)
            if node is not None and accepts(node.name or ""):
                yield node
