"""The state that a running server shares between requests."""

from collections import Counter
from dataclasses import dataclass, field

from anyio import CapacityLimiter

from voevoda.app.hosting.hosted_games import HostedGames
from voevoda.web.server.change_watcher import ChangeWatcher
from voevoda.web.server.limits import Rates
from voevoda.web.server.listeners import Listeners
from voevoda.web.server.workers import Workers


@dataclass
class ServerState:
    games: HostedGames
    listeners: Listeners
    names: tuple[str, ...] = ()  # host names that are ours, beside addresses and localhost
    rates: Rates = field(default_factory=Rates)
    workers: Workers = field(default_factory=Workers)
    streams: Counter[str] = field(default_factory=Counter)  # open ones, by link
    stopping: bool = False

    def __post_init__(self) -> None:
        self.changes = ChangeWatcher(self.games)
        # Streams rebuild pages one at a time, or a hundred of them would delay a submission.
        self.page_builders = CapacityLimiter(1)
