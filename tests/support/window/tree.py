"""What the editor shows at one moment, as probe.c reports it."""

import re

# One name for the roles that GTK's versions give to the same thing.
ROLES = {
    "button": "push button", "toggle-button": "push button", "radio": "push button", "checkbox": "check box",
    "grid": "table", "grid-cell": "table cell", "tab": "page tab", "text-box": "text", "search-box": "text",
    "switch": "check box", "menu-item-radio": "menu item", "menu-item-checkbox": "menu item",
    "alert-dialog": "dialog",
}


class Node:
    """A widget. Its box is in the screen's pixels."""

    def __init__(self, record, nodes):
        (self.id, parent, self.type, self._box, role,
         self._label, self._labellers, self.tooltip, self.text, self.renderer, self.states) = record.split("\x1f")
        self.role = ROLES.get(role) or role.replace("-", " ")
        self.parent, self.children, self._nodes = nodes.get(parent), [], nodes
        nodes[self.id] = self
        if self.parent:
            self.parent.children.append(self)

    @property
    def names(self):
        """Its accessible label, and the words of what labels it; or else its tooltip."""
        if not self._labellers:
            return [self._label or self.tooltip]
        words = [self._nodes[key]._label for key in re.findall("0x[0-9a-f]+", self._labellers) if key in self._nodes]
        return [name for name in (self._label, " ".join(words)) if name] or [self.tooltip]

    @property
    def name(self):
        return self.names[0]

    @property
    def box(self):
        return tuple(map(int, self._box.split()))

    @property
    def middle(self):
        x, y, width, height = self.box
        return x + width // 2, y + height // 2

    def has(self, state):
        return state in self.states.split()

    def walk(self):
        yield self
        for child in self.children:
            yield from child.walk()

    def ancestors(self):
        return [self.parent, *self.parent.ancestors()] if self.parent else []


def parse(report):
    """Every node, in the order of the tree, with the oldest window's first."""
    nodes = {}
    return [Node(record, nodes) for record in report.split("\x1e")[:-1]]
