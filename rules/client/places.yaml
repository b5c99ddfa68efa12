# Where an organisation's policy files are, by system. Linux is measured; the others are documented.
managedOnLinux: /etc/claude-code
managedOnMac: /Library/Application Support/ClaudeCode
managedOnWindows: C:\Program Files\ClaudeCode
