# What droplint checks below the start folder, and how it reports its own limits.

- name: file-past-nesting-limit
  about: A file past one of droplint's limits is named, and gets no other finding.
  files:
    project/.mcp.json: '{"mcpServers": {}, "notes": {{600*[}}{{600*]}}}'
  flag: {file-not-checked: project/.mcp.json}
