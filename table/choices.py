"""House rules that were chosen only in part."""

from dataclasses import replace

from msgspec import Struct, structs

from referee.rules.board import Colour
from referee.rules.house_rules import Gaps, Groups, Rules
from storage.rows import Names, Terms


class RuleChoices(Struct, frozen=True):
    """The house rules that a person named. None leaves a rule as it was."""

    komi: float | None = None
    gaps: Gaps | None = None
    groups: Groups | None = None
    first: Colour | None = None

    @property
    def named(self) -> frozenset[str]:
        """The names of the rules that were chosen."""
        return frozenset(name for name, value in structs.asdict(self).items() if value is not None)

    def over(self, rules: Rules | None = None) -> Rules:
        """These choices laid over `rules`, or over the defaults. Raises `RefereeError`."""
        rules = rules or Rules()
        return Rules(
            komi=rules.komi if self.komi is None else self.komi,
            gaps=rules.gaps if self.gaps is None else Gaps(self.gaps),
            groups=rules.groups if self.groups is None else Groups(self.groups),
            first=self.first or rules.first,
        )


NO_CHOICES = RuleChoices()


def with_handicap(rules: Rules, old: Names, new: Names) -> Rules:
    """The rules, with the old players' handicap taken out of the komi and the new ones' put in."""
    change = (new.terms or Terms()).handicap - (old.terms or Terms()).handicap
    payer = 1 if rules.mover(1) is Colour.BLACK else -1
    return replace(rules, komi=rules.komi - payer * change)
