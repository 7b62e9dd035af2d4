"""The `.game` text format, and the journal that keeps one safe on disk."""

from bloodtable.records.reader import parse_record, read_record
from bloodtable.records.text import RecordError
from bloodtable.records.writer import format_record

__all__ = ["RecordError", "format_record", "parse_record", "read_record"]
