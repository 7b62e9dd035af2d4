"""The Blooderhood at the table."""

from bloodtable.table.blooderhood.sitting import BlooderhoodSitting

SITTING = BlooderhoodSitting
