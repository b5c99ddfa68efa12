# How frontmatter is parsed. A change that was measured only to a range starts at the range's first
# release, so that nothing is reported in between.
bomDropped:
  - {since: 2.1.239}
crlfRepaired:
  - {since: 2.1.328}
commentedQuoteKept:
  - {since: 2.1.328}
