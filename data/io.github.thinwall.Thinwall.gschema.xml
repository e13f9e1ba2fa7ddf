<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <enum id="io.github.thinwall.Thinwall.ColourScheme">
    <value nick="system" value="0"/>
    <value nick="light" value="1"/>
    <value nick="dark" value="2"/>
  </enum>
  <enum id="io.github.thinwall.Thinwall.Look">
    <value nick="colour" value="0"/>
    <value nick="ink" value="1"/>
    <value nick="textured" value="2"/>
  </enum>
  <schema id="io.github.thinwall.Thinwall" path="/io/github/thinwall/Thinwall/">
    <key name="window-size" type="(ii)">
      <default>(1280, 820)</default>
      <summary>The width and height of a new window</summary>
    </key>
    <key name="window-maximised" type="b">
      <default>false</default>
      <summary>Whether a new window is maximised</summary>
    </key>
    <key name="show-panels" type="b">
      <default>true</default>
      <summary>Whether a new window shows its side panels</summary>
    </key>
    <key name="show-view" type="b">
      <default>true</default>
      <summary>Whether a new window shows the first-person view beside the map</summary>
    </key>
    <key name="colour-scheme" enum="io.github.thinwall.Thinwall.ColourScheme">
      <default>'system'</default>
      <summary>Light, dark, or as the desktop has it</summary>
    </key>
    <key name="wheel" type="s">
      <choices>
        <choice value="scroll"/>
        <choice value="zoom"/>
      </choices>
      <default>'scroll'</default>
      <summary>What the mouse wheel does to a map; with Ctrl it does the other</summary>
    </key>
    <key name="print-floor-look" enum="io.github.thinwall.Thinwall.Look">
      <default>'ink'</default>
      <summary>The look that floors are printed in</summary>
    </key>
    <key name="print-battlemap-look" enum="io.github.thinwall.Thinwall.Look">
      <default>'ink'</default>
      <summary>The look that battlemaps are printed in</summary>
    </key>
    <key name="print-white-boards" type="b">
      <default>true</default>
      <summary>Whether boards are printed with a white floor</summary>
    </key>
  </schema>
</schemalist>
