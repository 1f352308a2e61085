"""The names under which a table's public messages are kept."""

from bot.delivery.synced import SyncedMessages

LOBBY, TABLE, RESULT = "lobby", "table", "result"


def owner_name(table_id: int) -> str:
    return f"table {table_id}"


def live_table_id(messages: SyncedMessages, table_id: int) -> int | None:
    """The id of the message that shows a game in progress, once it has been posted."""
    receipt = messages.receipt(owner_name(table_id), TABLE)
    return receipt.message_id if receipt else None
