"""The doors to the simulator: HTTP, MCP, the command line and harness adapters."""
