web-open = The table is open for { $folder }. Keep this window open; Ctrl-C closes the table. The GM's link, for you alone:
web-already-open = The table for { $folder } is open already. A new GM's link, for you alone:
web-shortcut = Double-click { $file } to open the table. The games are in { $folder }.
web-viewer-gm = The GM
web-viewer-public = Spectators
web-locked-resolving = The GM is resolving the turn, so orders are closed.
web-locked-late = The time for orders is up. Ask the GM if you must change something.

web-card-campaign = Campaign, day { $day }
web-card-closed = Closed
web-card-yours = Turn { $turn } waits for you
web-card-owing = Turn { $turn }: { $count ->
        [0] all orders are in
        [one] one player owes orders
       *[other] { $count } players owe orders
    }

web-about-clash = Army against army, without a map.
web-about-duel = Personal combat and skill checks.
web-about-field = Armies on a map, with a chain of command.
web-about-front = Regiments, guns and aircraft over kilometres.
web-about-generals = A contest of commanders' secret strategies.
web-about-realm = Provinces, houses and secret orders, for live games too.
web-about-skirmish = Units and heroes on hexes, with walls and magic.

web-entry-bring_in = Bring a unit in
web-entry-take_out = Take a unit or a player out
web-entry-player = Seat a player
web-entry-hand_over = Hand a seat to another player
web-entry-effect = Lay a modifier
web-entry-lift = Lift a modifier
web-entry-house_rules = Change a house rule
web-entry-result = Declare the result
web-campaign-raise = Raise a force
web-campaign-hire = Hire troops
web-campaign-split = Split a force
web-campaign-merge = Merge forces
web-campaign-move = Move a force
web-campaign-disband = Disband
web-campaign-reinforce = Reinforce a unit
web-campaign-change = Change a sheet
web-campaign-siege = Lay or lift a siege
web-campaign-pay = Pay
web-campaign-release = Release prisoners
web-campaign-execute = Execute prisoners
web-campaign-place = Add a place
web-campaign-player = Seat a player
web-campaign-abandon = Abandon a battle

web-fault-link = This link does not open anything. It may have been replaced: ask the GM for a new one.
web-fault-forbidden = Your link does not allow this.
web-fault-seat-gone = Your seat is no longer in this game.
web-fault-no-game = There is no such game at this table.
web-fault-no-route = There is no such page.
web-fault-no-actor = That unit takes no order from you now.
web-fault-stale = These orders were for another turn; the coming one is turn { $turn }. Nothing was handed in.
web-fault-moved-on = The game has changed since this page was drawn, so nothing was done. Look again.
web-fault-request = This part of the request is missing or can't be read.
web-fault-large = The data is too large or too deeply nested, or holds too great a number.
web-fault-size = The request is larger than { $kilobytes } KB.
web-fault-rate = Too many requests. Wait a few seconds.
web-fault-streams = This link is open on too many pages.
web-fault-busy = The table is busy with other sums. Try again in a moment.
web-fault-too-long = This is more than the table can work out in { $seconds } seconds. The command line has no such limit.
web-fault-host = The table does not answer to this name. Open it by its address, or start it with --url.
web-fault-origin = Another site may not use the table.
web-fault-ours = Voevoda has failed, and nothing was changed. The details are in the GM's window.
web-fault-port = Port { $port } is taken by another program. Close that, or choose another with --port.
web-fault-listen = This computer can't listen on { $address }.
web-fault-url = "{ $url }" is not a site's address, such as https://games.example.org.
web-fault-store = The table's links and deadlines can't be read or kept ({ $cause }). The games are not affected.
web-fault-stopped = The sum was stopped before its end.
web-key-factions = Factions
web-key-places = Places
web-key-turn_days = Days in a strategic turn
web-key-money = Treasury
web-key-income = Income a turn
web-key-limit = Limit of forces
web-key-reserves = Reserves
web-key-forces = Forces
web-key-raise = The new force's id
web-key-hire = Force
web-key-split = Force
web-key-merge = Force
web-key-move = Force
web-key-troops = Units and characters
