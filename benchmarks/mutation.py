"""Mutation testing: how many small changes to the engine and the rules do the tests notice?

The mutants are mutmut's. Its own runner leaves out tables and decorated functions, which here means every step and
every property, so this one runs them: a fork for each mutant, with only the tests that reach its statement.
"""

import argparse
import ast
import gc
import json
import os
import resource
import signal
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from difflib import ndiff
from functools import cache
from hashlib import sha256
from importlib.machinery import SourceFileLoader
from inspect import isfunction
from itertools import accumulate, zip_longest
from pathlib import Path
from random import Random
from types import CodeType

import coverage
import libcst as cst
import libcst.matchers as m
import pytest
from mutmut.mutation import mutators

ROOT = Path(__file__).resolve().parents[1]
PACKAGE = ROOT / "plcompanion"
SCOPES = {
    "engine": ["engine/**/*.py"],
    "rules": ["games/platoon_leader/**/*.py", "battle/**/*.py", "asl/*.py"],
    "readers": ["asl/map/*.py", "asl/reader/*.py"],
}
TESTS = [f"tests/{name}" for name in ("engine", "asl", "battle", "games", "store", "reports", "fixtures")]
SLOW = 0.15
PYTEST = ["-qx", "--tb=no", "--assert=plain", "-p", "no:cacheprovider", "-p", "no:faulthandler"]
OPERATORS = [(kind, operator) for kind, name, operator in mutators.mutation_operators if not name.startswith("string")]
TEXT = m.SimpleString() | m.FormattedString() | m.ConcatenatedString()
NOT_MUTATED = (
    m.Annotation()
    | m.Assert()
    | m.Raise()
    | m.FormattedString()
    | m.FunctionDef(name=m.Name("words"))
    | m.Decorator(decorator=m.Call(func=m.Name("dataclass") | m.Name("lru_cache")))
    | m.Assign(value=m.Call(func=m.Name("TypeVar")))
)


@dataclass
class Mutant:
    path: Path
    module: cst.Module
    top: cst.CSTNode
    """The statement of the module that holds it."""
    old: cst.CSTNode
    new: cst.CSTNode
    line: int
    name: str

    def source(self) -> str:
        body = [each.deep_replace(self.old, self.new) if each is self.top else each for each in self.module.body]
        return self.module.with_changes(body=body).code

    def within(self) -> list[ast.stmt]:
        """The statements that hold it, outermost first."""
        return [each for each in statements(self.path) if self.line in lines_of(each)]


@cache
def statements(path: Path) -> list[ast.stmt]:
    return [node for node in ast.walk(ast.parse(path.read_text())) if isinstance(node, ast.stmt)]


@cache
def imported(path: Path) -> set[str]:
    """The last part of each name that a test file imports, or imports from."""
    imports = [each for each in statements(path) if isinstance(each, ast.ImportFrom)]
    return {name for each in imports for name in (each.module.rpartition(".")[2], *(one.name for one in each.names))}


def lines_of(statement: ast.stmt) -> range:
    return range(statement.lineno, statement.end_lineno + 1)


def walk(node: cst.CSTNode) -> Iterator[cst.CSTNode]:
    if not (isinstance(node, cst.BaseParenthesizableWhitespace) or m.matches(node, NOT_MUTATED)):
        yield node
        for child in node.children:
            yield from walk(child)


def drops_text(old: cst.CSTNode, new: cst.CSTNode) -> bool:
    if isinstance(old, cst.Call):
        return any(m.matches(arg.value, TEXT) for arg in old.args if arg not in new.args)
    return isinstance(old, cst.Assign | cst.AnnAssign | cst.Lambda) and m.matches(
        old.body if isinstance(old, cst.Lambda) else old.value, TEXT
    )


def mutants_in(path: Path) -> Iterator[Mutant]:
    wrapper = cst.MetadataWrapper(cst.parse_module(path.read_text()), unsafe_skip_copy=True)
    places, on_line = wrapper.resolve(cst.metadata.PositionProvider), Counter()
    for top in wrapper.module.body:
        for old in walk(top):
            for new in (new for kind, operator in OPERATORS if isinstance(old, kind) for new in operator(old)):
                if not drops_text(old, new):
                    line = places[old].start.line
                    on_line[line] += 1
                    name = f"{path.relative_to(PACKAGE)}:{line}#{on_line[line]}"
                    yield Mutant(path, wrapper.module, top, old, new, line, name)


