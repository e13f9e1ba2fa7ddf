unit_tests += {'generate': ['random']}
