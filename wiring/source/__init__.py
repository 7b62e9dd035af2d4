"""The generators. Every pin comes from `bloodtable.kit`."""
