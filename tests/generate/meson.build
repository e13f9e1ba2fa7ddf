unit_tests += {'generate': ['random', 'mazes']}
