"""Random rules in a system's own vocabulary. Most are valid, and the rest must be refused."""

from voevoda.core.dice.sampled import Sampled
from voevoda.core.faults import Refusal
from voevoda.kit.abilities.language import conditions, numbers, selectors, shapes
from voevoda.kit.abilities.language.questions import questions_of
from voevoda.kit.abilities.language.records import WHEN
from voevoda.kit.abilities.language.verbs import verbs_of
from voevoda.kit.abilities.system import NO_DICE, AbilitySystem
from voevoda.referee.game_setup import open_position, read_scenario
from voevoda.registry import system_class, system_names

SYSTEMS = [name for name in system_names() if issubclass(system_class(name), AbilitySystem)]
ABILITIES = ("alpha", "beta", "gamma", "delta", "epsilon", "zeta")
EVENTS = ("omen", "storm", "relief")


class Generator:
    def __init__(self, scenario, random):
        self.scenario, self.random = scenario, random
        system, parsed = read_scenario(scenario)
        self.system, state = system, open_position(system, parsed, Sampled(0))[0].state
        self.world = system.engine(state, NO_DICE).world
        self.words, self.rows = system.book.vocabulary, system.book.reader().rows
        groups = self.world.groups().values()
        self.ids = [id_ for group in groups for id_ in group]
        self.holders = [i for i in self.ids if hasattr(self.world.piece(i), "rule_state")]
        self.places = [p for p in map(self.world.place, self.ids) if p is not None]
        self.sheets = [
            sheet
            for side in scenario["sides"].values()
            for key in system.newcomers[:1]
            for sheet in (side.get(key) or {}).values()
        ]

    def scenario_with_rules(self):
        """The scenario with as many random rules as could be found, each held by some pieces."""
        rules = {"abilities": {name: {} for name in ABILITIES}, "events": {}}
        for table, name in [("abilities", n) for n in ABILITIES] + [("events", n) for n in EVENTS]:
            for _ in range(40):
                tried = {**rules, table: {**rules[table], name: self.rule(table == "events")}}
                if self._loads(tried):
                    rules = tried
                    break
        held = [
            {
                "do": {"status": name},
                "to": self.random.sample(self.holders, min(3, len(self.holders))),
            }
            for name in ABILITIES
        ]
        return self.laid_over(rules) | {"in_force": held}

    def laid_over(self, rules):
        own = self.scenario.get("house_rules") or {}
        tables = {key: {**own.get(key, {}), **rows} for key, rows in rules.items()}
        return self.scenario | {"house_rules": own | tables}

    def _loads(self, rules):
        try:
            open_position(*read_scenario(self.laid_over(rules)), Sampled(0))
        except Refusal:
            return False
        return True

    def rule(self, is_event):
        pick, maybe = self.random.choice, self._maybe
        rule = {}
        if maybe(0.75):
            rule["when"] = pick(WHEN.words(self.words))
            if not is_event and maybe(0.2):
                rule["when"] = "ordered"
            if rule["when"] == "ordered":
                rule |= pick([{}, {"target": pick(["enemy", "friend", "place", "everyone"])}])
                rule |= {"range": 6} if "target" in rule and maybe(0.5) else {}
                rule |= {"cost": {pick(list(self.words.figures)): 1}} if maybe(0.3) else {}
            elif maybe(0.25):
                key = pick(list(WHEN.keys(self.words)))
                rule["when"] = {key: self.value(WHEN.keys(self.words)[key], 1)}
            for key, chance in (("uses", 0.3), ("recharge", 0.15), ("after", 0.1), ("for", 0.25)):
                rule |= {key: self.random.randint(1, 3)} if maybe(chance) else {}
        rule |= {"to": self.selector(0)} if maybe(0.9 if is_event else 0.5) else {}
        rule |= {"if": self.condition(0)} if maybe(0.35) else {}
        rule |= {"secret": maybe(0.5)} if maybe(0.3) else {}
        steps = self.random.randint(1, 2)
        return rule | {"do": [self.step(lasting="when" not in rule) for _ in range(steps)]}

    def step(self, *, lasting):
        verbs = verbs_of(self.words)
        names = [n for n, verb in verbs.items() if verb.lasts or not lasting]
        rare = [n for n in names if n not in self.words.figures and n not in ("result", "entry")]
        name = self.random.choice(rare if self._maybe(0.6) else names)
        verb = verbs[name]
        step = {name: self.value(verb.shape, 1) if verb.shape else True}
        step |= {k: self.value(s, 1) for k, s in verb.options.items() if self._maybe(0.6)}
        step |= {"for": self.random.randint(0, 2)} if verb.can_end and self._maybe(0.5) else {}
        step |= {"to": self.selector(1)} if self._maybe(0.15) else {}
        return step | ({"if": self.condition(1)} if self._maybe(0.1) else {})

    def condition(self, depth):
        questions = questions_of(self.words)
        name = self.random.choice(list(questions)) if depth < 3 else "round"
        shape = questions[name].shape
        return {name: self.value(shape, depth + 1) if shape else self._maybe(0.7)}

    def selector(self, depth):
        pick = self.random.choice
        if self._maybe(0.5) or depth > 2:
            return pick([*selectors.SELECTOR.words(self.words), pick(self.ids)])
        search = pick(
            [{key: pick([1, 3, 8])} for key in conditions.SEARCH_KEYS] + [{"side": self.side()}]
        )
        search |= {"every": pick(self.words.kinds)} if self._maybe(0.25) else {}
        search |= pick(
            [{"nearest": 1}, {"random": 2}, {"lowest": pick(list(self.words.figures))}, *[{}] * 5]
        )
        return search | (self.condition(depth + 1) if self._maybe(0.2) else {})

    def side(self):
        return self.random.choice(list(self.world.state.sides))

    def place(self):
        place = self.random.choice(self.places or [None])
        return list(place) if isinstance(place, tuple) else place

    def amount(self):
        figure = self.random.choice(list(self.words.figures))
        scaled = [{"of": figure, "times": 0.5}, {"for_each": "everyone", "at_most": 2}]
        return self.random.choice([1, 1, 2, 3, 40, "1d3", *scaled])

    def value(self, shape, depth):
        pick = self.random.choice
        match shape:
            case numbers.ModifierShape():
                return pick([self.amount(), -1, -2, -50, "x2", "x0.5", "x0", "=1", "-1d6"])
            case numbers.AmountShape():
                return self.amount()
            case numbers.Spans():
                return pick([1, 2, "2-3", ">=1", "<5", {"every": 2}])
            case numbers.Chance():
                return pick(["50%", "1/3", "1d6>=3"])
            case numbers.ByCounter():
                return {"tally": self.value(shape.item, depth)}
            case conditions.ConditionShape():
                return self.condition(depth)
            case conditions.Alternatives():
                return [self.condition(depth), self.condition(depth)]
            case selectors.SelectorShape():
                return self.selector(depth)
            case selectors.PlaceShape():
                return pick([self.place(), self.selector(depth)])
            case selectors.Spots():
                return [self.place()]
        return self.plain_value(shape)

    def plain_value(self, shape):
        pick = self.random.choice
        match shape:
            case shapes.OneOf():
                own = ABILITIES if "@abilities" in shape.words(self.words) else ()
                return pick([*self.rows(shape.words(self.words)), *own, *own] or ["nothing"])
            case shapes.PieceId(mention="id"):
                return pick(self.ids)
            case shapes.PieceId(mention="newcomer"):
                return "newcomer"
            case shapes.PieceId():
                return self.side()
            case shapes.Sheet():
                return pick([*self.rows(shape.words(self.words))[:3], *self.sheets[:3]] or [{}])
            case shapes.Entry():
                return {"take_out": pick(self.ids)}
            case shapes.Plain() if shape == shapes.TEXT:
                return "so it was"
        return pick([1, 2, 3])

    def _maybe(self, chance):
        return self.random.random() < chance
