"""`--help` in the language in use. argparse's own words come with no translation."""

import argparse
from collections.abc import Iterable
from typing import Any

from . import _, relayed


class TranslatedHelp(argparse.HelpFormatter):
    def add_usage(
        self,
        usage: str | None,
        actions: Iterable[argparse.Action],
        groups: Iterable[Any],
        prefix: str | None = None,
    ) -> None:
        super().add_usage(usage, actions, groups, _("usage: ") if prefix is None else prefix)

    def start_section(self, heading: str | None) -> None:
        super().start_section(heading and relayed(heading))

    def _get_help_string(self, action: argparse.Action) -> str | None:
        return action.help and relayed(action.help)
