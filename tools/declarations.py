"""Write the types of views, actions and saved games for tsc: `python -m tools.declarations`.

Each activity gets a `views.d.ts` in its folder. What they share, and the classroom's screens, go
in `static/views.d.ts`, which does not depend on which activities there are.
"""

import sys
from importlib import import_module
from inspect import signature
from pathlib import Path
from typing import Any, get_type_hints, is_typeddict

import mia_edu
from mia_edu.presenting.activity import Activity, activity_class
from mia_edu.registry import ACTIVITIES, folder_of
from tools.typescript import Translator, UntranslatableError, names_for, typed_dicts_in

PACKAGE = Path(mia_edu.__file__).parent
SHARED_MODULES = (
    "presenting/**/*.py",
    "teaching/**/*.py",
    "server/**/views.py",
    "server/**/actions.py",
)
HEADER = "// Written by `python -m tools.declarations` from the Python types. Do not edit.\n"
IMPORT = 'import type * as shared from "../../static/views.js";\n'


def shared_names() -> dict[type, str]:
    paths = (path for pattern in SHARED_MODULES for path in PACKAGE.glob(pattern))
    dotted = (".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts) for path in paths)
    modules = (import_module(name.removesuffix(".__init__")) for name in dotted)
    kinds = (kind for module in modules for kind in vars(module).values() if is_typeddict(kind))
    return names_for(typed_dicts_in(kinds))


def _annotation(presenter: type, method: str, name: str) -> Any:
    hints = get_type_hints(getattr(presenter, method))
    if name not in hints:
        raise UntranslatableError(f"{presenter.__name__}.{method}: {name} has no annotation")
    return hints[name]


def _payloads(presenter: type) -> dict[str, Any]:
    """By handler, the type of its first argument."""
    handlers = (name for name in dir(presenter) if name.startswith("on_"))
    return {
        name: _annotation(presenter, name, list(signature(getattr(presenter, name)).parameters)[1])
        for name in handlers
    }


def of_presenter(presenter: type, shared: dict[type, str]) -> str:
    """The text of an activity's `views.d.ts`."""
    returned = {"View": "view", "Saved": "save"}
    roles = {role: _annotation(presenter, method, "return") for role, method in returned.items()}
    if getattr(presenter, returned["Saved"]) is Activity.save:
        roles["Saved"] = None  # it saves nothing
    payloads = _payloads(presenter)
    own = typed_dicts_in([*roles.values(), *payloads.values()], known=shared)
    # A view that is itself called `View` needs no second name.
    aliases = [role for role, hint in roles.items() if hint not in own or hint.__name__ != role]
    names = names_for(own, taken=["Action", *aliases])
    names |= {hint: role for role, hint in roles.items() if role not in aliases}
    translator = Translator({kind: f"shared.{name}" for kind, name in shared.items()} | names)

    def written(method: str, hint: Any) -> str:
        return translator.at(f"{presenter.__name__}.{method}", hint)

    def action(handler: str) -> str:
        kind = handler.removeprefix("on_").replace("_", "-")
        tag, payload = f'{{ type: "{kind}" }}', written(handler, payloads[handler])
        return f"\n  | ({tag} & {f'({payload})' if ' | ' in payload else payload})"

    parts = [
        *(f"export type {role} = {written(returned[role], roles[role])};\n" for role in aliases),
        f"export type Action ={''.join(map(action, payloads)) or ' never'};\n",
        *map(translator.declaration, own),
    ]
    body = "\n".join(parts)
    return HEADER + IMPORT * ("shared." in body) + f"\n{body}"


def declarations() -> dict[Path, str]:
    """What each file should hold."""
    shared = shared_names()
    body = "\n".join(map(Translator(shared).declaration, shared)) or "export {};\n"
    return {PACKAGE / "static" / "views.d.ts": f"{HEADER}\n{body}"} | {
        folder_of(name) / "views.d.ts": of_presenter(activity_class(name), shared)
        for name in ACTIVITIES
    }


if __name__ == "__main__":
    try:
        for path, text in declarations().items():
            path.write_text(text, encoding="utf-8", newline="\n")
    except UntranslatableError as error:
        sys.exit(str(error))
