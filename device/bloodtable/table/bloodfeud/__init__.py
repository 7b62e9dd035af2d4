"""Bloodfeud at the table."""

from bloodtable.table.bloodfeud.sitting import BloodfeudSitting

SITTING = BloodfeudSitting
