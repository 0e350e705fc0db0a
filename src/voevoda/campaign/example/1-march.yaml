# <<The duke leaves a garrison and marches to the ford.|Князь оставляет гарнизон и идёт к броду.>>
- {split: host, into: garrison, name: <<The Garrison|Гарнизон>>, troops: [guard, watch]}
- {move: host, to: ford}
