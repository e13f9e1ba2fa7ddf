"""A window to drag a file from, as from a file manager."""

import sys

import gi

gi.require_versions({"Gtk": "4.0", "Gdk": "4.0"})
from gi.repository import Gdk, Gio, GLib, Gtk  # noqa: E402

uris = GLib.Bytes(f"{Gio.File.new_for_path(sys.argv[1]).get_uri()}\r\n".encode())
label = Gtk.Label(label="file")
loop = GLib.MainLoop()
source = Gtk.DragSource(content=Gdk.ContentProvider.new_for_bytes("text/uri-list", uris))
source.connect("drag-end", lambda *_: loop.quit())
label.add_controller(source)
Gtk.Window(title="drag source", child=label, default_width=160, default_height=160).present()
loop.run()
