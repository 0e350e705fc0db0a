# <<The barons raise a last levy before the duke's walls.|Бароны собирают последнее ополчение под стенами князя.>>
- raise: levy
  name: <<The Last Levy|Последнее ополчение>>
  faction: barons
  at: keep
  units:
    axes: {name: <<Axemen|Секирщики>>, type: heavy_infantry}
    slings: {name: <<Foresters|Лесники>>, type: bowmen}
