"""The one way to keep public messages as they should be: posted once, up to date, then tidied away.

Each owner, such as a table, says which messages it wants by name. Only this package knows about
nonces, deleted messages, AutoMod, the limit on editing old messages, backing off and giving up.
"""

from bot.delivery.synced.messages import SyncedMessages

__all__ = ["SyncedMessages"]