def forked(work: Callable[[], int], seconds: float) -> int:
    """The exit code of some work done in a silent child, which a mutant may send into an endless loop."""
    if pid := os.fork():
        return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
    try:
        for stream in (1, 2):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
        resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
        signal.setitimer(signal.ITIMER_PROF, seconds)
        os._exit(work())
    finally:
        os._exit(1)


def passes(item: pytest.Item) -> bool:
    failures = item.session.testsfailed
    item.ihook.pytest_runtest_protocol(item=item, nextitem=None)
    return item.session.testsfailed == failures


def codes_in(code: CodeType) -> Iterator[CodeType]:
    yield code
    for each in code.co_consts:
        if isinstance(each, CodeType):
            yield from codes_in(each)


class InOrder:
    """A pytest plugin that runs these tests and no others."""

    def __init__(self, tests: list[str]) -> None:
        self.tests = tests

    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        by_id = {item.nodeid: item for item in items}
        items[:] = [by_id[test] for test in self.tests if test in by_id]


class Trial:
    """A pytest plugin that tries the mutants in place of the usual run."""

    def __init__(
        self, mutants: list[Mutant], budget: float, folder: Path, report: Callable[[Mutant, str], None]
    ) -> None:
        self.mutants, self.budget, self.folder, self.report = mutants, budget, folder, report
        self.scratch = tempfile.TemporaryDirectory()
        self.loading = coverage.Coverage(data_file=None, include=[f"{PACKAGE}/*"])
        self.loading.start()

    def pytest_report_teststatus(self) -> tuple[str, str, str]:
        """No row of dots."""
        return "", "", ""

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        assert not session.testsfailed, "The tests cannot be collected."
        self.items = {item.nodeid: item for item in session.items}
        self.warm_up()
        self.loading.stop()
        self.survey()
        self.functions = [each for each in gc.get_objects() if isfunction(each) and "plcomp" in str(each.__module__)]
        gc.freeze()
        for mutant in self.mutants:
            self.report(mutant, self.verdict(mutant))
        return True

    def warm_up(self) -> None:
        """Do once what nearly every test would do first."""
        from plcompanion.engine.journal.codec import adapter
        from plcompanion.games.platoon_leader.ruleset import CODEC

        for fact in CODEC.facts.values():
            adapter(fact)

    def survey(self) -> None:
        """Find how long each test takes, and which lines it reaches. That is kept until a file changes."""
        files = sorted({*PACKAGE.rglob("*.py"), *(item.path for item in self.items.values())})
        digest = sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:12]
        data, times = str(self.folder / f"lines-{digest}"), self.folder / f"times-{digest}"

        def run_all() -> int:
            tracer, seconds = coverage.Coverage(data_file=data, include=[f"{PACKAGE}/*"]), {}
            tracer.start()
            for test, item in self.items.items():
                tracer.switch_context(test)
                start = time.process_time()
                if passes(item):
                    seconds[test] = time.process_time() - start
            tracer.stop()
            tracer.save()
            times.write_text(json.dumps(seconds))
            return 0

        if not times.exists():
            forked(run_all, 900)
        self.seconds = json.loads(times.read_text())
        for test in self.items.keys() - self.seconds.keys():
            print(f"Left out, since it fails without a mutant: {test}", flush=True)
        lines = coverage.CoverageData(data)
        lines.read()
        self.reach = cache(lambda path: lines.contexts_by_lineno(str(path)))

    def reaching(self, path: Path, lines: Iterable[int]) -> set[str]:
        return {test for line in lines for test in self.reach(path).get(line, ())} & self.seconds.keys()

    def quickest_first(self, tests: set[str]) -> list[str]:
        """Each file's quickest, then each one's second, and so on, with the slow ones after all the rest."""
        by_file = defaultdict(list)
        for test in sorted(tests, key=self.seconds.get):
            by_file[test.partition("::")[0]].append(test)
        mixed = [test for rank in zip_longest(*by_file.values()) for test in rank if test]
        return sorted(mixed, key=lambda test: int(self.seconds[test] / SLOW))

    def verdict(self, mutant: Mutant) -> str:
        within = mutant.within()
        function = next((each for each in within if isinstance(each, ast.FunctionDef)), None)
        loaded = set(self.loading.get_data().lines(str(mutant.path)) or ())
        near = self.reaching(mutant.path, lines_of(within[-1]) if function else self.reach(mutant.path))
        tests = self.quickest_first(near)
        if not function or loaded.intersection(lines_of(within[-1])):  # Any test may read what loading has made.
            tests += self.quickest_first(self.seconds.keys() - near)
        tests.sort(
            key=lambda test: self.seconds[test] > SLOW or mutant.path.stem not in imported(self.items[test].path)
        )
        if not tests:
            return "unreached"
        spent = accumulate((self.seconds[test] for test in tests), initial=0)
        chosen = [test for test, before in zip(tests, spent, strict=False) if before < self.budget]
        in_body = function and mutant.line >= function.body[0].lineno
        swappable = in_body and not any(function.body[0].lineno <= line <= function.end_lineno for line in loaded)
        try:
            code = compile(mutant.source(), str(mutant.path), "exec", dont_inherit=True)
        except (SyntaxError, cst.CSTValidationError):
            return "invalid"
        seconds = 5 + 2 * sum(self.seconds[test] for test in chosen)
        if swappable:
            outcome = forked(lambda: self.swap_and_test(code, function, chosen), seconds)
        else:
            outcome = forked(lambda: self.import_and_test(code, chosen), seconds)
        if outcome:
            return "timed out" if outcome == -signal.SIGPROF else "killed"
        return "survived" if chosen == tests else "survived the quickest"

    def swap_and_test(self, module: CodeType, function: ast.FunctionDef, tests: list[str]) -> int:
        first_line = min(each.lineno for each in (function, *function.decorator_list))
        place = module.co_filename, function.name, first_line
        code = next(each for each in codes_in(module) if (each.co_filename, each.co_name, each.co_firstlineno) == place)
        for each in self.functions:
            if (each.__code__.co_filename, each.__code__.co_name, each.__code__.co_firstlineno) == place:
                each.__code__ = code
        return not all(passes(self.items[test]) for test in tests)

    def import_and_test(self, module: CodeType, tests: list[str]) -> int:
        """For code that runs as the package loads."""
        for name in [name for name in sys.modules if name.partition(".")[0] in ("plcompanion", "tests")]:
            del sys.modules[name]
        sys.modules["sqlmodel"].SQLModel.metadata.clear()
        get_code = SourceFileLoader.get_code
        SourceFileLoader.get_code = lambda self, name: (
            module if self.path == module.co_filename else get_code(self, name)
        )
        files = {test.partition("::")[0] for test in tests}
        return int(pytest.main([*PYTEST, f"--basetemp={self.scratch.name}/again", *files], [InOrder(tests)]))


