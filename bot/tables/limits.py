"""Limits that sit well above real use. docs/hosting.md lists them."""

OPTION_LENGTH = 200
COMMANDS_A_SECOND = 40
TABLES_A_PERSON = 25
TABLES_A_SERVER = 1000
