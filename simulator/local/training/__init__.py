"""Fits a local judge. Only this package needs `humansim[train]`."""
