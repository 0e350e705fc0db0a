"""Each action here is a part of `army_orders.ArmyOrder`."""
