"""What players call things, in English and in Russian, beside the names that posts print."""

# A plain blow is both a swing and a thrust, so that the refusal offers both.
MANOEUVRES = {
    "pass": ("pass|wait", "без манёвра|пас|ждать"),
    "steal": ("steal the initiative", "кража инициативы|украсть инициативу"),
    "change_grip": ("change grip", "смена хвата|сменить хват"),
    "draw": ("draw", "выхватить оружие|выхватить"),
    "stand": ("stand up|get up", "подъём|встать"),
    "swing": ("swing|cut|slash|strike", "рубящий удар|рубящий|замах|удар|бить"),
    "thrust": ("thrust|stab|strike", "укол|колющий|колющий удар|удар|бить"),
    "disarm": ("disarm", "обезоруживание|обезоружить"),
    "hew": ("hew", "рубка щита"),
    "parry": ("parry", "парирование|парировать"),
    "block": ("block", "блок щитом|блок|блокировать"),
    "flee": ("flee", "бегство"),
    "break_hold": ("break hold", "срыв захвата|вырваться"),
    "grab": ("grab", "захват|схватить"),
    "shoot": ("shoot", "выстрел|стрелять"),
    "aim": ("aim", "прицеливание|целиться|прицелиться"),
    "reload": ("reload", "перезарядка|перезарядить"),
    "douse": (
        "douse|put out the flames|beat out the flames",
        "сбить пламя|сбивать пламя|потушить огонь|тушить огонь",
    ),
    "dodge": ("dodge", "уклонение|уклониться"),
}
ACTIONS = {
    "run": ("run", "бег"),
    "rest": ("rest", "отдых|отдыхать"),
    "ready": ("ready", "изготовка"),
    "bandage": ("bandage", "перевязка|перевязать раны"),
}
# A whole arm or leg is two zones, so that the refusal offers both.
ZONES = {
    "torso": ("torso|body", "торс|корпус"),
    "upper_arm": ("upper arm|arm", "верх руки|рука"),
    "lower_arm": ("lower arm|arm", "низ руки|рука"),
    "upper_leg": ("upper leg|leg", "верх ноги|нога"),
    "lower_leg": ("lower leg|leg", "низ ноги|нога"),
}
SHARES = {"all": ("the whole pool|all dice", "весь пул|все кубы")}
DRAMA = {
    "boost": ("boost", "доброс"),
    "boost_on_fail": ("boost on failure", "доброс при неудаче"),
    "soften": ("soften", "снижение уровня раны|смягчить рану"),
    "rescue": ("rescue", "спасение от смерти|спасение"),
    "divert": ("divert", "отвести врага"),
}
FACTS = {"wounded": ("wounded", "есть рана|ранен")}
