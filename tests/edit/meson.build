unit_tests += {'edit': ['tools', 'floors', 'document']}
