unit_tests += {'model': ['board', 'tile', 'geometry', 'record', 'part', 'picture', 'png-rows', 'relink']}
unit_tests += {'model': unit_tests['model'] + ['picture-import']}
