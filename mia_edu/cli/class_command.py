"""`mia-edu class`: rosters, single children, progress files and backups."""

import argparse
import json
import sys
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory

from mia_edu import reading
from mia_edu.class_data import backups, class_file, handing_on, progress_files
from mia_edu.class_data.classes import SchoolClass
from mia_edu.class_data.database import FILE_NAME
from mia_edu.class_data.pupils import Pupil
from mia_edu.class_data.store import Store
from mia_edu.cli import class_adjust
from mia_edu.cli.class_data import PUPIL_HELP, add_action, add_data_dir, ending_of, save
from mia_edu.cli.class_import import import_list
from mia_edu.cli.console import files_named, print_each
from mia_edu.data_folder import data_dir
from mia_edu.errors import MiaError
from mia_edu.locale import Words


def configure(parser: argparse.ArgumentParser) -> None:
    add_data_dir(parser)
    actions = parser.add_subparsers(title="actions", metavar="ACTION", dest="action", required=True)

    def on_class(name: str, summary: str, pupil_required: bool | None) -> argparse.ArgumentParser:
        action = add_action(actions, name, summary)
        action.add_argument("name", metavar="CLASS")
        if pupil_required is not None:
            action.add_argument("--pupil", required=pupil_required, help=PUPIL_HELP)
        return action

    action = add_action(actions, "import", "add a list of names, progress files or a whole class")
    action.add_argument(
        "files",
        metavar="FILE",
        nargs="+",
        help="CSV, XLSX, XLS, ODS, text, a progress file or a class file; - to paste",
    )
    into = action.add_mutually_exclusive_group(required=True)
    into.add_argument(
        "--name", metavar="CLASS", help="it is made if it is new; other classes' rows are not taken"
    )
    into.add_argument("--all-classes", action="store_true", help="make every class in the file")
    action.add_argument("--dry-run", action="store_true", help="show the list, and save nothing")
    action.add_argument("--pupil", help=f"whose progress file it is: {PUPIL_HELP}")
    add_action(actions, "list", "list the classes")
    action = on_class("show", "list the children of a class", None)
    action.add_argument("--json", action="store_true", help="print one JSON object")
    action = on_class("rename", "rename a child, or without --pupil the class", False)
    action.add_argument("--to", required=True, metavar="NAME")
    action = on_class("move", "move a child to another class, with their progress", True)
    action.add_argument("--to", required=True, metavar="CLASS")
    class_adjust.configure(
        on_class("adjust", "set the range, more time and written subtraction, or show them", None)
    )
    action = on_class("export", "save a child's answers, or without --pupil the whole class", False)
    action.add_argument("--output", required=True, type=Path, metavar="FILE.json")
    action = on_class("delete", "delete a child for good, or without --pupil the class", False)
    action.add_argument("--yes", action="store_true", help="really delete")
    action = add_action(actions, "backup", "save every class in one file")
    action.add_argument("--output", required=True, type=Path, metavar="FILE")
    action = add_action(actions, "restore", "go back to a backup, keeping the present data aside")
    action.add_argument("file", metavar="FILE")


def run(args: argparse.Namespace, words: Words) -> int:
    if args.action == "restore":  # it must work when the store does not open
        aside = backups.restore((args.data_dir or data_dir()).expanduser(), Path(args.file))
        print(words("store.told.restored"))
        if aside:
            print(words("store.told.set_aside", path=aside))
        return 0
    with _folder(args) as folder, Store(Path(folder)) as store:
        if args.action == "import":
            files = files_named(args.files)
            return print_each(files, lambda file: _import(store, file, args, words), words, False)
        _ACTIONS[args.action](store, args, words)
    return 0


def _folder(args: argparse.Namespace) -> AbstractContextManager[str | Path]:
    """Opening a store creates it, which a dry run must not do."""
    folder = (args.data_dir or data_dir()).expanduser()
    if getattr(args, "dry_run", False) and not (folder / FILE_NAME).exists():
        return TemporaryDirectory()
    return nullcontext(folder)


