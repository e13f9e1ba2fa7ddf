<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/thinwall/Thinwall">
    <file alias="style.css">ui/style.css</file>
    <file compressed="true">data/sample.thinwall</file>
    <file>ui/boards/board-code-panel.ui</file>
    <file>ui/boards/board-door-panel.ui</file>
    <file>ui/boards/board-door-row.ui</file>
    <file>ui/boards/board-floor-form.ui</file>
    <file>ui/boards/board-page.ui</file>
    <file>ui/boards/board-pick-panel.ui</file>
    <file>ui/boards/board-print-form.ui</file>
    <file>ui/checks/check-panel.ui</file>
    <file>ui/checks/goal-row.ui</file>
    <file>ui/checks/problem-list.ui</file>
    <file>ui/checks/problem-row.ui</file>
    <file>ui/checks/verdict-button.ui</file>
    <file>ui/data/cell-picker.ui</file>
    <file>ui/data/column-form.ui</file>
    <file>ui/data/data-page.ui</file>
    <file>ui/data/table-form.ui</file>
    <file>ui/events/event-action.ui</file>
    <file>ui/events/event-battlemap-field.ui</file>
    <file>ui/events/event-battlemap-form.ui</file>
    <file>ui/events/event-brush-panel.ui</file>
    <file>ui/events/event-condition.ui</file>
    <file>ui/events/event-destination-field.ui</file>
    <file>ui/events/event-destination-form.ui</file>
    <file>ui/events/event-gate.ui</file>
    <file>ui/events/event-key-name-form.ui</file>
    <file>ui/events/event-key.ui</file>
    <file>ui/events/event-page.ui</file>
    <file>ui/events/event-row.ui</file>
    <file>ui/events/event-rule.ui</file>
    <file>ui/events/event-rules-panel.ui</file>
    <file>ui/events/quest-view.ui</file>
    <file>ui/exports/battle-export-form.ui</file>
    <file>ui/exports/game-form.ui</file>
    <file>ui/exports/machine-preview.ui</file>
    <file>ui/exports/map-dialog.ui</file>
    <file>ui/files/battle-records-form.ui</file>
    <file>ui/files/blocks-form.ui</file>
    <file>ui/files/changes-dialog.ui</file>
    <file>ui/files/earlier-versions.ui</file>
    <file>ui/files/import-report.ui</file>
    <file>ui/files/new-form.ui</file>
    <file>ui/files/recovery.ui</file>
    <file>ui/files/size-form.ui</file>
    <file>ui/files/source-list.ui</file>
    <file>ui/files/task.ui</file>
    <file>ui/maze/brush-panel.ui</file>
    <file>ui/maze/filling-form.ui</file>
    <file>ui/maze/find-panel.ui</file>
    <file>ui/maze/floor-panel.ui</file>
    <file>ui/maze/generate-panel.ui</file>
    <file>ui/maze/layer-panel.ui</file>
    <file>ui/maze/layer-row.ui</file>
    <file>ui/maze/legend-panel.ui</file>
    <file>ui/maze/maze-page.ui</file>
    <file>ui/maze/note-form.ui</file>
    <file>ui/maze/note-panel.ui</file>
    <file>ui/maze/resize-form.ui</file>
    <file>ui/maze/thing-strip.ui</file>
    <file>ui/maze/tile-panel.ui</file>
    <file>ui/maze/tool-row.ui</file>
    <file>ui/maze/tracing-panel.ui</file>
    <file>ui/maze/welcome.ui</file>
    <file>ui/palettes/palette-delete-form.ui</file>
    <file>ui/palettes/palette-panel.ui</file>
    <file>ui/palettes/palette-sheet-form.ui</file>
    <file>ui/shell/header-bar.ui</file>
    <file>ui/shell/name-form.ui</file>
    <file>ui/shell/part-row.ui</file>
    <file>ui/shell/preferences.ui</file>
    <file>ui/shell/properties-form.ui</file>
    <file>ui/shell/selection-bar.ui</file>
    <file>ui/shell/shortcuts.ui</file>
    <file>ui/shell/window.ui</file>
    <file>ui/shell/workspace.ui</file>
    <file>ui/stamps/stamp-form.ui</file>
    <file>ui/stamps/stamp-row.ui</file>
    <file>ui/stamps/stamp-shelf.ui</file>
    <file>ui/texts/language-form.ui</file>
    <file>ui/texts/text-line.ui</file>
    <file>ui/texts/text-view.ui</file>
    <file>ui/things/thing-form.ui</file>
    <file>ui/things/thing-picker.ui</file>
    <file>ui/things/thing-text.ui</file>
    <file>ui/things/wire-row.ui</file>
    <file>ui/tiles/battle-gallery-panel.ui</file>
    <file>ui/tiles/battle-hex-panel.ui</file>
    <file>ui/tiles/battle-meter-panel.ui</file>
    <file>ui/tiles/battle-page.ui</file>
    <file>ui/tiles/battle-row.ui</file>
    <file>ui/tiles/battle-send-form.ui</file>
    <file>ui/tiles/battle-set-form.ui</file>
    <file>ui/tiles/battle-set-panel.ui</file>
    <file>ui/tiles/battle-sheet-form.ui</file>
    <file>ui/tiles/battle-tags-form.ui</file>
    <file>ui/tiles/battle-tile-panel.ui</file>
    <file>ui/tiles/battle-trial-panel.ui</file>
    <file>ui/tiles/battle-unit-panel.ui</file>
    <file>ui/tiles/brush-form.ui</file>
    <file>ui/tiles/brush-panel.ui</file>
    <file>ui/tiles/tile-form.ui</file>
    <file>ui/tiles/tileset-form.ui</file>
    <file>ui/walk/key-box.ui</file>
    <file>ui/walk/play-button.ui</file>
    <file>ui/walk/show-bar.ui</file>
    <file>ui/walk/sight-pane.ui</file>
    <file>ui/walk/walk-screen.ui</file>
    <file>ui/widgets/layout-fields.ui</file>
    <file>ui/widgets/row-chooser.ui</file>
    <file>ui/widgets/row-line.ui</file>
    <file>ui/widgets/row-list.ui</file>
    <file>ui/world/world-page.ui</file>
    <file>ui/world/zone-form.ui</file>
    <file>ui/world/zone-meter.ui</file>
    <file>ui/world/zone-overview.ui</file>
  </gresource>
  <gresource prefix="/io/github/thinwall/Thinwall/icons/scalable/actions">
    <file alias="tw-battle-barrier-symbolic.svg">data/icons/tw-battle-barrier-symbolic.svg</file>
    <file alias="tw-battle-blast-symbolic.svg">data/icons/tw-battle-blast-symbolic.svg</file>
    <file alias="tw-battle-circles-symbolic.svg">data/icons/tw-battle-circles-symbolic.svg</file>
    <file alias="tw-battle-grid-symbolic.svg">data/icons/tw-battle-grid-symbolic.svg</file>
    <file alias="tw-battle-map-symbolic.svg">data/icons/tw-battle-map-symbolic.svg</file>
    <file alias="tw-battle-minimap-symbolic.svg">data/icons/tw-battle-minimap-symbolic.svg</file>
    <file alias="tw-battle-override-symbolic.svg">data/icons/tw-battle-override-symbolic.svg</file>
    <file alias="tw-battle-picker-symbolic.svg">data/icons/tw-battle-picker-symbolic.svg</file>
    <file alias="tw-battle-runs-symbolic.svg">data/icons/tw-battle-runs-symbolic.svg</file>
    <file alias="tw-battle-units-symbolic.svg">data/icons/tw-battle-units-symbolic.svg</file>
    <file alias="tw-board-breadcrumbs-symbolic.svg">data/icons/tw-board-breadcrumbs-symbolic.svg</file>
    <file alias="tw-board-code-symbolic.svg">data/icons/tw-board-code-symbolic.svg</file>
    <file alias="tw-board-dead-end-symbolic.svg">data/icons/tw-board-dead-end-symbolic.svg</file>
    <file alias="tw-board-four-symbolic.svg">data/icons/tw-board-four-symbolic.svg</file>
    <file alias="tw-board-pick-symbolic.svg">data/icons/tw-board-pick-symbolic.svg</file>
    <file alias="tw-board-symbolic.svg">data/icons/tw-board-symbolic.svg</file>
    <file alias="tw-brush-symbolic.svg">data/icons/tw-brush-symbolic.svg</file>
    <file alias="tw-ceiling-object-symbolic.svg">data/icons/tw-ceiling-object-symbolic.svg</file>
    <file alias="tw-chain-symbolic.svg">data/icons/tw-chain-symbolic.svg</file>
    <file alias="tw-dark-symbolic.svg">data/icons/tw-dark-symbolic.svg</file>
    <file alias="tw-dig-symbolic.svg">data/icons/tw-dig-symbolic.svg</file>
    <file alias="tw-edge-door-symbolic.svg">data/icons/tw-edge-door-symbolic.svg</file>
    <file alias="tw-entrance-symbolic.svg">data/icons/tw-entrance-symbolic.svg</file>
    <file alias="tw-eraser-symbolic.svg">data/icons/tw-eraser-symbolic.svg</file>
    <file alias="tw-event-symbolic.svg">data/icons/tw-event-symbolic.svg</file>
    <file alias="tw-exit-symbolic.svg">data/icons/tw-exit-symbolic.svg</file>
    <file alias="tw-fill-symbolic.svg">data/icons/tw-fill-symbolic.svg</file>
    <file alias="tw-fillings-symbolic.svg">data/icons/tw-fillings-symbolic.svg</file>
    <file alias="tw-floor-object-symbolic.svg">data/icons/tw-floor-object-symbolic.svg</file>
    <file alias="tw-generate-symbolic.svg">data/icons/tw-generate-symbolic.svg</file>
    <file alias="tw-light-symbolic.svg">data/icons/tw-light-symbolic.svg</file>
    <file alias="tw-line-symbolic.svg">data/icons/tw-line-symbolic.svg</file>
    <file alias="tw-mask-symbolic.svg">data/icons/tw-mask-symbolic.svg</file>
    <file alias="tw-note-symbolic.svg">data/icons/tw-note-symbolic.svg</file>
    <file alias="tw-overview-symbolic.svg">data/icons/tw-overview-symbolic.svg</file>
    <file alias="tw-palette-symbolic.svg">data/icons/tw-palette-symbolic.svg</file>
    <file alias="tw-rectangle-symbolic.svg">data/icons/tw-rectangle-symbolic.svg</file>
    <file alias="tw-rock-symbolic.svg">data/icons/tw-rock-symbolic.svg</file>
    <file alias="tw-room-symbolic.svg">data/icons/tw-room-symbolic.svg</file>
    <file alias="tw-pointer-symbolic.svg">data/icons/tw-pointer-symbolic.svg</file>
    <file alias="tw-stairs-symbolic.svg">data/icons/tw-stairs-symbolic.svg</file>
    <file alias="tw-stamp-symbolic.svg">data/icons/tw-stamp-symbolic.svg</file>
    <file alias="tw-things-symbolic.svg">data/icons/tw-things-symbolic.svg</file>
    <file alias="tw-rotate-left-symbolic.svg">data/icons/tw-rotate-left-symbolic.svg</file>
    <file alias="tw-rotate-right-symbolic.svg">data/icons/tw-rotate-right-symbolic.svg</file>
    <file alias="tw-select-symbolic.svg">data/icons/tw-select-symbolic.svg</file>
    <file alias="tw-step-back-symbolic.svg">data/icons/tw-step-back-symbolic.svg</file>
    <file alias="tw-step-forward-symbolic.svg">data/icons/tw-step-forward-symbolic.svg</file>
    <file alias="tw-step-left-symbolic.svg">data/icons/tw-step-left-symbolic.svg</file>
    <file alias="tw-step-right-symbolic.svg">data/icons/tw-step-right-symbolic.svg</file>
    <file alias="tw-table-symbolic.svg">data/icons/tw-table-symbolic.svg</file>
    <file alias="tw-target-symbolic.svg">data/icons/tw-target-symbolic.svg</file>
    <file alias="tw-textured-symbolic.svg">data/icons/tw-textured-symbolic.svg</file>
    <file alias="tw-tracing-symbolic.svg">data/icons/tw-tracing-symbolic.svg</file>
    <file alias="tw-travel-symbolic.svg">data/icons/tw-travel-symbolic.svg</file>
    <file alias="tw-turn-left-symbolic.svg">data/icons/tw-turn-left-symbolic.svg</file>
    <file alias="tw-turn-right-symbolic.svg">data/icons/tw-turn-right-symbolic.svg</file>
    <file alias="tw-wall-object-symbolic.svg">data/icons/tw-wall-object-symbolic.svg</file>
    <file alias="tw-wall-symbolic.svg">data/icons/tw-wall-symbolic.svg</file>
    <file alias="tw-world-symbolic.svg">data/icons/tw-world-symbolic.svg</file>
  </gresource>
</gresources>
