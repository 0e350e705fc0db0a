# <<Both sides hire fresh men and bring up all that they have.|Обе стороны нанимают новых людей и подводят всё, что есть.>>
- {hire: host, units: {sellswords: {name: <<Sellswords|Наёмники>>, type: heavy_infantry}}}
- {hire: reserve, units: {outlaws: {name: <<Outlaws|Вольница>>, type: bowmen}}}
- {move: reserve, to: ford}
- {merge: van, into: reserve}