def _contents(file: str) -> bytes:
    """Only a class file may be larger than the usual limit."""
    with nullcontext(sys.stdin.buffer) if file == "-" else reading.opened(file) as source:
        data = source.read(reading.MAX_BYTES + 1)
        if class_file.is_class_file(data):
            return data + source.read(class_file.MAX_BYTES)
    reading.check_size(len(data))
    return data


def _import(store: Store, file: str, args: argparse.Namespace, words: Words) -> str:
    data = _contents(file)
    if class_file.is_class_file(data):
        if args.name is None or args.dry_run or args.pupil is not None:
            raise MiaError("records.errors.is_class")
        return handing_on.import_class(store, data, args.name, words)
    if args.pupil is None and not progress_files.is_progress(data):
        return import_list(store, data, args.name, args.dry_run, words)
    if args.all_classes or args.dry_run:
        raise MiaError("rosters.only_lists")
    with store.database.transaction():
        class_id = store.classes.ensure(args.name).id
        pupil_id = None if args.pupil is None else store.pupils.named(class_id, args.pupil).id
        return progress_files.import_progress(store, class_id, data, words, pupil_id)


def _pupil(store: Store, args: argparse.Namespace) -> Pupil:
    return store.pupils.named(store.classes.named(args.name).id, args.pupil)


def _heading(store: Store, school_class: SchoolClass, words: Words) -> str:
    count = len(store.pupils.of(school_class.id))
    return words("store.told.heading", title=school_class.name, n=count, code=school_class.code)


def _list(store: Store, args: argparse.Namespace, words: Words) -> None:
    headings = [_heading(store, each, words) for each in store.classes.all()]
    print("\n".join(headings) or words("store.told.no_classes", path=store.folder))


def _show(store: Store, args: argparse.Namespace, words: Words) -> None:
    school_class = store.classes.named(args.name)
    pupils = store.pupils.of(school_class.id)
    if args.json:
        print(json.dumps({"pupils": [{"name": each.name} for each in pupils]}, ensure_ascii=False))
        return
    print(_heading(store, school_class, words))
    for number, pupil in enumerate(pupils, 1):
        print(f"{f'#{number}':>5}  {pupil.name}" + (f"  ({pupil.group})" if pupil.group else ""))


def _rename(store: Store, args: argparse.Namespace, words: Words) -> None:
    if args.pupil is None:
        school_class = store.classes.named(args.name)
        old, new = school_class.name, store.classes.rename(school_class.id, args.to).name
    else:
        pupil = _pupil(store, args)
        old, new = pupil.name, store.pupils.rename(pupil.id, args.to).name
    print(words("store.told.renamed", old=old, name=new))


def _move(store: Store, args: argparse.Namespace, words: Words) -> None:
    pupil, target = _pupil(store, args), store.classes.ensure(args.to)
    store.pupils.move(pupil.id, target.id)
    print(words("store.told.moved", name=pupil.name, title=target.name))


def _export(store: Store, args: argparse.Namespace, words: Words) -> None:
    ending_of(args.output, ["json"], words)
    if args.pupil is None:
        data = class_file.export_class(store, store.classes.named(args.name).id)
    else:
        data = progress_files.export_pupil(store, _pupil(store, args).id)
    save(args.output, data, words)


def _delete(store: Store, args: argparse.Namespace, words: Words) -> None:
    doomed = store.classes.named(args.name) if args.pupil is None else _pupil(store, args)
    if not args.yes:
        raise MiaError("store.told.confirm", name=doomed.name)
    (store.delete_class if args.pupil is None else store.delete_pupil)(doomed.id)
    print(words("store.told.deleted", name=doomed.name))
    for copy in backups.set_aside_copies(store.folder):
        print(words("store.told.old_copy", path=copy))


def _backup(store: Store, args: argparse.Namespace, words: Words) -> None:
    target = args.output.resolve()
    if target.parent == store.folder.resolve() and target.name.lower().startswith(FILE_NAME):
        raise MiaError("store.told.is_database", path=args.output)
    save(args.output, store.back_up, words)


_ACTIONS = {
    "list": _list,
    "show": _show,
    "rename": _rename,
    "move": _move,
    "adjust": class_adjust.run,
    "export": _export,
    "delete": _delete,
    "backup": _backup,
}
