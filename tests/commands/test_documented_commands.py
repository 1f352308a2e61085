"""A snapshot of the documented commands. Taking anything away needs a step in the changelog."""

from discord import AppCommandOptionType

COMMANDS = """
/ask request:string
/fish daily
/fish deal
/fish forget
/fish games
/fish join
/fish kick player:string
/fish leaderboard [period:all|month|week]
/fish learn
/fish leave
/fish night [rounds:1-6] [minutes:10-240] [starts_in:1-10080] [turn_order:clockwise|asked]
/fish nights
/fish pause
/fish record
/fish resume
/fish review
/fish rules
/fish settings
/fish setup [time_zone:string] [champions:channel] [daily:channel]
/fish skip
/fish solo [level:beginner|easy|normal|sharp|hard]
/fish start [with:string]
/fish stats [player:user]
/fish stop
/fish table
/fish-admin ban player:string
/fish-admin check
/fish-admin season
/fish-admin unban player:string
/hand
/help
/keep
/lay [rank:string]
"""


def usages(command, parent="/"):
    """An option in brackets may be left out."""
    name, options = parent + command["name"], command.get("options", [])
    if options and options[0]["type"] == AppCommandOptionType.subcommand.value:
        return [usage for each in options for usage in usages(each, f"{name} ")]
    return [" ".join([name, *map(described, options)])]


def described(option):
    takes = "|".join(str(choice["value"]) for choice in option.get("choices", ()))
    takes = takes or AppCommandOptionType(option["type"]).name
    if "min_value" in option:
        takes = f"{option['min_value']}-{option['max_value']}"
    text = f"{option['name']}:{takes}"
    return text if option.get("required") else f"[{text}]"


async def test_the_commands_and_their_options_are_as_documented(server):
    tree = server.env.bot.tree

    found = [usage for each in tree.get_commands() for usage in usages(each.to_dict(tree))]

    assert sorted(found) == COMMANDS.strip().splitlines()
