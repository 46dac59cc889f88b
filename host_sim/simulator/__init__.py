"""What every simulated board needs: its start, its memory file and its serial text."""
