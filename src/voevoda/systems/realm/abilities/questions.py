"""The words of `if` that only a realm has."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from voevoda.core.messages import Text
from voevoda.kit.abilities.language.reader import Reader
from voevoda.kit.abilities.language.rule import Selector
from voevoda.kit.abilities.language.selectors import SelectorShape
from voevoda.kit.abilities.language.shapes import TEXT, fixed
from voevoda.kit.abilities.language.vocabulary import Question, Shape
from voevoda.kit.abilities.language.wording import Wording, listed, quoted
from voevoda.kit.abilities.play.scope import Scope
from voevoda.kit.abilities.play.targets import includes, select

if TYPE_CHECKING:
    from voevoda.systems.realm.abilities.world import RealmWorld

_ORDERS = ("move", "attack", "besiege", "defend", "levy", "muster", "retreat", "sally")


class Region(NamedTuple):
    """As a place that a rule names, so that a misspelt one is refused."""

    name: str


class _Regions(Shape):
    def read(self, data: Any, reader: Reader) -> Any:
        names = []
        for item, at in reader.items(data):
            names.append(TEXT.read(item, at))
            at.mention("place", Region(names[-1]))
        return tuple(names)

    def text(self, value: Any, wording: Wording) -> Text:
        return listed(map(quoted, value), "ability-or")


class Someone(SelectorShape):
    def text(self, value: Any, wording: Wording, form: str = "single") -> Text:
        return super().text(value, wording, form)


def realm_of(scope: Scope) -> "RealmWorld":
    return cast("RealmWorld", scope.world)


def _fact(kind: str, test: Callable[[Any], object]) -> Callable[[Scope, str, None], bool]:
    """A test of any army, province or character that stands for the piece."""

    def ask(scope: Scope, id_: str, _: None) -> bool:
        realm = realm_of(scope)
        return any(test(realm.piece(one)) for one in realm.standing_for(id_, kind))

    return ask


def _in_region(scope: Scope, id_: str, names: tuple[str, ...]) -> bool:
    at = scope.engine.place_of(id_)
    return at is not None and realm_of(scope).state.provinces[at].region in names


def _at_home(scope: Scope, id_: str, _: None) -> bool:
    side = scope.world.side_of(id_)
    return side is not None and scope.world.place(side) == scope.engine.place_of(id_)


def _on_land_of(relation: str) -> Callable[[Scope, str, None], bool]:
    def ask(scope: Scope, id_: str, _: None) -> bool:
        world, at = scope.world, scope.engine.place_of(id_)
        side, owner = world.side_of(id_), at and world.side_of(at)
        return bool(side and owner and world.relation(side, owner) == relation)

    return ask


def _is_besieged(scope: Scope, id_: str, _: None) -> bool:
    side, at = scope.world.side_of(id_), scope.engine.place_of(id_)
    return bool(side and at and realm_of(scope).state.is_besieged(side, at))


def _is_leaderless(scope: Scope, id_: str, _: None) -> bool:
    realm = realm_of(scope)
    armies = (realm.state.armies[key] for key in realm.standing_for(id_, "army"))
    return any(realm.state.why_leaderless(realm.rules, army.commander) for army in armies)


def _is_ours(scope: Scope, id_: str, _: None) -> bool:
    return scope.side is not None and scope.world.side_of(id_) == scope.side


def _is_at_war(scope: Scope, id_: str, _: None) -> bool:
    return bool(realm_of(scope).state.relations.enemies(scope.world.side_of(id_) or ""))


def _has_liege(scope: Scope, id_: str, who: Selector) -> bool:
    house = realm_of(scope).state.sides.get(scope.world.side_of(id_) or "")
    return bool(house and house.liege and includes(scope, who, house.liege))


def _is_led_by(scope: Scope, id_: str, who: Selector) -> bool:
    army = realm_of(scope).state.armies.get(id_)
    return bool(army and army.commander and includes(scope, who, army.commander))


def _holds(scope: Scope, id_: str, which: Selector) -> bool:
    world, side = scope.world, scope.world.side_of(id_)
    places = list(filter(None, map(world.place, select(scope, which))))
    return bool(side and places) and all(world.side_of(at) == side for at in places)


def _has_order(scope: Scope, id_: str, keys: tuple[str, ...]) -> bool:
    realm = realm_of(scope)
    orders = map(realm.turn.order, realm.standing_for(id_, "army"))
    return any(getattr(order, key) for order in orders for key in keys)


QUESTIONS = {
    "region": Question("realm-if-region", _in_region, _Regions()),
    "castle": Question("realm-if-castle", _fact("province", lambda land: land.castle)),
    "at_home": Question("realm-if-at_home", _at_home),
    "on_own_land": Question("realm-if-on_own_land", _on_land_of("friend")),
    "on_enemy_land": Question("realm-if-on_enemy_land", _on_land_of("enemy")),
    "besieged": Question("realm-if-besieged", _is_besieged),
    "besieging": Question("realm-if-besieging", _fact("army", lambda army: army.besieging)),
    "inside": Question("realm-if-inside", _fact("army", lambda army: army.inside)),
    "leaderless": Question("realm-if-leaderless", _is_leaderless),
    "knight": Question("realm-if-knight", _fact("character", lambda who: who.knight)),
    "combatant": Question("realm-if-combatant", _fact("character", lambda who: who.combatant)),
    "dishonoured": Question(
        "realm-if-dishonoured", _fact("character", lambda who: who.dishonoured)
    ),
    "ours": Question("realm-if-ours", _is_ours, None, ("piece", "self")),
    "at_war": Question("realm-if-at_war", _is_at_war),
    "liege": Question("realm-if-liege", _has_liege, Someone()),
    "commander": Question("realm-if-commander", _is_led_by, Someone()),
    "holds": Question("realm-if-holds", _holds, SelectorShape()),
    "order": Question(
        "realm-if-order",
        _has_order,
        replace(fixed("realm-ban", *_ORDERS), many=True),
        ("piece", "round"),
    ),
}
