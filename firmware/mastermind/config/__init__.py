"""What settings.toml says about the hardware."""
