"""An import-linter contract: no file of the package imports itself by way of others, and nor does any folder."""

from collections import defaultdict
from graphlib import CycleError, TopologicalSorter

from importlinter import Contract, ContractCheck, output


class NoImportCycles(Contract):
    def check(self, graph, verbose):
        def folder_of(module):
            is_folder = graph.is_module_squashed(module) or graph.find_children(module)
            return module if is_folder else module.rpartition(".")[0]

        # `python -m` needs __main__ in the topmost folder, which otherwise holds only the version.
        modules = graph.modules - {"plcompanion.__main__"}
        files = {module: graph.find_modules_directly_imported_by(module) for module in modules}
        folders = defaultdict(set)
        for module, imported in files.items():
            folders[folder_of(module)] |= set(map(folder_of, imported)) - {folder_of(module)}
        try:
            for imports in (files, folders):
                TopologicalSorter(imports).prepare()
        except CycleError as error:
            return ContractCheck(kept=False, metadata={"cycle": error.args[1]})
        return ContractCheck(kept=True)

    def render_broken_contract(self, check):
        output.print_error(" is imported by\n".join(check.metadata["cycle"]))
