unit_tests += {'formats': ['thinwall', 'tiles', 'picture', 'file-io']}
