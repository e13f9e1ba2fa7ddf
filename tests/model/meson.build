unit_tests += {'model': ['tile', 'geometry']}
