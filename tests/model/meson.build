unit_tests += {'model': ['board', 'tile', 'geometry', 'record', 'part', 'picture', 'png-rows', 'relink']}
