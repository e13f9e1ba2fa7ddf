unit_tests += {'formats': ['thinwall', 'sample', 'thinwall-palettes', 'tiles', 'png-export', 'file-io', 'thinwall-sets', 'records', 'source-code', 'battle-png']}
