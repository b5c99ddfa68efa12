# The newest release that the cases were replayed on.
newest: 2.1.358
