"""A window to drag a file from, as from a file manager. It prints a line once it is drawn."""

import sys

import gi

gi.require_versions({"Gtk": "4.0", "Gdk": "4.0"})
from gi.repository import Gdk, Gio, GLib, Gtk  # noqa: E402

uris = GLib.Bytes(f"{Gio.File.new_for_path(sys.argv[1]).get_uri()}\r\n".encode())
area = Gtk.DrawingArea()
area.connect("resize", lambda *_: print("shown", flush=True))
loop = GLib.MainLoop()
source = Gtk.DragSource(content=Gdk.ContentProvider.new_for_bytes("text/uri-list", uris))
source.connect("drag-end", lambda *_: loop.quit())
area.add_controller(source)
Gtk.Window(title="drag source", child=area, default_width=60, default_height=60, decorated=False).present()
loop.run()