def change(mutant: Mutant) -> list[str]:
    lines = ndiff(mutant.module.code.splitlines(), mutant.source().splitlines())
    return [f"{line[0]} {line[1:].strip()}" for line in lines if line[0] in "+-"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scope", choices=SCOPES)
    parser.add_argument("folder", type=Path, help="For the results. A second run tries only what is not yet caught.")
    parser.add_argument("--sample", type=int, nargs=2, metavar=("FROM", "TO"), help="A slice of the shuffled mutants.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--budget", type=float, default=1e9, help="Seconds of tests for each mutant, when traced.")
    parser.add_argument("--tests", nargs="+", default=TESTS)
    options = parser.parse_args()
    folder = options.folder.resolve()
    folder.mkdir(parents=True, exist_ok=True)
    results = folder / f"{options.scope}.jsonl"
    sys.dont_write_bytecode, sys.pycache_prefix = False, str(folder / "bytecode")
    os.chdir(ROOT)
    sys.path.insert(0, str(ROOT))

    paths = sorted(path for pattern in SCOPES[options.scope] for path in PACKAGE.glob(pattern))
    mutants = [each for path in paths if path.parent.name not in ("card", "reader") for each in mutants_in(path)]
    print(f"{len(mutants)} mutants in {options.scope}", flush=True)
    Random(options.seed).shuffle(mutants)
    mutants = mutants[slice(*options.sample or [None])]
    results.touch()
    verdicts = {each["mutant"]: each["verdict"] for each in map(json.loads, results.read_text().splitlines())}

    def report(mutant: Mutant, verdict: str) -> None:
        verdicts[mutant.name] = verdict
        shown = [] if verdict in ("killed", "invalid") else change(mutant)
        with results.open("a") as file:
            print(json.dumps({"mutant": mutant.name, "verdict": verdict, "change": shown}), file=file)

    left = [each for each in mutants if verdicts.get(each.name) not in ("killed", "timed out", "invalid")]
    trial = Trial(left, options.budget, folder, report)
    with trial.scratch as scratch:
        pytest.main([*PYTEST, f"--basetemp={scratch}/tests", *options.tests], [trial])
    print(dict(Counter(verdicts.get(each.name, "not tried") for each in mutants)))


if __name__ == "__main__":
    main()
