"""The default bot, and what a searching one needs: other plans to try, and a score."""
