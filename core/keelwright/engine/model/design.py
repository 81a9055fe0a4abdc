"""What a ship's design has in every rule set."""

from contextvars import ContextVar
from typing import TYPE_CHECKING, Any, Self

from pydantic import ValidationInfo, ValidatorFunctionWrapHandler, field_validator, model_validator

from keelwright import limits
from keelwright.display.hulls import HullShape
from keelwright.display.portrait import Portrait
from keelwright.engine.model.condition import Condition, condition_field
from keelwright.engine.model.kinds import remark
from keelwright.engine.model.officers import Officers
from keelwright.engine.model.stores import Goods, price_field
from keelwright.engine.model.weapon import WeaponSystem
from keelwright.fields import Kind, Model, Titled, field, plain_key, specs
from keelwright.fields.matching import renamed
from keelwright.voyage.drives import Fuel, Hyperdrive
from keelwright.words import quoted

HANGAR_DEPTH = 3

_TOO_DEEP = f"is over the limit of {HANGAR_DEPTH} levels of ships carried inside ships."
# While a design is being read: its class, its rule set and how many hangars deep the reading has gone.
_reading: ContextVar[tuple[type["Design"], str, int] | None] = ContextVar("reading", default=None)


class Craft(Model):
    """Ships of one design in a hangar."""

    ship: "Design" = field("Craft", "A ship file, a name in the library, or a table holding the design.", copy=True)
    count: int = field("Aboard", "How many of them it carries.", default=1, low=1, high=limits.SHIPS)

    @field_validator("ship", mode="before")
    @classmethod
    def _read_ship(cls, ship: object) -> object:
        return _embedded(ship)

    @property
    def name(self) -> str:
        return self.ship.name


class Hangar(Model):
    rate: int = field(
        "Launch rate", "How many craft it can launch in one round.", default=2, unit="a round", low=1, high=limits.SHIPS
    )
    craft: tuple[Craft, ...] = field(
        "Carried craft", "Other ships that it launches in a fight.", default=(), longest=limits.SHIPS
    )

    @model_validator(mode="after")
    def _check_size(self) -> Self:
        if self.depth > HANGAR_DEPTH:
            raise ValueError(_TOO_DEEP)
        if self.total >= limits.SHIPS:
            raise ValueError(f"holds {self.total:,} craft. With their carrier, the limit is {limits.SHIPS} ships.")
        return self

    @property
    def total(self) -> int:
        """Every craft aboard, with those that they carry in turn."""
        return sum(each.count * (1 + each.ship.hangar.total) for each in self.craft)

    @property
    def depth(self) -> int:
        return max((1 + each.ship.hangar.depth for each in self.craft), default=0)

    @property
    def designs(self) -> list["Design"]:
        """Those of every craft aboard, however deep."""
        return [design for each in self.craft for design in (each.ship, *each.ship.hangar.designs)]


