"""AVF, RMV, EVF and MVF replays: `reader` has ms-toollib parse one, in the process `child`."""
