"""What the army systems share: units and their one-line notation, commanders and morale."""
