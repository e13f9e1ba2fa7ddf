unit_tests += {'formats': ['thinwall', 'tiles', 'png-export', 'file-io', 'thinwall-sets', 'records', 'source-code', 'battle-png']}
