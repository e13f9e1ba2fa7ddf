unit_tests += {'formats': ['thinwall-boards', 'board-export', 'thinwall', 'sample', 'thinwall-palettes', 'tiles', 'png-export', 'uvtt', 'file-io', 'thinwall-sets', 'records', 'source-code', 'battle-png']}
unit_tests += {'formats': unit_tests['formats'] + ['limits']}
unit_tests += {'formats': unit_tests['formats'] + ['file-names']}
unit_tests += {'formats': unit_tests['formats'] + ['gridmonger', 'micromouse', 'tiled', 'tiled-tools']}
unit_tests += {'formats': unit_tests['formats'] + ['tiled-blocking']}