class Design(Titled):
    """A ship as built. Each rule set adds its own fields, `hull`, `weapons` and `officers` among them."""

    if TYPE_CHECKING:
        officers: Officers

    name: str = field("Name", "The ship's name in the library, the log and the sheet.", longest=limits.NAME_LENGTH)
    ship_class: str = field(
        "Class",
        'What kind of ship it is, such as "Command frigate".',
        default="",
        key="class",
        longest=limits.NAME_LENGTH,
        aliases=("type", "craft", "vehicle type"),
    )
    rules: str = field("Rule set", "The game it is played with.")
    tags: tuple[str, ...] = field(
        "Tags", "Words to find it by in the library, with commas between them.", default=(), longest=50
    )
    silhouette: HullShape | None = field(
        "Silhouette", "The outline drawn for it.", default=None, blank="by size", aliases=("picture",)
    )
    portrait: Portrait | None = field(
        "Portrait", "The GM's own picture, printed at the head of its sheet.", default=None, blank="none", rare=True
    )
    complement: int | None = field(
        "Crew",
        "How many people run it. It is for the sheet, unless the game sets a ship's manning by it.",
        default=None,
        low=0,
        high=limits.POINTS,
        blank="not set",
        aliases=("crew",),
    )
    passengers: int | None = field(
        "Passengers",
        "How many more it can carry. It plays no part in a fight.",
        default=None,
        low=0,
        high=limits.POINTS,
        blank="not set",
        aliases=("troops",),
    )
    notes: str = field(
        "Notes",
        "Anything else. It is printed at the end of the sheet.",
        default="",
        lines=True,
        longest=limits.NOTES_LENGTH,
        aliases=("description",),
    )
    hyperdrive: Hyperdrive = field("Hyperdrive", "For travel between stars.", default={})
    fuel: Fuel = field("Fuel", "For travel within a system.", default={})
    cost: str | None = remark("List price", 'What the whole ship sells for, such as "240,000 (new)".', "price")
    hull_price: float | None = price_field("Hull price", "What it costs without its weapons and carried craft.")
    budget: float | None = price_field("Budget", "The most to spend on it. Going over only brings a warning.")
    cargo: str | None = remark("Cargo capacity", 'What it can carry, such as "40 tons" or "100 kg".', "cargo capacity")
    manifest: tuple[Goods, ...] = field(
        "Manifest", "The cargo aboard.", default=(), longest=limits.LOCATIONS, rare=True
    )
    hangar: Hangar = field("Hangar", "The ships that it carries.", default={}, rare=True)
    carried: str | None = field(
        "Other craft",
        'Craft aboard that have no design here, such as "12 shuttles, 20 walkers". They take no part in a fight.',
        default=None,
        longest=2_000,
        blank="none",
        aliases=("carried craft",),
    )
    condition: Condition = condition_field()
    base: "Design | None" = field(
        "Base class",
        "The class that this refit or named ship follows, except where it differs.",
        default=None,
        rare=True,
        copy=True,
    )

    @field_validator("hangar", "base", mode="wrap")
    @classmethod
    def _read_as_own_kind(cls, value: object, read: ValidatorFunctionWrapHandler, info: ValidationInfo) -> Any:
        outer, is_base = _reading.get(), info.field_name == "base"
        token = _reading.set((cls, info.data.get("rules", ""), (outer[2] if outer else 0) + (not is_base)))
        try:
            return read(_embedded(value) if is_base and value is not None else value)
        finally:
            _reading.reset(token)

    @field_validator("hangar")
    @classmethod
    def _check_craft(cls, hangar: Hangar, info: ValidationInfo) -> Hangar:
        for design in hangar.designs:
            _check_rules(design.name, design.rules, info.data.get("rules", ""))
            if design.name.casefold() == info.data.get("name", "").casefold():
                raise ValueError(f"holds {quoted(design.name)}, but a ship cannot carry itself, directly or not.")
        return hangar

    @property
    def alone(self) -> Self:
        """Following no class, as it is held in a hangar or as another ship's base."""
        return self.model_copy(update={"base": None}) if self.base else self

    def following(self, before: Self) -> Self:
        """Its condition lists harm by name, under the same key as the parts, and keeps up when one is renamed."""
        harm = {}
        for key, spec in specs(type(self.condition)).items():
            if spec.kind is Kind.TABLES and key in specs(type(self)) and (entries := getattr(self.condition, key)):
                names = renamed(getattr(before, key), getattr(self, key))
                harm[key] = tuple(each.model_copy(update={"name": names.get(each.name, each.name)}) for each in entries)
        return self.model_copy(update={"condition": self.condition.model_copy(update=harm)}) if harm else self

    @property
    def weapon_systems(self) -> tuple[WeaponSystem, ...]:
        """Each rule set declares `weapons` with its own kind of system."""
        systems: tuple[WeaponSystem, ...] = getattr(self, "weapons")  # noqa: B009
        return systems

    def crewed(self) -> Self:
        """With its officers' skills in place of the crew's: the figures that it fights, travels and prints with."""
        changes = self.officers.changes(self)
        return self.model_copy(update=changes) if changes else self

    def refitted(self, crew_steps: int, hull_percent: int) -> Self:
        """With a crew that is up to two steps better or worse, and more or less hull, in the game's own terms."""
        raise NotImplementedError


def _embedded(ship: object) -> object:
    """A ship inside another, read as the same kind. It drops its own base, so that copies never pile up."""
    kind, rules, depth = _reading.get() or (Design, "", 0)
    if isinstance(ship, Design):
        _check_rules(ship.name, ship.rules, rules)
        return ship.alone
    if not isinstance(ship, dict):
        return ship
    if depth > HANGAR_DEPTH:
        raise ValueError(_TOO_DEEP)
    keys = {plain_key(str(key)): key for key in ship}
    _check_rules(ship.get(keys.get("name"), "It"), plain_key(str(ship.get(keys.get("rules")) or rules)), rules)
    rest = {key: value for key, value in ship.items() if key not in (keys.get("base"), keys.get("rules"))}
    return kind.model_validate(rest | {"rules": rules})


def _check_rules(name: str, theirs: str, ours: str) -> None:
    if ours and theirs != ours:
        raise ValueError(f'{quoted(name)} has rules = {quoted(theirs)}, but this ship has rules = "{ours}".')


def scaled_points(points: int, percent: int) -> int:
    return min(limits.POINTS, max(1, round(points * percent / 100)))
