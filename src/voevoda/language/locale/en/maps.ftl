maps-not-tiled = This is not a map from Tiled, or it is damaged. Save it there as TMX or JSON.
maps-not-hexagonal = This map is “{ $orientation }”, and only hexagonal ones can be read.
maps-no-tiles = This map has no tiles on any visible layer.
maps-too-large = This map is { $width } by { $height } hexes, and a side may have { $limit } at most.
maps-zstd = Its layers are packed with Zstandard. In Tiled's map properties choose the layer format CSV, and save it again.
maps-turned = Our hexes have flat tops and this map's are pointed, so its rows have become columns. Every hex keeps its neighbours.
maps-objects = Only tiles are read. These objects were left out: { $names }.
maps-no-hexes = “{ $system }” is not played on hexes.
maps-unknown-tile = The map has no tile “{ $name }”.
maps-legend-form = Write each part of the legend as TILE=TERRAIN, such as 3=forest, and not “{ $value }”.
maps-legend = The legend. To change a line, add --tile NUMBER=TERRAIN.
maps-row = { $tile } ({ $name }; hexes: { $hexes }) → { $terrain }
maps-row-new = { $tile } ({ $name }; hexes: { $hexes }) → a new terrain, “{ $terrain }”, which plays as open ground
maps-tile = tile { $number }
maps-no-tile = no tile
