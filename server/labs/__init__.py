"""The labs: interactive pages whose numbers come from the challenges' own code, in the sandbox."""
