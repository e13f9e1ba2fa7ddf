"""Hides how the accessibility tree differs between the oldest GTK and libadwaita and the newest."""

import pyatspi

DIALOG_ROLES = ("dialog", "alert")
MOST_PADDING = 24
MOST_PIXELS = 100000


def is_new(application):
    return tuple(map(int, application.toolkitVersion.split(".")[:2])) >= (4, 10)


def has_role(node, role, new_gtk):
    """GTK 4.8 calls many toggle buttons push buttons."""
    actual = node.getRoleName()
    return actual == role or new_gtk and (actual, role) == ("toggle button", "push button")


def extents(node):
    """Empty for a page that is not shown, for which a new GTK gives rubbish."""
    found = tuple(node.queryComponent().getExtents(pyatspi.WINDOW_COORDS))
    return found if 0 < found[2] < MOST_PIXELS and 0 < found[3] < MOST_PIXELS else (*found[:2], 0, 0)


def padding(node):
    """Guessed from the room that the children leave, taking it to be the same on both sides."""
    outer = extents(node)
    inner = [box for child in node if child is not None and (box := extents(child))[2]]
    # What a grid view leaves empty is spare room.
    if not inner or not outer[2] or (node.getRoleName(), node.parent.getRoleName()) == ("table", "scroll pane"):
        return 0, 0
    room = [2 * outer[axis] + outer[axis + 2] - min(box[axis] for box in inner)
            - max(box[axis] + box[axis + 2] for box in inner) for axis in (0, 1)]
    return tuple(pixels // 2 if 0 < pixels <= 2 * MOST_PADDING else 0 for pixels in room)


def padded_extents(node):
    """A new GTK leaves the padding of every ancestor out of a widget's position."""
    x, y, width, height = extents(node)
    while (node := node.parent) is not None and node.getRoleName() != "application":
        across, down = padding(node)
        x, y = x + across, y + down
    return x, y, width, height


def inner_dialog(window):
    """The newest of the dialogs that a new libadwaita shows inside a window, or None."""
    found = [node for host in window if host is not None for node in host
             if node is not None and node.getRoleName() in DIALOG_ROLES]
    return found[-1] if found else None


def menu_text(item):
    """A new GTK gives a menu item no name, only a label that it points to."""
    labels = [relation.getTarget(0) for relation in item.getRelationSet()
              if relation.getRelationType() == pyatspi.RELATION_LABELLED_BY]
    return item.name or "".join(label.queryText().getText(0, -1) for label in labels)
