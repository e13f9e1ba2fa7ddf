<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/thinwall/Thinwall/art">
    <file>tilesets/dungeon.png</file>
    <file>tilesets/town.png</file>
    <file>tilesets/wilderness.png</file>
  </gresource>
</gresources>
