"""The system's tables. A GM changes or extends each under `house_rules`."""
