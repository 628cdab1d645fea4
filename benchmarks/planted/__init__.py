"""Plants known faults in a scratch copy of torch, runs a campaign on it, and says which were found and when."""
