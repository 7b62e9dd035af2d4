"""Stand-ins below the drivers: mocked pins and chip models, and ways to look at them."""
