"""Runs the Python tests, and reports in TAP."""

import re
import sys
import unittest


def main():
    """Runs the calling file's tests, or those that match the arguments."""
    suite = unittest.defaultTestLoader.loadTestsFromModule(sys.modules["__main__"])
    cases = [case for group in suite for case in group if re.search("|".join(sys.argv[1:]), case.id())]
    print(f"1..{len(cases)}")
    passed = True
    for number, case in enumerate(cases, 1):
        result = unittest.TestResult()
        case.run(result)
        print(*(trace for _, trace in result.errors + result.failures), sep="", end="", file=sys.stderr)
        passed &= result.wasSuccessful()
        skipped = [f"# SKIP {reason}" for _, reason in result.skipped]
        print("ok" if result.wasSuccessful() else "not ok", number, case.id().split(".")[-1], *skipped, flush=True)
    sys.exit(not passed)
