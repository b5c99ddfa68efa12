# How frontmatter is parsed.

bomDropped:
  - {since: 2.1.239}
