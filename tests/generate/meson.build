unit_tests += {'generate': ['boards', 'random', 'mazes']}
