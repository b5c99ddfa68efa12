# Plugin manifests and marketplaces. droplint.client.schema.Schema describes the notation of the tables.

# The largest skill, command, subagent or output style of a plugin.
maxFileBytes: 1048576

# Folders whose skills are kept out of the way on purpose. A leading `_` or `.` says the same.
setAsideFolders: >-
  archive archived deprecated disabled draft drafts in-progress wip old template templates example
  examples i18n l10n locales translations

bundleExtensions: .mcpb .dxt

# The kinds of source of a plugin that is not in the marketplace's own folder.
remoteSources: github url git-subdir npm pip archive command

manifest:
  - {is: string, required: true, value: name}
  - {is: string, value: version}
  - {is: string strings, value: skills agents outputStyles}
  - {is: string strings object, value: commands}
  - {is: string list object, value: hooks mcpServers lspServers}
  - {is: list, value: dependencies}
  - {is: object, value: userConfig userConfig.*}
  - {is: string, required: true, value: userConfig.*.title userConfig.*.description}
  - {oneOf: string number boolean directory file, required: true, value: userConfig.*.type}
  # Tolerated from a release between 2.1.311 and 2.1.327.
  - {until: 2.1.310, is: string, value: description repository license}
  - {until: 2.1.310, is: url, value: homepage}
  - {until: 2.1.310, is: strings, value: keywords}
  - {until: 2.1.310, is: object, value: author}
  - {until: 2.1.310, is: string, required: true, value: author.name}

marketplace:
  - {is: string, required: true, value: name owner.name}
  - {is: object, required: true, value: owner}
  - {is: list, required: true, value: plugins}
  - {is: string, value: version description metadata.version}

marketplaceEntry:
  - {is: string, required: true, value: name author.name}
  - {is: string object, required: true, value: source}
  - {is: string, value: version description repository license category}
  - {is: url, value: homepage}
  - {is: strings, value: keywords tags}
  - {is: object, value: author}
  - {is: boolean, value: strict}
  - {is: string strings, value: skills agents outputStyles}
  - {is: string strings object, value: commands}
  - {is: string list object, value: hooks mcpServers lspServers}
