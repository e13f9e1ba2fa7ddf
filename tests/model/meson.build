unit_tests += {'model': ['tile', 'geometry', 'record', 'picture', 'relink']}
