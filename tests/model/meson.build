unit_tests += {'model': ['board', 'tile', 'geometry', 'record', 'picture', 'png-rows', 'relink']}
