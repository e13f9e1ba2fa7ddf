<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/thinwall/Thinwall/icons/scalable/apps">
    <file>io.github.thinwall.Thinwall.svg</file>
  </gresource>
</gresources>
