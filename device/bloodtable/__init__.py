"""Bloodtable: a referee for vampire party games, at a real table or a virtual one."""
