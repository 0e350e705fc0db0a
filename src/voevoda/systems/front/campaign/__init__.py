"""Into a battle from a campaign's ledger, and back."""
