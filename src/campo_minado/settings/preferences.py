"""The user's settings: `config.toml`, then choices made in the menu, then flags."""

import json
import os
from contextlib import suppress
from typing import Any

from campo_minado.board import Rules
from campo_minado.errors import InputError, Problem
from campo_minado.settings import values
from campo_minado.storage.files import write_file
from campo_minado.storage.folders import config_folder, data_folder


class Preferences:
    """`configured` is what the file says; `current` is what is in force.

    A `mistake` in the file is kept for the caller to raise, so that `--help` can still work.

    A choice from the menu is stored beside the file's value at the time, and holds only while the
    file still says that. So whichever the user changed last wins.
    """

    def __init__(self) -> None:
        self._in_file: dict[str, Any] = {}
        self.mistake: InputError | None = None
        path = os.path.join(config_folder(), "config.toml")
        if os.path.exists(path):
            from campo_minado.settings.config_file import read_config

            self._in_file, self.mistake = read_config(path)
        self._chosen_now: dict[str, Any] = {}
        self.configured = values.Settings(**self._in_file)
        self._path = os.path.join(data_folder(), "choices.json")
        self.current = self.configured._replace(**self._remembered())

    def rules_after(self, rules: Rules) -> Rules:
        """The rules of the game after one with `rules`: the same, but for the menu's changes."""
        chosen = {name: self._chosen_now.get(name) for name in values.RULE_NAMES}
        if chosen["no_guess"] is None:  # a difficulty from the menu does not turn it on
            chosen["no_guess"] = rules.no_guess
        return values.resolve_rules(rules, **chosen)

    def override(self, **flags: Any) -> None:
        """Apply the flags that were given, for this run alone."""
        given = {name: value for name, value in flags.items() if value is not None}
        self.current = self.current._replace(**given)

    def choose(self, **choices: Any) -> None:
        """Apply choices from the menu, and remember them where the disk allows."""
        self.override(**choices)
        self._chosen_now |= choices
        document = {
            name: {"chosen": value, "configured": self._in_file.get(name)}
            for name, value in (self._remembered() | choices).items()
        }
        with suppress(OSError, Problem):  # the first move reports such a disk
            os.makedirs(os.path.dirname(self._path), exist_ok=True)
            write_file(self._path, json.dumps(document, indent=1).encode(), force=True)

    def _remembered(self) -> dict[str, Any]:
        try:
            with open(self._path, "rb") as file:
                entries = json.load(file)
            if old := entries.get("large_tiles"):  # the first form of `tile_size`
                sizes = {False: 1, True: "auto"}
                chosen, configured = sizes[old["chosen"]], 1 if old["configured"] is False else None
                entries.setdefault("tile_size", {"chosen": chosen, "configured": configured})
            choices = {
                name: values.checked(name, entry["chosen"])
                for name, entry in entries.items()
                if name in values.Settings._fields
                and entry["configured"] == self._in_file.get(name)
            }
            values.drop_overruled(choices, self._in_file)
            self.configured._replace(**choices).rules("custom").grid()
        except (OSError, InputError, ValueError, LookupError, TypeError, AttributeError):
            return {}  # a few choices are not worth stopping a game for
        return choices
