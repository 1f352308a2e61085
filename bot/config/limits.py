"""How much is allowed."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Limits:
    option_length: int = 200
    commands_a_second: int = 40
    suggestions_a_second: int = 15
    tables_a_person: int = 25
    tables_a_server: int = 1000
    people_a_night: int = 100
    sends_a_second: float = 40
    """This is shared by all processes. Discord allows 50, not counting interactions' answers."""
    faults_before_closing: int = 8
