"""How tables, nights, set-ups and receipts are written as JSON, and read back from any release.

A new field needs only a default. To delete or rename a field of a table or a night, do the same to
its key in the latest upgrade, since an unknown key is taken for damage. Set-ups and receipts
ignore unknown keys.

A release that changes any field raises the `VERSION`s and adds a migration, so that older
releases refuse its database.
"""
