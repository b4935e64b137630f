import re
import sys
import tomllib
from importlib.metadata import packages_distributions

from tests.conftest import ROOT


def test_every_library_that_the_package_imports_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    listed = project["dependencies"] + [
        r for extra in project["optional-dependencies"].values() for r in extra
    ]
    declared = {re.match(r"[\w-]+", requirement)[0].lower() for requirement in listed}
    source = "\n".join(path.read_text() for path in (ROOT / "memjudge").rglob("*.py"))
    found = re.findall(r"^ *(?:import (\w+)[\w.]*(?: as \w+)?$|from (\w+)[\w.]* import )", source, re.M)
    imported = {plain or partial for plain, partial in found} - sys.stdlib_module_names - {"memjudge"}
    providers = packages_distributions()
    for module in imported:
        assert declared & {name.lower().replace("_", "-") for name in providers.get(module, [module])}, module
