"""What a verification has found so far, and the tests of dice that add to it."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

from voevoda.core.dice import Roll, proof
from voevoda.core.messages import Msg
from voevoda.referee.posted_hashes import check_hashes


@dataclass
class VerificationResult:
    """What a verification found. `proven`, `unproven` and `sealed` count dice."""

    failures: list[Msg] = field(default_factory=list)
    start_turn: int = 0  # this turn and earlier ones were played before the game moved in
    proven: int = 0
    unproven: int = 0  # supplied by the GM, or from a seed whose hash was not published first
    sealed: int = 0  # their seed is not out yet
    commitments: dict[int, str] = field(default_factory=dict)
    # Of seeds that a replay did not take, or may yet take, with their turns.
    other_commitments: dict[str, int] = field(default_factory=dict)
    redone: set[int] = field(default_factory=set)
    amended: set[int] = field(default_factory=set)
    resupplied: set[int] = field(default_factory=set)
    undone_checks: set[int] = field(default_factory=set)
    out_of_sequence: list[tuple[int, str]] = field(default_factory=list)  # turn, roll name
    found: list[Msg] = field(default_factory=list)  # what each posted hash turned out to be

    def check_rolls(
        self, turn: int, seed: str, words: Mapping[str, str], proven: bool, rolls: Iterable[Roll]
    ) -> None:
        key, used = bytes.fromhex(seed), Counter[str]()
        for roll in rolls:
            drawn = list(enumerate(roll.faces, roll.first))[roll.supplied :]
            if not all(1 <= face <= roll.sides for face in roll.faces) or any(
                proof.face(key, turn, words, roll.name, k, roll.sides) != f for k, f in drawn
            ):
                self.failures.append(Msg("verify-wrong-face", turn=turn, name=roll.name))
            # Any face can be found by skipping dice. A secret roll skips some too, and a turn
            # played again goes back over them, so a gap is unproven and not a failure.
            replayed = turn in self.amended or turn in self.redone
            follows = roll.first <= used[roll.name] if replayed else roll.first == used[roll.name]
            if follows:
                used[roll.name] = max(used[roll.name], roll.first + len(roll.faces))
            else:
                self.out_of_sequence.append((turn, roll.name))
            self.proven += len(drawn) * (proven and follows)
            self.unproven += len(roll.faces) - len(drawn) * (proven and follows)

    def fail_events(self, turn: int, names: Iterable[str]) -> None:
        """Record that the turn's events show other faces than the named rolls have."""
        self.failures += [Msg("verify-wrong-event", turn=turn, name=n) for n in sorted(set(names))]

    def check_posted(self, posted: Iterable[str], seals: Collection[str], seal_found: str) -> None:
        """`posted` are hashes, or lines of posts that hold them."""
        found = check_hashes(posted, self.commitments, self.other_commitments, seals, seal_found)
        for agrees, finding in found:
            (self.found if agrees else self.failures).append(finding)
