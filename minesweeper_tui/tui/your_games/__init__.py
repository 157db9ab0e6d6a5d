"""Past games on screen: the list, the statistics and the charts."""
