unit_tests += {'edit': ['layers', 'selection', 'tools', 'floors', 'document', 'battle-editor']}
